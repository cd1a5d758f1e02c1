#include "fit/series_fit.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "robust/reweighted.hpp"
#include "series/joint_problem.hpp"

namespace lsq {
namespace {

Model validated(const Data& data, const Model& model) {
  model.validate();
  requireCompatible(data, model);
  if (!model.formula) throw Error("needsFormula", "shared");
  const Index inputs = std::ssize(model.formula->inputs) + 1;
  if (data.inputs() != inputs) throw Error("inputCount", "x", data.inputs(), inputs);
  return model;
}

Outcome outcomeOfAll(const SeriesResult& first) {
  if (first.outcome == SeriesOutcome::atInfinity) return Outcome::atInfinity;
  return first.outcome == SeriesOutcome::notConverged ? Outcome::notConverged : Outcome::notUnique;
}

}  // namespace

SeriesFit::SeriesFit(const Data& data, const Model& given, const Progress& progress)
    : model(validated(data, given)), predictor(given), cost{.loss = given.loss} {
  requireWithinLimit("termCells",
                     static_cast<double>(data.rows() * predictor.layout().parameters()),
                     limits::cells);
  const Rows all = Rows::of(data);
  const SeriesMinimum minimum = findSeriesMinimum(predictor, all, data.noise(), given, progress);
  const std::vector<int> failed = minimum.failedTerms(predictor.layout());
  predictor = predictor.withFixed(failed);
  rows = measured = all.pick(minimum.foundAmong(all));
  parameters = minimum.terms;
  for (const int term : failed) parameters[term] = noValue;
  series = minimum.series;
  searched = minimum.searched;
  cost.delta = minimum.delta;
  model.delta = cost.reportedDelta();
  model.bounds.reset();
  model.formula->clearValues();  // NOLINT(*-unchecked-optional-access)
  if (rows.size() == 0) {
    model.delta.reset();
    check = {.outcome = outcomeOfAll(series.front()), .undetermined = failed};
    return;
  }
  for (int j = 0; j < parameters.size(); ++j) {
    if (predictor.isFree(j) && predictor.bounds().isAtBound(j, parameters[j])) atBound.push_back(j);
  }
  if (data.noise() != nullptr) {
    Observations observations(predictor, measured, *data.noise());
    observations.model().scatter = minimum.scatter;
    noise = {.parameters = parameters,
             .loss = observations.loss(parameters),
             .settled = observations.settle(parameters),
             .scatter = minimum.scatter};
    rows = noise->settled.rows;
  }
  checkSharedParameters([&](double /*share*/) {
    if (progress) progress(0.9);
  });
  if (check.outcome == Outcome::found) check.outcome = minimum.outcome;
  check.undetermined.insert(check.undetermined.end(), failed.begin(), failed.end());
  addUpSquares();
}

void SeriesFit::checkSharedParameters(const Progress& progress) {
  const Rows working =
      takesDelta(model.loss) ? cappedRows(rows, predictor.values(rows.x, parameters), cost) : rows;
  check = JointProblem(predictor.withFixed(atBound), working, {}, progress).check(parameters);
  for (int& parameter : check.undetermined) parameter = predictor.layout().term(parameter, 0);
}

void SeriesFit::addUpSquares() {
  Vector residuals = residualsAt(predictor, rows, parameters);
  check.perfect = rows.squares(residuals) <= 1e-28 * rows.squares(rows.y);
  if (check.perfect) residuals.setZero();
  rss = rows.squares(residuals);
  loss = noise && !check.perfect ? noise->loss : totalLoss(cost, rows, residuals);
  const std::vector<std::vector<int>> members = rowsBySeries(rows.x, predictor.layout().series());
  for (std::size_t k = 0; k < series.size(); ++k) {
    if (members[k].empty()) continue;
    SeriesResult& result = series[k];
    result.totalSquares = rows.pick(members[k]).totalSquares();
    result.rss = 0;
    for (const int i : members[k]) result.rss += rows.weights[i] * residuals[i] * residuals[i];
    result.rSquared = 1 - result.rss / result.totalSquares;
  }
}

Obstacle SeriesFit::obstacle() const {
  if (check.outcome == Outcome::notConverged) return Obstacle::notConverged;
  if (check.outcome == Outcome::notUnique) return Obstacle::notUnique;
  if (check.outcome == Outcome::atInfinity) return Obstacle::atInfinity;
  return rows.size() > check.rank ? Obstacle::none : Obstacle::noDegreesOfFreedom;
}

Structure SeriesFit::structure() const {
  const Index size = parameters.size();
  Structure structure{.kind = Kind::formula,
                      .powers = Matrix::Zero(rows.x.cols() - 1, size),
                      .degrees = std::vector<int>(size),
                      .roles = std::vector<Role>(size, Role::parameter),
                      .supports = {.standardErrors = obstacle() == Obstacle::none}};
  for (int j = 0; j < size; ++j) {
    if (!predictor.isFree(j) && !std::isnan(parameters[j])) structure.roles[j] = Role::fixed;
  }
  return structure;
}

}  // namespace lsq
