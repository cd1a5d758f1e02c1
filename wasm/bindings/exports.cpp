// Every type that JavaScript sees, and every function but those in plain_exports.cpp.
#include <algorithm>

#include "boundary.hpp"
#include "common/random.hpp"
#include "descent/plan.hpp"
#include "descriptive/extreme_lines.hpp"
#include "descriptive/histogram.hpp"
#include "fit/fit.hpp"
#include "fit/row_errors.hpp"
#include "formula/evaluator.hpp"
#include "formula/parser.hpp"
#include "landscape/grid_search.hpp"
#include "landscape/landscape.hpp"
#include "landscape/loss_map.hpp"
#include "peaks/peaks.hpp"
#include "records.hpp"
#include "selection/comparison.hpp"
#include "selection/sampling.hpp"
#include "selection/validation.hpp"
#include "statistics/inference.hpp"
#include "statistics/propagation.hpp"

namespace lsq::js {
namespace {

using emscripten::register_type;

/// The TypeScript type of an enum, 'this' | 'that', or of a list of them.
template <class Enum, bool list = false>
constexpr auto unionOfNames = [] {
  std::string type;
  for (const auto& entry : names<Enum>)
    type += (type.empty() ? "'" : " | '") + std::string(entry.name) + "'";
  std::array<char, 640> text{};
  std::ranges::copy(list ? "(" + type + ")[]" : type, text.begin());
  return text;
}();

template <class... Enums>
void registerEnums() {
  (register_type<Enums>(unionOfNames<Enums>.data()), ...);
}

template <auto work>
void expose(const char* name) {
  emscripten::function(name, &Guarded<work>::call);
}

Matrix termPowers(int inputs, const Model& model) {
  return polynomialTerms(inputs, model).cast<double>();
}

Inference inferAt(const Data& data, const Model& model, const InferenceOptions& options,
                  const Data& at, const Progress& progress) {
  return infer(data, model, options, at.rows() > 0 ? &at : nullptr, progress);
}

struct ParsedFormula {
  std::vector<std::string> parameters;
  std::vector<std::string> products;
  bool linear = false;
  std::vector<Node> nodes;
  std::vector<int> roots;  ///< The formula, then its derivative by each parameter.
};

ParsedFormula parse(const std::string& text, const std::vector<std::string>& inputs, bool closed) {
  const Formula formula = closed ? parseQuantity(text, inputs) : parseFormula(text, inputs);
  const std::vector<int> all = countTo(static_cast<int>(formula.parameters.size()));
  ParsedFormula parsed{.parameters = formula.parameters,
                       .products = formula.products,
                       .linear = formula.linearAmong(all).size() == all.size(),
                       .nodes = formula.nodes,
                       .roots = {formula.root}};
  for (const int j : all) parsed.roots.push_back(formula.derivative(j));
  return parsed;
}

std::vector<Token> tokensOf(const std::string& text, const std::vector<std::string>& inputs) {
  return tokenize(text, inputs);
}

Vector formulaValues(const std::string& text, const std::vector<std::string>& inputs,
                     const Matrix& x, const Vector& parameters) {
  const Formula& formula = readFormula(text, inputs);
  return evaluate(formula, formula.root, x, parameters);
}

std::vector<std::string> parametersOf(const std::string& text,
                                      const std::vector<std::string>& inputs) {
  return readFormula(text, inputs).parameters;
}

}  // namespace

EMSCRIPTEN_BINDINGS(formula) {
  registerEnums<Op, TokenKind>();
  register_type<std::vector<std::string>>("string[]");
  register_type<std::vector<Node>>("Node[]");
  register_type<std::vector<Token>>("Token[]");
  LSQ_RESULT(Token, kind, text, from, to);
  LSQ_RESULT(Node, op, left, right, condition, value);
  LSQ_RESULT(ParsedFormula, parameters, products, linear, nodes, roots);
  LSQ_RESULT(DerivedColumn, values, errors);
  LSQ_OPTIONS(FormulaModel, text, inputs, start, fixed, search);
  emscripten::register_optional<FormulaModel>();
  expose<parse>("parse");
  expose<tokensOf>("tokenize");
  expose<formulaValues>("formulaValues");
  expose<parametersOf>("parametersOf");
  expose<deriveColumn>("deriveColumn");
}

EMSCRIPTEN_BINDINGS(fit) {
  registerEnums<Penalty, Loss, Kind, Role, Outcome, AlternativeKind, YErrors, SeriesOutcome>();
  register_type<std::vector<Axis>>("Axis[]");
  register_type<std::vector<Role>>(unionOfNames<Role, true>.data());
  register_type<ExactNumbers>("WorkedRow['y'][]");
  register_type<std::vector<ExactNumbers>>("WorkedRow['y'][][]");
  register_type<std::vector<WorkedRow>>("WorkedRow[]");
  LSQ_OPTIONS(Groups, indicators, parallel);
  emscripten::register_optional<Groups>();
  LSQ_OPTIONS(FixedTerms, terms, values);
  emscripten::register_optional<FixedTerms>();
  LSQ_OPTIONS(SeriesModel, names, shared);
  emscripten::register_optional<SeriesModel>();
  register_type<std::vector<SeriesResult>>("SeriesResult[]");
  LSQ_RESULT(SeriesResult, outcome, undetermined, rows, totalSquares, rss, rSquared);
  LSQ_OPTIONS(Bounds, lows, highs);
  emscripten::register_optional<Bounds>();
  LSQ_OPTIONS(Noise, yErrors, share, xDeviations);
  emscripten::register_optional<Noise>();
  LSQ_RESULT(RowErrors, yDeviations, deviations, standardizedResiduals, x, y);
  emscripten::register_optional<RowErrors>();
  LSQ_RESULT(Alternative, kind, coefficients, loss);
  emscripten::register_optional<Alternative>();
  LSQ_OPTIONS(Model, degree, fitIntercept, interactionOnly, standardize, penalty, alpha, l1Ratio,
              penalizeIntercept, loss, delta, formula, groups, fixed, center, bounds, series);
  LSQ_OPTIONS(Axis, exponent, centre, stretch);
  LSQ_OPTIONS(Curve, model, axes, yExponent, high, low);
  LSQ_RESULT(Supports, curve, landscape, contours, gridSearch, derivation, standardErrors,
             orthogonalBasis);
  LSQ_RESULT(Structure, kind, powers, degrees, roles, supports);
  LSQ_RESULT(Fit, structure, coefficients, rss, mse, loss, rSquared, rows, rank, redundantTerms,
             converged, dualityGap, refined, termMeans, termScales, curve, outcome, undetermined,
             searched, startFailed, fromStart, delta, atBound, rowErrors, alternative, series);
  LSQ_RESULT(Score, mse, rSquared, perfect, constantY);
  LSQ_RESULT(WorkedRow, row, terms, y, weight, xSquared, xy);
  LSQ_RESULT(Derivation, rows, terms, firstRows, gram, moments, sumYY, weight, ridge, l1, left,
             right, solution, pulls, rss, unique, digits, meanX, meanY, centredXX, centredXY);
  expose<termPowers>("termPowers");
  expose<expandTerms>("expandTerms");
  expose<fit>("fit");
  expose<score>("score");
  expose<rowErrorsUnder>("rowErrorsUnder");
  expose<predict>("predict");
  expose<curves>("curves");
  expose<expandAround>("expandAround");
  expose<derive>("derive");
}

EMSCRIPTEN_BINDINGS(statistics) {
  registerEnums<Obstacle, Agreement>();
  register_type<std::vector<Model>>("Model[]");
  LSQ_OPTIONS(InferenceOptions, level, influence, knownErrors, profile, diagnostics, differences,
              quantities, readings, replicates);
  LSQ_OPTIONS(FoldOptions, folds, shuffle, seed);
  register_type<std::vector<Interval>>("Interval[]");
  register_type<std::vector<Inferred>>("Inferred[]");
  LSQ_RESULT(Interval, low, high, lopsided);
  LSQ_RESULT(Inferred, value, error, interval);
  LSQ_RESULT(Diagnostics, pattern, fanOut, patternP, fanOutP, spreadRatio);
  emscripten::register_optional<Diagnostics>();
  LSQ_RESULT(SumsOfSquares, explained, residual, total);
  register_type<std::vector<Difference>>("Difference[]");
  LSQ_RESULT(Difference, parameter, degreesOfFreedom, coefficients, fValue, chiSquared, p, isRatio,
             contrast);
  LSQ_RESULT(Inference, series, differences, obstacle, outcome, undetermined, degreesOfFreedom,
             coefficients, standardErrors, tValues, pValues, intervals, residualStd,
             adjustedRSquared, fitted, confidenceMargins, predictionMargins, leverage,
             cooksDistance, covariance, chiSquared, chiSquaredP, fValue, fP, fittedErrors,
             quantities, readings, truncatedReadings, readingIntervals, atBound, sandwich, profiled,
             profileSkipped, diagnostics, agreement, influential, studentizedResiduals,
             varianceInflation, sumsOfSquares, correlation);
  LSQ_RESULT(Split, train, test);
  LSQ_RESULT(Validation, mse, foldMse, trainMse, best, converged);
  LSQ_RESULT(Path, alphas, coefficients, standardized, converged);
  LSQ_RESULT(AlphaSuggestion, alpha, weakest, strongest);
  expose<inferAt>("infer");
  expose<isRootOfLowCounts>("isRootOfLowCounts");
  expose<splitRows>("splitRows");
  expose<crossValidate>("crossValidate");
  expose<suitableAlphas>("suitableAlphas");
  expose<penaltyPath>("penaltyPath");
  expose<suggestAlpha>("suggestAlpha");
  expose<suggestDegrees>("suggestDegrees");
  expose<suitableDegrees>("suitableDegrees");
}

EMSCRIPTEN_BINDINGS(descriptive) {
  LSQ_RESULT(Histogram, width, centres, counts);
  expose<histogram>("histogram");
  expose<extremeLines>("extremeLines");
}

EMSCRIPTEN_BINDINGS(comparison) {
  registerEnums<ChoiceReason>();
  register_type<std::vector<ComparedFit>>("ComparedFit[]");
  emscripten::register_optional<Curve>();
  LSQ_OPTIONS(ComparedFit, model, curve, rss, parameters, shape);
  LSQ_RESULT(Comparison, scores, byChiSquared, unlike, ties, best, reason, passedOver, asGood,
             bestOfShapes, rivals);
  expose<compareFits>("compareFits");
  expose<rowsToCompare>("rowsToCompare");
}

EMSCRIPTEN_BINDINGS(peaks) {
  registerEnums<PeakShape, PeakSign>();
  LSQ_OPTIONS(PeakOptions, count, shape, baseline, sign, centres, robust);
  LSQ_RESULT(FoundPeaks, count, parameters, bounds, origin, atLimit);
  expose<findPeaks>("findPeaks");
}

EMSCRIPTEN_BINDINGS(sampling) {
  LSQ_OPTIONS(Population, truth, noise, seed);
  LSQ_RESULT(DrawnSample, x, y);
  LSQ_RESULT(Scatter, values, means, spreads);
  LSQ_RESULT(Resampling, truth, curves, coefficients, biasSquared, variance, error, unsettled);
  LSQ_RESULT(Coverage, truth, samples, misses);
  expose<coverage>("coverage");
  expose<normalQuantiles>("normalQuantiles");
  expose<drawSample>("drawSample");
  expose<resample>("resample");
  expose<simplestWithLowestError>("simplestWithLowestError");
}

EMSCRIPTEN_BINDINGS(descent) {
  registerEnums<Basis, Stop, Diagnosis>();
  register_type<std::vector<CoordinateStep>>("CoordinateStep[]");
  LSQ_OPTIONS(DescentOptions, method, learningRate, batchSize, epochs, decay, momentum, tolerance,
              shuffle, sequential, seed, basis, start, startInBasis, optimum, frameEvery,
              everyUpdate);
  LSQ_OPTIONS(Surface, hessian, ridgeHessian, thresholds, optimum, optimumGradient, weight);
  LSQ_OPTIONS(Plane, centre, across, up, xs, ys, paired);
  LSQ_OPTIONS(Range, from, to, step);
  LSQ_RESULT(Extent, axes, radii, centre);
  LSQ_RESULT(Run, epochs, losses, gaps, coefficients, positions, rows, stop, diagnosis, basis,
             learningRate, decay, batchSize, fullBatch, updates, lowestLoss, condition,
             stableLearningRate, rateLimit, structure, extent, surface, curve);
  LSQ_RESULT(Move, direction, rate, effectiveRate, mean, square);
  LSQ_RESULT(CoordinateStep, before, slopes, pull, gradient, feature, residual, move, threshold,
             after);
  LSQ_RESULT(Step, epoch, row, learningRate, damping, update, coordinates);
  LSQ_RESULT(Landscape, gaps, contours, pointGaps, unpenalized, rssContour, budget);
  LSQ_RESULT(GridSearch, slope, intercept, loss, distance, slopes, intercepts);
  LSQ_RESULT(DescentSuggestion, epochs, everyUpdate, basis, startHeight);
  expose<descend>("descend");
  expose<explainStep>("explainStep");
  expose<traceLandscape>("traceLandscape");
  expose<mapLoss>("mapLoss");
  expose<gridSearch>("gridSearch");
  expose<suggestDescent>("suggestDescent");
}

}  // namespace lsq::js
