#pragma once

#include "nonlinear/residuals.hpp"

namespace lsq {

/// Many formulas give one curve in several ways. This picks the one that a person would write:
/// widths and frequencies positive, then amplitudes, phases within half a turn of 0, and 1 for a
/// parameter that makes no difference. The forms are tried on `sample`, and checked on `all`.
Candidate canonicalForm(const FormulaPredictor& predictor, Residuals& sample, Residuals& all,
                        const Candidate& minimum);

}  // namespace lsq
