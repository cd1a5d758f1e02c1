#include "search/undefined_rows.hpp"

#include "common/error.hpp"

namespace lsq {

void refuseRow(Index row, const char* field) {
  Error error("undefinedRow", field);
  error.row = static_cast<int>(row);
  throw Error(error);
}

void requireDefined(std::span<const double> values, std::span<const int> places) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) refuseRow(places[i]);
  }
}

}  // namespace lsq
