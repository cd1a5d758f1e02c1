#include "statistics/diagnostics.hpp"

#include <algorithm>
#include <array>

#include "common/random.hpp"
#include "numerics/dense.hpp"
#include "statistics/distributions.hpp"
#include "statistics/sandwich.hpp"

namespace lsq {
namespace {

constexpr double patternLevel = 0.01;
constexpr double fanOutLevel = 0.005;
/// A smaller change in the spread hardly alters a standard error, however sure it is.
constexpr double leastSpreadRatio = 1.3;
constexpr Index mostRows = 4000;

/// The rows that the tests use: of a large table, one at random from each of many stretches.
std::vector<int> testedRows(const Vector& fitted, const DiagnosticOptions& options) {
  std::vector<int> indexes;
  Random random(0);
  const Index stride = (fitted.size() - 1) / mostRows + 1;
  for (Index first = 0; first + stride <= fitted.size(); first += stride) {
    const auto i = static_cast<int>(first + random.next() % stride);
    if (!options.isCounts || fitted[i] >= 1) indexes.push_back(i);
  }
  return indexes;
}

/// The rank of each value among the distinct ones, spread evenly over (-1, 1).
Vector ranksOf(Vector values) {
  const std::vector<double> levels = distinctValues({values.data(), values.data() + values.size()});
  for (double& value : values) {
    const auto rank = static_cast<double>(std::ranges::lower_bound(levels, value) - levels.begin());
    value = (2 * rank + 1) / static_cast<double>(levels.size()) - 1;
  }
  return values;
}

/// The values, shifted and scaled to run from -1 to 1.
Vector scaledToUnitRange(Vector values) {
  const auto [low, high] = std::ranges::minmax(std::span(values.data(), values.size()));
  for (double& value : values) value = high > low ? 2 * (value - low) / (high - low) - 1 : 0;
  return values;
}

/// F tests of whether polynomials in the rank explain some of the residuals: one more term for a
/// bend, three for a wave, and many for a ripple. Bonferroni's rule combines them. `factor` is that
/// of the model's own columns, the polynomials and the residuals.
double patternPValue(const Factor& factor, Index ownColumns, Index freedom) {
  const double total = factor.rest + factor.explained(ownColumns);
  const Index many = std::max<Index>(freedom / 3, 6);
  double lowest = infinity;
  double explained = 0;
  Index added = 0;
  int tests = 0;
  for (Index j = ownColumns; j < factor.size() && added + 2 < freedom && added < many; ++j) {
    if (!factor.kept(j)) continue;
    explained += factor.upper(j, factor.size()) * factor.upper(j, factor.size());
    ++added;
    if (added != 1 && added != 3 && added != std::min<Index>(many, 30)) continue;
    const auto above = static_cast<double>(added);
    const auto below = static_cast<double>(freedom - added);
    const double unexplained = std::max(total - explained, 0.0);
    lowest = std::min(lowest, fTail(explained / above / (unexplained / below), above, below));
    ++tests;
  }
  return tests == 0 ? noValue : std::min(1.0, tests * lowest);
}

/// Glejser's (1969) test: whether the size of the residuals is correlated with `ranks`.
void testFanOut(const Vector& sizes, const Vector& ranks, Index freedom, Diagnostics& result) {
  const Vector size = sizes.array() - sizes.mean();
  const Vector rank = ranks.array() - ranks.mean();
  const double correlation = size.dot(rank) / (size.norm() * rank.norm());
  if (freedom < 6 || !std::isfinite(correlation)) return;
  const auto spare = static_cast<double>(freedom - 2);
  result.fanOutP = twoSidedTail(
      std::abs(correlation) * std::sqrt(spare / std::max(1 - correlation * correlation, 0.0)),
      spare);
  std::array<double, 2> sums{};
  std::array<double, 2> counts{};
  for (Index i = 0; i < sizes.size(); ++i) {
    sums[rank[i] > 0 ? 1 : 0] += sizes[i];
    counts[rank[i] > 0 ? 1 : 0] += 1;
  }
  result.spreadRatio = (sums[1] / counts[1]) / (sums[0] / counts[0]);
}

}  // namespace

Diagnostics diagnoseResiduals(const Predictor& predictor, const Rows& rows,
                              const Vector& parameters, const DiagnosticOptions& options) {
  const Rows tested = rows.pick(testedRows(predictor.values(rows.x, parameters), options));
  const Index own = std::ssize(predictor.free());
  if (tested.size() < own + 3) return {};
  Matrix slopes;
  predictor.evaluate(tested.x, parameters, predictor.free(), slopes);
  const Vector fitted = slopes.col(own);
  const Vector roots = tested.weights.cwiseSqrt();
  Vector residuals = (tested.y - fitted).cwiseProduct(roots);
  if (options.isRobust) {
    const double limit = outlierLimit(residuals.cwiseAbs());
    for (double& residual : residuals) residual = std::clamp(residual, -limit, limit);
  }
  if (!(residuals.norm() > 1e-13 * fitted.cwiseProduct(roots).norm())) return {};

  // The model's own columns, Chebyshev polynomials of the rank, and the residuals.
  const Vector along = (options.hasXErrors ? scaledToUnitRange : ranksOf)(
      options.hasOneInput ? Vector(tested.x.col(0)) : fitted);
  const Index polynomials = std::min<Index>(tested.size() / 3 + 6, 30) + std::min<Index>(own, 21);
  Matrix columns(tested.size(), own + polynomials + 1);
  for (Index i = 0; i < tested.size(); ++i) {
    for (Index j = 0; j < own; ++j) columns(i, j) = roots[i] * slopes(i, j);
    const double angle = std::acos(along[i]);
    for (Index k = 0; k < polynomials; ++k)
      columns(i, own + k) = roots[i] * std::cos(static_cast<double>(k) * angle);
    columns(i, own + polynomials) = residuals[i];
  }
  const Factor factor = orthogonalize(columns, 1e-10);

  // The model's columns are now orthonormal, so their squares add up to each row's leverage.
  Index freedom = tested.size();
  Vector leverage = Vector::Zero(tested.size());
  for (Index j = 0; j < own; ++j) {
    if (!factor.kept(j)) continue;
    --freedom;
    leverage += columns.col(j).cwiseAbs2();
  }
  Vector sizes = residuals.cwiseAbs();
  for (Index i = 0; i < sizes.size(); ++i) sizes[i] /= std::sqrt(std::max(1 - leverage[i], 0.01));

  Diagnostics result{.patternP = patternPValue(factor, own, freedom)};
  testFanOut(sizes, ranksOf(fitted.cwiseAbs()), freedom, result);
  result.pattern = result.patternP < patternLevel;
  result.fanOut = !result.pattern && result.fanOutP < fanOutLevel &&
                  std::max(result.spreadRatio, 1 / result.spreadRatio) > leastSpreadRatio;
  return result;
}

bool isRootOfLowCounts(const Vector& y, const Vector& deviations) {
  if (y.size() < 5 || deviations.size() != y.size()) return false;
  double lowest = infinity;
  double highest = 0;
  for (Index i = 0; i < y.size(); ++i) {
    if (!(y[i] >= 0) || y[i] != std::round(y[i])) return false;
    // The root may have been rounded to two digits, and people write 1 for the root of 0.
    const double root = y[i] == 0 && deviations[i] == 1 ? 1 : std::sqrt(y[i]);
    if (!(std::abs(deviations[i] - root) <= (root < 10 ? 0.051 : 0.051 * root))) return false;
    lowest = std::min(lowest, y[i]);
    highest = std::max(highest, y[i]);
  }
  // Errors that hardly vary could be the roots by coincidence.
  return lowest < 30 && highest >= 1.5 * lowest + 1;
}

}  // namespace lsq
