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
  const FormulaModel& given = model.formula.value();  // NOLINT(*-unchecked-optional-access)
  if (std::ssize(given.inputs) != data.inputs())
    throw Error("inputCount", "x", data.inputs(), given.inputs.size());
  FormulaPredictor predictor(parseFormula(given.text, given.inputs), given.fixed);
  requireWithinLimit("termCells", static_cast<double>(data.rows() * predictor.size()),
                     limits::cells);
  if (model.loss == Loss::absolute && !predictor.nonlinear().empty())
    throw Error("absoluteNonlinear", "loss");
  return predictor;
}

}  // namespace

FormulaFit::FormulaFit(const Data& data, const Model& given, const Progress& progress)
    : model(given),
      predictor(predictorOf(data, given)),
      rows(Rows::of(data)),
      cost{.loss = given.loss} {
  FormulaModel& formula = model.formula.value();  // NOLINT(*-unchecked-optional-access)
  const Vector fixed = overlaid(filled(predictor.size(), noValue), formula.fixed);
  const Vector start = overlaid(overlaid(fixed, formula.start), fixed);
  formula.start = formula.fixed = {};
  Residuals residuals(predictor, rows, progress);
  FormulaMinimum minimum = findMinimum(predictor, residuals, model, start, fixed);
  parameters = std::move(minimum.parameters);
  check = std::move(minimum.check);
  cost.delta = minimum.delta;
  searched = minimum.searched;
  startFailed = minimum.startFailed;
  model.delta = cost.reportedDelta();
  if (check.perfect) return;
  rss = loss = check.rss;
  if (model.loss == Loss::squared) return;
  const Vector left = residualsAt(predictor, rows, parameters);
  rss = rows.squares(left);
  loss = totalLoss(cost, rows, left);
}

Obstacle FormulaFit::obstacle() const {
  if (model.loss != Loss::squared) return Obstacle::robustLoss;
  if (check.outcome == Outcome::notConverged) return Obstacle::notConverged;
  if (check.outcome != Outcome::found && check.undetermined.size() == predictor.free().size())
    return check.outcome == Outcome::notUnique ? Obstacle::notUnique : Obstacle::atInfinity;
  return rows.size() > check.rank ? Obstacle::none : Obstacle::noDegreesOfFreedom;
}

Structure FormulaFit::structure() const {
  const Index size = predictor.size();
  Structure structure{.kind = Kind::formula,
                      .powers = filled(rows.x.cols(), size, 0),
                      .degrees = std::vector<int>(size),
                      .roles = std::vector<Role>(size, Role::fixed),
                      .supports = {.curve = rows.x.cols() == 1,
                                   .landscape = predictor.free().size() > 1,
                                   .standardErrors = obstacle() == Obstacle::none,
                                   .orthogonalBasis = true}};
  for (const int j : predictor.free()) structure.roles[j] = Role::parameter;
  return structure;
}

Curve FormulaFit::curve() const {
  Curve curve{.model = model, .high = Matrix(parameters.size(), 1)};
  std::ranges::copy(cellsOf(parameters), curve.high.data());
  return curve;
}

}  // namespace lsq
