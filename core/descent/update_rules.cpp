#include "descent/update_rules.hpp"

#include <algorithm>
#include <array>

#include "common/error.hpp"
#include "descent/objective.hpp"
#include "nonlinear/levenberg_marquardt.hpp"

namespace lsq {
namespace {

/// Gradient descent (Cauchy, 1847):  w <- w - rate g.
class Plain final : public UpdateRule {
 public:
  explicit Plain(const RuleSettings& /*settings*/) {}

  Move move(Index /*coordinate*/, double gradient, double rate) override {
    return {.direction = gradient, .rate = rate, .effectiveRate = rate};
  }
  [[nodiscard]] double suggestRate(double plainRate, const Vector& /*start*/) const override {
    return plainRate;
  }
  [[nodiscard]] std::optional<double> stableMultiple() const override { return 2; }
  [[nodiscard]] std::optional<double> gain() const override { return 1; }
};

/// Heavy ball (Polyak, 1964):  v <- beta v + g,  w <- w - rate v.
/// The velocity cancels across a narrow valley and builds up along it.
/// Nesterov's variant (1983) looks one step ahead:  w <- w - rate (g + beta v).
class Momentum final : public UpdateRule {
 public:
  Momentum(const RuleSettings& settings, bool lookAhead)
      : space_(settings.space),
        beta_(settings.momentum),
        lookAhead_(lookAhead),
        velocity_(Vector::Zero(space_->size())) {}

  Move move(Index coordinate, double gradient, double rate) override {
    const double before = velocity_[coordinate];
    const double velocity = velocity_[coordinate] = beta_ * before + gradient;
    return {.direction = lookAhead_ ? gradient + beta_ * velocity : velocity,
            .rate = rate,
            .effectiveRate = rate / (1 - beta_),
            .mean = before};
  }

  /// Just enough to damp the flattest direction critically; more only makes it ring. At the kink
  /// of L1 the velocity is not reset, which takes a smaller step to settle.
  [[nodiscard]] double suggestRate(double plainRate, const Vector& /*start*/) const override {
    const double slack = 1 - std::sqrt(beta_);
    const double critical = 2 * slack * slack / space_->flattest;
    return std::min(plainRate * (space_->hasL1() ? 0.25 : 0.7), critical);
  }
  [[nodiscard]] std::optional<double> stableMultiple() const override {
    return 2 * (1 + beta_) / (lookAhead_ ? 1 + 2 * beta_ : 1);
  }
  [[nodiscard]] std::optional<double> gain() const override { return 1 / (1 - beta_); }

 private:
  const DescentSpace* space_;
  double beta_;
  bool lookAhead_;
  Vector velocity_;
};

/// Adam (Kingma and Ba, 2015):  m <- 0.9 m + 0.1 g,  s <- 0.999 s + 0.001 g^2,
///   w <- w - rate m^ / (sqrt(s^) + 1e-8),  where ^ undoes the bias of starting from 0.
/// Each coordinate moves by about `rate`, however steep it is.
class Adam final : public UpdateRule {
 public:
  explicit Adam(const RuleSettings& settings)
      : space_(settings.space),
        objective_(settings.objective),
        mean_(Vector::Zero(space_->size())),
        square_(mean_) {}

  void beginUpdate(const Vector& /*position*/) override {
    meanBias_ *= beta1;
    squareBias_ *= beta2;
  }

  Move move(Index coordinate, double gradient, double rate) override {
    Move move{.mean = mean_[coordinate], .square = square_[coordinate]};
    mean_[coordinate] = beta1 * move.mean + (1 - beta1) * gradient;
    square_[coordinate] = beta2 * move.square + (1 - beta2) * gradient * gradient;
    move.direction = mean_[coordinate] / (1 - meanBias_);
    move.rate = move.effectiveRate =
        rate / (std::sqrt(square_[coordinate] / (1 - squareBias_)) + floor);
    return move;
  }

  /// The rate is a distance: a twentieth of the way, but not enough to fly up the steepest wall,
  /// and more if the gradients are under the floor.
  [[nodiscard]] double suggestRate(double plainRate, const Vector& start) const override {
    const double wall = 4 * objective_->distance(start) * std::sqrt(plainRate);
    return std::min((space_->optimum - start).cwiseAbs().maxCoeff() / 20, wall) + plainRate * floor;
  }

 private:
  static constexpr double beta1 = 0.9;
  static constexpr double beta2 = 0.999;
  static constexpr double floor = 1e-8;

