#include <algorithm>

#include "common/random.hpp"
#include "series/joint_problem.hpp"
#include "statistics/estimate.hpp"
#include "statistics/sandwich.hpp"
#include "statistics/series_differences.hpp"

namespace lsq {
namespace {

/// Up to here a matrix over all the terms is formed.
constexpr Index mostDenseTerms = 100;
/// The profiles of all the terms take about a second when rows x terms^3 is this large.
constexpr double mostProfileWork = 2e7;

/// The covariance of several series is kept as JointProblem::compactRoot, which is linear in their
/// number. The scatter is pooled, and a term at its bound counts as fixed.
class SeriesEstimate final : public Estimate {
 public:
  SeriesEstimate(const Data& data, const Model& model, const InferenceOptions& options,
                 const Progress& progress)
      : fit_(data, model, progress) {
    addOutcomeAndSquares(fit_.rows, fit_.check, fit_.rss);
    result.obstacle = obstacleFor(fit_.obstacle(), options);
    result.atBound = fit_.atBound;
    result.coefficients = fit_.parameters;
    result.series = fit_.series;
    if (result.obstacle != Obstacle::none) return;

    const SeriesPredictor interior = fit_.predictor.withFixed(fit_.atBound);
    const Formula& formula = interior.single().formula();
    const auto isConstant = [&](int j) { return formula.isConstantTerm(layout().parameterOf(j)); };
    addScatter(fit_.rows.size(), formula, std::ranges::any_of(interior.linear(), isConstant));
    nameTerms(model.series.value().names);  // NOLINT(*-unchecked-optional-access)
    isLinear = fit_.predictor.nonlinear().empty();
    if (fit_.noise) scatter = fit_.noise->scatter;
    const auto terms = static_cast<double>(layout().terms());
    isLarge = terms > mostDenseTerms;
    canProfile = !isLarge &&
                 static_cast<double>(fit_.rows.size()) * terms * terms * terms <= mostProfileWork;

    const Progress tick = [&](double /*share*/) {
      if (progress) progress(0.95);
    };
    const double variance = fit_.rss / result.degreesOfFreedom;
    DifferenceTest test{.rows = &fit_.measured,
                        .noise = data.noise(),
                        .lowest = fit_.loss,
                        .variance = options.knownErrors ? 1 : variance,
                        .freedom = options.knownErrors ? infinity : result.degreesOfFreedom};
    Rows rows = fit_.rows;
    if (model.loss != Loss::squared && !fit_.check.perfect) {
      makeSandwichRows(rows);
      test = {.rows = &rows, .lowest = 0, .variance = 1, .freedom = test.freedom};
    }
    JointProblem problem(interior, rows, {}, tick);
    sharedRows_ = problem.sharedCount();
    compact_ = problem.compactRoot(fit_.parameters);
    if (options.influence) {
      Rows weighted = fit_.rows;
      weighted.weights = rows.weights;
      addInfluence(weighted, bandAt(rows.x), data.rows());
    }
    compact_ *= std::sqrt(test.variance);
    addErrors();
    if (options.differences) result.differences = testDifferences(fit_, test, tick);
    contrasts = chooseContrasts(fit_, result);
  }

  [[nodiscard]] Band at(const Data& x) const override { return bandAt(Rows::all(x).x); }
  [[nodiscard]] double slopeAt(double /*x*/, double /*width*/) const override { return noValue; }

  [[nodiscard]] SolverView solverView() const override {
    return {.predictor = std::make_unique<SeriesPredictor>(fit_.predictor),
            .rows = fit_.rows,
            .parameters = fit_.parameters};
  }

  [[nodiscard]] Measured propagate(const Quantity& quantity) const override {
    Vector gradient;
    const double value = quantity.at(fit_.parameters, gradient);
    Vector parts = Vector::Zero(sharedRows_ + layout().series() * ownRows());
    for (int j = 0; j < gradient.size(); ++j) {
      if (gradient[j] == 0) continue;
      if (std::isnan(root(0, j))) return {.value = value, .error = noValue};
      addColumn(j, gradient[j], parts.data());
    }
    return {.value = value, .error = std::isnan(value) ? noValue : safeNorm(parts)};
  }

  [[nodiscard]] std::unique_ptr<Estimate> ofSeries(int series) const override {
    return std::make_unique<OneSeries>(*this, series);
  }

 private:
  /// The curve of one series, as a function of its inputs alone.
  class OneSeries final : public Estimate {
   public:
    OneSeries(const SeriesEstimate& whole, int series) : whole_(&whole), series_(series) {
      periodic = whole.periodic;
    }

