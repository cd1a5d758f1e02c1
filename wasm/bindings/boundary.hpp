#pragma once

// What crosses between JavaScript and the core besides plain values: rows, progress and errors.
#include "conversions.hpp"
#include "lsq/error.hpp"

namespace lsq::js {

EMSCRIPTEN_DECLARE_VAL_TYPE(ReadRows)
EMSCRIPTEN_DECLARE_VAL_TYPE(OnProgress)

/// Rows that stay in JavaScript until the core asks for a piece of them.
struct Source {
  int rows = 0;
  int inputs = 0;
  bool weighted = false;
  ReadRows read{val::undefined()};
};

class SourceData final : public Data {
 public:
  explicit SourceData(const Source& source)
      : Data(source.rows, source.inputs, source.weighted), source_(&source) {}

  void read(Slice slice, Matrix& out) const override;

 private:
  const Source* source_;
};

Progress progressOf(const OnProgress& callback);

/// Keeps the exception in flight for JavaScript to collect with takeRefusal().
void keepRefusal();

/// A C++ exception must not unwind into JavaScript, which would leak the stack and the exception.
template <class Work>
auto guarded(Work work) -> decltype(work()) {
  try {
    return work();
  } catch (...) {
    keepRefusal();
    return {};
  }
}

}  // namespace lsq::js
