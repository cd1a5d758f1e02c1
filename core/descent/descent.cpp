#include "descent/descent.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "descent/diagnosis.hpp"
#include "descent/loop.hpp"

namespace lsq {
namespace {

/// A run this many times further out than it started is not coming back.
constexpr double runaway = 1e6;

/// How many multiplications go between two reports of progress. They take about a millisecond.
constexpr Index workPerReport = 1 << 19;

/// Keeps every frame up to the limit, and then every second, fourth, ... of them.
class Recorder {
 public:
  Recorder(const DescentSpace& space, int stride) : space_(&space), stride_(stride) {}

  /// The latest frame is always kept, until a later one takes its place.
  void offer(const DescentLoop& loop, double distance) {
    if (provisional_) keepFirst(distances_.size() - 1);
    if (distances_.size() > limits::frames) thin();
    provisional_ = offered_++ % stride_ != 0;
    epochs_.push_back(loop.epoch());
    distances_.push_back(distance);
    rows_.push_back(loop.nextRow());
    for (const double coordinate : loop.position()) positions_.push_back(coordinate);
  }

  void writeTo(Run& run) const {
    const Index count = std::ssize(distances_);
    const Index size = space_->size();
    run.epochs = run.gaps = run.losses = Vector(count);
    run.coefficients = run.positions = Matrix(size, count);
    run.rows = rows_;
    std::ranges::copy(positions_, run.positions.data());
    Vector position(size);
    for (Index k = 0; k < count; ++k) {
      run.epochs[k] = epochs_[k];
      run.gaps[k] = space_->weight * distances_[k] * distances_[k];
      run.losses[k] = space_->lowestLoss + run.gaps[k];
      std::copy_n(&run.positions(0, k), size, position.data());
      std::ranges::copy(space_->coefficientsAt(position), &run.coefficients(0, k));
    }
  }

 private:
  void keepFirst(std::size_t count) {
    epochs_.resize(count);
    distances_.resize(count);
    rows_.resize(count);
    positions_.resize(count * space_->size());
  }

  void thin() {
    const Index size = space_->size();
    const Index kept = (std::ssize(distances_) + 1) / 2;
    for (Index k = 1; k < kept; ++k) {
      epochs_[k] = epochs_[2 * k];
      distances_[k] = distances_[2 * k];
      rows_[k] = rows_[2 * k];
      std::copy_n(&positions_[2 * k * size], size, &positions_[k * size]);
    }
    keepFirst(kept);
    stride_ *= 2;
  }

  const DescentSpace* space_;
  std::int64_t stride_;
  std::int64_t offered_ = 0;
  bool provisional_ = false;
  std::vector<double> epochs_;
  std::vector<double> distances_;
  std::vector<double> positions_;
  std::vector<int> rows_;
};

/// Judges a distance from the optimum, against where the run started and the size of y.
class StoppingRule {
 public:
  StoppingRule(const DescentSpace& space, double first, bool hasKink)
      : space_(&space),
        hasKink_(hasKink),
        rounding_(space.rounding),
        scale_(std::max({first, space.spread, rounding_})),
        toleranceBase_(space.largestToleranceBase > 0
                           ? std::clamp(space.largestToleranceBase, 1e-7 * first, first)
                           : first) {
    for (Index i = 0; i < space.toCoefficients.size(); ++i) {
      largestMap_ += std::abs(space.toCoefficients(i));
    }
  }

  /// Whether a frame can be reported in finite numbers.
  [[nodiscard]] bool reportable(const Vector& position, double distance) const {
    return std::isfinite(space_->lowestLoss + space_->weight * distance * distance) &&
           std::isfinite(position.cwiseAbs().maxCoeff() * largestMap_);
  }
  [[nodiscard]] bool within(double distance, double tolerance) const {
    const double share = std::sqrt(hasKink_ ? std::sqrt(tolerance) : tolerance);
    return tolerance > 0 && distance <= std::max(share * toleranceBase_, rounding_);
  }
  /// Whether it is too near the optimum for a plot to show the difference. A descent closes in on
  /// a kink only slowly, so there the tolerance is looser.
  [[nodiscard]] bool arrived(double distance) const {
    return within(distance, hasKink_ ? 1e-8 : DescentOptions{}.tolerance);
  }
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] double rounding() const { return rounding_; }