    [[nodiscard]] Band at(const Data& x) const override {
      return whole_->bandOf(series_, Rows::all(x).x);
    }
    [[nodiscard]] double slopeAt(double x, double /*width*/) const override {
      return slopeOf(whole_->fit_.predictor.single().formula(), x,
                     whole_->layout().of(whole_->fit_.parameters, series_));
    }
    [[nodiscard]] SolverView solverView() const override { return {}; }

   private:
    const SeriesEstimate* whole_;
    int series_;
  };

  [[nodiscard]] const SeriesLayout& layout() const { return fit_.predictor.layout(); }

  /// The most parameters that a series has to itself.
  [[nodiscard]] Index ownRows() const {
    Index count = 0;
    for (int k = 0; k < layout().parameters(); ++k) count += layout().isShared(k) ? 0 : 1;
    return count;
  }

  /// Adds a multiple of a term's column of the full root, in which each series has rows of its own.
  void addColumn(int term, double multiple, double* column) const {
    const Index own = ownRows();
    const Index offset = layout().seriesOf(term) * own;
    for (Index k = 0; k < sharedRows_ + own; ++k)
      column[k < sharedRows_ ? k : k + offset] += multiple * compact_(k, term);
  }

  void nameTerms(const std::vector<std::string>& series) {
    for (int j = 0; j < layout().terms(); ++j) {
      const int parameter = layout().parameterOf(j);
      names.push_back(fit_.predictor.single().formula().parameters[parameter]);
      if (!layout().isShared(parameter)) names.back() += "[" + series[layout().seriesOf(j)] + "]";
    }
  }

  /// Rows on the fitted curves, whose covariance under least squares is the robust fit's. Sharing a
  /// parameter on them is a Wald test that does not depend on how the parameter is written.
  void makeSandwichRows(Rows& rows) {
    const Vector fitted = fit_.predictor.values(rows.x, fit_.parameters);
    const SandwichWeights sandwich(rows, rows.y - fitted, fit_.check.rank, fit_.cost);
    result.residualStd = sandwich.scale;
    rows.weights = sandwich.weights;
    rows.y = fitted;
  }

  [[nodiscard]] Band bandOf(int series, const Matrix& x) const {
    const int count = layout().parameters();
    Matrix columns;
    fit_.predictor.single().evaluate(x, layout().of(fit_.parameters, series), countTo(count),
                                     columns);
    Matrix seriesRoot(count, count);
    for (int j = 0; j < count; ++j) {
      for (Index k = 0; k < count; ++k) seriesRoot(j, k) = compact_(k, layout().term(j, series));
    }
    return Band::of(columns, seriesRoot, 1);
  }

  [[nodiscard]] Band bandAt(const Matrix& x) const {
    const Rows places{.x = x,
                      .y = Vector::Zero(x.rows()),
                      .weights = Vector::Zero(x.rows()),
                      .places = countTo(static_cast<int>(x.rows()))};
    const std::vector<std::vector<int>> members = rowsBySeries(x, layout().series());
    Band band{.fitted = places.y, .errors = places.y};
    for (int series = 0; series < layout().series(); ++series) {
      const Band part = bandOf(series, places.pick(members[series]).x);
      band.fitted = moved(std::move(band.fitted), members[series], part.fitted);
      band.errors = moved(std::move(band.errors), members[series], part.errors);
    }
    return band;
  }

  void addErrors() {
    for (const int j : result.undetermined) compact_.col(j).setConstant(noValue);
    root = compact_;
    result.standardErrors = fit_.parameters;
    for (Index j = 0; j < root.cols(); ++j) result.standardErrors[j] = safeNorm(root.col(j));
    if (isLarge) return;
    root = Matrix::Zero(std::max<Index>(1, sharedRows_ + layout().series() * ownRows()),
                        layout().terms());
    for (int j = 0; j < root.cols(); ++j) addColumn(j, 1, &root(0, j));
    for (const int j : result.undetermined) root.col(j).setConstant(noValue);
  }

  SeriesFit fit_;
  Matrix compact_;
  Index sharedRows_ = 0;
};

}  // namespace

std::unique_ptr<Estimate> estimateSeries(const Data& data, const Model& model,
                                         const InferenceOptions& options,
                                         const Progress& progress) {
  return std::make_unique<SeriesEstimate>(data, model, options, progress);
}

}  // namespace lsq
