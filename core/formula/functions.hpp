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

inline double toPower(double u, double v) {
  // These take a tenth of the time of pow, and are within two units of the last place.
  if (v == 3) return u * u * u;
  if (v == 4) return u * u * (u * u);
  if (v == -1) return 1 / u;
  if (v == 0.5) return std::sqrt(u);
  // pow(1, NaN) and pow(NaN, 0) are 1, which would hide a row that is undefined.
  return std::isnan(u) || std::isnan(v) ? u + v : std::pow(u, v);
}

}  // namespace lsq
