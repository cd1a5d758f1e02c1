#include "conversions.hpp"

#include <emscripten/em_js.h>

#include "boundary.hpp"

// Arrays are pushed to. V8 takes `new Array(n)` to have holes, and is slow to post it from a
// worker.
// clang-format off
EM_JS(emscripten::EM_VAL, copyOut, (const double* values, int count), {
  const array = [];
  for (let i = 0; i < count; i++) array.push(HEAPF64[values / 8 + i]);
  return Emval.toHandle(array);
});
EM_JS(emscripten::EM_VAL, copyColumnsOut, (const double* values, int rows, int count), {
  const columns = [];
  for (let j = 0, at = values / 8; j < count; j++) {
    const column = [];
    for (let i = 0; i < rows; i++) column.push(HEAPF64[at++]);
    columns.push(column);
  }
  return Emval.toHandle(columns);
});
// JSON writes NaN as null, so a stored fit has null for the terms of a series that failed.
EM_JS(void, copyIn, (emscripten::EM_VAL array, double* values, int count), {
  const source = Emval.toValue(array);
  for (let i = 0; i < count; i++) HEAPF64[values / 8 + i] = source[i] ?? NaN;
});
EM_JS(int, readLength, (emscripten::EM_VAL array), { return Emval.toValue(array)?.length; });
EM_JS(emscripten::EM_VAL, readItem, (emscripten::EM_VAL array, int index), {
  return Emval.toHandle(Emval.toValue(array)[index]);
});
EM_JS(void, pushItem, (emscripten::EM_VAL array, emscripten::EM_VAL item), {
  Emval.toValue(array).push(Emval.toValue(item));
});
EM_JS(emscripten::EM_VAL, intern, (const char* text), {
  return Emval.toHandle((intern.known ||= {})[text] ||= UTF8ToString(text));
});
EM_JS_DEPS(conversions, "$Emval,$UTF8ToString");
// clang-format on

namespace lsq::js {

int lengthOf(const val& array) { return readLength(array.as_handle()); }

val itemOf(const val& array, int index) {
  return val::take_ownership(readItem(array.as_handle(), index));
}

void append(const val& array, const val& item) { pushItem(array.as_handle(), item.as_handle()); }

val Plain<Vector>::out(const Vector& vector) {
  return val::take_ownership(copyOut(vector.data(), vector.size()));
}

Vector Plain<Vector>::in(const val& array) try {
  Vector vector(lengthOf(array));
  copyIn(array.as_handle(), vector.data(), vector.size());
  return vector;
} catch (...) {
  keepRefusal();
  return {};
}

val Plain<Matrix>::out(const Matrix& matrix) {
  return val::take_ownership(copyColumnsOut(matrix.data(), matrix.rows(), matrix.cols()));
}

Matrix Plain<Matrix>::in(const val& columns) try {
  const int count = lengthOf(columns);
  Matrix matrix(count == 0 ? 0 : lengthOf(itemOf(columns, 0)), count);
  for (int j = 0; j < count; ++j)
    copyIn(itemOf(columns, j).as_handle(), matrix.data() + j * matrix.rows(), matrix.rows());
  return matrix;
} catch (...) {
  keepRefusal();
  return {};
}

val Plain<std::vector<int>>::out(const std::vector<int>& values) {
  const std::vector<double> widened(values.begin(), values.end());
  return val::take_ownership(copyOut(widened.data(), std::ssize(widened)));
}

std::vector<int> Plain<std::vector<int>>::in(const val& array) {
  const Vector values = Plain<Vector>::in(array);
  return {values.begin(), values.end()};
}

val Plain<ExactNumber>::out(const ExactNumber& number) {
  val object = val::object();
  object.set("value", number.value());
  object.set("numerator", number.numerator());
  object.set("denominator", number.denominator());
  return object;
}

val internedString(const char* text) { return val::take_ownership(intern(text)); }

bool isString(const val& value, const char* text) {
  return value.strictlyEquals(internedString(text));
}

EMSCRIPTEN_BINDINGS(conversions) {
  using namespace emscripten;
  register_type<Vector>("number[]");
  register_type<Matrix>("number[][]");
  register_type<std::vector<int>>("number[]");
  register_type<std::vector<Matrix>>("number[][][]");
  register_type<ExactNumber>("{ value: number, numerator: number, denominator: number }");
  register_optional<double>();
  register_optional<int>();
}

}  // namespace lsq::js
