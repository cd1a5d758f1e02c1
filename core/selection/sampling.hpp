#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "data/data.hpp"
#include "model/model.hpp"
#include "statistics/inference.hpp"

/// Samples of a known curve, y = f(x) + noise, and how fits to them scatter.
namespace lsq {

struct Population {
  std::string truth;  ///< f, as a formula in x with no parameters.
  double noise = 0;   ///< The standard deviation of the independent, normal errors.
  std::uint32_t seed = 0;
};

struct DrawnSample {
  Vector x;
  Vector y;
};

/// `size` evenly spaced points from `from` to `to`. With one seed, more noise scales the same
/// errors.
DrawnSample drawSample(const Population& population, double from, double to, int size);

/// A row for each quantity that every sample's fit gives.
struct Scatter {
  Matrix values;  ///< A column for each sample.
  Vector means;
  Vector spreads;  ///< Standard deviations, over count - 1.
};

/// With g a sample's fit and E the mean over the samples, at each place
///   E(g - f)^2 = (Eg - f)^2 + E(g - Eg)^2,   or   error = bias^2 + variance.
/// Each is then averaged over the places (Bishop, 2006, section 3.2). A new point would add
/// noise^2.
struct Resampling {
  Vector truth;  ///< At each place. Like a curve, it is NaN where it is undefined.
  Scatter curves;
  Scatter coefficients;
  std::optional<double> biasSquared;
  std::optional<double> variance;
  std::optional<double> error;
  int unsettled = 0;  ///< How many of the fits did not converge.
};

/// Fits `count` fresh samples that have the x and the weights of `data`. One seed gives every model
/// the same samples, and none of them is drawSample's.
Resampling resample(const Data& data, const Model& model, const Population& population, int count,
                    const Data& places, const Progress& progress = {});

/// One coefficient's confidence interval in each of many samples.
struct Coverage {
  double truth = noValue;         ///< What the fit gives without noise.
  std::vector<Inferred> samples;  ///< Empty if the model has no intervals on these data.
  std::vector<int> misses;        ///< The samples whose interval does not hold the truth.
};

/// Draws samples as `resample` does, with each row's noise divided by the root of its weight. If
/// the population has no truth, the fit to `data` is taken as the truth, and its scatter or its
/// known errors as the noise: a parametric bootstrap.
Coverage coverage(const Data& data, const Model& model, const InferenceOptions& options,
                  Population population, int term, int count, const Progress& progress = {});

/// Where `count` ordered values from a standard normal distribution are expected, for a Q-Q plot:
/// the quantiles at (i - 3/8) / (count + 1/4), after Blom (1958).
Vector normalQuantiles(int count);

/// Given the errors of models from the simplest up, the index of the first with the lowest error,
/// or -1 if all are NaN. With no noise, the errors from the true degree up differ only by rounding.
int simplestWithLowestError(const Vector& errors);

}  // namespace lsq
