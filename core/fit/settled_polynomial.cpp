#include "fit/settled_polynomial.hpp"

#include "common/error.hpp"
#include "common/limits.hpp"
#include "fit/polynomial_predictor.hpp"
#include "fit/robust_polynomial.hpp"
#include "linear/penalized.hpp"

namespace lsq {
namespace {

/// `model`, with each term also fixed at its entry of `values` unless that is NaN.
Model withFixed(Model model, const Vector& values) {
  for (int j = 0; j < values.size(); ++j) {
    if (std::isnan(values[j])) continue;
    FixedTerms& fixed = model.fixed ? *model.fixed : model.fixed.emplace();
    fixed.terms.push_back(j);
    fixed.values = overlaid(Vector::Constant(std::ssize(fixed.terms), values[j]), fixed.values);
  }
  return model;
}

Vector coefficientsOf(const Data& data, const Model& model, const Progress& progress) {
  if (progress) progress(0);
  return checkedCoefficients(
      model.quadratic() ? solve(factorize(data, model), model)
                        : solveLeastSquares(RobustPolynomial(data, model, progress).problem));
}

}  // namespace

SettledPolynomial::SettledPolynomial(const Data& data, const Model& given, const Progress& progress)
    : unbounded(given), given_(&data) {
  requireCompatible(data, given);
  unbounded.bounds.reset();
  model = unbounded;
  if (data.noise() != nullptr) fitNoise(given.bounds.value_or(Bounds()), progress);
  if (!given.bounds) return;
  const Vector fixed = activeBounds(*given.bounds, [&](const Vector& values) {
    return coefficientsOf(this->data(), withFixed(unbounded, values), progress);
  });
  model = withFixed(unbounded, fixed);
  for (int j = 0; j < fixed.size(); ++j) {
    if (!std::isnan(fixed[j])) atBound.push_back(j);
  }
}

void SettledPolynomial::fitNoise(const Bounds& bounds, const Progress& progress) {
  const Data& data = *given_;
  const Rows rows = Rows::of(data);
  const Rows firstRows = Observations::firstRows(rows, *data.noise());
  const Problem problem = factorize(firstRows.toTable(rows.places.back() + 1), unbounded);
  requireWithinLimit("termCells", static_cast<double>(problem.size() * rows.size()), limits::cells);
  const PolynomialPredictor predictor(problem, solveLeastSquares(problem), bounds);
  Observations observations(predictor, rows, *data.noise());
  Residuals first(predictor, firstRows, progress);
  const NoiseFit& fitted = noise.emplace(
      fitWithNoise(observations, first, first.project(Vector::Zero(problem.size())).parameters));
  const Linearization rest =
      Residuals(predictor, fitted.settled.rows, progress).linearize(fitted.parameters);
  converged = rest.explained() <= 1e-8 * (1 + rest.rss) + 100 * rest.rssRounding();
  table_.emplace(fitted.settled.rows.toTable(data.rows()));
}

}  // namespace lsq
