#include "search/rivals.hpp"

#include <algorithm>
#include <array>

#include "search/search_rows.hpp"

namespace lsq {
namespace {

double degreesOfFreedom(const Predictor& predictor, const Rows& rows) {
  return static_cast<double>(std::max<Index>(1, rows.size() - std::ssize(predictor.free())));
}

/// Losses below this are the rounding of exact fits, and count as equal.
double floorOf(const Rows& rows) { return 1e-20 * rows.totalSquares(); }

}  // namespace

double evidence(const Predictor& predictor, const Rows& rows, double loss, double otherLoss) {
  const double floor = floorOf(rows);
  return degreesOfFreedom(predictor, rows) * std::log((loss + floor) / (otherLoss + floor));
}

double lossRatioFor(const Predictor& predictor, const Rows& rows, double strength) {
  return std::exp(strength / degreesOfFreedom(predictor, rows));
}

bool areDistinct(Residuals& residuals, const Vector& first, const Vector& second) {
  const Predictor& predictor = residuals.predictor();
  const Rows& rows = residuals.rows();
  const double rss = residuals.project(first).rss;
  const double variance = rss / degreesOfFreedom(predictor, rows) + floorOf(rows);

  // The curves are compared between the rows, at the golden section of each gap. An alias agrees
  // with its wave at simple fractions of a gap, and that share is far from all of them.
  Rows between = searchedRows(rows);
  for (Index input = 0; input < between.x.cols(); ++input) {
    for (Index i = 0; i + 1 < between.size(); ++i)
      between.x(i, input) += 0.382 * (between.x(i + 1, input) - between.x(i, input));
  }
  between.y = predictor.values(between.x, first);
  const double distance = between.squares(residualsAt(predictor, between, second)) *
                          static_cast<double>(rows.size()) / static_cast<double>(between.size());
  if (distance <= variance) return false;

  const double ridge = std::max(rss, residuals.project(second).rss) + variance;
  return std::ranges::any_of(std::array{0.2, 0.382, 0.7}, [&](double share) {
    return residuals.project(first + share * (second - first)).rss > ridge;
  });
}

}  // namespace lsq
