#include "statistics/series_differences.hpp"

#include <algorithm>

#include "fit/single_series.hpp"
#include "series/joint_problem.hpp"
#include "statistics/distributions.hpp"

namespace lsq {
namespace {

std::vector<int> foundSeries(const SeriesFit& fit) {
  std::vector<int> found;
  for (int series = 0; series < std::ssize(fit.series); ++series) {
    if (fit.series[series].found()) found.push_back(series);
  }
  return found;
}

/// The fit of the same series with one more parameter shared.
class SharedFit {
 public:
  SharedFit(const SeriesFit& fit, const DifferenceTest& test, int parameter,
            const Progress& progress)
      : fit_(&fit),
        layout_(&fit.predictor.layout()),
        found_(foundSeries(fit)),
        parameter_(parameter),
        startsFromEach_(areFew() && test.rows->size() <= 10'000),
        problem_(fit.predictor, *test.rows,
                 {.noise = test.noise,
                  .scatter = fit.noise ? fit.noise->scatter : 1,
                  .alsoShared = parameter,
                  .tolerance = areFew() ? 1e-10 : 1e-5},
                 progress),
        best_(fit.parameters) {}

  /// Goes downhill from the fit, with the shared value at the median of the series' own and, among
  /// a few short series, at each of them.
  void descend() {
    Vector values(std::ssize(found_));
    for (Index k = 0; k < values.size(); ++k) values[k] = best_[termOf(found_[k])];
    best_[termOf(found_[0])] = median(values, Vector::Ones(values.size()));
    descendFrom(best_);
    for (Index k = 0; k < values.size() && startsFromEach_; ++k) {
      Vector start = fit_->parameters;
      start[termOf(found_[0])] = values[k];
      descendFrom(start);
    }
  }

  /// Looks in other valleys: from each series' whole curve, and by a search of each series.
  void search(SingleSeriesFitter& fitter) {
    for (std::size_t k = 0; k < found_.size() && startsFromEach_; ++k) {
      Vector start = fit_->parameters;
      for (const int other : found_)
        layout_->set(start, other, layout_->of(fit_->parameters, found_[k]));
      descendFrom(overlaid(start, fit_->predictor.fixed()));
    }
    Vector start = best_;
    for (const int series : found_) {
      Vector fixed = layout_->of(fit_->predictor.fixed(), series);
      for (int k = 0; k < fixed.size(); ++k) {
        if (k == parameter_ || layout_->isShared(k)) fixed[k] = best_[layout_->term(k, found_[0])];
      }
      layout_->set(start, series, fitter.search(series, fixed).parameters);
    }
    descendFrom(start);
  }

  [[nodiscard]] Difference testedBy(const DifferenceTest& test) const {
    const int extra = static_cast<int>(found_.size()) - 1;
    Difference difference{
        .parameter = parameter_, .degreesOfFreedom = extra, .coefficients = best_};
    const double rise = std::max(lowest_ - test.lowest, 0.0);
    if (rise == infinity) return difference;
    if (test.freedom == infinity) {
      difference.chiSquared = rise;
      difference.p = chiSquaredTail(rise, extra);
    } else if (test.variance > 0) {
      difference.fValue = rise / extra / test.variance;
      difference.p = fTail(difference.fValue, extra, test.freedom);
    } else if (rise > 1e-18 * test.rows->totalSquares()) {
      difference.p = 0;
    }
    return difference;
  }

 private:
  [[nodiscard]] bool areFew() const { return found_.size() <= 8; }
  [[nodiscard]] int termOf(int series) const { return layout_->term(parameter_, series); }

  /// The shared value starts at the first series' term.
  void descendFrom(Vector terms) {
    const double loss = problem_.descend(terms);
    if (loss >= lowest_) return;
    lowest_ = loss;
    best_ = std::move(terms);
  }

  const SeriesFit* fit_;
  const SeriesLayout* layout_;
  std::vector<int> found_;
  int parameter_;
  bool startsFromEach_;  ///< Whether a descent from each series' values can be afforded.
  JointProblem problem_;
  Vector best_;
  double lowest_ = infinity;
};

/// Whether the parameter is a place on some axis, as c is in x - c or in sin(x + c), so that the
/// ratio of two values depends on where 0 is. K in x / (K + x) is a scale.
bool isLocation(const Formula& formula, int parameter) {
  std::vector<int> inDivisor(formula.root + 1, 0);
  const auto isParameter = [&](int k) {
    return formula.nodes[k].op == Op::parameter && formula.nodes[k].value == parameter;
  };
  for (int k = formula.root; k >= 0; --k) {
    const Node& node = formula.nodes[k];
    if (node.op == Op::divide) inDivisor[node.right] = 1;
    if (node.op == Op::add && inDivisor[k] != 0) {
      inDivisor[node.left] = inDivisor[node.right] = 1;
    } else if (node.op == Op::add || node.op == Op::subtract) {
      if (isParameter(node.left) || isParameter(node.right)) return true;
    }
  }
  return formula.atJumps()[parameter];
}

}  // namespace

std::vector<Difference> testDifferences(const SeriesFit& fit, const DifferenceTest& test,
                                        const Progress& progress) {
  const SeriesLayout& layout = fit.predictor.layout();
  const std::vector<int> found = foundSeries(fit);
  SingleSeriesFitter fitter(fit.predictor, *test.rows, test.noise, {.formula = fit.model.formula},
                            progress);
  std::vector<Difference> differences;
  for (int k = 0; k < layout.parameters() && found.size() > 1; ++k) {
    const auto isFree = [&](int series) { return fit.predictor.isFree(layout.term(k, series)); };
    if (layout.isShared(k) || !std::ranges::all_of(found, isFree)) continue;
    SharedFit shared(fit, test, k, progress);
    shared.descend();
    Difference& difference = differences.emplace_back(shared.testedBy(test));
    if (fit.predictor.nonlinear().empty()) continue;
    // Like a profile, the test stays in the fit's valley. But a difference must not be claimed if
    // another valley shows it to be in doubt.
    shared.search(fitter);
    Difference searched = shared.testedBy(test);
    if (searched.p > 0.001 || std::isnan(difference.p)) difference = std::move(searched);
  }
  return differences;
}

std::vector<Quantity> chooseContrasts(const SeriesFit& fit, Inference& result) {
  const std::vector<int> found = foundSeries(fit);
  std::vector<Quantity> contrasts;
  if (found.size() != 2) return contrasts;
  const SeriesPredictor& predictor = fit.predictor;
  for (Difference& difference : result.differences) {
    const int first = predictor.layout().term(difference.parameter, found[0]);
    const int second = predictor.layout().term(difference.parameter, found[1]);
    // A factor that may well be 0 has no ratio worth giving.
    const double errors = std::ranges::contains(predictor.linear(), first) ? 2 : 0;
    const auto isPositive = [&](int j) {
      return fit.parameters[j] > errors * result.standardErrors[j];
    };
    difference.isRatio = isPositive(first) && isPositive(second) &&
                         !isLocation(predictor.single().formula(), difference.parameter);
    std::vector<std::string> names(fit.parameters.size());
    names[first] = "a";
    names[second] = "b";
    contrasts.emplace_back(difference.isRatio ? "b/a" : "b-a", names, fit.parameters.size());
  }
  return contrasts;
}

void collectContrasts(std::size_t count, bool wereProfiled, double critical, Inference& result) {
  for (; count > 0; --count) {
    Difference& difference = result.differences[count - 1];
    Inferred& contrast = difference.contrast = result.quantities.back();
    result.quantities.pop_back();
    if (wereProfiled || !difference.isRatio) continue;
    const double margin = critical * contrast.error;
    const double factor = std::exp(margin / contrast.value);
    contrast.interval =
        Interval::between(contrast.value / factor, contrast.value * factor, contrast.value, margin);
  }
}

}  // namespace lsq
