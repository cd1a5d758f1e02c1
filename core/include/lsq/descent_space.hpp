#pragma once

#include <cstdint>
#include <vector>

#include "lsq/curve.hpp"
#include "lsq/least_squares.hpp"

namespace lsq {

/// The coordinates that a descent moves in. They change its path and never its goal.
enum class Coordinates : std::uint8_t {
  raw,           ///< The terms as the model has them: standardized if it says so.
  standardized,  ///< Each term centred and scaled to unit variance.
  orthogonal,    ///< Each term less what the earlier ones explain, which makes the bowl round.
  automatic,     ///< The first of those in which plain descent soon reaches the exact fit.
};

/// The loss over total weight, as a function of the position v:
///   constant + |factor v - target|^2 + sum thresholds_j |v_j|.
/// Its smooth part has the gradient  hessian v - pull,  whatever the number of rows.
struct DescentSpace {
  Coordinates coordinates = Coordinates::raw;
  Matrix hessian;
  Matrix ridgeHessian;  ///< The part of it that is ridge penalty; empty without one.
  Vector pull;
  Vector thresholds;
  double steepest = 0;  ///< The largest eigenvalue of the Hessian,
  double flattest = 0;  ///< and the smallest that is not 0 by redundancy.

  Vector optimum;
  Vector optimumGradient;  ///< Of the smooth part; not 0 where L1 balances it.
  double lowestLoss = 0;   ///< In the data's units, not divided by the weight.
  double weight = 0;
  double spread = 0;  ///< The typical distance of y from its mean or, without an intercept, from 0.
  double yRange = 0;

  Matrix factor;
  Vector optimumImage;  ///< factor optimum, rounded only once.
  Matrix toCoefficients;
  WideMatrix fromCoefficients;
  WideMatrix toCentred;
  std::vector<int> vanishing;  ///< Coordinates whose curve is 0 at every row.

  [[nodiscard]] Index size() const { return pull.size(); }
  [[nodiscard]] double condition() const { return flattest > 0 ? steepest / flattest : 1; }
  [[nodiscard]] bool hasL1() const { return thresholds.any(); }

  /// The root of (loss - lowest loss) / weight. It is measured from the optimum, because the
  /// difference of two losses cancels near the bottom, and as a root, because squares underflow.
  [[nodiscard]] double distance(const Vector& position) const;

  [[nodiscard]] Vector positionOf(const Vector& coefficients) const;
};

DescentSpace makeDescentSpace(const Problem& problem, const Model& model, Coordinates coordinates);

}  // namespace lsq
