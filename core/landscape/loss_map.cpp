#include "landscape/loss_map.hpp"

#include "common/error.hpp"
#include "common/limits.hpp"
#include "fit/fit.hpp"
#include "robust/reweighted.hpp"

namespace lsq {
namespace {

Matrix lossesOver(const Predictor& predictor, const Rows& rows, const Model& model, Plane plane) {
  const LossFunction cost{.loss = model.loss, .delta = model.delta.value_or(0)};
  Matrix losses(plane.xs.size(), plane.paired ? 1 : plane.ys.size());
  for (Index k = 0; k < losses.cols(); ++k) {
    for (Index i = 0; i < losses.rows(); ++i) {
      plane.centre[plane.across] = plane.xs[i];
      plane.centre[plane.up] = plane.ys[plane.paired ? i : k];
      const double loss = totalLoss(cost, rows, residualsAt(predictor, rows, plane.centre));
      losses(i, k) = ifFinite(loss).value_or(noValue);
    }
  }
  return losses;
}

}  // namespace

Matrix mapLoss(const Data& data, const Curve& curve, const Plane& plane) {
  const Index size = plane.centre.size();
  if (curve.model.penalized()) throw Error("needsContours", "penalty");
  for (const int axis : {plane.across, plane.up}) requireRange("axes", axis, 0, size - 1);
  if (plane.across == plane.up) throw Error("sameAxes", "axes");
  const double cells = static_cast<double>(plane.xs.size()) * (plane.paired ? 1 : plane.ys.size());
  requireWithinLimit("gridCells", cells, limits::gridCells);
  requireWithinLimit("mapCells", cells * static_cast<double>(data.rows()), limits::mapCells);

  // The curves of the two coordinates, and of all the others together. This checks the curve too.
  Matrix mixes = Matrix::Zero(size, 3);
  mixes.col(2) = plane.centre;
  mixes(plane.across, 2) = mixes(plane.up, 2) = 0;
  mixes(plane.across, 0) = mixes(plane.up, 1) = 1;
  const Matrix parts = curves(curve, data, mixes);
  Rows rows = Rows::of(data);
  if (const auto& formula = curve.model.formula) {
    const FormulaPredictor predictor(parseFormula(formula->text, formula->inputs), {});
    if (predictor.size() != size) throw Error("notResult", "run");
    return lossesOver(predictor, rows, curve.model, plane);
  }
  rows.x.resize(rows.size(), 3);
  for (Index i = 0; i < rows.x.size(); ++i)
    rows.x(i) = parts(rows.places[i % rows.size()], i / rows.size());
  return lossesOver(
      LinearPredictor(3), rows, curve.model,
      {.centre = Vector::Ones(3), .xs = plane.xs, .ys = plane.ys, .paired = plane.paired});
}

}  // namespace lsq
