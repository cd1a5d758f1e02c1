#include "numerics/error_estimate.hpp"

#include <algorithm>

#include "numerics/dense.hpp"

namespace lsq {
namespace {

/// A sum runs over 128 values before it is widened, and where they are alike their rounding errors
/// all go one way, to 20 epsilon or so. The recurrence for T_k adds some at each degree.
double plainRounding(int degree) { return (24 + degree) * epsilon; }

/// The same in double-double, with each low part summed in doubles.
constexpr double wideRounding = 2000 * epsilon * epsilon;

/// The sizes of T_k's coefficients add up to less than this, so plain powers cancel by as much.
double cancellationAt(Index degree) {
  double growth = 1;
  for (Index k = 0; k < degree; ++k) growth *= 2.5;
  return growth;
}

void keepWorst(double& worst, double error) {
  worst = std::isnan(error) ? infinity : std::max(worst, error);
}

/// The length of the rounding error in y - Z pilot.
double residualRounding(const Design& design, const WideVector& pilot, const Vector& lengths,
                        bool wide) {
  const int degree = design.model().degree;
  // y's centre is taken off together with the pilot's constant.
  double error = wide ? 2 * epsilon * epsilon * lengths[0] : 0;
  for (Index j = 0; j < pilot.size(); ++j) {
    const Index power = std::min<Index>(j, degree);
    const double share =
        wide ? 2 * (1 + power) * (1 + power) * epsilon * cancellationAt(power) : 1 + degree;
    error += share * epsilon * std::abs(pilot[j].hi) * lengths[j];
  }
  return error;
}

}  // namespace

ErrorEstimate estimateError(const Design& design, const Summary& summary, const WideVector& pilot,
                            Accuracy accuracy) {
  const Index size = design.size();
  const WideMatrix& factor = summary.factor;
  const double plain = plainRounding(design.model().degree);
  const double growth = cancellationAt(design.model().degree);
  const double designRounding = accuracy.design ? wideRounding * growth * growth : plain;
  const double columnRounding = accuracy.moments ? wideRounding * growth : plain;
  const double squareRounding = length(pilot).hi > 0 ? plain : columnRounding;

  Vector lengths(size);
  for (Index j = 0; j < size; ++j) {
    // Squares this small have lost digits to underflow.
    if (!std::isfinite(factor(j, j).hi) || factor(j, j).hi < 1e-100) return {};
    lengths[j] = std::max(length(factor.col(j)).hi, factor(0, 0).hi);
  }
  const auto spread = [&](const Vector& combination) {
    return safeNorm(combination.cwiseProduct(lengths));
  };
  const WideMatrix wideInverse = invertUpper(factor.topLeftCorner(size, size));
  const Matrix inverse = narrow(wideInverse);
  ErrorEstimate worst{.standardErrors = 0};
  for (Index j = 0; j < size; ++j) {
    const double cancellation = spread(inverse.col(j));
    keepWorst(worst.standardErrors, 2 * designRounding * cancellation * cancellation);
  }
  if (worst.standardErrors > acceptedError) return worst;

  // Residuals below the last bit of y make a perfect fit, whatever their size.
  const Scaling& scaling = design.scaling();
  const double lastBit = std::clamp(1e-11 * scaling.yRange * scaling.y.unit(), 1e-40, epsilon / 2);
  const double noise = std::max(factor(size, size).hi, lastBit * std::sqrt(summary.weight.hi));
  WideVector centred = multiply(wideInverse, WideVector(factor.col(size).head(size)));
  const double correction = spread(narrow(centred));
  const double residuals = length(factor.col(size)).hi;
  const double rowError = residualRounding(design, pilot, lengths, accuracy.residuals);
  const double sumError = std::hypot(designRounding * correction, columnRounding * residuals);
  worst.solution = 0;
  keepWorst(worst.solution,
            2 * (sumError * correction + squareRounding * residuals * residuals) / (noise * noise));
  keepWorst(worst.solution, 2 * rowError / noise);

  for (Index j = 0; j < pilot.size(); ++j) centred[j] += pilot[j];
  if (design.model().fitIntercept) centred[0] += scaling.y.centre;
  const WideMatrix toTerms = design.toTerms();
  const WideVector coefficients = multiply(toTerms, centred);
  const WideMatrix sensitivity = multiply(toTerms, wideInverse);
  const double deviation = noise / std::sqrt(static_cast<double>(summary.rows));
  for (Index j = 0; j < size; ++j) {
    const Vector whitened = narrow(WideVector(sensitivity.row(j)));
    const double gain = safeNorm(whitened);
    const double error = sumError * spread(inverse * whitened) + rowError * gain;
    keepWorst(worst.solution, error / std::max(std::abs(coefficients[j].hi), deviation * gain));
  }
  return worst;
}

}  // namespace lsq