 private:
  const DescentSpace* space_;
  bool hasKink_;
  double rounding_;
  double scale_;
  double toleranceBase_;
  double largestMap_ = 0;
};

std::int64_t updatesPerReport(const DescentPlan& plan) {
  const Index size = plan.space.size();
  const Index cost =
      size * (plan.fullBatch() && plan.structure.supports.contours ? size : plan.batchSize);
  return std::clamp<Index>(workPerReport / cost, 1, 4096);
}

/// Returns Stop::epochs while the run should go on.
Stop stopAfterEpoch(const DescentPlan& plan, const DescentLoop& loop, const StoppingRule& stopping,
                    double distance, double tolerance) {
  if (stopping.within(distance, tolerance)) return Stop::converged;
  if (distance > runaway * stopping.scale()) return Stop::diverged;
  const bool stuck = tolerance > 0 && loop.wholeEpochs() % 8 == 0 && !stopping.arrived(distance) &&
                     plan.objective->isFlatAt(loop.position(), 1e-10);
  return stuck ? Stop::stuck : Stop::epochs;
}

Run runToEnd(const DescentPlan& plan, const DescentOptions& options, const Progress& progress) {
  const DescentSpace& space = plan.space;
  DescentLoop loop(plan);
  Recorder recorder(space, options.frameEvery);
  const double first = plan.objective->distance(loop.position());
  const StoppingRule stopping(space, first, plan.hasKinkAtOptimum());
  if (!stopping.reportable(loop.position(), first)) {
    const bool startAtFault =
        options.start.size() > 0 && stopping.reportable(space.optimum, space.spread);
    throw Error("descentRange", startAtFault ? "start" : "y");
  }
  const std::int64_t reportEvery = updatesPerReport(plan);

  Run run;
  History history{.distances = {first}, .rounding = stopping.rounding()};
  recorder.offer(loop, first);
  if (stopping.within(first, options.tolerance)) run.stop = Stop::converged;
  for (std::int64_t update = 1; run.stop == Stop::epochs && loop.wholeEpochs() < plan.epochs;
       ++update) {
    loop.update();
    run.updates = static_cast<double>(update);
    if (progress && update % reportEvery == 0) progress(loop.epoch() / plan.epochs);
    if (!loop.betweenEpochs() && !options.everyUpdate) continue;
    const double distance = plan.objective->distance(loop.position());
    if (!stopping.reportable(loop.position(), distance)) {
      run.stop = Stop::diverged;
      break;
    }
    recorder.offer(loop, distance);
    if (!loop.betweenEpochs()) continue;
    history.distances.push_back(distance);
    run.stop = stopAfterEpoch(plan, loop, stopping, distance, options.tolerance);
  }
  history.end = loop.position();
  history.arrived = stopping.arrived(history.distances.back());
  if (run.stop == Stop::epochs && isDiverging(plan, history, stopping.scale()))
    run.stop = Stop::diverged;

  recorder.writeTo(run);
  run.learningRate = plan.learningRate;
  run.decay = plan.decay;
  run.rateLimit = plan.rateLimit;
  run.condition = space.condition();
  run.diagnosis = diagnose(plan, history, run.stop);
  return run;
}

/// The part of a polynomial's landscape to show. A formula's comes from its `DescentPlan`.
Extent extentOf(const Run& run) {
  const Surface& surface = run.surface;
  const auto size = static_cast<int>(surface.optimum.size());
  const double height = std::max(run.gaps[0], run.lowestLoss) / surface.weight;
  // How far a residual has to go to cost that much.
  const LossFunction cost{.loss = run.curve.model.loss, .delta = run.curve.model.delta.value_or(0)};
  const double miss = cost.residualFor(height);
  Extent extent{.radii = Vector(size), .centre = surface.optimum};
  Vector distanceLeft(size);
  for (int j = 0; j < size; ++j) {
    const double curvature = surface.hessian(j, j);
    extent.radii[j] = miss * std::sqrt(2 / curvature);
    const double way = std::abs(surface.optimum[j] - run.positions(j, 0)) * std::sqrt(curvature);
    distanceLeft[j] = run.structure.kind == Kind::multiple ? way : 0;
    if (run.structure.roles[j] == Role::intercept) distanceLeft[j] = -1;
    if (run.structure.roles[j] == Role::fixed) distanceLeft[j] = -infinity;
  }
  const auto free = size - std::ranges::count(run.structure.roles, Role::fixed);
  for (int k = 0; k < 2 && free > 1; ++k) {
    auto* furthest = std::max_element(distanceLeft.data(), distanceLeft.data() + size);
    extent.axes.push_back(size == 2 ? 1 - k : static_cast<int>(furthest - distanceLeft.data()));
    *furthest = -infinity;
  }
  return extent;
}

}  // namespace

Run descend(const Data& data, const Model& model, const DescentOptions& options,
            const Progress& progress) {
  const DescentPlan plan(data, model, options, progress);
  const DescentSpace& space = plan.space;
  Run run = runToEnd(plan, options, progress);
  run.basis = space.basis;
  run.batchSize = plan.batchSize;
  run.fullBatch = plan.fullBatch();
  run.lowestLoss = space.lowestLoss;
  run.stableLearningRate = model.loss == Loss::absolute ? noValue : 2 / space.steepest;
  run.surface = static_cast<const Surface&>(space);
  run.structure = plan.structure;
  run.extent = model.formula ? plan.extent : extentOf(run);
  run.curve = plan.curve;
  return run;
}

Step explainStep(const Data& data, const Model& model, const DescentOptions& options,
                 double epoch) {
  requireRange("epoch", epoch, 0, limits::epochs);
  const DescentPlan plan(data, model, options);
  DescentLoop loop(plan);
  Step step{.update = 1, .coordinates = std::vector<CoordinateStep>(plan.space.size())};
  while (loop.epoch() < epoch - 1e-9) {
    loop.update();
    step.update += 1;
  }
  step.epoch = loop.epoch();
  step.row = loop.nextRow();
  step.learningRate = loop.rate();
  loop.update(&step.coordinates);
  step.damping = loop.damping();
  for (const CoordinateStep& coordinate : step.coordinates) {
    if (!std::isfinite(coordinate.after)) throw Error("resultRange", "epoch");
  }
  return step;
}

}  // namespace lsq
