#include "noise/noise_fit.hpp"

#include "common/error.hpp"
#include "nonlinear/levenberg_marquardt.hpp"

namespace lsq {
namespace {

/// Least squares may leave the curve on the wrong side of 0 at some rows, where the loss is
/// infinite. Those rows get ever more weight, which draws the curve towards their y.
Vector possibleStart(const Observations& observations, const Residuals& first, Vector start) {
  std::vector<int> impossible = observations.impossibleRows(start);
  if (impossible.empty()) return start;
  Rows rows = first.rows();
  for (int round = 0; round < 40; ++round) {
    for (const int i : impossible) rows.weights[i] *= 4;
    Residuals weighted = first.withRows(rows);
    start = levenbergMarquardt(weighted, start, 30, 1e-8).parameters;
    impossible = observations.impossibleRows(start);
    if (impossible.empty()) return start;
  }
  refuseRow(rows.places[impossible[0]], "curveSign", "y", rows.y[impossible[0]]);
}

}  // namespace

void requireCompatible(const Data& data, const Model& model) {
  const Noise* noise = data.noise();
  if (noise == nullptr) return;
  const char* name = noise->yErrors == YErrors::relative ? "relative" : "xDeviations";
  if (noise->yErrors == YErrors::counts) name = "counts";
  if (model.loss != Loss::squared) refuseTogether(name, "loss");
  if (model.penalty != Penalty::none) refuseTogether(name, "penalty");
  if (noise->xDeviations.size() == 0) return;
  if (noise->xDeviations.size() != data.rows())
    throw Error("length", "xDeviations", noise->xDeviations.size(), data.rows());
  if (data.inputs() - model.indicators() != 1) throw Error("needsOneInput", "xDeviations");
}

NoiseFit fitWithNoise(Observations& observations, const Residuals& first, const Vector& start) {
  Vector parameters = possibleStart(observations, first, start);
  Residuals residuals = first.withBlocks({&observations});
  const auto descend = [&](const Vector& from) { return minimize(residuals, from).parameters; };
  const Index freedom = observations.rows().size() - std::ssize(residuals.free());
  observations.estimateScatter(parameters, freedom);
  for (int round = 0; round < 100; ++round) {
    parameters = observations.descendWith(descend, parameters);
    if (observations.estimateScatter(parameters, freedom) < 1e-9) break;
  }
  return {.parameters = parameters,
          .loss = observations.loss(parameters),
          .settled = observations.settle(parameters),
          .scatter = observations.model().scatter};
}

RowErrors RowErrors::of(const SettledRows& settled, Index dataRows) {
  const Vector blank = Vector::Constant(dataRows, noValue);
  RowErrors errors{blank, blank, blank, blank, blank};  // NOLINT(*-designated-initializers)
  const Rows& rows = settled.rows;
  for (Index i = 0; i < rows.size(); ++i) {
    if (std::isnan(rows.y[i])) continue;
    const int row = rows.places[i];
    errors.yDeviations[row] = settled.yDeviations[i];
    errors.deviations[row] = 1 / std::sqrt(rows.weights[i]);
    errors.standardizedResiduals[row] = settled.residuals[i] / errors.deviations[row];
    errors.x[row] = rows.x(i, 0);
    errors.y[row] = rows.y[i];
  }
  return errors;
}

}  // namespace lsq
