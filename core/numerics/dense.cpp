#include "numerics/dense.hpp"

#include <algorithm>
#include <cmath>

#include "numerics/kernels/products.hpp"

namespace lsq {
namespace {

/// Solves the leading b.size() rows of R x = b in place. Unlike Eigen's triangular solver, it gives
/// 0 at a zero pivot.
void backSubstitute(const Matrix& upper, Eigen::Ref<Vector> b) {
  for (Index j = b.size() - 1; j >= 0; --j) {
    b[j] = upper(j, j) == 0 ? 0 : b[j] / upper(j, j);
    for (Index i = 0; i < j; ++i) b[i] -= b[j] * upper(i, j);
  }
}

}  // namespace

double safeNorm(const Eigen::Ref<const Vector>& a) {
  const double squares = kernels::dot(a.data(), a.data(), a.size());
  if (squares > 1e-280 && squares < infinity) return std::sqrt(squares);
  double largest = 0;
  for (const double value : a) largest = std::max(largest, std::abs(value));
  return largest == 0 ? squares : largest * (a / largest).norm();
}

Index Factor::rank() const {
  Index count = 0;
  for (Index j = 0; j < size(); ++j) count += kept(j) ? 1 : 0;
  return count;
}

double Factor::explained(Index first) const {
  return upper.col(size()).tail(size() - first).squaredNorm();
}

Vector Factor::combination(Index column) const {
  Vector mix = upper.col(column).head(column);
  backSubstitute(upper, mix);
  return mix;
}

double Factor::slackOf(Index column, double pivot, Vector& shares) const {
  std::copy_n(upper.col(column).data(), column, shares.data());
  backSubstitute(upper, shares.head(column));
  return pivot / (1 + shares.head(column).lpNorm<1>());
}

Vector Factor::solve() const {
  Vector x = combination(size());
  for (Index j = 0; j < size(); ++j) x[j] = kept(j) ? x[j] / lengths[j] : 0;
  return x;
}

Matrix Factor::inverseRoot() const {
  Matrix root = Matrix::Zero(size(), size());
  for (Index j = 0; j < size(); ++j) {
    root(j, j) = 1;
    backSubstitute(upper, root.col(j));
    for (Index i = 0; i <= j; ++i) root(i, j) = kept(i) ? root(i, j) / lengths[i] : 0;
  }
  return root;
}

Factor orthogonalize(Matrix& columns, double tolerance) {
  const Index size = columns.cols() - 1;
  Factor factor{.upper = Matrix::Zero(size, size + 1), .lengths = Vector(size)};
  Vector shares(size);
  for (Index j = 0; j <= size; ++j) {
    auto column = columns.col(j);
    if (j < size) {
      factor.lengths[j] = safeNorm(column);
      if (!std::isnormal(factor.lengths[j])) continue;
      column *= 1 / factor.lengths[j];
    }
    // Each pass takes out one earlier column, and finds how much there is of the next.
    const double* previous = nullptr;
    for (Index i = 0; i <= j; ++i) {
      if (i < j && !factor.kept(i)) continue;
      const double* next = columns.col(i).data();
      factor.rest = previous == nullptr ? kernels::dot(next, column.data(), columns.rows())
                                        : kernels::subtractAndDot(column.data(), factor.rest,
                                                                  previous, next, columns.rows());
      if (i < j) factor.upper(i, j) = factor.rest;
      previous = next;
    }
    if (j == size) break;
    const double pivot = std::sqrt(factor.rest);
    const double slack = factor.slackOf(j, pivot, shares);
    factor.slack = std::min(factor.slack, slack);
    if (slack <= tolerance) continue;
    factor.upper(j, j) = pivot;
    if (j > 0) column *= 1 / pivot;
  }
  return factor;
}

Weighted weightedMedian(std::vector<Weighted>& items) {
  double wanted = 0;
  for (const Weighted& item : items) wanted += item.weight / 2;
  // Quickselect: split around one item into lower, equal and higher, and go on in one part.
  std::span<Weighted> left = items;
  for (std::size_t round = 1;; ++round) {
    const Weighted pivot = left[round * 7919 % left.size()];
    std::size_t lower = 0;
    std::size_t higher = left.size();
    double below = 0;
    double equal = 0;
    for (std::size_t i = 0; i < higher;) {
      if (left[i].value > pivot.value) {
        std::swap(left[i], left[--higher]);
      } else if (left[i].value < pivot.value) {
        below += left[i].weight;
        std::swap(left[i++], left[lower++]);
      } else {
        equal += left[i++].weight;
      }
    }
    if (below >= wanted && lower > 0) {
      left = left.first(lower);
    } else if (below + equal >= wanted || higher == left.size()) {
      return pivot;
    } else {
      wanted -= below + equal;
      left = left.subspan(higher);
    }
  }
}

double median(const Vector& values, const Vector& weights) {
  std::vector<Weighted> items(values.size());
  for (Index i = 0; i < values.size(); ++i) items[i] = {.value = values[i], .weight = weights[i]};
  const double low = weightedMedian(items).value;
  for (Weighted& item : items) item.value = -item.value;
  return low / 2 - weightedMedian(items).value / 2;
}

std::vector<double> distinctValues(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  // Heapsort is a tenth of the code of std::sort.
  std::ranges::make_heap(sorted);
  std::ranges::sort_heap(sorted);
  sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
  return sorted;
}

}  // namespace lsq
