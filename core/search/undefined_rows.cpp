#include "search/undefined_rows.hpp"

#include "common/error.hpp"

namespace lsq {

void refuseUndefinedRow(Index row, const char* field) {
  refuseRow(static_cast<int>(row), "undefinedRow", field);
}

void requireDefined(std::span<const double> values, std::span<const int> places) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) refuseUndefinedRow(places[i]);
  }
}

}  // namespace lsq
