#pragma once

#include "search/centred_formula.hpp"

namespace lsq {

/// The lowest minimum that is found from seeded random starts, and then any others that fit about
/// as well, each in its canonical form. `fixed` has the values of the parameters that are not free.
/// Empty if no start gives the formula a value at every row.
std::vector<Candidate> searchMinima(const FormulaPredictor& predictor, Residuals& residuals,
                                    const Vector& fixed);

/// After such a search, names a row that is undefined even for the start that suits the most rows.
[[noreturn]] void refuseUndefined(const FormulaPredictor& predictor, const Rows& rows,
                                  const Vector& fixed);

}  // namespace lsq
