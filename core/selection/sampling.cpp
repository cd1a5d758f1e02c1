#include "selection/sampling.hpp"

#include <cmath>
#include <numbers>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/random.hpp"
#include "data/rows.hpp"
#include "fit/fit.hpp"
#include "formula/evaluator.hpp"
#include "formula/formula.hpp"
#include "numerics/dense.hpp"

namespace lsq {
namespace {

/// Squares of anything larger would overflow.
constexpr double largestValue = 1e150;

/// Box and Muller (1958).
double normal(Random& random) {
  const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
  return radius * std::cos(2 * std::numbers::pi * random.uniform());
}

/// The truth is a function of the first input. There may be others only if they stand in for it,
/// as the values of basis functions do, which a model says by fixing its coefficient at 0.
void requireOneX(const Data& data, const Model& model) {
  const auto& fixed = model.fixed;
  const bool isReplaced = fixed && !fixed->terms.empty() &&
                          fixed->terms[0] == (model.fitIntercept ? 1 : 0) && fixed->values[0] == 0;
  if (data.inputs() != 1 && !isReplaced) throw Error("needsOneInput", "samples");
}

Vector truthAt(const Population& population, const Matrix& x) {
  const Formula formula = parseQuantity(population.truth, {"x"});
  Vector values = evaluate(formula, formula.root, x, {});
  for (double& value : values) value = std::abs(value) <= largestValue ? value : noValue;
  return values;
}

/// The true y of each row, before noise. Throws if the truth is undefined at one of them.
Vector meansAt(const Population& population, const Matrix& x) {
  requireRange("noise", population.noise, 0, largestValue);
  Vector means = truthAt(population, x);
  for (Index i = 0; i < means.size(); ++i) {
    if (std::isnan(means[i])) throw Error("undefinedTruth", "truth", x(i, 0));
  }
  return means;
}

/// Each sample of a seed has a stream of its own, so asking for more leaves the first ones alone.
Vector withNoise(Vector means, const Population& population, std::uint32_t sample) {
  Random random(Random((std::uint64_t{population.seed} << 32U) | sample).next());
  for (double& value : means) value += population.noise * normal(random);
  return means;
}

void findMoments(Scatter& scatter) {
  const Matrix& values = scatter.values;
  const auto count = static_cast<double>(values.cols());
  scatter.means = scatter.spreads = Vector::Zero(values.rows());
  Vector offsets(values.cols());
  for (Index i = 0; i < values.rows(); ++i) {
    // From the first value, so that equal values have a spread of exactly 0.
    double shift = 0;
    for (Index k = 0; k < values.cols(); ++k) shift += (values(i, k) - values(i, 0)) / count;
    scatter.means[i] = values(i, 0) + shift;
    for (Index k = 0; k < values.cols(); ++k) offsets[k] = values(i, k) - scatter.means[i];
    scatter.spreads[i] = safeNorm(offsets) / std::sqrt(count - 1);
  }
}

/// Averages bias^2 and variance over the places where the truth and every fit have a value.
void decompose(Resampling& result, double count) {
  double biasSquared = 0;
  double variance = 0;
  double truthSquared = 0;
  double places = 0;
  for (Index i = 0; i < result.truth.size(); ++i) {
    const double bias = result.curves.means[i] - result.truth[i];
    if (std::isnan(bias)) continue;
    biasSquared += bias * bias;
    variance += result.curves.spreads[i] * result.curves.spreads[i] * (count - 1) / count;
    truthSquared += result.truth[i] * result.truth[i];
    ++places;
  }
  // A model that holds the truth still misses it by rounding.
  if (biasSquared <= 1e-26 * truthSquared) biasSquared = 0;
  result.biasSquared = ifFinite(biasSquared / places);
  result.variance = ifFinite(variance / places);
  result.error = ifFinite((biasSquared + variance) / places);
}

}  // namespace

DrawnSample drawSample(const Population& population, double from, double to, int size) {
  requireRange("size", size, 2, limits::rows);
  if (from >= to || !std::isfinite(to - from)) throw Error("emptyDomain", "domain");
  Matrix x(size, 1);
  for (int i = 0; i < size; ++i) x(i, 0) = std::lerp(from, to, i / (size - 1.0));
  return {.x = x.col(0), .y = withNoise(meansAt(population, x), population, 0)};
}

Resampling resample(const Data& data, const Model& model, const Population& population, int count,
                    const Data& places, const Progress& progress) {
  requireOneX(data, model);
  if (places.inputs() != data.inputs()) throw Error("needsOneInput", "samples");
  requireRange("count", count, 2, limits::resamples);
  requireWithinLimit("resampledRows", static_cast<double>(data.rows() + places.rows()) * count,
                     limits::resampledRows);
  const Rows rows = Rows::of(data);
  const Vector means = meansAt(population, rows.x);
  Resampling result{.truth = truthAt(population, Rows::all(places).x)};
  result.curves.values.resize(places.rows(), count);
  for (int k = 0; k < count; ++k) {
    const Progress tick = [&](double /*share*/) {
      if (progress) progress(static_cast<double>(k) / count);
    };
    const Table sample(rows.x, withNoise(means, population, k + 1), rows.weights);
    const Fit fitted = fit(sample, model, tick);
    if (k == 0) result.coefficients.values.resize(fitted.coefficients.size(), count);
    result.curves.values.col(k) = curves(fitted.curve, places, Matrix::Ones(1, 1));
    result.coefficients.values.col(k) = fitted.coefficients;
    if (!fitted.converged) ++result.unsettled;
    tick(1);
  }
  findMoments(result.curves);
  findMoments(result.coefficients);
  decompose(result, count);
  return result;
}

Coverage coverage(const Data& data, const Model& model, const InferenceOptions& options,
                  Population population, int term, int count, const Progress& progress) {
  const bool hasTruth = !population.truth.empty();
  if (hasTruth) requireOneX(data, model);
  requireRange("count", count, 2, limits::resamples);
  requireWithinLimit("resampledRows", static_cast<double>(data.rows()) * count,
                     limits::resampledRows);
  const Rows rows = Rows::of(data);
  const Table source(rows.x, hasTruth ? meansAt(population, rows.x) : rows.y, rows.weights);
  const Inference whole = infer(source, model, options, &source);
  if (whole.obstacle != Obstacle::none) return {};
  requireRange("term", term, 0, static_cast<double>(whole.coefficients.size() - 1));
  const Vector means = hasTruth ? meansAt(population, rows.x) : whole.fitted;
  if (!hasTruth) population.noise = whole.chiSquared ? 1 : whole.residualStd.value_or(0);

  Coverage result{.truth = whole.coefficients[term]};
  for (int k = 0; k < count; ++k) {
    if (progress) progress(static_cast<double>(k) / count);
    Vector y = withNoise(Vector::Zero(rows.size()), population, k + 1);
    for (Index i = 0; i < y.size(); ++i) y[i] = means[i] + y[i] / std::sqrt(rows.weights[i]);
    const Inference found = infer(Table(rows.x, y, rows.weights), model, options);
    Inferred& sample = result.samples.emplace_back();
    if (found.obstacle != Obstacle::none) continue;
    sample = {.value = found.coefficients[term],
              .error = found.standardErrors[term],
              .interval = found.intervals[term]};
    if (result.truth < sample.interval.low || result.truth > sample.interval.high)
      result.misses.push_back(k);
  }
  return result;
}

Vector normalQuantiles(int count) {
  requireRange("count", count, 0, limits::rows);
  Vector quantiles = Vector::Zero(count);
  // Newton's method, outwards from the middle, so that each quantile starts from the one before.
  double z = 0;
  for (int i = count / 2 - 1; i >= 0; --i) {
    for (int step = 0; step < 7; ++step) {
      const double excess = std::erfc(-z / std::numbers::sqrt2) / 2 - (i + 0.625) / (count + 0.25);
      z -= excess * std::sqrt(2 * std::numbers::pi) * std::exp(z * z / 2);
    }
    quantiles[i] = z;
    quantiles[count - 1 - i] = -z;
  }
  return quantiles;
}

int simplestWithLowestError(const Vector& errors) {
  double lowest = infinity;
  for (const double error : errors) lowest = std::fmin(lowest, error);
  for (int k = 0; k < errors.size(); ++k) {
    if (errors[k] <= lowest + 1e-20 * std::fmax(errors[0], 0)) return k;
  }
  return -1;
}

}  // namespace lsq
