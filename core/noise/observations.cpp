#include "noise/observations.hpp"

#include <algorithm>
#include <utility>

#include "common/error.hpp"

namespace lsq {
namespace {

/// The root of the summed squares of a's differences from its mean.
double spreadOf(Vector a) {
  a.array() -= a.mean();
  return a.norm();
}

}  // namespace

Observations::Observations(const Predictor& predictor, const Rows& rows, const Noise& noise)
    : predictor_(&predictor),
      rows_(&rows),
      model_(makeNoiseModel(noise)),
      xDeviations_(noise.xDeviations.size() > 0 ? rows.size() : 0) {
  for (Index i = 0; i < xDeviations_.size(); ++i)
    xDeviations_[i] = noise.xDeviations[rows.places[i]];
  hasUnknownScatter_ = noise.yErrors == YErrors::scatter && xDeviations_.size() > 0;
  if (!hasUnknownScatter_) return;
  const double variance = rows.totalSquares() / static_cast<double>(rows.size());
  if (variance > 0) model_->scatter = std::sqrt(variance);
}

ShiftedRows Observations::shifted(const Vector& parameters) const {
  return shiftRows(*predictor_, parameters, *rows_, *model_, xDeviations_);
}

NoiseModel::Term Observations::termAt(Index row, double f, const ShiftedRows& at) const {
  const NoiseModel::Term term = model_->at(rows_->y[row], f, rows_->weights[row]);
  if (xDeviations_.size() == 0 || xDeviations_[row] == 0) return term;
  const double shift = at.x(row, 0) - rows_->x(row, 0);
  const double distance = shift / xDeviations_[row];
  const double scale = std::hypot(term.scale, at.slopes[row] * xDeviations_[row]);
  return {.loss = term.loss + distance * distance,
          .residual = (term.residual * term.scale + at.slopes[row] * shift) / scale,
          .scale = scale};
}

double Observations::evaluate(const Vector& parameters, std::span<const int> by,
                              Matrix& out) const {
  const ShiftedRows at = shifted(parameters);
  predictor_->evaluate(at.x, parameters, by, out);
  const Index last = out.cols() - 1;
  double loss = 0;
  for (Index i = 0; i < out.rows(); ++i) {
    const NoiseModel::Term term = termAt(i, out(i, last), at);
    loss += term.loss;
    for (Index j = 0; j < last; ++j) out(i, j) /= term.scale;
    out(i, last) = term.residual;
  }
  return ifFinite(loss).value_or(infinity);
}

double Observations::loss(const Vector& parameters) const {
  Matrix residuals;
  return evaluate(parameters, {}, residuals);
}

SettledRows Observations::settle(const Vector& parameters) const {
  const ShiftedRows at = shifted(parameters);
  const Vector values = predictor_->values(at.x, parameters);
  SettledRows settled{.rows = *rows_, .yDeviations = values, .residuals = values};
  Rows& rows = settled.rows;
  rows.x = at.x;
  for (Index i = 0; i < rows.size(); ++i) {
    const double f = values[i];
    const double ownPart = settled.yDeviations[i] = model_->deviation(f, rows.weights[i]);
    const double xPart = xDeviations_.size() > 0 ? at.slopes[i] * xDeviations_[i] : 0;
    const double variance = ownPart * ownPart + xPart * xPart;
    rows.weights[i] = 1 / variance;
    // This is the working response: the y whose weighted square has the same gradient as the row's
    // loss. It is the row's own y, unless x was shifted or the penalty keeps the curve at 0.
    const NoiseModel::Term term = termAt(i, f, at);
    const double y = term.loss < infinity ? f + variance / term.scale * term.residual : noValue;
    if (!(std::abs(y - rows.y[i]) <= 1e-13 * (std::abs(f) + std::abs(y)))) rows.y[i] = y;
    settled.residuals[i] = rows.y[i] - f;
  }
  return settled;
}

Rows Observations::firstRows(Rows rows, const Noise& noise) {
  const std::unique_ptr<NoiseModel> model = makeNoiseModel(noise);
  const double meanY = rows.y.mean();
  // Errors in x cannot be weighed against errors in y whose size is unknown.
  const bool hasXErrors = noise.xDeviations.size() > 0 && noise.yErrors != YErrors::scatter;
  const double slope =
      hasXErrors ? ifFinite(spreadOf(rows.y) / spreadOf(rows.x.col(0))).value_or(0) : 0;
  for (Index i = 0; i < rows.size(); ++i) {
    model->requirePossible(rows.y[i], rows.places[i]);
    const double sigma = std::hypot(model->firstDeviation(rows.y[i], rows.weights[i], meanY),
                                    hasXErrors ? slope * noise.xDeviations[rows.places[i]] : 0);
    rows.weights[i] = 1 / (sigma * sigma);
    if (!std::isnormal(rows.weights[i])) throw Error("descentRange", "y");
  }
  return rows;
}

std::vector<int> Observations::impossibleRows(const Vector& parameters) const {
  const Vector values = predictor_->values(rows_->x, parameters);
  std::vector<int> indexes;
  for (int i = 0; i < values.size(); ++i) {
    if (!(model_->at(rows_->y[i], values[i], rows_->weights[i]).loss < infinity))
      indexes.push_back(i);
  }
  return indexes;
}

Vector Observations::descendWith(const std::function<Vector(const Vector&)>& descend,
                                 Vector start) {
  const auto isPenalized = [&] {
    const Vector values = predictor_->values(rows_->x, start);
    for (Index i = 0; i < values.size(); ++i) {
      if (model_->isPenalized(rows_->y[i], values[i])) return true;
    }
    return false;
  };
  model_->stiffness = NoiseModel::softest;
  start = descend(start);
  while (model_->stiffness < NoiseModel::stiffest && isPenalized()) {
    model_->stiffness *= NoiseModel::stiffening;
    start = descend(start);
  }
  model_->stiffness = NoiseModel::stiffest;
  return start;
}

double Observations::estimateScatter(const Vector& parameters, Index freedom) {
  if (!hasUnknownScatter_) return 0;
  const SettledRows settled = settle(parameters);
  const Vector slopes = shifted(parameters).slopes;
  // Chi-squared is the sum of squares / (variance + fromX), with both times the row's weight.
  Vector squares(rows_->size());
  Vector fromX(rows_->size());
  for (Index i = 0; i < squares.size(); ++i) {
    const double xPart = slopes[i] * xDeviations_[i];
    squares[i] = rows_->weights[i] * settled.residuals[i] * settled.residuals[i];
    fromX[i] = rows_->weights[i] * xPart * xPart;
  }
  // If the errors in x explain all of the scatter, a trace of it keeps every weight finite.
  const double rounding = epsilon * epsilon * rows_->squares(rows_->y) + 1e-200;
  double variance = std::max(1e-6 * fromX.mean(), rounding);
  // 1 / chi-squared is concave in the variance, so Newton's method climbs straight to the root.
  for (int iteration = 0; iteration < 100 && freedom > 0; ++iteration) {
    double chiSquared = 0;
    double fall = 0;
    for (Index i = 0; i < squares.size(); ++i) {
      const double part = squares[i] / (variance + fromX[i]);
      chiSquared += part;
      fall += part * variance / (variance + fromX[i]);
    }
    const double excess = chiSquared / static_cast<double>(freedom) - 1;
    if (!(excess > 1e-13)) break;
    variance *= 1 + excess * chiSquared / fall;
  }
  const double before = std::exchange(model_->scatter, std::sqrt(variance));
  return std::abs(model_->scatter / before - 1);
}

}  // namespace lsq
