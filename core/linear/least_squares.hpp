#pragma once

#include <vector>

#include "numerics/summary.hpp"

namespace lsq {

/// A summary with its rank revealed:  RSS(b) = rss + |factor b - target|^2,  in scaled units.
/// A term that adds nothing to the terms before it has a zero row. A fixed term has a zero row and
/// a zero column, and its part of the curve has been subtracted from the target.
struct Problem {
  Design design;
  WideMatrix factor;
  WideMatrix inverse;
  WideVector target;
  DoubleDouble rss;  ///< Exactly 0 if the rounding of the data explains it.
  DoubleDouble tss;  ///< The RSS of the mean or, without an intercept, of 0.
  /// A column of ones in the factor's coordinates, and the squared length of the rest of it.
  WideVector ones;
  DoubleDouble onesOutside;
  double rounding = 0;  ///< The typical residual that rounding x and y to doubles can leave.
  Index rows = 0;
  DoubleDouble weight;
  std::vector<int> redundant;
  bool refined = true;  ///< Whether the summary was a QR factorisation in 32 digits.

  [[nodiscard]] Index size() const { return design.size(); }
  [[nodiscard]] Index rank() const { return design.freeTerms() - std::ssize(redundant); }
  /// Whether the model that `tss` belongs to is a special case of this one, as an F test needs.
  [[nodiscard]] bool containsBaseline() const;
  [[nodiscard]] DoubleDouble rssAt(const WideVector& coefficients) const;
  /// A sum of squares, and its mean, in the data's units. They may be infinite.
  [[nodiscard]] double inDataUnits(const DoubleDouble& squares) const;
  [[nodiscard]] double meanInDataUnits(const DoubleDouble& squares) const;
};

/// `model` may have a lower degree than the design that the summary was made with.
Problem revealRank(const Design& design, const Summary& summary, const Model& model);

/// Z = QR, with R as `factor` and Q'y as `target`, in one or two passes over the rows.
Problem factorize(const Data& data, const Model& model, const Progress& progress = {});

/// A fitted curve, as coefficients of both the design and the terms.
struct Solution {
  WideVector centred;   ///< Coefficients of the design, in scaled units.
  Vector coefficients;  ///< Of the terms, in the data's units.
  std::vector<int> redundant;
  DoubleDouble penalty;
  bool converged = true;
  double dualityGap = 0;
  bool representable = true;  ///< False if a coefficient overflowed or underflowed.

  /// Sets a coefficient to value 2^exponent.
  void setCoefficient(Index term, const DoubleDouble& value, int exponent);
  /// Gives the fixed terms their values, in both forms.
  void setFixed(const Design& design);
};

/// Throws "coefficientRange" if a double cannot hold one of them.
const Vector& checkedCoefficients(const Solution& solution);

/// Takes a row [z y] to [z R^-1, residual]. The first part's squared length is z'(Z'UZ)^-1 z.
WideMatrix whiteningMap(const Problem& problem, const Solution& solution);

/// Solves R b = Q'y by back substitution, then makes the change from the design to the terms.
/// Redundant terms get 0.
Solution solveLeastSquares(const Problem& problem);

}  // namespace lsq
