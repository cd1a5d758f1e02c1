#include "fit/robust_polynomial.hpp"

#include "common/error.hpp"
#include "common/limits.hpp"
#include "numerics/kernels/kernels.hpp"
#include "robust/absolute.hpp"
#include "robust/reweighted.hpp"

namespace lsq {
namespace {

Problem factorizeWithinLimits(const Data& data, const Model& model) {
  const Index terms = polynomialTerms(data.inputs(), model).cols();
  requireWithinLimit("robustTerms", terms, limits::robustTerms);
  requireWithinLimit("termCells", static_cast<double>(terms * data.rows()), limits::cells);
  return factorize(data, model);
}

/// The orthonormal terms as inputs, and the residuals of least squares as y.
Rows whitened(const Problem& problem, const Data& data) {
  Rows rows = Rows::of(data);
  rows.x.resize(rows.size(), problem.size());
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
    : problem(factorizeWithinLimits(data, model)), cost{.loss = model.loss} {
  const Rows rows = whitened(problem, data);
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
  loss = totalLoss(cost, rows, residualsAt(predictor, rows, correction));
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
