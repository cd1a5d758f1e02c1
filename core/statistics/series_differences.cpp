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

/// The fit of the same series with one more parameter shared. If it stopped short of its minimum, a
/// difference would be reported where there is none, so it is searched for as any fit is.
class SharedFit {
 public:
  SharedFit(const SeriesFit& fit, const DifferenceTest& test, int parameter,
            const Progress& progress)
      : fit_(&fit),
        layout_(&fit.predictor.layout()),
        found_(foundSeries(fit)),
        parameter_(parameter),
        problem_(fit.predictor, *test.rows,
                 {.noise = test.noise,
                  .scatter = fit.noise ? fit.noise->scatter : 1,
                  .alsoShared = parameter,
                  .tolerance = areFew() ? 1e-10 : 1e-5},
                 progress),
        best_(fit.parameters) {}

  double lowestLoss(SingleSeriesFitter& fitter) {
    Vector values(std::ssize(found_));
    for (Index k = 0; k < values.size(); ++k) values[k] = best_[termOf(found_[k])];
    best_[termOf(found_[0])] = median(values, Vector::Ones(values.size()));
    descendFrom(best_);
    for (std::size_t k = 0; k < found_.size() && areFew(); ++k) startAtSeries(found_[k]);
    if (!fit_->predictor.nonlinear().empty()) searchEachSeries(fitter);
    return lowest_;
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

  /// Starts from this series' value of the parameter, and then from its whole curve.
  void startAtSeries(int series) {
    Vector terms = fit_->parameters;
    terms[termOf(found_[0])] = terms[termOf(series)];
    descendFrom(terms);
    for (const int other : found_)
      layout_->set(terms, other, layout_->of(fit_->parameters, series));
    descendFrom(overlaid(terms, fit_->predictor.fixed()));
  }

  void searchEachSeries(SingleSeriesFitter& fitter) {
    Vector terms = best_;
    for (const int series : found_) {
      Vector held = layout_->of(fit_->predictor.fixed(), series);
      for (int k = 0; k < held.size(); ++k) {
        if (k == parameter_ || layout_->isShared(k)) held[k] = best_[layout_->term(k, found_[0])];
      }
      layout_->set(terms, series, fitter.search(series, held).parameters);
    }
    descendFrom(terms);
  }

  const SeriesFit* fit_;
  const SeriesLayout* layout_;
  std::vector<int> found_;
  int parameter_;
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
  const int extra = static_cast<int>(found.size()) - 1;
  SingleSeriesFitter fitter(fit.predictor, *test.rows, test.noise, {.formula = fit.model.formula},
                            progress);
  std::vector<Difference> differences;
  for (int k = 0; k < layout.parameters() && extra > 0; ++k) {
    const auto isFree = [&](int series) { return fit.predictor.isFree(layout.term(k, series)); };
    if (layout.isShared(k) || !std::ranges::all_of(found, isFree)) continue;
    Difference& difference =
        differences.emplace_back(Difference{.parameter = k, .degreesOfFreedom = extra});
    const double rise =
        std::max(SharedFit(fit, test, k, progress).lowestLoss(fitter) - test.lowest, 0.0);
    if (rise == infinity) continue;
    if (test.freedom == infinity) {
      difference.chiSquared = rise;
      difference.p = chiSquaredTail(rise, extra);
    } else if (test.variance > 0) {
      difference.fValue = rise / extra / test.variance;
      difference.p = fTail(difference.fValue, extra, test.freedom);
    } else if (rise > 1e-18 * test.rows->totalSquares()) {
      difference.p = 0;
    }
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
