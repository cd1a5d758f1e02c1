#pragma once

#include <span>

#include "common/types.hpp"
#include "formula/expression.hpp"

namespace lsq {

/// The limit of each output as the inputs tend to one row of `x`, or NaN where there is none.
///
/// Every node is expanded as a series in the distance from that row, so that the zeros and poles in
/// sin(x)/x or coth(x) - 1/x cancel exactly, as they do by l'Hôpital's rule.
Vector limitsAt(const Expression& expression, const Matrix& x, Index row, const Vector& parameters,
                std::span<const int> outputs);

}  // namespace lsq
