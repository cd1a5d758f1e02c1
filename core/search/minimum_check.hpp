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

/// Whether a candidate is a true minimum: one that the RSS rises from in every direction.
/// In a perfect fit, linear parameters that differ from 0 only by rounding are set to 0.
MinimumCheck checkMinimum(const FormulaPredictor& predictor, Residuals& residuals,
                          Candidate& candidate);

}  // namespace lsq
