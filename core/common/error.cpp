#include "common/error.hpp"

#include <cmath>

namespace lsq {

void refuseRow(int row, const char* code, const char* field, double value) {
  Error error(code, field, value);
  error.row = row;
  throw Error(error);
}

void refuseTogether(const char* first, const char* second) {
  Error error("cannotCombine", second);
  error.choices = first;
  throw Error(error);
}

void requireRange(const char* field, double value, double low, double high) {
  if (std::isnan(value) || value < low) throw Error("below", field, value, low);
  if (value > high) throw Error("above", field, value, high);
}

void requireWithinLimit(const char* field, double size, double limit) {
  if (size > limit) throw Error("limit", field, size, limit);
}

}  // namespace lsq
