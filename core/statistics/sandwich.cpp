#include "statistics/sandwich.hpp"

#include <algorithm>
#include <numbers>

#include "numerics/dense.hpp"
#include "search/minimum_check.hpp"
#include "statistics/distributions.hpp"

namespace lsq {
namespace {

/// The expected curvature E[psi'] and squared slope E[psi^2] of half the loss at one row.
struct LossMoments {
  double curvature;
  double squaredSlope;
};

/// The residuals of all the rows, each as it would be at a weight of 1.
class PooledResiduals {
 public:
  PooledResiduals(const Vector& residuals, Index rank, const LossFunction& cost)
      : cost_(cost), count_(static_cast<double>(residuals.size())), rank_(rank) {
    sizes_ = residuals.cwiseAbs();
    const std::span sorted(sizes_.data(), sizes_.size());
    // Heapsort is a tenth of the code of std::sort.
    std::ranges::make_heap(sorted);
    std::ranges::sort_heap(sorted);
    if (cost.loss == Loss::absolute) {
      // The curve passes through as many points as it has parameters, and their residuals of 0
      // say nothing about the noise.
      sizes_ = Vector(sizes_.tail(sizes_.size() - rank));
      halfSparsity_ = halfSparsity();
    }
    squaresBelow_ = Vector::Zero(sizes_.size() + 1);
    for (Index i = 0; i < sizes_.size(); ++i)
      squaresBelow_[i + 1] = squaresBelow_[i] + sizes_[i] * sizes_[i];
  }

  [[nodiscard]] LossMoments at(double weight) const {
    const double root = std::sqrt(weight);
    if (cost_.loss == Loss::absolute)
      return {.curvature = root, .squaredSlope = halfSparsity_ * halfSparsity_};
    const double limit = cost_.delta * root;
    // A delta so small that few rows are within it makes the loss an absolute one.
    const Index least = std::min(sizes_.size(), rank_ + 1 + static_cast<Index>(std::sqrt(count_)));
    const double within = limit >= sizes_[least - 1]
                              ? countUpTo(limit) / count_
                              : static_cast<double>(least) / count_ * limit / sizes_[least - 1];
    // Huber's correction for the number of parameters, which is 1 if no row is beyond delta.
    const double share = static_cast<double>(rank_) / count_;
    const double correction = 1 + share * (1 - std::max(within, 0.5)) / std::max(within, 0.5);
    return {.curvature = within / correction,
            .squaredSlope = cappedSquares(limit) / (count_ - static_cast<double>(rank_)) / weight};
  }

  /// 0.9776 is the mean square of a standard normal variable that is cut at 2.5.
  [[nodiscard]] double scale() const {
    const double freedom = count_ - static_cast<double>(rank_);
    return std::sqrt(cappedSquares(outlierLimit(sizes_)) / freedom / 0.9776);
  }

 private:
  [[nodiscard]] Index countUpTo(double limit) const {
    const std::span sorted(sizes_.data(), sizes_.size());
    return std::ranges::upper_bound(sorted, limit) - sorted.begin();
  }

  [[nodiscard]] double cappedSquares(double limit) const {
    const Index within = countUpTo(limit);
    const auto beyond = static_cast<double>(sizes_.size() - within);
    return squaresBelow_[within] + (beyond > 0 ? beyond * limit * limit : 0);
  }

  /// 1 / (2 density at 0), from the width that holds a central share of the residuals. The share
  /// is Hall and Sheather's (1988). Taking the density as flat over that width would overstate the
  /// errors of small samples by a quarter, so it is taken to fall off as a normal one does.
  [[nodiscard]] double halfSparsity() const {
    const auto count = static_cast<double>(sizes_.size());
    const double share = std::min(1.94 * std::pow(count, -1.0 / 3), 0.8);
    const Index inner = std::max<Index>(1, std::lround(share * count));
    const double central = static_cast<double>(inner + rank_) / (count_ + 1);
    return std::sqrt(std::numbers::pi / 2) * sizes_[inner - 1] / criticalT(central, infinity);
  }

  LossFunction cost_;
  double count_;
  Index rank_;
  Vector sizes_;         ///< Absolute values, ascending.
  Vector squaresBelow_;  ///< Entry k is the sum of the squares of the first k sizes.
  double halfSparsity_ = 0;
};

/// The QR factor of the leading columns, after each row has been multiplied by its `scales`.
Factor factorOf(Matrix columns, const Vector& scales) {
  for (Index j = 0; j < columns.cols(); ++j) columns.col(j).array() *= scales.array();
  return orthogonalize(columns, rankTolerance);
}

}  // namespace

double outlierLimit(const Vector& sizes) {
  return 2.5 * median(sizes, Vector::Ones(sizes.size())) / normalMedianSize;
}

SandwichWeights::SandwichWeights(const Rows& rows, const Vector& residuals, Index rank,
                                 const LossFunction& cost)
    : weights(rows.weights) {
  const Vector roots = rows.weights.cwiseSqrt();
  const PooledResiduals pooled(residuals.cwiseProduct(roots), rank, cost);
  scale = pooled.scale();
  // Most rows may lie exactly on the curves, and the weights must stay finite.
  const double least = std::pow(epsilon * outlierLimit(rows.y.cwiseAbs()), 2) + 1e-200;
  for (double& weight : weights) {
    const LossMoments moments = pooled.at(weight);
    weight = 1 / std::fmax(moments.squaredSlope / (moments.curvature * moments.curvature), least);
  }
}

Sandwich::Sandwich(const Predictor& predictor, const Rows& rows, const Vector& parameters,
                   const LossFunction& cost) {
  Matrix columns;
  predictor.evaluate(rows.x, parameters, predictor.free(), columns);
  const Index size = columns.cols() - 1;
  const Vector roots = rows.weights.cwiseSqrt();
  const PooledResiduals pooled((rows.y - columns.col(size)).cwiseProduct(roots),
                               factorOf(columns, roots).rank(), cost);
  scale = pooled.scale();
  // A is the bread of the sandwich and B its meat. These are the rows' scales in the root of each.
  Vector bread = roots;
  Vector meat = rows.weights;
  for (Index i = 0; i < rows.size(); ++i) {
    const LossMoments moments = pooled.at(rows.weights[i]);
    bread[i] *= std::sqrt(moments.curvature);
    meat[i] *= std::sqrt(moments.squaredSlope);
  }
  // With A^-1 = S S' and B = R'R, the covariance has the root S S' R'.
  const Matrix inverse = factorOf(columns, bread).inverseRoot();
  const Factor middle = factorOf(columns, meat);
  root = Matrix::Zero(size, size);
  for (Index k = 0; k < size; ++k) {
    for (Index m = 0; m < size; ++m) {
      double share = 0;
      for (Index j = k; j <= m; ++j)
        share += inverse(j, m) * middle.lengths[j] * middle.upper(k, j);
      root.col(k) += share * inverse.col(m);
    }
  }
}

}  // namespace lsq
