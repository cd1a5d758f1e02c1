#pragma once

// What crosses between JavaScript and the core besides plain values: rows, progress and errors.
#include "common/error.hpp"
#include "conversions.hpp"

namespace lsq::js {

EMSCRIPTEN_DECLARE_VAL_TYPE(ReadRows)
EMSCRIPTEN_DECLARE_VAL_TYPE(OnProgress)

/// Rows that stay in JavaScript until the core asks for a piece of them.
struct Source {
  int rows = 0;
  int inputs = 0;
  bool weighted = false;
  ReadRows read{val::undefined()};
  std::optional<Noise> noise;
};

class SourceData final : public Data {
 public:
  explicit SourceData(const Source& source)
      : Data(source.rows, source.inputs, source.weighted), source_(&source) {}

  void read(Slice slice, Matrix& out) const override;
  [[nodiscard]] const Noise* noise() const override {
    return source_->noise ? &*source_->noise : nullptr;
  }

 private:
  const Source* source_;
};

Progress progressOf(const OnProgress& callback);

/// Keeps the exception in flight for JavaScript to collect with takeRefusal().
void keepRefusal();
/// Before a call, this means that there was no memory for one of its arguments.
bool isRefused();

/// What JavaScript passes for a parameter of the core's, and the way from one to the other.
template <class Parameter>
struct Argument {
  using Given = Parameter;
  static Parameter from(Given value) { return std::forward<Given>(value); }
};
template <>
struct Argument<const Data&> {
  using Given = const Source&;
  static SourceData from(Given source) { return SourceData(source); }
};
template <>
struct Argument<const Progress&> {
  using Given = const OnProgress&;
  static Progress from(Given callback) { return progressOf(callback); }
};

/// A function of the core's as JavaScript calls it. A C++ exception must not unwind into
/// JavaScript, which would leak the stack and the exception.
template <auto work>
struct Guarded;

template <class Result, class... Parameters, Result (*work)(Parameters...)>
struct Guarded<work> {
  static auto call(Argument<Parameters>::Given... given) {
    try {
      if (!isRefused()) return held([&] { return work(Argument<Parameters>::from(given)...); });
    } catch (...) {
      keepRefusal();
    }
    return held([] { return Result{}; });
  }

  /// Embind would copy a record to the heap, so it is made there.
  static auto held(auto make) {
    if constexpr (HasPlainForm<Result> || std::is_scalar_v<Result>) {
      return make();
    } else {
      return std::unique_ptr<Result>(new Result(make()));  // NOLINT(modernize-make-unique): no move
    }
  }
};

}  // namespace lsq::js
