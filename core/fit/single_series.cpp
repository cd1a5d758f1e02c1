#include "fit/single_series.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "fit/formula_fit.hpp"
#include "formula/tokens.hpp"
#include "search/search_rows.hpp"
#include "series/series_data.hpp"

// NOLINTBEGIN(*-unchecked-optional-access): the model has a formula
namespace lsq {
namespace {

/// Whether a refusal is about the rows that were given, so that other series may still be fitted.
bool isAboutRows(const Error& error) {
  static constexpr auto codes = std::to_array<std::string_view>(
      {"undefinedRow", "curveSign", "resultRange", "descentRange", "coefficientRange"});
  return std::ranges::contains(codes, std::string_view(error.code));
}

SeriesOutcome outcomeOf(Outcome outcome) {
  if (outcome == Outcome::notUnique) return SeriesOutcome::notUnique;
  if (outcome == Outcome::atInfinity) return SeriesOutcome::atInfinity;
  return outcome == Outcome::notConverged ? SeriesOutcome::notConverged : SeriesOutcome::found;
}

/// Two non-linear parameters can place a step or a peak on any chance bump. This says whether there
/// are two, and one of them is smaller than its standard error.
bool isVague(const FormulaFit& fitted, double variance) {
  const FormulaPredictor& predictor = fitted.predictor;
  if (predictor.nonlinear().size() < 2) return false;
  const Progress quiet;
  const Matrix root =
      Residuals(predictor, fitted.rows, quiet).linearize(fitted.parameters).inverseRoot();
  for (Index j = std::ssize(predictor.linear()); j < root.rows(); ++j) {
    const double error = std::sqrt(variance) * safeNorm(Vector(root.row(j)));
    if (error > std::abs(fitted.parameters[predictor.free()[j]])) return true;
  }
  return false;
}

/// The chi-squared that noise exceeds once in 1,000 times, after Wilson and Hilferty (1931).
/// 3.09 is the normal deviate that is exceeded as often.
double rareChiSquared(double freedom) {
  const double variance = 2 / (9 * freedom);
  return freedom * std::pow(1 - variance + 3.09 * std::sqrt(variance), 3);
}

/// The formula with the named parameter turned into one more input.
void makeInput(FormulaModel& formula, const std::string& parameter) {
  // No parameter's name has a bracket, so this one cannot be mistaken for a part of another.
  const std::string input = parameter + "[]";
  std::string text;
  std::size_t copied = 0;
  for (const Token& token : tokenize(formula.text, formula.inputs)) {
    if (token.kind != TokenKind::name) continue;
    text += formula.text.substr(copied, token.from - copied);
    text += token.text == parameter ? '"' + input + '"' : token.text;
    copied = token.to;
  }
  formula.text = text + formula.text.substr(copied);
  formula.inputs.push_back(input);
}

}  // namespace

SingleSeriesFitter::SingleSeriesFitter(const SeriesPredictor& predictor, const Rows& rows,
                                       const Noise* noise, const Model& model,
                                       const Progress& progress)
    : predictor_(&predictor),
      rows_(&rows),
      noise_(noise),
      progress_(&progress),
      model_(model),
      start_(overlaid(Vector::Constant(predictor.layout().terms(), noValue), model.formula->start)),
      weighted_(noise != nullptr ? Observations::firstRows(rows, *noise) : rows),
      members_(rowsBySeries(rows.x, predictor.layout().series())),
      scatters_(members_.size()) {
  model_.series.reset();
  model_.bounds.reset();
  model_.formula->start = model_.formula->fixed = {};
}

std::vector<SeriesResult> SingleSeriesFitter::blankResults() const {
  std::vector<SeriesResult> results(members_.size());
  for (std::size_t series = 0; series < members_.size(); ++series) {
    results[series].rows = static_cast<int>(members_[series].size());
    if (results[series].rows > 0)
      results[series].totalSquares = weighted_.pick(members_[series]).totalSquares();
  }
  return results;
}

SingleFit SingleSeriesFitter::search(int series, const Vector& fixed, bool evenIfFew) {
  const Index needed =
      evenIfFew ? 1 : std::ranges::count_if(fixed, [](double v) { return std::isnan(v); });
  if (std::ssize(members_[series]) < std::max<Index>(needed, 1)) return {};
  const Vector start = predictor_->layout().of(start_, series);
  if (!model_.allowsSearch() && overlaid(start, fixed).hasNaN())
    return {.outcome = SeriesOutcome::undefined};
  return follow(series, fixed, start);
}

SingleFit SingleSeriesFitter::follow(int series, const Vector& fixed, const Vector& start) {
  (*progress_)(0);
  const Rows rows = rows_->pick(members_[series]);
  Model model = model_;
  model.formula->fixed = fixed;
  model.formula->start = start;
  if (!predictor_->bounds().empty())
    model.bounds = predictor_->layout().of(predictor_->bounds(), series);
  try {
    const FormulaFit fitted(SeriesData(rows, noise_), model, *progress_);
    const double variance = fitted.rss / static_cast<double>(rows.size() - fitted.check.rank);
    scatters_[series] = {.aboutMean = fitted.rows.totalSquares(),
                         .aboutCurve = std::fmin(variance, scatters_[series].aboutCurve),
                         .isVague = isVague(fitted, variance)};
    return {.parameters = fitted.parameters,
            .outcome = outcomeOf(fitted.check.outcome),
            .undetermined = fitted.check.undetermined,
            .loss = fitted.loss};
  } catch (Error& error) {
    if (!isAboutRows(error)) throw;
    if (error.row >= 0) error.row = rows.places[error.row];
    if (!firstRefusal_) firstRefusal_ = error;
    scatters_[series] = {};
    return {.outcome = SeriesOutcome::undefined};
  }
}

Vector SingleSeriesFitter::fitPooled() const try {
  const SeriesLayout& layout = predictor_->layout();
  const Index inputs = rows_->x.cols() - 1;
  Model model = model_;
  Matrix x = Matrix::Zero(rows_->size(), inputs + layout.parameters());
  std::copy_n(rows_->x.data(), rows_->size() * inputs, x.data());
  std::vector<int> kept;
  for (int k = 0; k < layout.parameters(); ++k) {
    const Index column = std::ssize(model.formula->inputs);
    for (Index i = 0; i < x.rows(); ++i)
      x(i, column) = predictor_->fixed()[layout.term(k, seriesAt(rows_->x, i))];
    const Vector values = x.col(column);
    if (values.hasNaN() || values.minCoeff() == values.maxCoeff()) {
      kept.push_back(k);
    } else {
      makeInput(*model.formula, predictor_->single().formula().parameters[k]);
    }
  }
  x.conservativeResize(Eigen::NoChange, std::ssize(model.formula->inputs));
  const int first = seriesAt(rows_->x, 0);
  const auto keptOf = [&](const Vector& terms) {
    const Vector all = layout.of(terms, first);
    Vector values(std::ssize(kept));
    for (Index k = 0; k < values.size(); ++k) values[k] = all[kept[k]];
    return values;
  };
  model.formula->fixed = keptOf(predictor_->fixed());
  model.formula->start = keptOf(start_);
  const Bounds& bounds = predictor_->bounds();
  if (!bounds.empty()) model.bounds = {.lows = keptOf(bounds.lows), .highs = keptOf(bounds.highs)};
  const FormulaFit fitted(Table(x, weighted_.y, weighted_.weights), model, *progress_);
  return moved(Vector::Zero(layout.parameters()), kept, fitted.parameters);
} catch (const Error& error) {
  if (!isAboutRows(error)) throw;
  return {};
}

void SingleSeriesFitter::markFlat(std::vector<SeriesResult>& results) const {
  // The typical scatter is not known without the series that have no start.
  if (!model_.allowsSearch()) return;
  std::vector<Weighted> variances;
  for (const SeriesScatter& each : scatters_) {
    if (std::isfinite(each.aboutCurve))
      variances.push_back({.value = each.aboutCurve, .weight = 1});
  }
  const double typical = variances.empty() ? 0 : weightedMedian(variances).value;
  for (std::size_t series = 0; series < results.size(); ++series) {
    SeriesResult& result = results[series];
    const SeriesScatter& scatter = scatters_[series];
    const bool isDoubtful = result.found() ? scatter.isVague : result.lacksMinimum();
    if (!isDoubtful || result.rows < 3) continue;
    if (scatter.aboutMean > typical * rareChiSquared(result.rows - 1)) continue;
    // Where the formula suits no series, the typical scatter is more than noise.
    const Rows ordered = searchedRows(weighted_.pick(members_[series]));
    const Vector centred = ordered.y - Vector::Constant(ordered.size(), ordered.y.mean());
    if (scatter.aboutMean > 0 && result.rows >= 30 && showsPattern(ordered, centred)) continue;
    result.outcome = SeriesOutcome::flat;
    result.undetermined.clear();
  }
}

void SingleSeriesFitter::refuseIfAllUndefined(const std::vector<SeriesResult>& results) const {
  const auto wasFitted = [](const SeriesResult& each) {
    return each.outcome != SeriesOutcome::undefined && each.outcome != SeriesOutcome::tooFewRows;
  };
  if (firstRefusal_ && std::ranges::none_of(results, wasFitted)) throw Error(*firstRefusal_);
}

}  // namespace lsq
// NOLINTEND(*-unchecked-optional-access)
