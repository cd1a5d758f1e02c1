#include "descent/row_plan.hpp"

#include <algorithm>
#include <utility>

#include "common/error.hpp"
#include "descent/formula_space.hpp"
#include "descent/row_objective.hpp"
#include "fit/robust_polynomial.hpp"

namespace lsq {
namespace {

/// A robust loss needs a decaying rate, which reaches the optimum only if the condition number is
/// small.
constexpr double robustCondition = 3;
constexpr double smoothCondition = 20;

void preparePolynomial(DescentPlan& plan, const Data& data, const Model& model, Basis basis,
                       const Progress& progress) {
  const RobustPolynomial fitted(data, model, progress);
  const Problem& problem = fitted.problem;
  DescentSpace& space = plan.space = makeDescentSpace(problem, model, basis);
  for (const Basis rounder : {Basis::standardized, Basis::orthogonal}) {
    if (basis == Basis::automatic && space.condition() > robustCondition)
      space = makeDescentSpace(problem, model, rounder);
  }
  plan.cost = fitted.cost;
  plan.structure = structureOf(problem);
  plan.curve = Curve::of(problem.design, space.toCentred, 0);
  plan.curve.model.delta = plan.cost.reportedDelta();
  space.lowestLoss = fitted.loss;
  Rows rows = Rows::of(data);
  Points points = gatherPoints(data, problem, space);
  rows.x = points.features.transpose();
  rows.y = std::move(points.y);
  plan.objective = std::make_unique<RowObjective>(
      space, std::make_unique<LinearPredictor>(space.size()), std::move(rows), plan.cost);
}

std::vector<Vector> prepareFormula(DescentPlan& plan, const Data& data, const Model& model,
                                   const DescentOptions& options, const Progress& progress) {
  // A start may be in the wrong valley, and the run is to be judged against the right one.
  Model lowest = model;
  FormulaModel& formula = lowest.formula.value();  // NOLINT(*-optional-access)
  const Vector given = std::exchange(formula.start, options.optimum);
  formula.search = options.optimum.size() == 0;
  FormulaFit fitted(data, lowest, progress);
  if (options.optimum.size() > 0 && options.optimum.size() != fitted.parameters.size())
    throw Error("startLength", "optimum", options.optimum.size(), fitted.parameters.size());
  if (fitted.predictor.free().empty()) throw Error("nothingFree", "formula");
  const bool started = !given.array().isNaN().all();
  if (started) {
    FormulaFit other(data, model, progress);
    if (other.loss <= fitted.loss * (1 + 1e-9)) fitted = std::move(other);
  }
  plan.space = makeFormulaSpace(fitted, options.basis,
                                model.loss == Loss::squared ? smoothCondition : robustCondition);
  plan.cost = fitted.cost;
  plan.structure = fitted.structure();
  plan.curve = {.model = fitted.model,
                .high = Matrix::Identity(plan.space.size(), plan.space.size())};
  plan.extent = extentOf(fitted);
  std::vector<Vector> starts = suggestStarts(fitted);
  if (started) starts.resize(1);
  for (const int j : fitted.predictor.free()) {
    if (j < given.size() && !std::isnan(given[j])) starts[0][j] = given[j];
  }
  for (Vector& start : starts) start = plan.space.positionOf(start);
  plan.objective = std::make_unique<RowObjective>(
      plan.space, std::make_unique<FormulaPredictor>(std::move(fitted.predictor)),
      std::move(fitted.rows), plan.cost);
  return starts;
}

/// The first rate under a robust loss: its step takes the curve a sixth of the way to the optimum.
double robustRate(const DescentPlan& plan, const Vector& start) {
  const Vector offset = start - plan.space.optimum;
  const Vector image = plan.space.factor * offset;
  const double miss = safeNorm(image) + 1e-300;
  return miss / 3 / (plan.cost.slope(miss) * plan.space.steepest);
}

double robustDecay(const DescentSpace& space) { return 0.018 / std::sqrt(space.condition()); }

/// The share of the starting distance that a short run of plain descent leaves. It is infinite if
/// the loss rises on the way.
double trialRun(const DescentPlan& plan, Vector position, double rateFactor) {
  const DescentSpace& space = plan.space;
  Objective& objective = *plan.objective;
  const bool smooth = plan.cost.loss == Loss::squared;
  double rate = rateFactor * (smooth ? std::min(1.4 / space.steepest, 0.15 / space.flattest)
                                     : robustRate(plan, position));
  const double first = objective.distance(position);
  double last = first;
  Vector gradient = position;
  for (int epoch = 0; epoch < std::clamp(500'000 / plan.rows, 10, 80) && last > 1e-3 * first;
       ++epoch) {
    objective.setPosition(position, {});
    for (Index j = 0; j < position.size(); ++j) gradient[j] = objective.gradient(j);
    position -= rate * gradient;
    const double distance = objective.distance(position);
    if (distance > (smooth ? last : first) * (1 + 1e-9) + space.rounding) return infinity;
    last = distance;
    if (!smooth) rate /= 1 + robustDecay(space);
  }
  return first > 0 ? last / first : 0;
}

}  // namespace

std::vector<Vector> prepareRowObjective(DescentPlan& plan, const Data& data, const Model& model,
                                        const DescentOptions& options, const Progress& progress) {
  const Progress tick = [&](double /*share*/) {
    if (progress) progress(0);
  };
  std::vector<Vector> starts;
  if (model.formula) starts = prepareFormula(plan, data, model, options, tick);
  if (!model.formula) preparePolynomial(plan, data, model, options.basis, tick);

  DescentSpace& space = plan.space;
  const auto& objective = static_cast<const RowObjective&>(*plan.objective);
  const Rows& rows = objective.rows();
  plan.rows = static_cast<int>(rows.size());
  space.weight = rows.weight();
  const double spread = std::sqrt(rows.totalSquares() / space.weight);
  space.spread = std::sqrt(plan.cost(spread));
  space.largestToleranceBase = std::sqrt(plan.cost(30 * spread));
  // Here the gap is a difference of two losses, and so has their rounding.
  const double noise =
      4 * epsilon * (std::sqrt(rows.squares(rows.y) / space.weight) + safeNorm(space.optimumImage));
  const double usual = plan.cost.residualFor(space.lowestLoss / space.weight);
  space.rounding =
      std::sqrt(plan.cost.slope(usual + noise) * noise +
                std::abs(objective.lossAt(space.optimum) - space.lowestLoss) / space.weight);

  const Matrix slopes = objective.slopesAt(space.optimum, rows);
  plan.points = {.features = Matrix(space.size(), rows.size()),
                 .y = rows.y,
                 .weights = rows.weights,
                 .rows = rows.places};
  for (Index i = 0; i < rows.size(); ++i) {
    plan.points.weights[i] *= plan.rows / space.weight;
    for (Index j = 0; j < space.size(); ++j) plan.points.features(j, i) = slopes(i, j);
  }
  return starts;
}

double chooseStart(DescentPlan& plan, const std::vector<Vector>& starts, const Progress& progress) {
  if (plan.structure.kind != Kind::formula) return 1;
  double rateFactor = 1;
  for (const Vector& start : starts) {
    plan.start = start;
    // Fixed parameters, and those that the basis holds, are not for a start to change.
    for (const int j : plan.space.frozen) plan.start[j] = plan.space.optimum[j];
    if (!std::isfinite(plan.objective->distance(plan.start))) continue;
    const bool last = &start == &starts.back();
    double left = infinity;
    rateFactor = 2;
    for (int tries = 0; tries < (last ? 60 : 2) && left == infinity; ++tries) {
      if (progress) progress(0);
      left = trialRun(plan, plan.start, rateFactor /= tries < 8 ? 2 : 16);
    }
    if (left < (plan.rows > 6000 ? 0.5 : 0.02)) break;
  }
  if (!std::isfinite(plan.objective->distance(plan.start))) throw Error("undefinedStart", "start");
  // Batches stray from the trial's path, to where the walls may be steeper.
  return plan.fullBatch() ? rateFactor : rateFactor / 2;
}

void chooseRobustRate(DescentPlan& plan, const UpdateRule& rule, double rateFactor,
                      std::optional<double> decay) {
  const double plain = plan.space.steepest > 0 ? rateFactor * robustRate(plan, plan.start) : 1;
  plan.learningRate = plan.gain ? plain / *plan.gain : 2 * rule.suggestRate(plain, plan.start);
  plan.learningRate /= plan.updatesPerEpoch;
  plan.decay = decay.value_or(robustDecay(plan.space) / (plan.gain.value_or(2) > 1 ? 1.5 : 1));
}

}  // namespace lsq
