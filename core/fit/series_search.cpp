#include "fit/series_search.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/random.hpp"
#include "fit/single_series.hpp"
#include "robust/absolute.hpp"
#include "robust/reweighted.hpp"
#include "robust/winsorized.hpp"
#include "series/joint_problem.hpp"

namespace lsq {
namespace {

/// So many series fix the shared parameters well enough that the others cannot move them far.
constexpr int enoughSeries = 8;

int countFound(const SeriesMinimum& minimum) {
  return static_cast<int>(std::ranges::count_if(minimum.series, &SeriesResult::found));
}

class SeriesSearch {
 public:
  SeriesSearch(const SeriesPredictor& predictor, const Rows& rows, const Noise* noise,
               const Model& model, const Progress& progress)
      : predictor_(&predictor),
        layout_(&predictor.layout()),
        rows_(&rows),
        noise_(noise),
        model_(&model),
        tick_([this, &progress](double /*share*/) {
          if (progress) progress(done_);
        }),
        fitter_(predictor, rows, noise, model, tick_),
        at_{.terms = overlaid(fitter_.start(), predictor.fixed()),
            .series = fitter_.blankResults()} {
    for (const int term : predictor.free()) {
      if (layout_->isShared(layout_->parameterOf(term))) sharedTerms_.push_back(term);
    }
  }

  SeriesMinimum run() {
    const auto hasNoStart = [&](int term) { return std::isnan(at_.terms[term]); };
    at_.searched =
        model_->allowsSearch() && std::ranges::any_of(predictor_->nonlinear(), hasNoStart);
    if (model_->allowsSearch() && std::ranges::any_of(sharedTerms_, hasNoStart)) startSharedTerms();
    for (int series = 0; series < layout_->series(); ++series) {
      done_ = 0.1 + 0.7 * series / layout_->series();
      keep(series, fitter_.search(series, fixedFor(series)));
    }
    fitter_.markFlat(at_.series);
    const bool scatterIsPooled = noise_ != nullptr && noise_->yErrors == YErrors::scatter;
    if (!sharedTerms_.empty() || takesDelta(model_->loss) || scatterIsPooled)
      descendAndReconsider();
    if (!sharedTerms_.empty() && countFound(at_) < enoughSeries) retryFailedTogether();
    if (countFound(at_) == 0) fitter_.refuseIfAllUndefined(at_.series);
    return at_;
  }

 private:
  /// The values at which a search of one series fixes its parameters, and NaN for its own.
  [[nodiscard]] Vector fixedFor(int series) const {
    Vector fixed = layout_->of(predictor_->fixed(), series);
    for (const int term : sharedTerms_) fixed[layout_->parameterOf(term)] = at_.terms[term];
    return fixed;
  }

  void keep(int series, const SingleFit& fitted) {
    at_.series[series].outcome = fitted.outcome;
    at_.series[series].undetermined = fitted.undetermined;
    layout_->set(at_.terms, series, fitted.parameters);
  }

  /// Fits series alone, in a random order, until enough are found. One that is not fitted, or is
  /// flat, has no parameters.
  std::vector<SingleFit> fitSomeAlone() {
    std::vector<SingleFit> alone(layout_->series());
    std::vector<int> order = countTo(layout_->series());
    Random(0).shuffle(order);
    order.resize(std::min(layout_->series(), 4 * enoughSeries));
    for (const int series : order) {
      if (countFound(at_) == enoughSeries) break;
      alone[series] = fitter_.search(series, layout_->of(predictor_->fixed(), series), true);
      at_.series[series].outcome = alone[series].outcome;
    }
    fitter_.markFlat(at_.series);
    const bool hasEnough = countFound(at_) >= 3;
    for (const int series : order) {
      const SeriesResult& result = at_.series[series];
      if (result.outcome == SeriesOutcome::flat || (hasEnough && !result.found()))
        alone[series].parameters = {};
    }
    return alone;
  }

