#pragma once

#include <optional>

#include "numerics/summary.hpp"

namespace lsq {

/// Summarises rows that have many indicators, in time that does not grow with the square of their
/// number. Among rows that share their indicators' values, each column of the design is a constant
/// times a column of the numeric inputs alone. So each such group is reduced to a small factor in
/// those few columns, and only the rows of the factors are widened to the whole design.
///
/// Empty if the groups are too many for that to save work.
std::optional<Summary> summarizeByGroup(const Design& design, const Data& data);

}  // namespace lsq
