#include "fit/robust_polynomial.hpp"

#include "common/error.hpp"
#include "common/limits.hpp"
#include "numerics/kernels/kernels.hpp"
#include "robust/absolute.hpp"
#include "robust/reweighted.hpp"
#include "robust/winsorized.hpp"

namespace lsq {
namespace {

Problem factorizeWithinLimits(const Data& data, const Model& model) {
  const Index terms = polynomialTerms(data.inputs(), model).cols();
  requireWithinLimit("robustTerms", terms, limits::robustTerms);
  requireWithinLimit("termCells", static_cast<double>(terms * data.rows()), limits::cells);
  return factorize(data, model);
}

/// The orthonormal terms as inputs, and the residuals of least squares as y.
Rows whitened(const Problem& problem, const Data& data, const Vector& weights) {
  Rows rows{.x = Matrix(weights.size(), problem.size()), .y = weights, .weights = weights};
  const WideMatrix map = whiteningMap(problem, solveLeastSquares(problem));
  BlockReader reader(data, BlockReader::Mode::weightedRows);
  Index row = 0;
  while (const auto block = reader.next()) {
    const Matrix part = kernels::applyDesign(problem.design, *block, map);
    for (Index i = 0; i < block->rows; ++i, ++row) {
      for (Index j = 0; j < problem.size(); ++j) rows.x(row, j) = part(i, j);
      const double residual = problem.rss.hi == 0 ? 0 : part(i, problem.size());
      rows.y[row] = std::ldexp(residual, problem.design.scaling().y.exponent);
    }
  }
  return rows;
}

}  // namespace

RobustPolynomial::RobustPolynomial(const Data& data, const Model& model, const Progress& progress)
    : problem(factorizeWithinLimits(data, model)), cost{.loss = model.loss}, tss(problem.tss) {
  const Rows rows = Rows::of(data);
  Winsorized winsorized(rows);
  if (winsorized.movedAny()) {
    const int exponent = problem.design.scaling().y.exponent;
    do {
      const Table pulledIn(rows.x, winsorized.rows().y, rows.weights);
      problem = factorize(pulledIn, model);
      correct(whitened(problem, pulledIn, rows.weights), model, progress);
    } while (!winsorized.confirm(residuals, cost.delta));
    // The sums of squares are those of the true y, in the units of the problem that was solved.
    residuals += rows.y - winsorized.rows().y;
    const Scaling& scaling = problem.design.scaling();
    rss = std::ldexp(rows.squares(residuals), -2 * scaling.y.exponent - scaling.weightExponent);
    tss = ldexp(tss, 2 * (exponent - scaling.y.exponent));
  } else {
    correct(whitened(problem, data, rows.weights), model, progress);
  }
  loss = totalLoss(cost, rows, residuals);
}

void RobustPolynomial::correct(const Rows& rows, const Model& model, const Progress& progress) {
  const LinearPredictor predictor(problem.size());
  Residuals squared(predictor, rows, progress);
  Vector correction = Vector::Zero(problem.size());
  if (model.loss == Loss::absolute) {
    const AbsoluteFit fit = fitAbsolute(squared, correction);
    correction = fit.parameters;
    outcome = fit.outcome;
  } else {
    const ReweightedFit fit = fitReweighted(squared, correction, model);
    correction = fit.parameters;
    cost.delta = fit.delta;
    outcome = fit.converged ? Outcome::found : Outcome::notConverged;
  }
  residuals = residualsAt(predictor, rows, correction);
  rss = problem.rss;
  for (Index j = 0; j < problem.size(); ++j) {
    const double shift = std::ldexp(correction[j], -problem.design.scaling().y.exponent);
    problem.target[j] += shift;
    rss += shift * shift;
  }
  // The correction is in doubles, so a coefficient that is only its rounding is cleared.
  problem.rounding += 16 * epsilon * std::sqrt((rss / problem.weight).hi);
  problem.rss = 0;
}

}  // namespace lsq
