#pragma once

#include "nonlinear/residuals.hpp"

namespace lsq {

/// The step s that minimises |J s - r|^2 + damping |D s|^2 over the columns from `first` on, with
/// the earlier ones solved for exactly. D is `scales`. Levenberg (1944) and Marquardt (1963).
struct DampedStep {
  DampedStep(const Factor& factor, Index first, const Vector& scales, double damping);

  Vector step;
  double promised;  ///< The fall in the RSS, were the model linear.
};

/// Goes downhill until a step promises less than `tolerance` of the RSS, or than rounding hides.
/// The linear parameters are solved for at every trial, as in Kaufman (1975).
Candidate levenbergMarquardt(Residuals& residuals, const Vector& start, int iterations,
                             double tolerance);
/// The same from a start that `residuals` has already projected.
Candidate levenbergMarquardt(Residuals& residuals, Candidate best, int iterations,
                             double tolerance);

/// Gauss-Newton steps, for as long as each is shorter than the one before. The RSS is flat at the
/// bottom and tells only half of the digits, so these give the rest.
Candidate refine(Residuals& residuals, const Vector& start, int iterations);

/// All the way down: by Gauss-Newton steps alone if they get there, which takes half the work.
Candidate minimize(Residuals& residuals, const Vector& start);

}  // namespace lsq
