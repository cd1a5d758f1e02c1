#pragma once

#include <cstdint>
#include <vector>

#include "linear/curve.hpp"
#include "linear/least_squares.hpp"

namespace lsq {

/// The coordinates that a descent moves in. They change its path and never its goal.
enum class Basis : std::uint8_t {
  raw,           ///< The terms as the model has them: standardized if it says so.
  standardized,  ///< Each term centred and scaled to unit variance.
  orthogonal,    ///< Each term less what the earlier ones explain, which makes the bowl round.
  automatic,     ///< The first of those in which plain descent soon reaches the exact fit.
};

/// The loss over total weight as a function of the position v: a quadratic, and the kinks
/// sum thresholds_j |v_j| of L1. A landscape is drawn from this alone.
struct Surface {
  Matrix hessian;
  Matrix ridgeHessian;  ///< The part of it that is ridge penalty; empty without one.
  Vector thresholds;
  Vector optimum;
  Vector optimumGradient;  ///< Of the quadratic; not 0 where L1 balances it.
  double weight = 0;
};

/// The surface with all else that a descent needs. The quadratic is |factor v - target|^2 plus a
/// constant, and has the gradient  hessian v - pull,  whatever the number of rows.
/// For a formula or a robust loss, it is the squared loss to second order at the optimum.
struct DescentSpace : Surface {
  Basis basis = Basis::raw;
  Vector pull;
  double steepest = 0;  ///< The largest eigenvalue of the Hessian.
  double flattest = 0;  ///< Its smallest eigenvalue, apart from the zeros of redundant terms.

  double lowestLoss = 0;  ///< In the data's units, not divided by the weight.
  double spread = 0;  ///< The typical distance of y from its mean or, without an intercept, from 0.
  /// A tolerance is a share of the starting distance, but of no more than this. From 0 to
  /// y = 1e9 +- 1, a millionth of the distance is still far off the plot and above the noise.
  double largestToleranceBase = 0;
  double rounding = 0;  ///< A distance this small cannot be told from none.

  Matrix factor;
  Vector optimumImage;  ///< factor optimum, rounded only once.
  Matrix toCoefficients;
  WideMatrix fromCoefficients;
  WideMatrix toCentred;
  /// In a x^b with x near 1e7, a has to fall tenfold as b rises by 0.14, along a valley too curved
  /// to follow. So coefficient j is what `toCoefficients` gives, times exp(-growth_j . (w -
  /// centre)). Column j holds growth_j. Empty for a polynomial.
  Matrix growth;
  Vector centre;
  std::vector<int> frozen;  ///< Coordinates that are fixed, or whose curve is 0 at every row.

  [[nodiscard]] Index size() const { return pull.size(); }
  [[nodiscard]] double condition() const { return flattest > 0 ? steepest / flattest : 1; }
  [[nodiscard]] bool hasL1() const { return thresholds.any(); }

  /// The root of (loss - lowest loss) / weight. It is measured from the optimum, because the
  /// difference of two losses cancels near the bottom, and as a root, because squares underflow.
  [[nodiscard]] double distance(const Vector& position) const;

  /// The exponential factor described at `growth`. It is 1 for the non-linear parameters.
  [[nodiscard]] double shrinkage(Index coefficient, const Vector& coefficients) const;
  [[nodiscard]] Vector coefficientsAt(const Vector& position) const;
  [[nodiscard]] Vector positionOf(const Vector& coefficients) const;
};

/// Sets the Hessian and its extreme eigenvalues from the factor. False if they are out of range.
bool measureCurvature(DescentSpace& space, Index rank);

DescentSpace makeDescentSpace(const Problem& problem, const Model& model, Basis basis);

}  // namespace lsq
