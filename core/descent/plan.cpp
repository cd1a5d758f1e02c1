#include "descent/plan.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "descent/row_plan.hpp"

namespace lsq {
namespace {

void validate(const DescentOptions& options) {
  requireRange("learningRate", options.learningRate.value_or(1), std::numeric_limits<double>::min(),
               largestDouble);
  requireRange("batchSize", options.batchSize.value_or(1), 1, largestDouble);
  requireRange("epochs", options.epochs.value_or(0), 0, limits::epochs);
  requireRange("decay", options.decay.value_or(0), 0, largestDouble);
  requireRange("momentum", options.momentum, 0, limits::momentum);
  requireRange("tolerance", options.tolerance, 0, 1);
  requireRange("frameEvery", options.frameEvery, 1, limits::epochs);
}

Vector startOf(const DescentSpace& space, const DescentOptions& options) {
  if (options.start.size() == 0) return Vector::Zero(space.size());
  if (options.start.size() != space.size()) {
    throw Error("startLength", "start", options.start.size(), space.size());
  }
  return options.startInBasis ? options.start : space.positionOf(options.start);
}

void startFixedTermsAtTheirValues(DescentPlan& plan) {
  for (Index j = 0; j < plan.start.size(); ++j) {
    if (plan.structure.roles[j] == Role::fixed) plan.start[j] = plan.space.optimum[j];
  }
}

/// A safe rate for plain descent on these batches.
double plainRate(const DescentPlan& plan) {
  const DescentSpace& space = plan.space;
  if (space.steepest == 0) return 1;
  // Well short of the limit 2 / steepest, and in a round bowl slow enough to watch.
  const double whole = std::min(1.4 / space.steepest, 0.15 / space.flattest);
  if (plan.fullBatch()) return whole;

  const Points& points = plan.points;
  double steepestPoint = 0;
  for (Index i = 0; i < points.y.size(); ++i) {
    steepestPoint = std::max(
        steepestPoint, 2 * points.weights[i] * points.features.col(i).dot(points.features.col(i)));
  }
  // A random batch averages its points' curvatures (Gower and others, 2019); one in order may not.
  const auto rest = static_cast<int>(points.y.size() % plan.batchSize);
  const int smallest = rest == 0 ? plan.batchSize : rest;
  const double batch = space.steepest + steepestPoint / (plan.shuffle ? smallest : 1);
  return std::min({whole, 1 / batch, 1 / (space.flattest * plan.updatesPerEpoch)});
}

Basis suggestBasis(const Model& model, const DescentOptions& options) {
  // A rate means nothing without its coordinates, so one that was given keeps the model's own.
  if (options.basis == Basis::automatic && options.learningRate) return Basis::raw;
  const bool ruledOut = options.basis == Basis::orthogonal && model.l1Share() > 0;
  return ruledOut ? Basis::standardized : options.basis;
}

void prepareQuadratic(DescentPlan& plan, const Data& data, const Model& model, Basis basis,
                      int batchSize) {
  const Problem problem = factorize(data, model);
  plan.space = makeDescentSpace(problem, model, basis);
  plan.rows = static_cast<int>(problem.rows);
  plan.structure = structureOf(problem);
  plan.curve = Curve::of(problem.design, plan.space.toCentred, 0);
  if (batchSize < plan.rows) plan.points = gatherPoints(data, problem, plan.space);
  plan.objective = std::make_unique<QuadraticObjective>(plan.space, plan.points);
}

/// `plain` is a rate at which plain descent converges on these batches.
void chooseRate(DescentPlan& plan, const UpdateRule& rule, double plain,
                std::optional<double> decay) {
  plan.learningRate = rule.suggestRate(plain, plan.start);
  if (plan.fullBatch()) return;
  // Noise builds up in a velocity too, and in steps of a fixed length.
  if (plan.gain) plan.learningRate = plain / *plan.gain;
  if (!plan.gain) plan.learningRate /= std::sqrt(plan.updatesPerEpoch);
  // Late on, the flattest direction then shrinks like epoch^-3, and the noise dies away.
  const double progress = plain * plan.space.flattest * plan.updatesPerEpoch;
  plan.decay = decay.value_or(progress / (plan.gain ? 3 : 10));
}

}  // namespace

DescentPlan::DescentPlan(const Data& data, const Model& model, const DescentOptions& options,
                         const Progress& progress)
    : method(&methodNamed(options.method)),
      momentum(options.momentum),
      learningRate(options.learningRate.value_or(0)),
      decay(options.decay.value_or(0)),
      shuffle(options.shuffle),
      sequential(method->scope == UpdateScope::sweep ||
                 (options.sequential && method->scope == UpdateScope::batch)),
      seed(options.seed) {
  validate(options);
  if (model.loss > method->mostRobust) throw Error("notWithMethod", "method");
  const int asked =
      method->scope == UpdateScope::batch ? options.batchSize.value_or(limits::rows) : limits::rows;
  if (asked < data.rows() && !model.formula) {
    const Index terms = polynomialTerms(data.inputs(), model).cols();
    requireWithinLimit("termCells", static_cast<double>(data.rows() * terms), limits::cells);
  }
  std::vector<Vector> starts;
  if (model.quadratic()) {
    prepareQuadratic(*this, data, model, options.basis, asked);
  } else {
    starts = prepareRowObjective(*this, data, model, options, progress);
    if (asked >= rows) points = {};
  }
  batchSize = std::min(rows, asked);
  updatesPerEpoch = std::ceil(static_cast<double>(rows) / batchSize);
  const int rowsPerRun = fullBatch() ? 50'000'000 : 2'000'000;
  epochs = options.epochs.value_or(fullBatch() && model.quadratic()
                                       ? limits::frames
                                       : std::clamp(rowsPerRun / rows, 20, limits::frames));
  if (options.start.size() > 0 || starts.empty()) starts = {startOf(space, options)};
  start = starts[0];
  startFixedTermsAtTheirValues(*this);
  double rateFactor = 1;
  if (!model.quadratic()) {
    rateFactor = chooseStart(*this, starts, progress);
  }

  const auto rule = makeRule();
  gain = rule->gain();
  const bool hasRate = method->scope == UpdateScope::batch;
  if (!options.learningRate && hasRate && model.loss != Loss::squared) {
    chooseRobustRate(*this, *rule, rateFactor, options.decay);
  } else if (!options.learningRate) {
    chooseRate(*this, *rule, rateFactor * plainRate(*this), options.decay);
  }
  if (takesDelta(model.loss) && fullBatch() && gain)
    lowestRate = std::min(learningRate, rateFactor / space.steepest / *gain);
  const auto multiple = rule->stableMultiple();
  if (multiple && model.quadratic() && fullBatch() && !sequential && decay == 0 && !space.hasL1() &&
      space.steepest > 0) {
    rateLimit = *multiple / space.steepest;
  }
}

double DescentPlan::rateIn(int epoch) const {
  if (cost.loss == Loss::squared) return learningRate / (1 + decay * epoch);
  return std::max(lowestRate, learningRate * std::exp(-epoch * std::log1p(decay)));
}

DescentSuggestion suggestDescent(const Model& model, int rows, int terms, double low, double high,
                                 const DescentOptions& options) {
  constexpr double usualEpochs = 1000;
  constexpr double fewestEpochs = 5;
  constexpr double usualWork = 3e6;  // rows x terms x epochs, for a run in batches
  const double points = rows;
  const double batches = methodNamed(options.method).scope != UpdateScope::batch
                             ? 1
                             : std::ceil(points / options.batchSize.value_or(rows));
  const double affordable = options.everyUpdate ? 0 : std::ceil(usualWork / (points * terms));
  // A quadratic's full batch reads no rows, so its cost does not grow with them.
  const double whole = model.quadratic() ? usualEpochs
                                         : std::clamp(std::ceil(100 * usualWork / (points * terms)),
                                                      100.0, usualEpochs);
  const double usual = batches > 1 ? std::clamp(affordable, fewestEpochs, usualEpochs) : whole;
  const int epochs = options.epochs.value_or(static_cast<int>(usual));
  const double height = high > low ? high - low : std::abs(high) / 2;
  const bool zeroIsOffThePlot =
      model.fitIntercept && !model.formula && (low > 3 * height || high < -3 * height);
  return {.epochs = epochs,
          .everyUpdate = options.everyUpdate && batches * epochs <= limits::frames,
          .basis = suggestBasis(model, options),
          .startHeight = zeroIsOffThePlot ? low : 0};
}

}  // namespace lsq
