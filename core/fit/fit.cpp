#include "fit/fit.hpp"

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/random.hpp"
#include "fit/formula_fit.hpp"
#include "fit/robust_polynomial.hpp"
#include "fit/series_fit.hpp"
#include "fit/settled_polynomial.hpp"
#include "linear/penalized.hpp"
#include "search/undefined_rows.hpp"

namespace lsq {
namespace {

/// 1 - RSS / TSS, and exactly 0 for a fit that explains nothing.
std::optional<double> rSquaredOf(const DoubleDouble& rss, const DoubleDouble& tss) {
  if (tss.hi <= 0) return std::nullopt;
  const double explained = ((tss - rss) / tss).hi;
  return std::abs(explained) < 1e-28 ? 0 : explained;
}

void describeTerms(const Problem& problem, Fit& result) {
  const TermProblem terms =
      writeInTerms(problem, {.fitIntercept = problem.design.model().fitIntercept});
  result.termMeans = narrow(terms.means);
  result.termScales = narrow(terms.scales);
  for (Index j = 0; j < problem.size(); ++j) {
    result.termMeans[j] = std::ldexp(result.termMeans[j], terms.exponents[j]);
    result.termScales[j] =
        result.termScales[j] == 0 ? 1 : std::ldexp(result.termScales[j], terms.exponents[j]);
  }
}

Fit describe(const Problem& problem, const Solution& solution, const DoubleDouble& rss) {
  Fit result{.structure = structureOf(problem),
             .coefficients = checkedCoefficients(solution),
             .rss = ifFinite(problem.inDataUnits(rss)),
             .mse = ifFinite(problem.meanInDataUnits(rss)),
             .loss = ifFinite(problem.inDataUnits(rss + solution.penalty)),
             .rSquared = rSquaredOf(rss, problem.tss),
             .rows = static_cast<int>(problem.rows),
             .rank = static_cast<int>(problem.rank()),
             .redundantTerms = solution.redundant,
             .converged = solution.converged,
             .dualityGap = solution.dualityGap,
             .refined = problem.refined,
             .curve = curveOf(problem, solution),
             .undetermined = solution.redundant};
  if (!solution.redundant.empty()) result.outcome = Outcome::notUnique;
  if (!solution.converged) result.outcome = Outcome::notConverged;
  if (problem.design.model().standardize) describeTerms(problem, result);
  return result;
}

Fit describe(const RobustPolynomial& robust) {
  Fit result = describe(robust.problem, solveLeastSquares(robust.problem), robust.rss);
  result.loss = ifFinite(robust.loss);
  result.rSquared = rSquaredOf(robust.rss, robust.tss);
  if (robust.outcome != Outcome::found) result.outcome = robust.outcome;
  result.converged = robust.outcome != Outcome::notConverged;
  result.curve.model.delta = result.delta = robust.cost.reportedDelta();
  return result;
}

std::optional<RowErrors> rowErrorsOf(const std::optional<NoiseFit>& noise, Index dataRows) {
  return noise ? std::optional(RowErrors::of(noise->settled, dataRows)) : std::nullopt;
}

/// For a FormulaFit or a SeriesFit.
Fit describeFormula(const auto& fitted, Index dataRows) {
  const Rows& rows = fitted.rows;
  const MinimumCheck& check = fitted.check;
  const bool converged =
      check.outcome != Outcome::atInfinity && check.outcome != Outcome::notConverged;
  return {
      .structure = fitted.structure(),
      .coefficients = fitted.parameters,
      .rss = fitted.rss,
      .mse = fitted.rss / rows.weight(),
      .loss = fitted.loss,
      .rSquared = rows.size() > 0 ? ifFinite(1 - fitted.rss / rows.totalSquares()) : std::nullopt,
      .rows = static_cast<int>(rows.size()),
      .rank = static_cast<int>(check.rank),
      .redundantTerms =
          check.outcome == Outcome::notUnique ? check.undetermined : std::vector<int>(),
      .converged = converged,
      .curve = fitted.curve(),
      .outcome = check.outcome,
      .undetermined = check.undetermined,
      .searched = fitted.searched,
      .delta = fitted.model.delta,
      .atBound = fitted.atBound,
      .rowErrors = rowErrorsOf(fitted.noise, dataRows)};
}

Matrix formulaCurves(const FormulaModel& model, const Matrix& mixed, const Data& x,
                     const Matrix& mixes) {
  const Formula formula = parseFormula(model.text, model.inputs);
  if (mixed.rows() != std::ssize(formula.parameters) ||
      (mixed.rows() > 0 && mixes.rows() != mixed.cols()))
    throw Error("notResult", "fit");
  const Matrix places = Rows::all(x).x;
  Matrix values(x.rows(), mixes.cols());
  for (Index k = 0; k < mixes.cols(); ++k) {
    const Vector parameters = mixed.rows() > 0 ? Vector(mixed * Vector(mixes.col(k))) : Vector();
    const Vector column = evaluate(formula, formula.root, places, parameters);
    for (Index i = 0; i < x.rows(); ++i) values(i, k) = ifFinite(column[i]).value_or(noValue);
  }
  return values;
}

/// A curve may come back from storage, so its shape is checked.
SeriesPredictor predictorOf(const Curve& curve) {
  if (!curve.model.formula) throw Error("notResult", "fit");
  SeriesPredictor predictor(curve.model);
  if (curve.high.rows() != predictor.layout().terms() || curve.high.cols() != 1)
    throw Error("notResult", "fit");
  return predictor;
}

Matrix seriesCurves(const Curve& curve, const Data& x) {
  Vector values = predictorOf(curve).values(Rows::all(x).x, curve.high);
  for (double& value : values) value = ifFinite(value).value_or(noValue);
  return values;
}

/// The rows of `data`, with a weight of 0 in each series that failed.
Rows withoutFailedSeries(const Curve& curve, const Data& data) {
  const SeriesPredictor predictor = predictorOf(curve);
  const Vector terms = curve.high;
  Rows rows = Rows::all(data);
  const auto members = rowsBySeries(rows.x, predictor.layout().series());
  for (int series = 0; series < std::ssize(members); ++series) {
    if (!predictor.layout().of(terms, series).hasNaN()) continue;
    for (const int i : members[series]) rows.weights[i] = 0;
  }
  return rows;
}

Fit fitPolynomial(const Data& data, const Model& model, const Progress& progress) {
  if (!model.quadratic()) return describe(RobustPolynomial(data, model, progress));
  const Problem problem = factorize(data, model, progress);  // Z = QR
  const Solution solution = solve(problem, model);           // R b = Q'y
  return describe(problem, solution,
                  model.penalized() ? problem.rssAt(solution.centred) : problem.rss);
}

Fit describe(const SettledPolynomial& settled, const Progress& progress) {
  const Data& data = settled.data();
  Fit result = fitPolynomial(data, settled.model, progress);
  result.atBound = settled.atBound;
  result.rowErrors = rowErrorsOf(settled.noise, data.rows());
  if (!settled.atBound.empty())
    result.structure.roles = structureOf(factorize(data, settled.unbounded)).roles;
  if (settled.noise && result.rss != 0) result.loss = settled.noise->loss;
  if (!settled.converged) {
    result.converged = false;
    result.outcome = Outcome::notConverged;
    result.structure.supports.standardErrors = false;
  }
  return result;
}

Score scoreEveryRow(const Curve& curve, const Data& data) {
  const Problem mean = factorize(data, {.degree = 0});
  const Scaling& scaling = mean.design.scaling();
  const Matrix predicted = curves(curve, data, Matrix::Ones(1, 1));
  const double yUnit = scaling.y.unit();
  const double weightUnit = scaling.weightUnit();
  DoubleDouble rss;
  BlockReader reader(data, BlockReader::Mode::unchecked);
  while (const auto block = reader.next()) {
    for (Index i = 0; i < block->rows; ++i) {
      if (block->weights()[i] == 0) continue;
      if (std::isnan(predicted(block->first + i))) refuseUndefinedRow(block->first + i);
      const double residual = block->y()[i] * yUnit - predicted(block->first + i) * yUnit;
      rss += block->weights()[i] * weightUnit * residual * residual;
    }
  }
  // Residuals in the last two bits of y are rounding, unless y itself varies by little more.
  const bool slight = mean.tss.hi == 0 || rss.hi < epsilon * mean.tss.hi;
  if (slight && rss.hi < 4 * epsilon * epsilon * mean.weight.hi) rss = 0;
  return {.mse = ifFinite(mean.meanInDataUnits(rss)),
          .rSquared = ifFinite((1 - rss / mean.tss).hi),
          .perfect = rss.hi == 0,
          .constantY = mean.tss.hi == 0};
}

}  // namespace

Fit fit(const Data& data, const Model& model, const Progress& progress, bool searchForLower) {
  if (model.series) {
    const SeriesFit fitted(data, model, progress);
    Fit result = describeFormula(fitted, data.rows());
    result.series = fitted.series;
    return result;
  }
  if (model.formula) {
    const FormulaFit fitted(data, model, progress);
    Fit result = describeFormula(fitted, data.rows());
    result.startFailed = fitted.startFailed;
    result.fromStart = fitted.fromStart;
    result.alternative = findAlternative(data, model, fitted, searchForLower, progress);
    return result;
  }
  if (!SettledPolynomial::isNeeded(data, model)) return fitPolynomial(data, model, progress);
  Fit result = describe(SettledPolynomial(data, model, progress), progress);
  if (model.bounds || data.noise()->xDeviations.size() > 0)
    result.structure.supports.derivation = false;
  if (model.bounds) result.structure.supports.gridSearch = false;
  return result;
}

Matrix curves(const Curve& curve, const Data& x, const Matrix& mixes) {
  const auto& formula = curve.model.formula;
  const Index inputs =
      formula ? std::ssize(formula->inputs) + curve.model.indicators() : std::ssize(curve.axes);
  if (x.inputs() != inputs) throw Error("inputCount", "x", x.inputs(), inputs);
  requireWithinLimit("termCells", static_cast<double>(x.rows()) * static_cast<double>(mixes.cols()),
                     limits::cells);
  if (curve.model.series) return seriesCurves(curve, x);
  return formula ? formulaCurves(*formula, curve.high, x, mixes)
                 : polynomialCurves(curve, x, mixes);
}

Matrix predict(const Curve& curve, const Data& x, const Matrix& mixes) {
  Matrix values = curves(curve, x, mixes);
  if (curve.model.series) {
    const Rows rows = withoutFailedSeries(curve, x);
    for (Index i = 0; i < rows.size(); ++i) {
      if (rows.weights[i] > 0 && std::isnan(values(i))) refuseUndefinedRow(i);
    }
    return values;
  }
  for (Index k = 0; k < values.cols() && curve.model.formula; ++k)
    requireDefined(std::span(values.col(k).data(), values.rows()),
                   countTo(static_cast<int>(x.rows())));
  return values;
}

Score score(const Curve& curve, const Data& data) {
  if (!curve.model.series) return scoreEveryRow(curve, data);
  const Rows rows = withoutFailedSeries(curve, data);
  if (rows.size() > 0 && rows.weight() == 0) return {};
  return scoreEveryRow(curve, Table(rows.x, rows.y, rows.weights));
}

}  // namespace lsq
