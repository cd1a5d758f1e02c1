#include "statistics/series_differences.hpp"

#include <algorithm>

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

/// The lowest loss with the parameter shared. The descent starts from the median of its values
/// and, among a few series, from each of them, since those far apart can each have a valley.
double lossIfShared(const SeriesFit& fit, const DifferenceTest& test, int parameter,
                    const std::vector<int>& found, const Progress& progress) {
  const SeriesLayout& layout = fit.predictor.layout();
  const Index count = std::ssize(found);
  Vector starts(count + 1);
  for (Index k = 0; k < count; ++k)
    starts[k + 1] = fit.parameters[layout.term(parameter, found[k])];
  starts[0] = median(starts.tail(count), Vector::Ones(count));
  const bool areFew = count <= 8;
  JointProblem problem(fit.predictor, *test.rows,
                       {.noise = test.noise,
                        .scatter = fit.noise ? fit.noise->scatter : 1,
                        .alsoShared = parameter,
                        .tolerance = areFew ? 1e-10 : 1e-5},
                       progress);
  double lowest = infinity;
  for (Index k = 0; k <= count && (areFew || (lowest == infinity && k < 8)); ++k) {
    Vector terms = fit.parameters;
    terms[layout.term(parameter, found[0])] = starts[k];
    lowest = std::min(lowest, problem.descend(terms));
  }
  return lowest;
}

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
  std::vector<Difference> differences;
  for (int k = 0; k < layout.parameters() && extra > 0; ++k) {
    const auto isFree = [&](int series) { return fit.predictor.isFree(layout.term(k, series)); };
    if (layout.isShared(k) || !std::ranges::all_of(found, isFree)) continue;
    Difference& difference =
        differences.emplace_back(Difference{.parameter = k, .degreesOfFreedom = extra});
    const double rise = std::max(lossIfShared(fit, test, k, found, progress) - test.lowest, 0.0);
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
