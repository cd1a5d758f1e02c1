#include "fit/polynomial_predictor.hpp"

#include <algorithm>

#include "numerics/kernels/kernels.hpp"

namespace lsq {
namespace {

/// Column operations that leave column `pivot` as the only one with an entry in `row`, and 1 there.
/// `follower` undergoes the same operations.
void isolate(WideMatrix& leader, WideMatrix& follower, Index row, Index pivot) {
  const DoubleDouble divisor = leader(row, pivot);
  for (WideMatrix* matrix : {&follower, &leader}) {
    for (Index i = 0; i < matrix->rows(); ++i) (*matrix)(i, pivot) = (*matrix)(i, pivot) / divisor;
    for (Index k = 0; k < matrix->cols(); ++k) {
      const DoubleDouble share = leader(row, k);
      for (Index i = 0; k != pivot && i < matrix->rows(); ++i)
        (*matrix)(i, k) -= share * (*matrix)(i, pivot);
    }
  }
}

}  // namespace

PolynomialPredictor::PolynomialPredictor(const Problem& problem, const Solution& solution,
                                         const Bounds& bounds)
    : design_(problem.design), origin_(solution.centred), directions_(problem.inverse) {
  const Index size = problem.size();
  for (DoubleDouble& value : origin_) value = ldexp(value, design_.scaling().y.exponent);
  for (int j = 0; j < size; ++j) {
    if (directions_(j, j).hi != 0) free_.push_back(j);
  }
  linearCount_ = free_.size();

  WideMatrix sensitivity = multiply(design_.toTerms(), directions_);
  if (!bounds.empty()) bounds_ = Bounds::unlimited(size);
  for (const int term : free_) {
    if (!bounds.limits(term)) continue;
    int pivot = -1;
    double largest = 0;
    for (const int k : free_) {
      if (bounds_.limits(k) || std::abs(sensitivity(term, k).hi) <= largest) continue;
      largest = std::abs(sensitivity(term, k).hi);
      pivot = k;
    }
    if (pivot < 0) continue;
    isolate(sensitivity, directions_, term, pivot);
    const double value = solution.coefficients[term];
    bounds_.lows[pivot] = std::ldexp(bounds.low(term) - value, design_.termExponent(term));
    bounds_.highs[pivot] = std::ldexp(bounds.high(term) - value, design_.termExponent(term));
  }
  toCoefficients_ = narrow(sensitivity);
  for (Index term = 0; term < size; ++term) {
    for (Index k = 0; k < size; ++k)
      toCoefficients_(term, k) = std::ldexp(toCoefficients_(term, k), -design_.termExponent(term));
  }
}

void PolynomialPredictor::evaluate(const Matrix& x, const Vector& parameters,
                                   std::span<const int> by, Matrix& out) const {
  const Index size = origin_.size();
  const Index last = std::ssize(by);
  WideMatrix map = WideMatrix::Zero(size, last + 1);
  for (Index j = 0; j < size; ++j) {
    for (Index k = 0; k < last; ++k) map(j, k) = directions_(j, by[k]);
    map(j, last) = origin_[j];
    for (const int k : free_) map(j, last) += directions_(j, k) * parameters[k];
  }
  out.resize(x.rows(), last + 1);
  const Table places(x, Vector::Zero(x.rows()));
  BlockReader reader(places, BlockReader::Mode::unchecked);
  while (const auto block = reader.next())
    out.middleRows(block->first, block->rows) = kernels::applyDesign(design_, *block, map);
}

}  // namespace lsq
