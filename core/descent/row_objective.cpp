#include "descent/row_objective.hpp"

#include <algorithm>

#include "nonlinear/levenberg_marquardt.hpp"
#include "robust/reweighted.hpp"

namespace lsq {

RowObjective::RowObjective(const DescentSpace& space, std::unique_ptr<Predictor> predictor,
                           Rows rows, LossFunction cost)
    : space_(&space), predictor_(std::move(predictor)), rows_(std::move(rows)), cost_(cost) {}

Matrix RowObjective::slopesAt(const Vector& position, const Rows& rows) const {
  const std::span<const int> free = predictor_->free();
  Matrix columns;
  const Vector parameters = parametersAt(position);
  predictor_->evaluate(rows.x, parameters, free, columns);
  const Index size = position.size();
  Matrix slopes = Matrix::Zero(rows.size(), size + 1);
  for (int j = 0; j < size; ++j) {
    if (std::ranges::find(space_->frozen, j) != space_->frozen.end()) continue;
    for (Index k = 0; k < std::ssize(free); ++k) {
      const double share = sensitivity(parameters, free[k], j);
      if (share != 0) slopes.col(j) += share * columns.col(k);
    }
  }
  for (Index i = 0; i < rows.size(); ++i)
    slopes(i, size) = rows.y[i] - columns(i, std::ssize(free));
  return slopes;
}

double RowObjective::sensitivity(const Vector& coefficients, Index coefficient,
                                 Index coordinate) const {
  if (!isFormula()) return coefficient == coordinate ? 1 : 0;
  const double growth = space_->growth.col(coefficient).dot(space_->toCoefficients.col(coordinate));
  return space_->toCoefficients(coefficient, coordinate) *
             space_->shrinkage(coefficient, coefficients) -
         coefficients[coefficient] * growth;
}

void RowObjective::setPosition(const Vector& position, std::span<const int> batch) {
  position_ = &position;
  batch_ = rows_.pick(batch);
  fresh_ = false;
}

const Rows& RowObjective::current() {
  const Rows& rows = batch_.size() > 0 ? batch_ : rows_;
  if (fresh_) return rows;
  fresh_ = true;
  slopes_ = slopesAt(*position_, rows);
  pulls_ = rows.weights;
  const double scale = static_cast<double>(rows_.size()) / rows.size() / space_->weight;
  for (Index i = 0; i < rows.size(); ++i)
    pulls_[i] *= scale * cost_.slope(slopes_(i, position_->size()));
  return rows;
}

double RowObjective::gradient(Index coordinate) {
  current();
  return 0 - slopes_.col(coordinate).dot(pulls_);
}

double RowObjective::curvature(Index coordinate) {
  const Rows& rows = current();
  double sum = 0;
  for (Index i = 0; i < rows.size(); ++i) {
    const double r = slopes_(i, position_->size());
    const double slope = slopes_(i, coordinate);
    sum += rows.weights[i] * (r == 0 ? 2 : cost_.slope(r) / r) * slope * slope;
  }
  return sum / space_->weight;
}

void RowObjective::describe(Index coordinate, CoordinateStep& step) {
  if (current().size() > 1) return;
  step.feature = slopes_(0, coordinate);
  step.residual = slopes_(0, position_->size());
}

double RowObjective::lossAt(const Vector& position) const {
  return totalLoss(cost_, rows_, residualsAt(*predictor_, rows_, parametersAt(position)));
}

double RowObjective::distance(const Vector& position) const {
  return std::sqrt(std::max(0.0, lossAt(position) - space_->lowestLoss) / space_->weight);
}

Factor RowObjective::linearize(const Vector& position) const {
  Matrix slopes = slopesAt(position, rows_);
  for (Index i = 0; i < slopes.size(); ++i) slopes(i) *= std::sqrt(rows_.weights[i % rows_.size()]);
  return orthogonalize(slopes);
}

/// In a quadratic valley, gradient^2 is at least 2 flattest gap.
bool RowObjective::isFlatAt(const Vector& position, double share) {
  if (predictor_->nonlinear().empty()) return false;
  setPosition(position, {});
  double squares = 0;
  for (Index j = 0; j < position.size(); ++j) squares += gradient(j) * gradient(j);
  const double height = distance(position);
  const double pull = cost_.slope(cost_.residualFor(height * height));
  return squares < share * space_->flattest * pull * pull;
}

bool RowObjective::isInOtherValley(const Vector& position) {
  if (predictor_->nonlinear().empty()) return false;
  if (isFlatAt(position, 1e-5)) return true;
  const Progress quiet;
  Residuals residuals(*predictor_, rows_, quiet);
  const auto bottomFrom = [&](const Vector& from) {
    return levenbergMarquardt(residuals, parametersAt(from), 100, 1e-8);
  };
  const Candidate bottom = bottomFrom(position);
  if (bottom.rss <= bottomFrom(space_->optimum).rss * 1.001 + 1e-9 * rows_.totalSquares())
    return false;
  // Far above that bottom, the run may yet come down somewhere else.
  const double there = totalLoss(cost_, rows_, residualsAt(*predictor_, rows_, bottom.parameters));
  return there - space_->lowestLoss > 0.7 * (lossAt(position) - space_->lowestLoss);
}

}  // namespace lsq
