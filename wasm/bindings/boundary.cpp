#include "boundary.hpp"

#include <emscripten/em_js.h>

#include <array>
#include <new>
#include <optional>
#include <utility>

#include "numerics/kernels/elementary.hpp"
#include "records.hpp"

// clang-format off
EM_JS(bool, callRead, (emscripten::EM_VAL read, int first, int count, int stride, double* out, int columnStride), {
  return Emval.toValue(read)(first, count, stride, HEAPF64, out / 8, columnStride);
});
// clang-format on

// Embind prints an address when a type was never bound, and nothing else prints. Leaving it
// blank keeps printf, 2 KB gzipped, out of the download.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wrap_siprintf(char* text, const char* /*format*/, ...) { return *text = 0; }

// The core has an exp of its own, and the C library's would add a table of 2 KB.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" double __wrap_exp(double x) {
  std::array pair{x, x};
  lsq::kernels::exp(pair.data(), 1, pair.data());
  return pair[0];
}

namespace lsq::js {
namespace {

struct Refusal {
  std::string code;
  std::string field;
  double value = 0;
  double limit = 0;
  int row = -1;
  int input = -1;
  std::string formula;
  std::string choices;
};

std::optional<Refusal>& pendingRefusal() {
  static std::optional<Refusal> refusal;
  return refusal;
}

std::optional<Refusal> takeRefusal() { return std::exchange(pendingRefusal(), std::nullopt); }

}  // namespace

void SourceData::read(Slice slice, Matrix& out) const {
  if (!callRead(source_->read.as_handle(), slice.first, slice.count, slice.stride, out.data(),
                out.rows()))
    throw Error("cancelled", "x");
}

Progress progressOf(const OnProgress& callback) {
  return [&callback](double share) {
    if (callback(share).isFalse()) throw Error("cancelled", "onProgress");
  };
}

void keepRefusal() {
  try {
    throw;
  } catch (const Error& error) {
    pendingRefusal() = Refusal{.code = error.code,
                               .field = error.field,
                               .value = error.value,
                               .limit = error.limit,
                               .row = error.row,
                               .input = error.input,
                               .formula = error.formula,
                               .choices = error.choices};
  } catch (const std::bad_alloc&) {
    pendingRefusal() = Refusal{.code = "memory"};
  }
}

bool isRefused() { return pendingRefusal().has_value(); }

EMSCRIPTEN_BINDINGS(boundary) {
  using namespace emscripten;
  register_type<ReadRows>(
      "(first: number, count: number, stride: number, heap: Float64Array, at: number, "
      "columnStride: number) => boolean");
  register_type<OnProgress>("(share: number) => boolean");
  LSQ_OPTIONS(Source, rows, inputs, weighted, read, noise);
  LSQ_RESULT(Refusal, code, field, value, limit, row, input, formula, choices);
  register_optional<Refusal>();
  function("takeRefusal", &takeRefusal);
}

}  // namespace lsq::js
