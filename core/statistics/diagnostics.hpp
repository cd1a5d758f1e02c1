#pragma once

#include "data/rows.hpp"
#include "nonlinear/predictor.hpp"

namespace lsq {

/// Two ways in which residuals show that the standard errors cannot be trusted. Between them they
/// are raised in under 2% of good fits, and never both at once.
struct Diagnostics {
  bool pattern = false;  ///< The residuals follow a smooth curve, so the shape is wrong.
  bool fanOut = false;   ///< Their size changes along the curve, so the weights are wrong.
  /// The p value of each test. It is NaN if there are too few rows to tell.
  double patternP = noValue;
  double fanOutP = noValue;
  /// The mean size of the residuals where the curve is large, over that where it is small.
  double spreadRatio = noValue;
};

struct DiagnosticOptions {
  bool hasOneInput = true;  ///< If so, a pattern is sought along x, not the fitted values.
  /// With errors in x, x itself is used in place of its rank. The rank is correlated with each
  /// row's error in x, which is a part of its residual.
  bool hasXErrors = false;
  bool isRobust = false;  ///< If so, outliers are expected, and residuals are winsorised.
  bool isCounts = false;  ///< If so, rows with a mean below 1 are too skewed to use.
};

Diagnostics diagnoseResiduals(const Predictor& predictor, const Rows& rows,
                              const Vector& parameters, const DiagnosticOptions& options);

/// Whether `deviations` are plainly the square roots of counts `y`, and some of those are low
/// enough that weighting by them biases a fit.
bool isRootOfLowCounts(const Vector& y, const Vector& deviations);

}  // namespace lsq
