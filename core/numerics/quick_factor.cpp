#include "numerics/quick_factor.hpp"

#include <cmath>

#include "numerics/kernels/products.hpp"

namespace lsq {
namespace {

/// Solves R'z = b in place, for the first `count` rows. Returns |z|^2.
double forwardSubstitute(const Factor& factor, double* b, Index count) {
  double squares = 0;
  for (Index i = 0; i < count; ++i) {
    const double* column = &factor.upper(0, i);
    b[i] = column[i] == 0 ? 0 : (b[i] - kernels::dot(column, b, i)) / column[i];
    squares += b[i] * b[i];
  }
  return squares;
}

/// Fills in all but `rest`. False if the columns are too nearly dependent, or out of range.
bool factorizeProducts(const Matrix& columns, Factor& factor) {
  const Index size = columns.cols() - 1;
  const Matrix products = kernels::columnProducts(columns);
  Vector shares(size);
  for (Index j = 0; j <= size; ++j) {
    const double length = j < size ? factor.lengths[j] = std::sqrt(products(j, j)) : 1;
    if (length == 0 && safeNorm(columns.col(j)) == 0) continue;
    const bool isInRange = length > 1e-130 && products(j, j) < 1e260;
    if (!isInRange) return false;
    double* own = &factor.upper(0, j);
    for (Index i = 0; i < j; ++i) own[i] = products(i, j) / factor.lengths[i] / length;
    const double explained = forwardSubstitute(factor, own, j);
    if (j == size) break;
    own[j] = std::sqrt(1 - explained);
    const double slack = factor.slackOf(j, own[j], shares);
    if (!(slack > 1e-6)) return false;
    factor.slack = std::min(factor.slack, slack);
  }
  return true;
}

}  // namespace

Factor factorizeQuickly(Matrix& columns) {
  const Index rows = columns.rows();
  const Index size = columns.cols() - 1;
  if (size < 12 || rows < 8 * size) return orthogonalize(columns);
  Factor factor{.upper = Matrix::Zero(size, size + 1), .lengths = Vector(size)};
  if (!factorizeProducts(columns, factor)) return orthogonalize(columns);
  Vector step = factor.solve();
  double* b = &columns(0, size);
  for (Index j = 0; j < size; ++j)
    factor.rest = kernels::subtractAndDot(b, step[j], &columns(0, j), b, rows);
  for (Index j = 0; j < size; ++j)
    step[j] = kernels::dot(&columns(0, j), b, rows) / factor.lengths[j];
  factor.rest = std::max(factor.rest - forwardSubstitute(factor, step.data(), size), 0.0);
  for (Index j = 0; j < size; ++j) factor.upper(j, size) += step[j];
  return factor;
}

}  // namespace lsq
