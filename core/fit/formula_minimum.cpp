#include "fit/formula_minimum.hpp"

#include <algorithm>

#include "linear/least_squares.hpp"
#include "nonlinear/levenberg_marquardt.hpp"
#include "robust/absolute.hpp"
#include "robust/reweighted.hpp"
#include "search/canonical_form.hpp"
#include "search/global_search.hpp"
#include "search/undefined_rows.hpp"

namespace lsq {
namespace {

/// The same rows, with little weight on those whose y is far from most of the others.
Rows withoutExtremes(Rows rows) {
  Vector distances = rows.y;
  const double middle = median(rows.y, rows.weights);
  for (double& distance : cellsOf(distances)) distance = std::abs(distance - middle);
  const double usual = 3 * median(distances, rows.weights);
  for (Index i = 0; i < rows.size(); ++i) {
    if (usual > 0 && distances[i] > usual) rows.weights[i] *= std::pow(usual / distances[i], 4);
  }
  return rows;
}

struct Minimizer : FormulaMinimum {
  const FormulaPredictor& predictor;
  const Rows& rows;
  const Model& model;

  void run(Residuals& residuals, const Vector& start, const Vector& fixed) {
    if (predictor.nonlinear().empty()) {
      solveDirectly(residuals, fixed);
    } else {
      leastSquares(residuals, start, fixed);
    }
    if (takesDelta(model.loss)) reweight(residuals, fixed);
    if (model.loss == Loss::absolute && !check.perfect) {
      const AbsoluteFit fit = fitAbsolute(residuals, parameters);
      parameters = fit.parameters;
      if (check.outcome == Outcome::found) check.outcome = fit.outcome;
    }
  }

  /// Its terms are the inputs of a linear fit, which works in 32 digits.
  void solveDirectly(Residuals& residuals, const Vector& fixed) {
    parameters = overlaid(filled(predictor.size(), 0), fixed);
    const Vector target = residualsAt(predictor, rows, parameters);
    requireDefined(cellsOf(target), rows.places);
    if (!predictor.free().empty()) {
      Matrix columns;
      predictor.evaluate(rows.x, parameters, predictor.free(), columns);
      Matrix terms(rows.size(), columns.cols() - 1);
      std::copy_n(columns.data(), terms.size(), terms.data());
      const Problem problem =
          factorize(Table(terms, target, rows.weights), {.fitIntercept = false});
      parameters =
          moved(parameters, predictor.free(), checkedCoefficients(solveLeastSquares(problem)));
    }
    if (!residuals.bounds.contains(parameters))
      parameters = residuals.project(parameters).parameters;
    judge(residuals, {.parameters = parameters});
  }

  void judge(Residuals& residuals, Candidate candidate) {
    check = checkMinimum(predictor, residuals, candidate);
    parameters = std::move(candidate.parameters);
  }

  void leastSquares(Residuals& residuals, const Vector& start, const Vector& fixed) {
    const auto given = static_cast<std::size_t>(
        std::ranges::count_if(predictor.nonlinear(), [&](int j) { return !std::isnan(start[j]); }));
    searched = given < predictor.nonlinear().size();
    Candidate first;
    if (given > 0) {
      first = searched ? search(predictor, residuals, start)
                       : minimize(residuals, overlaid(filled(start.size(), 0), start));
      const auto turnedNegative = [&](int j) { return start[j] > 0 && first.parameters[j] < 0; };
      if (first.rss < infinity && std::ranges::any_of(predictor.nonlinear(), turnedNegative))
        first = canonicalForm(predictor, residuals, residuals, first);
      if (first.rss < infinity) judge(residuals, first);
      if (first.rss < infinity && check.outcome == Outcome::found) return;
    }
    searched = true;
    Candidate found = search(predictor, residuals, fixed);
    if (found.rss == infinity) refuseUndefined(predictor, residuals, fixed);
    const MinimumCheck second = checkMinimum(predictor, residuals, found);
    if (second.outcome != Outcome::found && first.rss <= found.rss * (1 + 1e-9)) return;
    startFailed = given > 0;
    parameters = found.parameters;
    check = second;
  }

  /// An outlier can pull least squares into another valley, so a search is made without them too.
  void reweight(Residuals& residuals, const Vector& fixed) {
    ReweightedFit best = fitReweighted(residuals, parameters, model);
    if (searched && !check.perfect) {
      const Rows trimmed = withoutExtremes(rows);
      Residuals calmer = residuals.on(trimmed);
      const Candidate start = search(predictor, calmer, fixed);
      if (start.rss < infinity) {
        ReweightedFit other = fitReweighted(residuals, start.parameters, model);
        const LossFunction judge{.loss = model.loss, .delta = std::min(best.delta, other.delta)};
        const auto lossOf = [&](const ReweightedFit& fit) {
          return totalLoss(judge, rows, residualsAt(predictor, rows, fit.parameters));
        };
        if (lossOf(other) < lossOf(best) * (1 - 1e-6)) best = std::move(other);
      }
    }
    delta = best.delta;
    if (check.perfect) return;
    Residuals reweighted = residuals.on(best.reweighted);
    judge(reweighted, {.parameters = best.parameters});
    check.perfect = false;
    if (!best.converged && check.outcome == Outcome::found) check.outcome = Outcome::notConverged;
  }
};

}  // namespace

FormulaMinimum findMinimum(const FormulaPredictor& predictor, Residuals& residuals,
                           const Model& model, const Vector& start, const Vector& fixed) {
  Minimizer minimizer{{}, predictor, residuals.rows(), model};
  minimizer.run(residuals, start, fixed);
  return minimizer;
}

}  // namespace lsq
