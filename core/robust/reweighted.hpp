#pragma once

#include "model/model.hpp"
#include "nonlinear/residuals.hpp"

namespace lsq {

/// The sum of weight times cost. Infinite if a residual is not a number.
double totalLoss(const LossFunction& cost, const Rows& rows, const Vector& residuals);

/// 1.345 times median |r| / 0.6745, with which Huber's loss gives up 5% of the precision if the
/// noise is normal.
double usualDelta(const Rows& rows, Vector residuals);

/// The rows with weights times slope(r) / 2r. Their RSS has the same gradient as the loss.
Rows secantRows(const Rows& rows, const Vector& residuals, const LossFunction& cost);

/// The same, given the curve's values, with any y beyond 1,000 delta pulled in to there. That
/// leaves the gradient as it is, and keeps a wild outlier from drowning the other rows in rounding.
Rows cappedRows(Rows rows, const Vector& fitted, const LossFunction& cost);

struct ReweightedFit {
  Vector parameters;
  double delta = 0;
  double loss = infinity;
  bool converged = false;
  Rows reweighted;  ///< The `secantRows` at the end. Least squares on them has the same minimum.
};

/// Minimises the model's loss from `start`, by iteratively reweighted least squares. Without a
/// delta, it takes the usual one of the fit's own residuals.
ReweightedFit fitReweighted(const Residuals& squared, const Vector& start, const Model& model);

}  // namespace lsq