  const DescentSpace* space_;
  const Objective* objective_;
  Vector mean_;
  Vector square_;
  double meanBias_ = 1;
  double squareBias_ = 1;
};

/// Coordinate descent:  w_j <- w_j - g_j / H_jj,  the exact minimum along one axis.
class Coordinate final : public UpdateRule {
 public:
  explicit Coordinate(const RuleSettings& settings) : objective_(settings.objective) {}

  Move move(Index coordinate, double gradient, double /*rate*/) override {
    const double curvature = objective_->curvature(coordinate);
    const double rate = curvature > 0 ? 1 / curvature : 0;
    return {.direction = gradient, .rate = rate, .effectiveRate = rate};
  }
  [[nodiscard]] double suggestRate(double /*plainRate*/, const Vector& /*start*/) const override {
    return 1;
  }

 private:
  Objective* objective_;
};

/// Levenberg-Marquardt:  (J'J + damping diag(J'J)) s = J'r,  w <- w + s.
/// Much damping gives a short step down the gradient, and little gives Gauss-Newton's leap to the
/// bottom. It falls to a third after each step that lowers the loss, and rises until one does.
class LevenbergMarquardt final : public UpdateRule {
 public:
  explicit LevenbergMarquardt(const RuleSettings& settings)
      : space_(settings.space), objective_(settings.objective) {}

  void beginUpdate(const Vector& position) override {
    const double allowed = objective_->distance(position) * (1 + 1e-12) + space_->rounding;
    const Factor factor = objective_->linearize(position);
    damping_ = std::max(damping_ / 3, 1e-40);
    for (; damping_ < 1e20; damping_ *= 10) {  // NOLINT(*FloatLoopCounter)
      step_ = space_->hasL1() ? stepWithL1(position)
                              : DampedStep(factor, 0, factor.lengths, damping_).step;
      if (objective_->distance(position + step_) <= allowed) return;
    }
    step_ = Vector::Zero(position.size());
  }

  Move move(Index coordinate, double /*gradient*/, double /*rate*/) override {
    return {.direction = -step_[coordinate], .rate = 1};
  }
  [[nodiscard]] double suggestRate(double /*plainRate*/, const Vector& /*start*/) const override {
    return 1;
  }
  [[nodiscard]] std::optional<double> damping() const override { return damping_; }

 private:
  /// L1 leaves no equations to solve, so the damped problem is swept by coordinates.
  [[nodiscard]] Vector stepWithL1(const Vector& position) const {
    const Index size = position.size();
    Vector step = Vector::Zero(size);
    for (Index sweep = 0; sweep < 10 + 100'000 / (size * size); ++sweep) {
      for (Index j = 0; j < size; ++j) {
        const double own = space_->hessian(j, j);
        if (own == 0) continue;
        const double slope =
            objective_->gradient(j) + damping_ * own * step[j] + space_->hessian.col(j).dot(step);
        const double rate = 1 / (own * (1 + damping_));
        step[j] =
            softThreshold(position[j] + step[j] - rate * slope, rate * space_->thresholds[j]) -
            position[j];
      }
    }
    return step;
  }

  const DescentSpace* space_;
  Objective* objective_;
  double damping_ = 6;
  Vector step_;
};

template <class Rule, auto... more>
std::unique_ptr<UpdateRule> make(const RuleSettings& settings) {
  return std::make_unique<Rule>(settings, more...);
}

// Along one axis at a time, descent stops for good at the first corner of the absolute loss.
constexpr auto known = std::to_array<Method>({
    {.name = "gd", .makeRule = make<Plain>},
    {.name = "momentum", .makeRule = make<Momentum, false>, .takesMomentum = true},
    {.name = "nesterov", .makeRule = make<Momentum, true>, .takesMomentum = true},
    {.name = "adam", .makeRule = make<Adam>, .normalizes = true},
    {.name = "coordinate",
     .makeRule = make<Coordinate>,
     .scope = UpdateScope::sweep,
     .mostRobust = Loss::huber},
    {.name = "lm",
     .makeRule = make<LevenbergMarquardt>,
     .scope = UpdateScope::whole,
     .mostRobust = Loss::squared},
});

}  // namespace

std::span<const Method> methods() { return known; }

const Method& methodNamed(std::string_view name) {
  for (const Method& method : known) {
    if (method.name == name) return method;
  }
  throw Error("unknownMethod", "method");
}

}  // namespace lsq
