#pragma once

#include "common/types.hpp"
#include "numerics/double_double.hpp"

template <>
struct Eigen::NumTraits<lsq::DoubleDouble> : Eigen::GenericNumTraits<lsq::DoubleDouble> {};

/// Algebra on upper triangular matrices in double-double. They are terms by terms, so small.
namespace lsq {

using WideVector = Eigen::VectorX<DoubleDouble>;
using WideMatrix = Eigen::MatrixX<DoubleDouble>;

/// The QR update: afterwards factor' factor has grown by rows' rows.
void absorbRows(WideMatrix& factor, const WideMatrix& rows);

/// Gives up a pivot: its row becomes zero, and what it held for later columns moves below it.
void releasePivot(WideMatrix& factor, Index pivot);

/// R with R'R = gram, from its upper triangle. A pivot that is not positive leaves a zero row.
WideMatrix cholesky(const WideMatrix& gram);

/// Solves R x = b with the leading b.size() rows and columns. x is 0 at a zero pivot.
WideVector solveUpper(const WideMatrix& factor, WideVector b);

/// Solves R' x = b in the same way.
WideVector solveTransposed(const WideMatrix& factor, WideVector b);

/// R^-1, with a zero row and column at each zero pivot.
WideMatrix invertUpper(const WideMatrix& factor);

/// Products that skip zeros. Two triangular matrices then take a sixth of the multiplications of
/// Eigen's product, and each one costs about 25 operations in double-double.
WideVector multiply(const WideMatrix& a, const WideVector& x);
WideMatrix multiply(const WideMatrix& a, const WideMatrix& b);

/// Euclidean length, with no overflow or underflow on the way.
DoubleDouble length(const WideVector& a);

/// Rounded to doubles after scaling by 2^exponent.
Vector narrow(const WideVector& a, int exponent = 0);
Matrix narrow(const WideMatrix& a);

}  // namespace lsq
