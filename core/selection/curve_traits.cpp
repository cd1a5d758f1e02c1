#include "selection/curve_traits.hpp"

#include <algorithm>
#include <array>

#include "fit/fit.hpp"
#include "series/series_predictor.hpp"

namespace lsq {
namespace {

/// The series that stands for them all.
int firstFoundSeries(const Curve& curve) {
  if (!curve.model.series) return 0;
  const SeriesLayout layout = SeriesPredictor(curve.model).layout();
  const Vector terms = curve.high;
  int series = 0;
  while (series + 1 < layout.series() && layout.of(terms, series).hasNaN()) ++series;
  return series;
}

}  // namespace

CurveTraits traitsOf(const Curve& curve, double low, double high) {
  constexpr Index steps = 200;
  Matrix x = Matrix::Constant(steps + 1, curve.model.series ? 2 : 1, firstFoundSeries(curve));
  for (Index i = 0; i <= steps; ++i) x(i) = std::lerp(low, high, static_cast<double>(i) / steps);
  const Matrix y = curves(curve, Table(x, Vector::Zero(steps + 1)), Matrix::Ones(1, 1));
  const double first = y(0);
  const double last = y(steps);
  CurveTraits traits{.fallsFromAbove = first > 0 && last < first,
                     .vertex = 0.5 - (last - first) / (4 * (first - 2 * y(steps / 2) + last))};
  bool monotonic = true;
  for (Index i = 1; i <= steps; ++i) {
    traits.turns = traits.turns || y(i) > std::max(first, last) || y(i) < std::min(first, last);
    monotonic = monotonic && (last > first ? y(i) >= y(i - 1) : y(i) <= y(i - 1));
  }
  traits.levelsOff = monotonic && std::abs(last - y(steps - 1)) < std::abs(y(1) - first);
  return traits;
}

bool canFollowNoise(const FormulaModel& model, const std::optional<SeriesModel>& series) {
  Formula formula = parseFormula(model.text, model.inputs);
  const Vector fixed =
      series ? SeriesLayout(std::ssize(formula.parameters), *series).of(model.fixed, 0)
             : model.fixed;
  const FormulaPredictor predictor(std::move(formula), fixed);
  const bool hasCorner = std::ranges::any_of(predictor.formula().nodes, [](const Node& node) {
    constexpr std::array corners{Op::abs, Op::min, Op::max, Op::conditional};
    return node.usesInput() && std::ranges::find(corners, node.op) != corners.end();
  });
  return predictor.nonlinear().size() >= (hasCorner ? 1 : 2);
}

}  // namespace lsq
