#pragma once

#include "model/outcome.hpp"
#include "nonlinear/residuals.hpp"

namespace lsq {

/// Columns that agree to this many digits are one column, as far as errors can be told.
inline constexpr double rankTolerance = 1e-12;

struct MinimumCheck {
  Outcome outcome = Outcome::found;
  std::vector<int> undetermined;  ///< The parameters that the data do not determine, ascending.
  Index rank = 0;
  double rss = 0;
  bool perfect = false;  ///< Rounding explains the residuals.
};

/// A minimum is probed by steps that would raise the RSS by this much if the model were linear.
double probeRise(const Linearization& minimum, const Rows& rows);

/// Whether a parameter has so little effect that a probe's step exceeds its value, and the rise
/// means nothing. `rise` is a multiple of the `probeRise`.
inline bool isFaintProbe(double step, double value, double rise) {
  return std::abs(step) > std::abs(value) && std::abs(rise - 1) > 0.5;
}

/// Whether a candidate is a true minimum: one that the RSS rises from in every direction.
/// In a perfect fit, linear parameters that differ from 0 only by rounding are set to 0.
MinimumCheck checkMinimum(const FormulaPredictor& predictor, Residuals& residuals,
                          Candidate& candidate);

}  // namespace lsq
