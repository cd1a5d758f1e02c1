#pragma once

#include <cstdint>
#include <vector>

#include "linear/least_squares.hpp"

namespace lsq {

enum class Kind : std::uint8_t {
  line,        ///< One input at degree 1, with or without an intercept.
  polynomial,  ///< One input at any other degree.
  multiple,    ///< Several inputs, or groups.
  formula,
};

/// The terms 1, a, a^2 and a b; a formula's free parameter; and a fixed coefficient of any model.
enum class Role : std::uint8_t { intercept, slope, power, product, parameter, fixed };

struct Supports {
  bool curve = false;       ///< y can be drawn against one x.
  bool landscape = false;   ///< There are two coefficients to draw the loss over.
  bool contours = false;    ///< The loss is quadratic, so traceLandscape draws it.
  bool gridSearch = false;  ///< Its coordinates are a line's own slope and intercept.
  bool derivation = false;
  bool standardErrors = false;
  bool orthogonalBasis = false;
};

/// What a result is and what can be done with it, so that no caller has to work that out.
struct Structure {
  Kind kind = Kind::line;
  Matrix powers;  ///< A column for each term, as in polynomialTerms.
  std::vector<int> degrees;
  std::vector<Role> roles;
  Supports supports;
};

Structure structureOf(const Problem& problem);

/// Why the textbook formulas for standard errors do not apply.
enum class Obstacle : std::uint8_t {
  none,
  penalized,
  notUnique,
  noDegreesOfFreedom,
  atInfinity,
  notConverged
};

Obstacle findObstacle(const Problem& problem);

}  // namespace lsq
