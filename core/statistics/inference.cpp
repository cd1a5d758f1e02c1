#include "statistics/inference.hpp"

#include <algorithm>
#include <utility>

#include "common/error.hpp"
#include "data/rows.hpp"
#include "search/undefined_rows.hpp"
#include "series/series_data.hpp"
#include "statistics/confidence_intervals.hpp"
#include "statistics/distributions.hpp"
#include "statistics/inverse_prediction.hpp"
#include "statistics/series_differences.hpp"

namespace lsq {
namespace {

std::unique_ptr<Estimate> estimateOf(const Data& data, const Model& model,
                                     const InferenceOptions& options, const Progress& progress) {
  if (model.series) return estimateSeries(data, model, options, progress);
  return (model.formula ? estimateFormula : estimatePolynomial)(data, model, options, progress);
}

Matrix covarianceOf(const Matrix& root, const Vector& errors) {
  Matrix covariance(errors.size(), errors.size());
  for (Index j = 0; j < errors.size(); ++j) {
    for (Index i = 0; i <= j; ++i) {
      const bool underflows =
          errors[i] > 0 && errors[j] > 0 && !std::isnormal(errors[i] * errors[j]);
      covariance(i, j) = covariance(j, i) = underflows ? noValue : root.col(i).dot(root.col(j));
    }
  }
  return covariance;
}

void addTests(const Estimate& estimate, bool knownErrors, Inference& result) {
  const double spare = result.degreesOfFreedom;
  result.tValues = result.pValues = result.coefficients;
  for (Index j = 0; j < result.coefficients.size(); ++j) {
    const double error = result.standardErrors[j];
    const bool testable = error > 0 && std::isfinite(error);
    result.tValues[j] = testable ? result.coefficients[j] / error : noValue;
    result.pValues[j] =
        testable ? twoSidedTail(result.tValues[j], knownErrors ? infinity : spare) : noValue;
  }
  if (!knownErrors) result.chiSquared.reset();
  if (result.chiSquared && spare > 0) {
    result.chiSquaredP = chiSquaredTail(*result.chiSquared, spare);
    result.agreement = agreementOf(*result.chiSquaredP);
  }
  for (int i = 0; i < result.cooksDistance.size(); ++i) {
    if (result.cooksDistance[i] > 0.5 || (spare > 0 && hasFullLeverage(result.leverage[i])))
      result.influential.push_back(i);
  }
  if (result.fValue) result.fP = fTail(std::max(0.0, *result.fValue), estimate.modelFreedom, spare);
}

/// Sums of squares say nothing of a fit that does not minimise them.
void dropSumsOfSquares(Inference& result) {
  result.adjustedRSquared = result.chiSquared = result.fValue = result.correlation = std::nullopt;
  result.studentizedResiduals.setConstant(noValue);
  result.cooksDistance.setConstant(noValue);
}

/// A robust fit has no profile, so at a bound the loss is taken to be the parabola that the fit
/// without bounds describes. The interval ends where that has risen by critical^2 from the bound.
void addRobustIntervalsAtBounds(const Data& data, Model model, InferenceOptions options,
                                double critical, const Progress& progress, Inference& result) {
  result.profileSkipped = !options.profile;
  if (result.profileSkipped) return;
  options.differences = false;
  const Bounds bounds = std::exchange(model.bounds, std::nullopt).value_or(Bounds());
  const Inference free = estimateOf(data, model, options, progress)->result;
  for (const int j : result.atBound) {
    const double bound = result.coefficients[j];
    const double side = bound == bounds.low(j) ? 1 : -1;
    double end = noValue;
    if (free.obstacle == Obstacle::none) {
      const double centre = free.coefficients[j];
      end = centre + side * std::hypot(bound - centre, critical * free.standardErrors[j]);
    }
    result.intervals[j] = {.low = side > 0 ? bound : std::fmax(end, bounds.low(j)),
                           .high = side > 0 ? std::fmin(end, bounds.high(j)) : bound};
  }
}

/// A new point has weight 1 or, with known errors, their median, unless they follow the curve.
NewPointError newPointError(const Data& data, bool knownErrors, const Inference& result) {
  const Noise* noise = data.noise();
  if (noise != nullptr &&
      (noise->yErrors == YErrors::counts || noise->yErrors == YErrors::relative)) {
    return [model = std::shared_ptr(makeNoiseModel(*noise))](double fitted) {
      return model->deviation(fitted, 1);
    };
  }
  double deviation = result.residualStd.value_or(infinity);
  if (knownErrors) {
    Vector deviations = Rows::of(data).weights;
    for (double& value : deviations) value = 1 / std::sqrt(value);
    // A robust fit has measured the scatter in units of the error bars.
    deviation =
        (result.sandwich ? deviation : 1) * median(deviations, Vector::Ones(deviations.size()));
  }
  return [deviation](double /*fitted*/) { return deviation; };
}

void addBands(const Band& band, double critical, const NewPointError& newPoint, Inference& result) {
  result.fitted = band.fitted;
  result.fittedErrors = result.confidenceMargins = result.predictionMargins = band.errors;
  for (Index i = 0; i < band.errors.size(); ++i) {
    // A series that failed has no band, and that must not cost the others theirs.
    if (!std::isfinite(band.fitted[i]) && result.series.empty()) refuseUndefinedRow(i, "at");
    result.confidenceMargins[i] *= critical;
    result.predictionMargins[i] = critical * std::hypot(band.errors[i], newPoint(band.fitted[i]));
  }
}

void addInversePredictions(const Estimate& estimate, const Matrix& x,
                           const InferenceOptions& options, double critical,
                           const NewPointError& newPoint, Inference& result) {
  const Vector& ys = options.readings;
  const auto errorOfMean = [&](Index k) -> NewPointError {
    const double root = k < options.replicates.size() ? std::sqrt(options.replicates[k]) : 1;
    return [&newPoint, root](double fitted) { return newPoint(fitted) / root; };
  };
  Vector newPoints = ys;
  for (Index k = 0; k < ys.size(); ++k) newPoints[k] = errorOfMean(k)(ys[k]);
  InversePredictions predictions = predictInversely(estimate, x, ys, newPoints);
  for (const int k : predictions.truncated)
    result.truncatedReadings.push_back(static_cast<int>(result.readings.size()) + k);
  const double range = x.maxCoeff() - x.minCoeff();
  const double width = range > 0 ? range : std::abs(x(0)) + 1;
  for (Index k = 0; k < ys.size(); ++k) {
    const Matrix& answers = result.readings.emplace_back(std::move(predictions.answers[k]));
    for (Index i = 0; i < answers.cols(); ++i) {
      result.readingIntervals.push_back(
          inversePredictionInterval(estimate, errorOfMean(k), critical, ys[k],
                                    {.value = answers(0, i), .error = answers(1, i)}, width));
    }
  }
}

void addInversePredictionsBySeries(const Estimate& estimate, const Data& data,
                                   const InferenceOptions& options, double critical,
                                   bool hasErrorBars, Inference& result) {
  const Rows rows = Rows::of(data);
  const auto members = rowsBySeries(rows.x, static_cast<int>(result.series.size()));
  for (int series = 0; series < std::ssize(members); ++series) {
    if (!result.series[series].found()) {
      result.readings.resize(result.readings.size() + options.readings.size());
      continue;
    }
    const SeriesData own(rows.pick(members[series]), data.noise());
    addInversePredictions(*estimate.ofSeries(series), Rows::of(own).x, options, critical,
                          newPointError(own, hasErrorBars, result), result);
  }
}

/// The intervals of the coefficients, the quantities and the contrasts between two series.
void addAllIntervals(const Estimate& estimate, const Data& data, const Model& model,
                     const InferenceOptions& options, double critical, const Progress& progress,
                     Inference& result) {
  const double deviation = options.knownErrors ? 1 : result.residualStd.value_or(0);
  std::vector<Quantity> quantities;
  quantities.reserve(options.quantities.size() + estimate.contrasts.size());
  for (const std::string& formula : options.quantities)
    quantities.emplace_back(formula, estimate.names, result.coefficients.size());
  for (const Quantity& contrast : estimate.contrasts) quantities.push_back(contrast);
  addIntervals(
      estimate, data, model, quantities,
      {.critical = critical, .variance = deviation * deviation, .profile = options.profile},
      progress, result);
  collectContrasts(estimate.contrasts.size(), options.profile && estimate.canProfile, critical,
                   result);
}

Diagnostics diagnosticsOf(const Estimate& estimate, const Data& data, const Model& model) {
  const SolverView view = estimate.solverView();
  const Noise* noise = data.noise();
  return diagnoseResiduals(*view.predictor, view.rows, view.parameters,
                           {.hasOneInput = data.inputs() - model.indicators() == 1,
                            .hasXErrors = noise != nullptr && noise->xDeviations.size() > 0,
                            .isRobust = model.loss != Loss::squared,
                            .isCounts = noise != nullptr && noise->yErrors == YErrors::counts});
}

/// Reports a part of the work as the stretch of the whole from `from` to `to`.
Progress partOf(const Progress& whole, double from, double to) {
  if (!whole) return {};
  return [&whole, from, to](double share) { whole(std::lerp(from, to, share)); };
}

}  // namespace

Agreement agreementOf(double chiSquaredP) {
  if (chiSquaredP > 0.99) return Agreement::close;
  if (chiSquaredP >= 0.05) return Agreement::agrees;
  return chiSquaredP >= 0.01 ? Agreement::doubtful : Agreement::far;
}

Inference infer(const Data& data, const Model& model, const InferenceOptions& options,
                const Data* at, const Progress& progress) {
  requireRange("level", options.level, epsilon, 1 - epsilon);
  if (options.readings.size() > 0 && (data.inputs() - model.indicators() != 1 || model.groups))
    throw Error("needsOneInput", "readings");
  InferenceOptions settings = options;
  if (data.noise() != nullptr) settings.knownErrors = data.noise()->yErrors != YErrors::scatter;
  // Outliers are by definition beyond their error bars, so a robust fit measures its own scatter.
  if (model.loss != Loss::squared) settings.knownErrors = false;

  const double fittingShare = settings.profile ? 0.5 : 1;
  const std::unique_ptr<Estimate> estimate =
      estimateOf(data, model, settings, partOf(progress, 0, fittingShare));
  Inference& result = estimate->result;
  if (result.obstacle != Obstacle::none) return std::move(result);
  for (const int j : result.atBound) {
    result.standardErrors[j] = noValue;
    estimate->root.col(j).setConstant(noValue);
  }
  result.sandwich = model.loss != Loss::squared;
  if (result.sandwich) dropSumsOfSquares(result);
  addTests(*estimate, settings.knownErrors, result);
  if (!estimate->isLarge) result.covariance = covarianceOf(estimate->root, result.standardErrors);

  const double critical =
      criticalT(settings.level, settings.knownErrors ? infinity : result.degreesOfFreedom);
  addAllIntervals(*estimate, data, model, settings, critical, partOf(progress, fittingShare, 1),
                  result);
  if (result.sandwich && !result.atBound.empty())
    addRobustIntervalsAtBounds(data, model, settings, critical, partOf(progress, 1, 1), result);
  for (const int j : result.atBound) result.intervals[j].lopsided = true;
  if (result.residualStd && !settings.knownErrors) *result.residualStd *= estimate->scatter;
  if (settings.diagnostics && !estimate->isLarge)
    result.diagnostics = diagnosticsOf(*estimate, data, model);

  const bool hasErrorBars = settings.knownErrors || (options.knownErrors && result.sandwich);
  if (at != nullptr)
    addBands(estimate->at(*at), critical, newPointError(data, hasErrorBars, result), result);
  if (settings.readings.size() == 0) return std::move(result);
  if (model.series) {
    addInversePredictionsBySeries(*estimate, data, settings, critical, hasErrorBars, result);
  } else {
    addInversePredictions(*estimate, Rows::of(data).x, settings, critical,
                          newPointError(data, hasErrorBars, result), result);
  }
  return std::move(result);
}

}  // namespace lsq
