#include "linear/ridge.hpp"

#include <algorithm>
#include <vector>

namespace lsq {
namespace {

/// A pivot under this share of its column is what rounding left of a dependent term.
constexpr double dependentShare = 1e-27;

std::vector<int> leastPenalizedFirst(const WideVector& ridge, Index first) {
  std::vector<int> order;
  for (auto j = static_cast<int>(first); j < ridge.size(); ++j) {
    const auto isLater = [&](int other) { return ridge[other].hi > ridge[j].hi; };
    order.insert(std::ranges::find_if(order, isLater), j);
  }
  return order;
}

/// `factor` has the target as its last column.
void absorbRidge(WideMatrix& factor, const WideVector& ridge) {
  WideMatrix rows = WideMatrix::Zero(ridge.size(), ridge.size() + 1);
  for (Index j = 0; j < ridge.size(); ++j) rows(j, j) = ridge[j];
  absorbRows(factor, rows);
}

}  // namespace

void addRidgeRows(WideMatrix& factor, WideVector& target, const WideVector& ridge) {
  const Index size = factor.cols();
  WideMatrix both = WideMatrix::Zero(size + 1, size + 1);
  for (Index j = 0; j < size; ++j) {
    std::copy_n(&factor(0, j), size, &both(0, j));
    both(j, size) = target[j];
  }
  absorbRidge(both, ridge);
  for (Index j = 0; j < size; ++j) {
    std::copy_n(&both(0, j), size, &factor(0, j));
    target[j] = both(j, size);
  }
}

WideVector solveRidge(const WideMatrix& unpenalized, const WideVector& target,
                      const WideVector& ridge, Index first) {
  const std::vector<int> order = leastPenalizedFirst(ridge, first);
  const Index count = std::ssize(order);
  WideVector u = WideVector::Zero(ridge.size());
  if (count == 0) return u;
  WideMatrix rows = WideMatrix::Zero(count, count + 1);
  WideVector sortedRidge = WideVector::Zero(count);
  // A column far smaller than its ridge row would underflow, so each is factorised at length 1.
  std::vector<int> exponents(count);
  for (Index k = 0; k < count; ++k) {
    std::copy_n(&unpenalized(first, order[k]), count, &rows(0, k));
    std::frexp(length(rows.col(k)).hi, &exponents[k]);
    for (Index i = 0; i < count; ++i) rows(i, k) = ldexp(rows(i, k), -exponents[k]);
    rows(k, count) = target[first + k];
    sortedRidge[k] = ridge[order[k]];
  }
  WideMatrix factor = WideMatrix::Zero(count + 1, count + 1);
  absorbRows(factor, rows);
  for (Index k = 0; k < count; ++k) {
    if (factor(k, k).hi < dependentShare) releasePivot(factor, k);
    for (Index i = 0; i <= k; ++i) factor(i, k) = ldexp(factor(i, k), exponents[k]);
  }
  absorbRidge(factor, sortedRidge);
  const WideVector sorted = solveUpper(factor, WideVector(factor.col(count).head(count)));
  for (Index k = 0; k < count; ++k) u[order[k]] = sorted[k];
  return u;
}

}  // namespace lsq
