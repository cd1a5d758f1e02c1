#pragma once

#include <cmath>

#include "common/types.hpp"
#include "formula/expression.hpp"

namespace lsq {

/// The value of a number, pi or a parameter.
double leafValue(const Node& node, const Vector& parameters);

/// The value of any other node but an input, given those of its operands. An undefined operand
/// makes it undefined, except on the branch of a condition that is not taken.
double operate(const Node& node, double u, double v, double condition);

/// u^v for the commonest v, within two units of the last place, and NaN for any other.
inline double simplePower(double u, double v) {
  if (v == 3) return u * u * u;
  if (v == 4) return u * u * (u * u);
  if (v == -1) return 1 / u;
  return v == 0.5 ? std::sqrt(u) : noValue;
}

}  // namespace lsq
