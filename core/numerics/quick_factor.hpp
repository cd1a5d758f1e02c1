#pragma once

#include "numerics/dense.hpp"

namespace lsq {

/// As `orthogonalize`, for the steps of a descent, and with nothing useful left in `columns`.
///
/// With many columns, R is the Cholesky factor of A'A, whose sums take a third of the time and can
/// skip the zeros around a peak. That squares the condition, so R may have as few as 4 digits. The
/// solution and `rest` are corrected once from the residual, which restores theirs.
/// Columns that are too nearly dependent for this are orthogonalized.
Factor factorizeQuickly(Matrix& columns);

}  // namespace lsq
