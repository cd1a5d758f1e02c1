#include "statistics/profile.hpp"

#include <algorithm>

#include "nonlinear/levenberg_marquardt.hpp"
#include "search/minimum_check.hpp"

namespace lsq {
namespace {

/// A quadratic penalty, (stiffness (goal - target))^2, that pulls a target towards a goal. At the
/// penalised minimum the loss is as low as it can be for the value that the target has there, so
/// that is a point of the profile even if the goal is not reached.
struct Spring final : ResidualBlock {
  explicit Spring(const Target& pulled) : target(&pulled) {}

  double evaluate(const Vector& parameters, std::span<const int> by, Matrix& out) const override {
    Vector gradient;
    const double stretch = stiffness * (goal - (*target)(parameters, gradient));
    out.resize(1, std::ssize(by) + 1);
    for (Index k = 0; k < std::ssize(by); ++k) out(k) = stiffness * gradient[by[k]];
    out(std::ssize(by)) = stretch;
    return stretch * stretch;
  }

  const Target* target;
  double goal = 0;
  double stiffness = 0;
};

}  // namespace

/// Follows the minimum outwards from the optimum, starting each descent from those before it.
class Profile::Path {
 public:
  Path(const Profile& profile, Residuals& residuals, Vector velocity)
      : latest(profile.optimum_),
        profile_(&profile),
        residuals_(&residuals),
        inside_(profile.optimum_),
        velocity_(std::move(velocity)) {}

  /// The root of the rise in the loss, in variances, under the constraint that the caller has set.
  double statisticAt(double distance) {
    const Profile& profile = *profile_;
    residuals_->tick();
    Candidate start = residuals_->project(extrapolated(distance));
    if (start.rss > profile.lowest_ + std::pow(2 * profile.critical_, 2) * profile.variance_) {
      Candidate cautious = residuals_->project(inside_);
      if (cautious.rss < start.rss) start = std::move(cautious);
    }
    if (start.rss == infinity) return infinity;
    const double tolerance = 1e-7 * profile.variance_ / (profile.lowest_ + profile.variance_);
    const auto descend = [&](const Vector& from) {
      return levenbergMarquardt(*residuals_, from, 200, tolerance).parameters;
    };
    latest = profile.isLeastSquares_
                 ? levenbergMarquardt(*residuals_, start, 200, tolerance).parameters
                 : profile.observations_->descendWith(descend, start.parameters);
    const double rise = profile.observations_->loss(latest) - profile.lowest_;
    const double statistic = std::sqrt(std::max(rise, 0.0) / profile.variance_);
    if (distance != insideDistance_ && statistic < 2 * profile.critical_)
      velocity_ = (latest - inside_) / (distance - insideDistance_);
    if (statistic < profile.critical_) {
      inside_ = latest;
      insideDistance_ = distance;
    }
    return statistic;
  }

  Vector latest;  ///< The minimum under the last constraint.

 private:
  /// A straight line could carry a parameter such as a time constant over its pole at 0, into
  /// another valley, or so far towards infinity that the loss is mostly rounding. Such a move of a
  /// non-linear parameter is left to the descent.
  [[nodiscard]] Vector extrapolated(double distance) const {
    Vector ahead = inside_ + (distance - insideDistance_) * velocity_;
    for (const int j : profile_->rowResiduals_->nonlinear()) {
      const bool runsAway = std::abs(ahead[j]) > 1e6 * std::abs(profile_->optimum_[j]);
      if (runsAway || ahead[j] * inside_[j] < 0) ahead[j] = inside_[j];
    }
    return ahead;
  }