  /// Tries the shared values of each series that was fitted alone, and where those are few, of one
  /// curve through all the rows. It keeps those from which these series descend the lowest.
  void startSharedTerms() {
    const std::vector<SingleFit> alone = fitSomeAlone();
    std::vector<Vector> candidates;
    if (countFound(at_) < 3) candidates.push_back(fitter_.fitPooled());
    for (const SingleFit& each : alone) candidates.push_back(each.parameters);
    std::erase_if(candidates, [](const Vector& each) { return each.size() == 0; });
    std::vector<int> indexes;
    for (int i = 0; i < rows_->size(); ++i) {
      if (alone[seriesAt(rows_->x, i)].parameters.size() > 0) indexes.push_back(i);
    }
    const Rows sample = indexes.empty() ? *rows_ : rows_->pick(indexes);
    JointProblem problem(*predictor_, sample, {.noise = noise_, .tolerance = 1e-6}, tick_);
    double lowest = infinity;
    for (const Vector& candidate : candidates) {
      Vector terms = at_.terms;
      for (int series = 0; series < layout_->series(); ++series)
        layout_->set(terms, series,
                     at_.series[series].found() ? alone[series].parameters : candidate);
      for (const int term : sharedTerms_) terms[term] = candidate[layout_->parameterOf(term)];
      terms = overlaid(terms, predictor_->fixed());
      const Vector start = terms;
      const double loss = std::min(problem.descend(terms), largestDouble);
      if (loss >= lowest * (1 - 1e-5)) continue;
      lowest = loss;
      // An outlier would pull least squares away from the values that a robust fit has found.
      if (model_->loss != Loss::squared) terms = start;
      for (const int term : sharedTerms_) at_.terms[term] = terms[term];
    }
  }

  /// Descends, and judges each series again at the new shared values, until the same ones are
  /// found.
  void descendAndReconsider() {
    descend();
    for (int round = 0; round < 5; ++round) {
      const std::vector<int> before = at_.foundAmong(*rows_);
      for (int series = 0; series < layout_->series(); ++series) reconsider(series, round == 0);
      fitter_.markFlat(at_.series);
      descend();
      if (at_.foundAmong(*rows_) == before) return;
    }
  }

  void reconsider(int series, bool searchesAgain) {
    const bool wasFound = at_.series[series].found();
    const Vector fixed = fixedFor(series);
    SingleFit best;
    if (wasFound) best = fitter_.follow(series, fixed, layout_->of(at_.terms, series));
    if (searchesAgain && (!wasFound || layout_->series() <= enoughSeries)) {
      SingleFit other = fitter_.search(series, fixed);
      if (!wasFound || other.loss < best.loss * (1 - 1e-6)) best = std::move(other);
    }
    if (wasFound || searchesAgain) keep(series, best);
  }

  /// A series may have failed only because the others had the shared parameters to themselves.
  void retryFailedTogether() {
    const SeriesMinimum before = at_;
    for (SeriesResult& result : at_.series) {
      if (result.lacksMinimum()) result.outcome = SeriesOutcome::found;
    }
    if (countFound(at_) > countFound(before)) descendAndReconsider();
    if (countFound(at_) <= countFound(before)) at_ = before;
  }

  void descend() {
    const Rows rows = rows_->pick(at_.foundAmong(*rows_));
    if (rows.size() == 0) return;
    if (takesDelta(model_->loss)) {
      reweight(rows);
    } else if (model_->loss == Loss::absolute) {
      descendAbsolute(rows);
    } else if (noise_ != nullptr) {
      descendWithNoise(rows);
    } else {
      JointProblem(*predictor_, rows, {}, tick_).descend(at_.terms);
    }
  }

