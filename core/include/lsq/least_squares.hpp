#pragma once

#include <vector>

#include "lsq/summary.hpp"

namespace lsq {

/// A summary with its rank revealed:  RSS(b) = rss + |factor b - target|^2,  in scaled units.
/// A term that adds nothing to the terms before it has a zero row.
struct Problem {
  Basis basis;
  WideMatrix factor;
  WideMatrix inverse;
  WideVector target;
  DoubleDouble rss;
  DoubleDouble tss;  ///< The RSS of the mean or, without an intercept, of 0.
  /// A column of ones in the factor's coordinates, and the squared length of the rest of it.
  WideVector ones;
  DoubleDouble onesOutside;
  Index rows = 0;
  DoubleDouble weight;
  std::vector<int> redundant;

  [[nodiscard]] Index size() const { return basis.size(); }
  [[nodiscard]] Index rank() const { return size() - std::ssize(redundant); }
  [[nodiscard]] DoubleDouble rssAt(const WideVector& coefficients) const;
  /// A sum of squares in the data's units. It may be infinite.
  [[nodiscard]] double inDataUnits(const DoubleDouble& squares) const;
};

/// `model` may have a lower degree than the basis that the summary was made with.
Problem revealRank(const Basis& basis, const Summary& summary, const Model& model);

Problem makeProblem(const Data& data, const Model& model);

/// One curve in two forms.
struct Solution {
  WideVector centred;   ///< Coefficients of the basis, in scaled units.
  Vector coefficients;  ///< Of the terms, in the data's units.
  std::vector<int> redundant;
  DoubleDouble penalty;
  bool converged = true;
  double dualityGap = 0;
  bool representable = true;  ///< False if a coefficient overflowed or underflowed.

  /// Sets a coefficient to value 2^exponent.
  void setCoefficient(Index term, const DoubleDouble& value, int exponent);
};

/// Back substitution, then the change of basis. Redundant terms get 0.
Solution solveLeastSquares(const Problem& problem);

}  // namespace lsq
