#include "robust/reweighted.hpp"

#include <algorithm>

#include "nonlinear/levenberg_marquardt.hpp"

namespace lsq {
namespace {

/// Delta follows the residuals for this many steps, and is then held in case it never settles.
constexpr int freeSteps = 300;
constexpr int mostSteps = 1000;

/// A least-squares problem with the same gradient as the loss. At a `softness` of 1 each row's
/// curvature is slope(r) / r. That is reweighting, which always goes downhill but slowly. Near 0 it
/// is the loss's own: Newton's method, which ends at once when the far rows are the right ones.
void reweigh(const Rows& rows, const Vector& residuals, const LossFunction& cost, double softness,
             Rows& out) {
  for (Index i = 0; i < rows.size(); ++i) {
    const double r = residuals[i];
    const LossFunction::Value value = cost.at(r);
    const double secant = r == 0 ? value.curvature : value.slope / r;
    const double curvature = value.curvature + softness * (secant - value.curvature);
    out.weights[i] = rows.weights[i] * curvature / 2;
    out.y[i] = rows.y[i] + (curvature > 0 ? r * (secant / curvature - 1) : 0);
  }
}

}  // namespace

double usualDelta(const Rows& rows, Vector residuals) {
  for (double& r : residuals) r = std::abs(r);
  return 1.345 * median(residuals, rows.weights) / normalMedianSize;
}

Rows secantRows(const Rows& rows, const Vector& residuals, const LossFunction& cost) {
  Rows result = rows;
  reweigh(rows, residuals, cost, 1, result);
  return result;
}

Rows cappedRows(Rows rows, const Vector& fitted, const LossFunction& cost) {
  const double cap = 1000 * cost.delta;
  for (Index i = 0; i < rows.size(); ++i)
    rows.y[i] = std::clamp(rows.y[i], fitted[i] - cap, fitted[i] + cap);
  return secantRows(rows, rows.y - fitted, cost);
}

double totalLoss(const LossFunction& cost, const Rows& rows, const Vector& residuals) {
  double sum = 0;
  for (Index i = 0; i < rows.size(); ++i) sum += rows.weights[i] * cost(residuals[i]);
  return std::isnan(sum) ? infinity : sum;
}

ReweightedFit fitReweighted(const Residuals& squared, const Vector& start, const Model& model) {
  const Rows& rows = squared.rows();
  const Predictor& predictor = squared.predictor();
  const double weight = rows.weight();
  const double rounding = 8 * epsilon * squared.yNorm() / std::sqrt(weight);
  // With most points exactly on a curve, the median would take delta all the way to 0.
  const double smallest =
      std::max({1e-10 * std::sqrt(rows.totalSquares() / weight), rounding, 1e-150});

  ReweightedFit fit{.parameters = start, .reweighted = rows};
  Vector residuals = residualsAt(predictor, rows, start);
  double softness = 1;
  for (int step = 0; step < mostSteps && !fit.converged; ++step) {
    if (step < freeSteps)
      fit.delta = model.delta ? *model.delta : std::max(usualDelta(rows, residuals), smallest);
    const LossFunction cost{.loss = model.loss, .delta = fit.delta};
    fit.loss = totalLoss(cost, rows, residuals);
    reweigh(rows, residuals, cost, softness, fit.reweighted);
    Residuals softened = squared.withRows(fit.reweighted);
    softened.tick();
    Vector trial = levenbergMarquardt(softened, fit.parameters, 3, 0).parameters;
    trial = refine(softened, trial, 1).parameters;
    Vector after = residualsAt(predictor, rows, trial);
    const double loss = totalLoss(cost, rows, after);
    const double typical = std::min(fit.delta, std::sqrt(fit.loss / weight));
    if (loss > fit.loss * (1 + 1e-14) + 2 * weight * typical * rounding) {
      fit.converged = softness == 1;
      softness = std::min(1.0, softness * 16);
      continue;
    }
    residuals -= after;
    fit.converged = std::sqrt(rows.squares(residuals) / weight) <= 1e-11 * typical + rounding;
    fit.parameters = std::move(trial);
    fit.loss = loss;
    residuals = std::move(after);
    softness = std::max(softness / 4, 1e-4);
  }
  reweigh(rows, residuals, {.loss = model.loss, .delta = fit.delta}, 1, fit.reweighted);
  return fit;
}

}  // namespace lsq
