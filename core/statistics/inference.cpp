#include "statistics/inference.hpp"

#include "common/error.hpp"
#include "data/rows.hpp"
#include "numerics/dense.hpp"
#include "search/undefined_rows.hpp"
#include "statistics/distributions.hpp"
#include "statistics/estimate.hpp"
#include "statistics/propagation.hpp"
#include "statistics/readings.hpp"

namespace lsq {
namespace {

Matrix covarianceOf(const Matrix& root, const Vector& errors) {
  Matrix covariance(errors.size(), errors.size());
  for (Index j = 0; j < errors.size(); ++j) {
    for (Index i = 0; i <= j; ++i) {
      const bool underflows =
          errors[i] > 0 && errors[j] > 0 && !std::isnormal(errors[i] * errors[j]);
      covariance(i, j) = covariance(j, i) =
          underflows ? noValue : dot(cellsOf(root, i), cellsOf(root, j));
    }
  }
  return covariance;
}

double medianDeviation(const Data& data) {
  Vector deviations = Rows::of(data).weights;
  for (double& value : cellsOf(deviations)) value = 1 / std::sqrt(value);
  return median(deviations, filled(deviations.size(), 1));
}

void addTests(double freedom, double critical, Inference& result) {
  result.tValues = result.pValues = result.margins = result.coefficients;
  for (Index j = 0; j < result.coefficients.size(); ++j) {
    const double error = result.standardErrors[j];
    const bool testable = error > 0 && std::isfinite(error);
    result.margins[j] = critical * error;
    result.tValues[j] = testable ? result.coefficients[j] / error : noValue;
    result.pValues[j] = testable ? twoSidedTail(result.tValues[j], freedom) : noValue;
  }
}

void addBands(const Band& band, double critical, double newPoint, Inference& result) {
  result.fitted = band.fitted;
  result.fittedErrors = result.confidenceMargins = result.predictionMargins = band.errors;
  for (Index i = 0; i < band.errors.size(); ++i) {
    if (!std::isfinite(band.fitted[i])) refuseRow(i, "at");
    result.confidenceMargins[i] *= critical;
    result.predictionMargins[i] = critical * std::hypot(band.errors[i], newPoint);
  }
}

}  // namespace

Inference infer(const Data& data, const Model& model, const InferenceOptions& options,
                const Data* at, const Progress& progress) {
  requireRange("level", options.level, epsilon, 1 - epsilon);
  if (options.readings.size() > 0 && (data.inputs() > 1 || model.groups))
    throw Error("needsOneInput", "readings");
  const std::unique_ptr<Estimate> estimate = model.formula
                                                 ? estimateFormula(data, model, options, progress)
                                                 : estimatePolynomial(data, model, options);
  Inference result = std::move(estimate->result);
  if (result.obstacle != Obstacle::none) return result;

  const double spare = result.degreesOfFreedom;
  const double freedom = options.knownErrors ? infinity : spare;
  const double critical = criticalT(options.level, freedom);
  addTests(freedom, critical, result);
  result.covariance = covarianceOf(estimate->root, result.standardErrors);
  if (!options.knownErrors) result.chiSquared.reset();
  if (result.chiSquared && spare > 0)
    result.chiSquaredP = chiSquaredTail(*result.chiSquared, spare);
  if (result.fValue)
    result.fP = fTail(std::max(0.0, *result.fValue), estimate->modelFreedom, spare);

  result.quantities = Matrix(2, std::ssize(options.quantities));
  for (Index k = 0; k < result.quantities.cols(); ++k) {
    const Measured quantity =
        propagate(options.quantities[k], estimate->names, result.coefficients, estimate->root);
    result.quantities(0, k) = quantity.value;
    result.quantities(1, k) = quantity.error;
  }
  if (at == nullptr && options.readings.size() == 0) return result;
  const double newPoint =
      options.knownErrors ? medianDeviation(data) : result.residualStd.value_or(infinity);
  if (at != nullptr) addBands(estimate->at(*at), critical, newPoint, result);
  if (options.readings.size() > 0)
    result.readings = readBackwards(*estimate, Rows::of(data).x, options.readings, newPoint);
  return result;
}

}  // namespace lsq
