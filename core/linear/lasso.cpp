#include "linear/lasso.hpp"

#include <algorithm>
#include <utility>

namespace lsq {
namespace {

constexpr double gapTolerance = 1e-24;
/// The rounding error of a correlation, for each unit of residual.
constexpr double correlationNoise = 1e-30;
/// Keeps dependent columns solvable. A step along them is huge, and stops at the first zero.
constexpr double damping = 1e-26;

double signOf(const DoubleDouble& value) { return value.hi < 0 ? -1 : 1; }

class Lasso {
 public:
  Lasso(const WideMatrix& factor, WideVector target, WideVector l1, Index first, WideVector start)
      : columns_(factor.cols()),
        l1_(std::move(l1)),
        first_(first),
        u_(WideVector::Zero(factor.cols())),
        residual_(std::move(target)) {
    for (Index j = first; j < factor.cols(); ++j) {
      columns_[j] = factor.col(j);
      std::fill_n(columns_[j].begin(), first, DoubleDouble{});
    }
    std::fill_n(residual_.begin(), first, DoubleDouble{});
    initialLoss_ = residual_.squaredNorm().hi;
    for (Index j = first; j < u_.size(); ++j) move(j, start[j]);
  }

  /// Minimises over each coordinate in turn: u_j = soft(c_j' (r + c_j u_j), l1_j) / c_j' c_j.
  void sweep() {
    const double noise = allowance();
    for (Index j = first_; j < u_.size(); ++j) {
      const DoubleDouble curvature = columns_[j].squaredNorm();
      const DoubleDouble pull = columns_[j].dot(residual_) + curvature * u_[j];
      const DoubleDouble excess = pull * signOf(pull) - l1_[j];
      const bool in = excess.hi > (u_[j].hi == 0 ? noise : 0) && curvature.hi > 0;
      move(j, (in ? excess * signOf(pull) / curvature : 0) - u_[j]);
      if (!in) u_[j] = 0;
    }
  }

  /// With the signs held, the loss is a quadratic. Walks to its minimum, and drops each term
  /// that reaches zero on the way.
  void solveActive() {
    const std::vector<int> active = select([&](Index j) { return u_[j].hi != 0; });
    const Index count = std::ssize(active);
    WideMatrix factor = factorOf(active);
    for (;;) {
      WideVector slope = WideVector::Zero(count);
      for (Index k = 0; k < count; ++k) slope[k] = l1_[active[k]] * signOf(u_[active[k]]);
      WideVector reach = solveTransposed(factor, slope);
      for (Index k = 0; k < count; ++k) reach[k] = factor(k, count) - reach[k];
      const WideVector step = solveUpper(factor, reach);

      const auto [share, blocked] = firstZero(active, step);
      for (Index k = 0; k < count; ++k) {
        move(active[k], step[k] * share);
        factor(k, count) -= reach[k] * share;
      }
      if (blocked < 0) return;
      u_[active[blocked]] = 0;
      // Without its column, a later release cannot give the term a pivot again.
      std::fill_n(&factor(0, blocked), blocked, DoubleDouble{});
      releasePivot(factor, blocked);
    }
  }

  /// The loss minus a lower bound on it, from the residual scaled until it is dual feasible.
  [[nodiscard]] double relativeGap() const {
    const double noise = allowance();
    WideVector correlations = WideVector::Zero(u_.size());
    DoubleDouble scale = 1;
    for (Index j = first_; j < u_.size(); ++j) {
      correlations[j] = columns_[j].dot(residual_);
      const DoubleDouble size = correlations[j] * signOf(correlations[j]);
      if ((size * scale - l1_[j] - noise).hi > 0) scale = (l1_[j] + noise) / size;
    }
    const double shortfall = (1 - scale).hi;
    double gap = shortfall * shortfall * residual_.squaredNorm().hi;
    for (Index j = first_; j < u_.size(); ++j) {
      const double slack = (l1_[j] - scale * correlations[j] * signOf(u_[j])).hi;
      gap += 2 * std::max(0.0, slack - noise) * std::abs(u_[j].hi);
    }
    return initialLoss_ == 0 ? 0 : gap / initialLoss_;
  }

