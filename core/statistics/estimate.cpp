#include "statistics/estimate.hpp"

#include <algorithm>

namespace lsq {

Band Band::of(const Matrix& columns, const Matrix& root, double deviation) {
  Band band{.fitted = columns.col(columns.cols() - 1), .errors = Vector::Zero(columns.rows())};
  for (Index k = 0; k < root.cols(); ++k) {
    Vector part = Vector::Zero(columns.rows());
    for (Index j = 0; j < root.rows(); ++j) part += root(j, k) * columns.col(j);
    band.errors += part.cwiseAbs2();
  }
  for (double& error : band.errors) error = deviation * std::sqrt(error);
  return band;
}

void Estimate::addOutcomeAndSquares(const Rows& rows, const MinimumCheck& check, double rss) {
  const double tss = rows.size() > 0 ? rows.totalSquares() : noValue;
  result.outcome = check.outcome;
  result.undetermined = check.undetermined;
  result.degreesOfFreedom = static_cast<int>(rows.size() - check.rank);
  result.sumsOfSquares = {.explained = tss - rss, .residual = rss, .total = tss};
}

void Estimate::addScatter(Index rows, const Formula& formula, bool hasConstant) {
  const auto [explained, rss, tss] = result.sumsOfSquares;
  const double variance = rss / result.degreesOfFreedom;
  result.residualStd = ifFinite(std::sqrt(variance));
  result.chiSquared = rss;
  result.adjustedRSquared = ifFinite(1 - variance * static_cast<double>(rows - 1) / tss);
  if (hasConstant) modelFreedom = static_cast<int>(rows) - result.degreesOfFreedom - 1;
  result.fValue = ifFinite(explained / variance / modelFreedom);
  periodic = std::ranges::any_of(formula.nodes, &Node::periodic);
}

void Estimate::addInfluence(const Rows& rows, const Band& band, Index dataRows) {
  const double variance = result.sumsOfSquares.residual / result.degreesOfFreedom;
  const auto rank = static_cast<double>(rows.size() - result.degreesOfFreedom);
  result.leverage = result.cooksDistance = result.studentizedResiduals = Vector::Zero(dataRows);
  for (Index i = 0; i < rows.size(); ++i) {
    const double h = std::min(1.0, rows.weights[i] * band.errors[i] * band.errors[i]);
    const double residual = rows.y[i] - band.fitted[i];
    result.leverage[rows.places[i]] = h;
    result.studentizedResiduals[rows.places[i]] =
        studentize(std::sqrt(rows.weights[i]) * residual, h, variance, result.degreesOfFreedom);
    result.cooksDistance[rows.places[i]] =
        cooksDistance(rows.weights[i] * residual * residual, h, rank * variance);
  }
}

double Estimate::slopeOf(Formula formula, double x, const Vector& parameters) {
  const int slope = formula.differentiate(formula.root, Op::input, 0).back();
  return evaluate(formula, slope, Matrix::Constant(1, 1, x), parameters)[0];
}

}  // namespace lsq
