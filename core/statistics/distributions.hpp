#pragma once

namespace lsq {

/// P(|T| > t) for Student's t distribution: the two-sided p value. With infinite
/// degrees of freedom it is the normal distribution.
double twoSidedTail(double t, double degreesOfFreedom);

/// The t for which P(|T| < t) = level.
double criticalT(double level, double degreesOfFreedom);

/// P(X > value) for the chi-squared distribution.
double chiSquaredTail(double value, double degreesOfFreedom);

/// P(F > value) for Fisher's distribution. `above` and `below` are the degrees of freedom of the
/// numerator and the denominator.
double fTail(double value, double above, double below);

}  // namespace lsq