  const Profile* profile_;
  Residuals* residuals_;
  Vector inside_;  ///< The furthest minimum that is within the interval.
  double insideDistance_ = 0;
  Vector velocity_;  ///< How the parameters change with the distance.
};

Profile::Profile(Residuals& rowResiduals, Observations& observations, bool isLeastSquares,
                 Vector optimum, double variance, double critical)
    : rowResiduals_(&rowResiduals),
      observations_(&observations),
      isLeastSquares_(isLeastSquares),
      optimum_(std::move(optimum)),
      variance_(variance),
      critical_(critical),
      lowest_(observations.loss(optimum_)) {
  // A curve of counts that the penalty keeps at 0 can still rise, so the first steps are scaled
  // under the softest penalty.
  Residuals unbounded = rowResiduals.withBlocks({&observations});
  unbounded.bounds = {};
  observations.model().stiffness = NoiseModel::softest;
  inverseRoot_ = unbounded.linearize(optimum_, rankTolerance).inverseRoot();
  observations.model().stiffness = NoiseModel::stiffest;
}

Profile::Tangent Profile::tangentOf(const Vector& gradient) const {
  const std::span<const int> free = rowResiduals_->free();
  Vector whitened = Vector::Zero(inverseRoot_.cols());
  for (Index k = 0; k < whitened.size(); ++k) {
    for (Index j = 0; j <= k; ++j) whitened[k] += gradient[free[j]] * inverseRoot_(j, k);
  }
  const double length = safeNorm(whitened);
  Vector direction = Vector::Zero(optimum_.size());
  for (Index k = 0; k < whitened.size(); ++k) {
    const double share = std::sqrt(variance_) * (whitened[k] / length);
    direction = moved(std::move(direction), free, inverseRoot_.col(k), share);
  }
  return {.direction = std::move(direction), .error = std::sqrt(variance_) * length};
}

EndSearch Profile::searchFrom(double estimate, double error, double side, double bound) const {
  const bool mayBeSingular = side * estimate < 0 && !rowResiduals_->nonlinear().empty();
  return {.critical = critical_,
          .guess = critical_ * error,
          .limit = side * (bound - estimate),
          .pole = mayBeSingular ? std::abs(estimate) : infinity,
          .horizon = 1e5 * error + 1e3 * std::abs(estimate)};
}

/// A time constant may run towards infinity as another parameter is profiled. Far enough out, the
/// terms cancel to so few digits that rounding lowers the loss, and the interval would be too wide.
void Profile::keepFinite(Bounds& bounds) const {
  const std::span<const int> free = rowResiduals_->free();
  for (Index k = std::ssize(rowResiduals_->linear()); k < std::ssize(free); ++k) {
    const int j = free[k];
    const double error = std::sqrt(variance_) * safeNorm(Vector(inverseRoot_.row(k)));
    const double reach = 1e7 * (std::abs(optimum_[j]) + error);
    if (!(error > 0)) continue;
    bounds.lows[j] = std::max(bounds.lows[j], -reach);
    bounds.highs[j] = std::min(bounds.highs[j], reach);
  }
}

double Profile::parameterEnd(int parameter, double side) {
  const double estimate = optimum_[parameter];
  const Bounds& bounds = rowResiduals_->bounds;
  const double bound = side < 0 ? bounds.low(parameter) : bounds.high(parameter);
  Vector gradient = Vector::Zero(optimum_.size());
  gradient[parameter] = 1;
  const Tangent tangent = tangentOf(gradient);
  if (estimate == bound || !(tangent.error > 0)) return bound;
  if (estimate + tangent.error / 64 == estimate) return estimate + side * critical_ * tangent.error;

  Residuals residuals =
      isLeastSquares_ ? rowResiduals_->withBlocks({}) : rowResiduals_->withBlocks({observations_});
  if (bounds.empty()) residuals.bounds = Bounds::unlimited(optimum_.size());
  keepFinite(residuals.bounds);
  Path path(*this, residuals, tangent.direction * (side / tangent.error));
  EndSearch search = searchFrom(estimate, tangent.error, side, bound);
  const auto valueAt = [&](double distance) {
    return distance == search.limit ? bound : estimate + side * distance;
  };
  search.statistic = [&](double distance) {
    residuals.bounds.lows[parameter] = residuals.bounds.highs[parameter] = valueAt(distance);
    return path.statisticAt(distance);
  };
  return valueAt(search.run());
}

double Profile::targetEnd(const Target& target, double side, double bound) {
  Vector gradient;
  const double estimate = target(optimum_, gradient);
  const Tangent tangent = tangentOf(gradient);
  if (!(tangent.error < infinity)) return bound;
  if (estimate + tangent.error / 64 == estimate) return estimate + side * critical_ * tangent.error;
  if (side * (bound - estimate) < 1e-9 * tangent.error) return bound;

  Spring spring(target);
  Residuals residuals = rowResiduals_->withBlocks({observations_, &spring});
  Path path(*this, residuals, tangent.direction * (side / tangent.error));
  EndSearch search = searchFrom(estimate, tangent.error, side, bound);
  double reached = estimate;
  search.statistic = [&](double distance) {
    spring.goal = estimate + side * distance;
    // At first, stretching the spring by a twentieth of the distance costs as much as the whole
    // rise. Beside a bound the loss can be far steeper than the tangent says, and needs more force.
    for (const double firmness : {20.0, 2e4}) {
      spring.stiffness = firmness * critical_ * std::sqrt(variance_) / distance;
      const double statistic = path.statisticAt(distance);
      if (statistic < (1 + 1e-4) * critical_) reached = target(path.latest, gradient);
      const bool lags = statistic < critical_ && side * (reached - estimate) < distance / 2;
      if (!lags) return statistic;
    }
    // A target that still lags far behind has met a limit of its own, as a^2 does at 0.
    return critical_;
  };
  const double distance = search.run();
  if (distance == search.limit) return bound;
  // So far out, it is more likely that the solver has stalled on the way to infinity.
  const bool stalled = distance > 1e3 * search.guess && side * (reached - estimate) < distance / 2;
  return stalled && side * (reached - estimate) > 100 * search.guess ? bound : reached;
}

}  // namespace lsq