  void descendAbsolute(const Rows& rows) {
    const SeriesPredictor found = predictor_->withFixed(at_.failedTerms(*layout_));
    Winsorized winsorized(rows);
    do {
      Residuals residuals(found, winsorized.rows(), tick_);
      const AbsoluteFit fit = fitAbsolute(residuals, at_.terms);
      at_.terms = fit.parameters;
      at_.outcome = fit.outcome;
    } while (!winsorized.confirm(residualsAt(found, winsorized.rows(), at_.terms), 0));
  }

  void descendWithNoise(const Rows& rows) {
    Observations observations(*predictor_, rows, *noise_);
    const Index freedom =
        rows.size() - std::ssize(predictor_->withFixed(at_.failedTerms(*layout_)).free());
    observations.estimateScatter(at_.terms, freedom);
    for (int round = 0; round < 100; ++round) {
      at_.scatter = observations.model().scatter;
      JointProblem(*predictor_, rows, {.noise = noise_, .scatter = at_.scatter}, tick_)
          .descend(at_.terms);
      if (observations.estimateScatter(at_.terms, freedom) < 1e-9) break;
    }
  }

  /// Iteratively reweighted least squares, with one delta for all the series.
  void reweight(const Rows& rows) {
    Vector fitted = predictor_->values(rows.x, at_.terms);
    at_.outcome = Outcome::notConverged;
    for (int step = 0; step < 1000 && at_.outcome != Outcome::found; ++step) {
      const double rounding = 100 * epsilon * std::sqrt(rows.squares(fitted) / rows.weight());
      const double usual = std::max({usualDelta(rows, rows.y - fitted), 1e4 * rounding, 1e-150});
      // Delta follows the residuals at first, and is then held in case it never settles.
      if (step < 200) at_.delta = model_->delta.value_or(usual);
      const Rows working = cappedRows(rows, fitted, {.loss = model_->loss, .delta = at_.delta});
      JointProblem(*predictor_, working, {}, tick_).descend(at_.terms);
      const Vector next = predictor_->values(rows.x, at_.terms);
      const double change = std::sqrt(rows.squares(next - fitted) / rows.weight());
      if (change <= 1e-8 * usual + rounding) at_.outcome = Outcome::found;
      fitted = next;
    }
    fitter_.setDelta(at_.delta);
  }

  const SeriesPredictor* predictor_;
  const SeriesLayout* layout_;
  const Rows* rows_;
  const Noise* noise_;
  const Model* model_;
  double done_ = 0;
  Progress tick_;  ///< Reports `done_`, whatever share it is given.
  SingleSeriesFitter fitter_;
  SeriesMinimum at_;
  std::vector<int> sharedTerms_;  ///< Those that are free.
};

}  // namespace

std::vector<int> SeriesMinimum::foundAmong(const Rows& rows) const {
  std::vector<int> indexes;
  for (int i = 0; i < rows.size(); ++i) {
    if (series[seriesAt(rows.x, i)].found()) indexes.push_back(i);
  }
  return indexes;
}

std::vector<int> SeriesMinimum::failedTerms(const SeriesLayout& layout) const {
  const bool anyFound = countFound(*this) > 0;
  std::vector<int> failed;
  for (int j = 0; j < layout.terms(); ++j) {
    if (!(layout.isShared(layout.parameterOf(j)) ? anyFound : series[layout.seriesOf(j)].found()))
      failed.push_back(j);
  }
  return failed;
}

SeriesMinimum findSeriesMinimum(const SeriesPredictor& predictor, const Rows& rows,
                                const Noise* noise, const Model& model, const Progress& progress) {
  if (model.loss == Loss::absolute && !predictor.nonlinear().empty())
    throw Error("absoluteNonlinear", "loss");
  // The simplex method works on a column for every term.
  if (model.loss == Loss::absolute && model.series && !model.series->shared.empty())
    requireWithinLimit("robustTerms", predictor.layout().terms(), limits::robustTerms);
  return SeriesSearch(predictor, rows, noise, model, progress).run();
}

}  // namespace lsq
