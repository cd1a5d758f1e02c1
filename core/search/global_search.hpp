#pragma once

#include "nonlinear/residuals.hpp"

namespace lsq {

/// The lowest minimum found from seeded random starts, in its natural form. `given` has the value
/// that each parameter starts from, or NaN where it is to be drawn.
/// The RSS is infinite if no draw gives the formula a value at every row.
Candidate search(const FormulaPredictor& predictor, Residuals& residuals, const Vector& given);

/// After such a search, names a row that is undefined even for the draw that suits the most rows.
[[noreturn]] void refuseUndefined(const FormulaPredictor& predictor, Residuals& residuals,
                                  const Vector& given);

}  // namespace lsq