  /// The answer is unique if the columns that pull at full strength are independent
  /// (Tibshirani, 2013). Among copies, the weight goes to the first. A penalty that is lost in
  /// rounding cannot break a tie, so its term counts as pulling.
  std::vector<int> resolveTies() {
    const double noise = allowance();
    const std::vector<int> tied = select([&](Index j) {
      const double pull = std::abs(columns_[j].dot(residual_).hi);
      return u_[j].hi != 0 ||
             (length(columns_[j]).hi > 0 && pull + noise >= l1_[j].hi * (1 - 1e-13));
    });
    WideMatrix factor = factorOf(tied);
    std::vector<int> dependent;
    for (Index k = 0; k < std::ssize(tied); ++k) {
      if (factor(k, k).hi > 1e3 * damping) continue;
      dependent.push_back(tied[k]);
      moveWeightToEarlierTerms(tied, k, solveUpper(factor, factor.col(k).head(k)));
      releasePivot(factor, k);
    }
    return dependent;
  }

  [[nodiscard]] const WideVector& values() const { return u_; }

 private:
  /// The residual is carried along, not recomputed: on correlated terms u is huge and cancels.
  void move(Index j, const DoubleDouble& change) {
    if (change.hi == 0) return;
    u_[j] += change;
    for (Index i = first_; i <= j; ++i) residual_[i] -= columns_[j][i] * change;
  }

  /// Moves the weight of tied term k to the earlier terms that make it up, if that costs nothing.
  void moveWeightToEarlierTerms(const std::vector<int>& tied, Index k,
                                const WideVector& combination) {
    const DoubleDouble amount = u_[tied[k]];
    for (Index i = 0; i < k; ++i) {
      const double pull = columns_[tied[i]].dot(residual_).hi;
      if (std::abs(combination[i].hi) > 1e-20 && (combination[i] * amount).hi * pull < 0) return;
    }
    for (Index i = 0; i < k; ++i) {
      if (std::abs(combination[i].hi) > 1e-20) move(tied[i], combination[i] * amount);
    }
    move(tied[k], -amount);
  }

  [[nodiscard]] double allowance() const {
    return correlationNoise * (length(residual_).hi + 1e-2 * std::sqrt(initialLoss_)) *
           std::sqrt(static_cast<double>(u_.size()));
  }

  template <class Predicate>
  [[nodiscard]] std::vector<int> select(Predicate keep) const {
    std::vector<int> chosen;
    for (auto j = static_cast<int>(first_); j < u_.size(); ++j) {
      if (keep(j)) chosen.push_back(j);
    }
    return chosen;
  }

  /// The triangular factor of the chosen columns, followed by the residual.
  [[nodiscard]] WideMatrix factorOf(const std::vector<int>& chosen) const {
    const Index count = std::ssize(chosen);
    WideMatrix rows = WideMatrix::Zero(u_.size(), count + 1);
    WideMatrix factor = WideMatrix::Zero(count + 1, count + 1);
    for (Index k = 0; k <= count; ++k) {
      std::ranges::copy(k < count ? columns_[chosen[k]] : residual_, &rows(0, k));
      factor(k, k) = damping;
    }
    absorbRows(factor, rows);
    return factor;
  }

  /// How much of the step fits before a term changes sign, and which term that is, or -1.
  [[nodiscard]] std::pair<DoubleDouble, Index> firstZero(const std::vector<int>& active,
                                                         const WideVector& step) const {
    std::pair<DoubleDouble, Index> first{1, -1};
    for (Index k = 0; k < step.size(); ++k) {
      if (u_[active[k]].hi * signOf(step[k]) >= 0 || step[k].hi == 0) continue;
      const DoubleDouble share = -u_[active[k]] / step[k];
      if ((share - first.first).hi < 0) first = {share, k};
    }
    return first;
  }

  std::vector<WideVector> columns_;
  WideVector l1_;
  Index first_;
  WideVector u_;
  WideVector residual_;
  double initialLoss_ = 0;
};

}  // namespace

LassoResult solveLasso(const WideMatrix& factor, const WideVector& target, const WideVector& l1,
                       Index first, WideVector start, int maxSweeps) {
  Lasso lasso(factor, target, l1, first, std::move(start));
  LassoResult result;
  for (int sweep = 0; sweep < maxSweeps && !result.converged; ++sweep) {
    lasso.sweep();
    lasso.solveActive();
    result.relativeGap = lasso.relativeGap();
    result.converged = result.relativeGap <= gapTolerance;
  }
  result.interchangeable = lasso.resolveTies();
  result.values = lasso.values();
  return result;
}

}  // namespace lsq
