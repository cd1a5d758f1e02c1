#pragma once

#include <vector>

#include "linear/least_squares.hpp"

namespace lsq {

/// Fitted functions as coefficients of the design, in plain numbers. Predictions come from here,
/// because the coefficients of raw powers cancel. A fit has one function; a descent has one for
/// each coordinate that it moves along. With a formula, `high` holds its parameters instead, and it
/// is they that a mix adds up.
struct Curve {
  Model model;
  std::vector<Axis> axes;
  int yExponent = 0;
  Matrix high;  ///< high + low is the double-double coefficient; a column for each function.
  Matrix low;

  /// `inDesign` has a column of the design's coefficients for each function.
  static Curve of(const Design& design, const WideMatrix& inDesign, int yExponent);
};

Curve curveOf(const Problem& problem, const Solution& solution);

/// The value at each row of `x` of the sums of functions that the columns of `mixes` give.
Matrix polynomialCurves(const Curve& curve, const Data& x, const Matrix& mixes);

/// The same sums as coefficients of the powers of (x - centre), for a curve with one input and an
/// intercept. Near the data these do not cancel, so a few digits of each redraw the curve.
Matrix expandAround(const Curve& curve, double centre, const Matrix& mixes);

}  // namespace lsq
