#pragma once

#include "nonlinear/residuals.hpp"

namespace lsq {

/// Two minima whose `evidence` is smaller than this, a likelihood ratio of 20, fit about equally
/// well.
inline constexpr double similarFit = 6;

/// Twice the log of the likelihood ratio in favour of the second of two losses, with the noise
/// estimated from each.
double evidence(const Predictor& predictor, const Rows& rows, double loss, double otherLoss);

/// The inverse: the ratio of two losses for which the `evidence` is `strength`.
double lossRatioFor(const Predictor& predictor, const Rows& rows, double strength);

/// Whether two minima are different curves, with a ridge between them. A change of sign or an
/// exchange of two peaks is the same curve, and a wave's alias differs only between the rows.
bool areDistinct(Residuals& residuals, const Vector& first, const Vector& second);

}  // namespace lsq
