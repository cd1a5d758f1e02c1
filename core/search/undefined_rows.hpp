#pragma once

#include <span>

#include "common/types.hpp"

namespace lsq {

/// Throws "undefinedRow": the formula has no value at this row of `field`.
[[noreturn]] void refuseUndefinedRow(Index row, const char* field = "x");

/// Throws "undefinedRow" at the first value that is not finite. `places` has each value's row
/// number in the data.
void requireDefined(std::span<const double> values, std::span<const int> places);

}  // namespace lsq
