#pragma once

#include "data/rows.hpp"
#include "model/loss.hpp"
#include "nonlinear/predictor.hpp"

namespace lsq {

/// The covariance of a fit under a robust loss, A^-1 B A^-1 (Huber, 1981, section 7.6). With psi
/// the slope of the loss, u a row's weight and g the curve's gradient there,
///   A = sum u E[psi'] g g',   B = sum u^2 E[psi^2] g g'.
/// The expectations are over all the residuals, each rescaled to the row's weight. That is far
/// steadier on a few dozen rows than using each row's own residual.
struct Sandwich {
  Sandwich(const Predictor& predictor, const Rows& rows, const Vector& parameters,
           const LossFunction& cost);

  Matrix root;   ///< root root' is the covariance. It has a row for each free parameter.
  double scale;  ///< The standard deviation of a row of weight 1, with outliers discounted.
};

/// Weights under which least squares has the sandwich's covariance: (u E[psi'])^2 / (u^2 E[psi^2]).
/// That is exact if the rows' own weights are equal. It needs no matrix over all the parameters.
struct SandwichWeights {
  SandwichWeights(const Rows& rows, const Vector& residuals, Index rank, const LossFunction& cost);

  Vector weights;
  double scale;  ///< As in Sandwich.
};

/// The size to which a larger residual is cut so that it cannot dominate a statistic: 2.5 standard
/// deviations, judged from the median. `sizes` are absolute values.
double outlierLimit(const Vector& sizes);

}  // namespace lsq
