#include "descriptive/histogram.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "common/error.hpp"
#include "numerics/dense.hpp"

namespace lsq {
namespace {

/// One far outlier should not make an automatic histogram into a row of empty bins.
constexpr double mostAutomaticBins = 200;

/// The nearest of 1, 2 and 5 times a power of ten, by ratio.
double roundWidth(double rough) {
  const double power = std::floor(std::log10(rough));
  const double leading = rough / std::pow(10.0, power);
  double digit = 1;
  for (const double next : {2.0, 5.0, 10.0}) {
    if (leading * leading >= digit * next) digit = next;
  }
  return power < 0 ? digit / std::pow(10.0, -power) : digit * std::pow(10.0, power);
}

/// Twice the median absolute deviation stands for the interquartile range, as in a symmetric
/// sample.
double automaticWidth(const Vector& values, double range) {
  const auto count = static_cast<double>(values.size());
  const Vector weights = Vector::Ones(values.size());
  const double centre = median(values, weights);
  Vector distances = values;
  for (double& value : distances) value = std::abs(value - centre);
  const double freedmanDiaconis = 4 * median(distances, weights) / std::pow(count, 1.0 / 3);
  const double sturges = range / (1 + std::log(count) / std::numbers::ln2);
  const double narrower = freedmanDiaconis > 0 ? std::min(freedmanDiaconis, sturges) : sturges;
  return range > 0 ? roundWidth(std::max(narrower, range / mostAutomaticBins)) : 1;
}

bool isMultiple(double value, double unit) {
  return std::abs(value / unit - std::floor(value / unit + 0.5)) < 1e-6;
}

/// The largest power of ten, from `largest` down to a tenth of `width`, of which every value is a
/// multiple. It is 0 if the values are finer than that.
double roundingUnit(const Vector& values, double largest, double width) {
  for (int power = static_cast<int>(std::floor(std::log10(largest)));; --power) {
    const double unit = std::pow(10.0, power);
    if (unit <= 0.099 * width) return 0;
    if (std::ranges::all_of(values, [unit](double value) { return isMultiple(value, unit); }))
      return unit;
  }
}

}  // namespace

Histogram histogram(const Vector& values, double width) {
  if (values.size() == 0) throw Error("empty", "values");
  const double low = values.minCoeff();
  const double high = values.maxCoeff();
  if (!std::isfinite(high - low)) throw Error("resultRange", "width");
  const bool isAutomatic = width == 0;
  if (isAutomatic) width = automaticWidth(values, high - low);
  const double unit = roundingUnit(values, high > low ? high - low : width, width);
  if (isAutomatic) width = std::max(width, unit);

  const double shift = std::min(unit, width) / 2;
  // The margin keeps 0.3 in the bin that starts at 3 × 0.1, which is a little more in binary.
  const auto binOf = [&](double value) { return std::floor((value + shift) / width + 1e-9); };
  const double first = binOf(low);
  const double bins = binOf(high) - first + 1;
  requireWithinLimit("bins", std::isnan(bins) ? infinity : bins, mostBins);
  Histogram result{.width = width, .counts = Vector::Zero(static_cast<Index>(bins))};
  for (const double value : values) ++result.counts[static_cast<Index>(binOf(value) - first)];
  result.centres = result.counts;
  for (Index k = 0; k < result.centres.size(); ++k)
    result.centres[k] = (first + static_cast<double>(k) + 0.5) * width - shift;
  return result;
}

}  // namespace lsq
