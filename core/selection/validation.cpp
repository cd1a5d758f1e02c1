#include "selection/validation.hpp"

#include <algorithm>
#include <optional>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/random.hpp"
#include "data/rows.hpp"
#include "fit/fit.hpp"
#include "linear/penalized.hpp"
#include "numerics/dense.hpp"
#include "selection/folds.hpp"
#include "series/layout.hpp"

namespace lsq {
namespace {

constexpr double mostModels = 1000;
constexpr double mostTermsCompared = 120;

/// A fold costs about as much memory as this many cells, for each entry of its factor.
constexpr double cellsPerFactorEntry = 8;

Summaries summarizeFolds(const Data& data, const Model& model, const FoldOptions& options) {
  if (!options.shuffle) return summarize(data, model, options.folds);
  std::vector<int> places = countTo(static_cast<int>(data.rows()));
  Random(options.seed).shuffle(places);
  return summarize(Table(data, places), model, options.folds);
}

/// Fits each model to `training`, and gives its mean squared error on `test` in scaled units.
Vector errorsOn(const Summary& test, const Summary& training, const Design& design,
                const std::vector<Model>& models, bool& converged) {
  Vector errors(std::ssize(models));
  std::optional<Problem> problem;
  WideVector warmStart;
  for (Index k = 0; k < errors.size(); ++k) {
    if (!problem || models[k].degree != problem->design.model().degree) {
      problem = revealRank(design, training, models[k]);
    }
    const Solution solution = solve(*problem, models[k], &warmStart);
    converged = converged && solution.converged;
    WideVector line = WideVector::Zero(design.size() + 1);
    line.head(problem->size()) = problem->design.toChebyshev(solution.centred);
    line[0] -= design.scaling().y.centre;
    line[design.size()] = -1;
    const WideVector residuals = multiply(test.factor, line);
    const double error = (residuals.squaredNorm() / test.weight).hi;
    constexpr double roundingNoise = 1e-56;
    // A prediction carries the rounding of the fitted rows as well as its own.
    const double rounding = problem->rss.hi == 0 ? 4 * problem->rounding : 0;
    errors[k] = error < roundingNoise + rounding * rounding ? 0 : error;
  }
  return errors;
}

/// Among errors equal to rounding, the earliest model wins.
int firstLowest(const Vector& errors) {
  int best = 0;
  for (int k = 1; k < errors.size(); ++k) {
    if (std::isnan(errors[best]) || errors[k] < errors[best] * (1 - 1e-9) - epsilon * epsilon)
      best = k;
  }
  return best;
}

Table tableOf(const Rows& rows) { return {rows.x, rows.y, rows.weights}; }

/// Gives the rows of each series to the folds in turn, so that no fold takes a whole series away.
/// `places` is the order in which they are dealt, and becomes each row's place among the folds.
void dealWithinSeries(const Rows& rows, int series, int folds, std::vector<int>& places) {
  const auto count = static_cast<int>(rows.size());
  const Rows ordered = rows.pick(places);
  int dealt = 0;
  for (const std::vector<int>& members : rowsBySeries(ordered.x, series)) {
    for (const int k : members) {
      const int fold = dealt % folds;
      places[ordered.places[k]] =
          fold * (count / folds) + std::min(fold, count % folds) + dealt++ / folds;
    }
  }
}

/// Fits anew with each fold's rows given a weight of 0.
Validation refitFolds(const Data& data, const std::vector<Model>& models,
                      const FoldOptions& options, const Progress& progress) {
  const Rows rows = Rows::all(data);
  const std::vector<int> folds = foldsOf(data, models[0], options);
  Validation result{.mse = Vector::Zero(std::ssize(models)),
                    .trainMse = Vector(std::ssize(models))};
  std::vector<double> errors;
  double done = 0;
  const Progress tick = [&](double /*share*/) {
    if (progress) progress(done);
  };
  for (Index m = 0; m < std::ssize(models); ++m) {
    result.trainMse[m] = fit(data, models[m], tick).mse.value_or(noValue);
    for (int k = 0; k < options.folds; ++k) {
      Rows training = rows;
      Rows test = rows;
      for (Index i = 0; i < rows.size(); ++i) (folds[i] == k ? training : test).weights[i] = 0;
      if (test.weight() == 0) continue;
      if (training.weight() == 0) throw Error("emptyFolds", "weights");
      const Fit fitted = fit(tableOf(training), models[m], tick);
      result.converged = result.converged && fitted.converged;
      errors.push_back(score(fitted.curve, tableOf(test)).mse.value_or(noValue));
      tick(done += 1.0 / (options.folds * static_cast<double>(models.size()) + 1));
    }
  }
  result.foldMse = Matrix(std::ssize(errors) / std::ssize(models), std::ssize(models));
  std::ranges::copy(errors, result.foldMse.data());
  for (Index i = 0; i < result.foldMse.size(); ++i)
    result.mse[i / result.foldMse.rows()] += errors[i] / static_cast<double>(result.foldMse.rows());
  result.best = firstLowest(result.mse);
  return result;
}

/// The count of distinct values of the first input. It stops once no degree could use more.
int countDistinctX(const Data& data) {
  std::vector<double> seen;
  BlockReader reader(data, BlockReader::Mode::weightedRows);
  while (const auto block = reader.next()) {
    for (const double x : std::span(block->x(0), block->rows)) {
      if (std::ranges::find(seen, x) == seen.end()) seen.push_back(x);
      if (seen.size() > limits::degree) return static_cast<int>(seen.size());
    }
  }
  return static_cast<int>(seen.size());
}

double shareOfStrongest(const Model& model, Index inputs) {
  if (model.l1Share() == 0) return model.degree > 1 ? 1e-5 : 2e-3;
  if (model.degree > 1) return 0.01;
  return inputs > 1 ? 0.05 : 0.2;
}

}  // namespace

Split splitRows(int rows, double testFraction, std::uint32_t seed) {
  requireRange("rows", rows, 2, limits::rows);
  requireRange("testFraction", testFraction, 0, 1 - 1.0 / rows);
  const double held = std::ceil(testFraction * rows * (1 - 4 * epsilon));
  std::vector<int> places = countTo(rows);
  Random(seed).shuffle(places);
  Split split;
  for (int row = 0; row < rows; ++row)
    (places[row] < held ? split.test : split.train).push_back(row);
  return split;
}

/// The rows are put in order, and cut into folds of which the first few are one row longer.
std::vector<int> foldsOf(const Data& data, const Model& model, const FoldOptions& options) {
  requireRange("folds", options.folds, 2, data.rows());
  const auto count = static_cast<int>(data.rows());
  std::vector<int> places = countTo(count);
  if (options.shuffle) Random(options.seed).shuffle(places);
  if (model.series)
    dealWithinSeries(Rows::all(data), static_cast<int>(model.series->names.size()), options.folds,
                     places);
  const int size = count / options.folds;
  const int longer = count % options.folds;
  for (int& place : places) place = std::max(place / (size + 1), (place - longer) / size);
  return places;
}

Validation crossValidate(const Data& data, const std::vector<Model>& models,
                         const FoldOptions& options, const Progress& progress) {
  requireRange("values", models.size(), 1, mostModels);
  if (data.rows() == 0) throw Error("empty", "x");
  requireRange("folds", options.folds, 2, data.rows());
  for (const Model& model : models) model.validate();
  // The groups' means are no prefix of a line's terms, so one summary cannot serve both.
  const bool nested = !models[0].groups || std::ranges::all_of(models, &Model::degree);
  if (!models[0].quadratic() || models[0].bounds || !nested)
    return refitFolds(data, models, options, progress);
  const Model& widest = *std::ranges::max_element(models, {}, &Model::degree);
  const auto columns = static_cast<double>(polynomialTerms(data.inputs(), widest).cols() + 2);
  const double cellsPerFold =
      cellsPerFactorEntry * columns * columns + static_cast<double>(models.size());
  requireWithinLimit("folds", options.folds, std::floor(limits::cells / cellsPerFold));

  Summaries summaries = summarizeFolds(data, widest, options);
  const Design& design = summaries.design;
  std::vector<Summary>& folds = summaries.parts;
  std::erase_if(folds, [](const Summary& fold) { return fold.rows == 0; });
  const Index count = std::ssize(folds);
  if (count < 2) throw Error("emptyFolds", "weights");
  // Folds share one scale of weights, and the squares of a fold this light have underflowed.
  for (const Summary& fold : folds) {
    if (fold.weight.hi < 1e-250) throw Error("resultRange", "weight");
  }

  // The training set of fold k is everything before it merged with everything after it.
  const Summary nothing{.factor =
                            WideMatrix::Zero(design.summaryColumns(), design.summaryColumns())};
  std::vector<Summary> after(count, nothing);
  for (Index k = count - 1; k > 0; --k) {
    after[k - 1] = after[k];
    after[k - 1].merge(folds[k]);
  }
  Validation result{.mse = Vector::Zero(std::ssize(models)),
                    .foldMse = Matrix(count, std::ssize(models))};
  const int exponent = 2 * design.scaling().y.exponent;
  Summary before = nothing;
  for (Index k = 0; k < count; ++k) {
    after[k].merge(before);
    const Vector errors = errorsOn(folds[k], after[k], design, models, result.converged);
    for (Index m = 0; m < errors.size(); ++m) {
      result.foldMse(k, m) = std::ldexp(errors[m], exponent);
      result.mse[m] += errors[m] / static_cast<double>(count);
    }
    before.merge(folds[k]);
    if (progress) progress(static_cast<double>(k + 1) / static_cast<double>(count + 1));
  }
  result.best = firstLowest(result.mse);
  result.trainMse = errorsOn(before, before, design, models, result.converged);
  for (double& error : result.mse) error = std::ldexp(error, exponent);
  for (double& error : result.trainMse) error = std::ldexp(error, exponent);
  return result;
}

Vector suitableAlphas(const Data& data, const Model& model, int count) {
  requireRange("count", count, 1, mostModels);
  return alphaGrid(factorize(data, model), model, count);
}

Path penaltyPath(const Data& data, const Model& model, const Vector& alphas, int count,
                 const Progress& progress) {
  requireRange("count", alphas.size() > 0 ? static_cast<double>(alphas.size()) : count, 1,
               mostModels);
  const Problem problem = factorize(data, model);
  Path path{.alphas = alphas.size() > 0 ? alphas : alphaGrid(problem, model, count)};
  path.coefficients = path.standardized = Matrix(problem.size(), path.alphas.size());
  const TermProblem terms = writeInTerms(problem, model);
  WideVector warmStart;
  for (Index k = 0; k < path.alphas.size(); ++k) {
    Model step = model;
    step.alpha = path.alphas[k];
    step.validate();
    const Solution solution = solve(problem, step, &warmStart);
    path.converged = path.converged && solution.converged;
    for (Index j = 0; j < problem.size(); ++j) {
      path.coefficients(j, k) = checkedCoefficients(solution)[j];
      path.standardized(j, k) =
          std::ldexp(solution.coefficients[j], terms.exponents[j]) * terms.scales[j].hi;
    }
    if (progress) progress(static_cast<double>(k + 1) / static_cast<double>(path.alphas.size()));
  }
  return path;
}

AlphaSuggestion suggestAlpha(const Data& data, const Model& model) {
  const Vector ends = suitableAlphas(data, model, 2);
  const bool mixesUnits = !model.standardize && model.degree * data.inputs() > 1;
  return {.alpha = mixesUnits ? std::sqrt(ends[0] * ends[1])
                              : ends[0] * shareOfStrongest(model, data.inputs()),
          .weakest = ends[1],
          .strongest = ends[0]};
}

std::vector<int> suggestDegrees(int inputs, bool interactionOnly) {
  std::vector<int> degrees;
  for (int degree = 1; degree <= (interactionOnly ? std::min(10, inputs) : 10); ++degree) {
    const double terms = countTerms(inputs, {.degree = degree, .interactionOnly = interactionOnly});
    if (degree == 1 || terms <= mostTermsCompared) degrees.push_back(degree);
  }
  return degrees;
}

std::vector<int> suitableDegrees(const Data& data, const Model& model) {
  const auto inputs = static_cast<int>(data.inputs() - model.indicators());
  const Powers powers = polynomialTerms(data.inputs(), model);
  int lowest = 0;
  for (const int term : model.fixed.value_or(FixedTerms{}).terms) {
    int degree = 0;
    for (int input = 0; input < inputs; ++input) degree += powers(input, term);
    lowest = std::max(lowest, degree);
  }
  int highest = limits::degree;
  if (inputs == 1 && model.penalty == Penalty::none)
    highest = std::max(1, countDistinctX(data) - (model.fitIntercept ? 1 : 0));
  std::vector<int> degrees = suggestDegrees(std::max(1, inputs), model.interactionOnly);
  std::erase_if(degrees, [&](int degree) { return degree < lowest || degree > highest; });
  if (degrees.empty()) degrees.push_back(model.degree);
  return degrees;
}

}  // namespace lsq
