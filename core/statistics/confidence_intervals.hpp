#pragma once

#include "statistics/estimate.hpp"
#include "statistics/propagation.hpp"

namespace lsq {

/// What the intervals of one estimate share.
struct IntervalSettings {
  double critical = 0;  ///< Student's t, or the normal deviate with known errors.
  double variance = 1;  ///< Of a row of weight 1.
  bool profile = true;
};

/// Sets the intervals of `result`'s coefficients, and its quantities with theirs.
///
/// Where the loss is quadratic in the coefficients, or robust, they are the estimate +- critical
/// standard errors, and a quantity's comes from the profile of that quadratic, which for a ratio is
/// Fieller's interval. Otherwise all come from the profile of the loss itself.
void addIntervals(const Estimate& estimate, const Data& data, const Model& model,
                  const std::vector<Quantity>& quantities, const IntervalSettings& settings,
                  const Progress& progress, Inference& result);

/// The standard deviation of one new y, given the curve's value there.
using NewPointError = std::function<double(double fitted)>;

/// The interval of an inverse prediction: the stretch around `x` over which `y` is within the
/// prediction band. The data's x span `width`.
Interval inversePredictionInterval(const Estimate& estimate, const NewPointError& newPoint,
                                   double critical, double y, Measured x, double width);

}  // namespace lsq
