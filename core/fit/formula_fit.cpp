#include "fit/formula_fit.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "fit/formula_minimum.hpp"
#include "robust/reweighted.hpp"

namespace lsq {
namespace {

FormulaPredictor predictorOf(const Data& data, const Model& model) {
  model.validate();
  requireCompatible(data, model);
  const FormulaModel& given = model.formula.value();  // NOLINT(*-unchecked-optional-access)
  if (std::ssize(given.inputs) != data.inputs())
    throw Error("inputCount", "x", data.inputs(), given.inputs.size());
  FormulaPredictor predictor(parseFormula(given.text, given.inputs), given.fixed,
                             model.bounds.value_or(Bounds()));
  requireWithinLimit("termCells", static_cast<double>(data.rows() * predictor.size()),
                     limits::cells);
  if (model.loss == Loss::absolute && !predictor.nonlinear().empty())
    throw Error("absoluteNonlinear", "loss");
  if (model.loss == Loss::absolute && model.bounds) refuseTogether("bounds", "absoluteFormula");
  return predictor;
}

Rows firstRowsOf(const Data& data) {
  if (data.noise() == nullptr) return Rows::of(data);
  return Observations::firstRows(Rows::of(data), *data.noise());
}

}  // namespace

FormulaFit::FormulaFit(const Data& data, const Model& given, const Progress& progress)
    : model(given),
      predictor(predictorOf(data, given)),
      rows(firstRowsOf(data)),
      cost{.loss = given.loss} {
  FormulaModel& formula = model.formula.value();  // NOLINT(*-unchecked-optional-access)
  const Vector fixed = overlaid(Vector::Constant(predictor.size(), noValue), formula.fixed);
  const Vector start = overlaid(overlaid(fixed, formula.start), fixed);
  formula.clearValues();
  Residuals residuals(predictor, rows, progress);
  FormulaMinimum minimum = findMinimum(predictor, residuals, given, start, fixed);
  parameters = std::move(minimum.parameters);
  check = std::move(minimum.check);
  cost.delta = minimum.delta;
  searched = minimum.searched;
  startFailed = minimum.startFailed;
  fromStart = minimum.fromStart;
  rival = std::move(minimum.rival);
  model.delta = cost.reportedDelta();
  model.bounds.reset();
  if (data.noise() != nullptr) fitNoise(data, residuals);
  atBound = predictor.atBound(parameters);
  if (check.perfect) return;
  rss = check.rss;
  loss = noise ? noise->loss : rss;
  if (model.loss == Loss::squared) return;
  const Vector left = residualsAt(predictor, rows, parameters);
  rss = rows.squares(left);
  loss = totalLoss(cost, rows, left);
}

void FormulaFit::fitNoise(const Data& data, const Residuals& first) {
  const Rows measured = Rows::of(data);
  Observations observations(predictor, measured, *data.noise());
  const NoiseFit& fitted = noise.emplace(fitWithNoise(observations, first, parameters));
  Residuals settled = first.withRows(fitted.settled.rows);
  Candidate candidate{.parameters = fitted.parameters};
  check = checkMinimum(predictor, settled, candidate);
  parameters = std::move(candidate.parameters);
  rows = fitted.settled.rows;
}

Obstacle FormulaFit::obstacle() const {
  if (check.outcome == Outcome::notConverged) return Obstacle::notConverged;
  if (!check.undetermined.empty() &&
      check.undetermined.size() + atBound.size() == predictor.free().size())
    return check.outcome == Outcome::notUnique ? Obstacle::notUnique : Obstacle::atInfinity;
  return rows.size() > check.rank ? Obstacle::none : Obstacle::noDegreesOfFreedom;
}

Structure FormulaFit::structure() const {
  const Index size = predictor.size();
  Structure structure{.kind = Kind::formula,
                      .powers = Matrix::Zero(rows.x.cols(), size),
                      .degrees = std::vector<int>(size),
                      .roles = std::vector<Role>(size, Role::fixed),
                      .supports = {.curve = rows.x.cols() == 1,
                                   .landscape = predictor.free().size() > atBound.size() + 1,
                                   .standardErrors = obstacle() == Obstacle::none,
                                   .orthogonalBasis = true}};
  for (const int j : predictor.free()) structure.roles[j] = Role::parameter;
  return structure;
}

Curve FormulaFit::curve() const { return {.model = model, .high = parameters}; }

}  // namespace lsq
