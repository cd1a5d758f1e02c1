#include "landscape/grid_search.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "descent/space.hpp"

namespace lsq {
namespace {

double countOf(const char* field, Range range) {
  // An end that is a whole number of steps away stays out, whichever way the ends were rounded.
  const double rounding = 4 * epsilon * std::max(std::abs(range.from), std::abs(range.to));
  const double count = std::ceil((range.to - range.from - rounding) / range.step);
  if (range.step <= 0 || std::isnan(count) || count < 1) throw Error("emptyRange", field);
  return count;
}

/// Dividing by 10 gives 9.7 where multiplying by 0.1 gives 9.700000000000001.
double valueAt(Range range, int k) {
  const double perUnit = std::round(1 / range.step);
  if (perUnit > 1 && 1 / perUnit == range.step) return (range.from * perUnit + k) / perUnit;
  return range.from + k * range.step;
}

}  // namespace

GridSearch gridSearch(const Data& data, Range slope, Range intercept, const Model& model) {
  if (data.inputs() != 1 || model.degree != 1 || !model.fitIntercept)
    throw Error("notLine", "model");
  if (!model.quadratic()) throw Error("needsPolynomial", model.formula ? "formula" : "loss");
  if (model.fixed) throw Error("notWithFixed", "fixed");
  const double slopes = countOf("slope", slope);
  const double intercepts = countOf("intercept", intercept);
  requireWithinLimit("gridCells", slopes * intercepts, limits::gridCells);
  const DescentSpace space = makeDescentSpace(factorize(data, model), model, Basis::raw);

  GridSearch best{.loss = infinity,
                  .slopes = static_cast<int>(slopes),
                  .intercepts = static_cast<int>(intercepts)};
  double nearest = infinity;
  for (int i = 0; i < best.slopes; ++i) {
    const double a = valueAt(slope, i);
    Vector position = space.positionOf(Vector{{0, a}});
    const double shift = position[0];
    for (int k = 0; k < best.intercepts; ++k) {
      const double b = valueAt(intercept, k);
      position[0] = shift + b;
      const double distance = space.distance(position);
      if (distance < nearest) {
        nearest = distance;
        best.slope = a;
        best.intercept = b;
      }
    }
  }
  best.loss = space.lowestLoss + space.weight * nearest * nearest;
  if (!std::isfinite(best.loss)) throw Error("resultRange", "slope");
  const auto exact = [&](Index term) {
    return space.toCoefficients(term, 0) * space.optimum[0] +
           space.toCoefficients(term, 1) * space.optimum[1];
  };
  best.distance = std::hypot(best.slope - exact(1), best.intercept - exact(0));
  return best;
}

}  // namespace lsq
