#pragma once

#include <array>

#include "common/types.hpp"
#include "numerics/kernels/pair.hpp"

namespace lsq::kernels {

/// The dot products of columns `top` and `top + 1` with the four from `left` on, row by row, each
/// as two halves. Taking them together uses each load several times. `cells` holds columns of
/// `pairs` each, and any column after `last` is read as that one.
std::array<Pair, 8> patchOfProducts(const double* cells, Index pairs, Index top, Index left,
                                    Index last);

/// The upper triangle of A'A. In a block of rows, a column is skipped if it is lost there in the
/// rounding of its whole length, as most of a peak's is.
Matrix columnProducts(const Matrix& columns);

/// With Eigen's in its place, a formula's fit to 100,000 rows takes about a fifth longer.
double dot(const double* a, const double* b, Index rows);

/// Subtracts `multiple` times `other` from `column`, and returns the dot product of the result with
/// `next`, which may be `column`. One pass for both is twice as fast as Eigen's two.
double subtractAndDot(double* column, double multiple, const double* other, const double* next,
                      Index rows);

}  // namespace lsq::kernels
