#include "descent/quadratic_objective.hpp"

#include <algorithm>

#include "numerics/kernels/kernels.hpp"

namespace lsq {

Points gatherPoints(const Data& data, const Problem& problem, const DescentSpace& space) {
  Points points{.features = Matrix(space.size(), problem.rows),
                .y = Vector(problem.rows),
                .weights = Vector(problem.rows)};
  points.rows.reserve(problem.rows);
  const double meanWeight = space.weight / static_cast<double>(problem.rows);
  BlockReader reader(data, BlockReader::Mode::unchecked);
  while (const auto block = reader.next()) {
    const Matrix features = kernels::applyDesign(problem.design, *block, space.toCentred);
    for (Index i = 0; i < block->rows; ++i) {
      const Index point = std::ssize(points.rows);
      if (block->weights()[i] == 0 || point == problem.rows) continue;
      for (Index j = 0; j < space.size(); ++j) points.features(j, point) = features(i, j);
      points.y[point] = block->y()[i];
      for (const int j : space.frozen) {
        if (problem.design.isFixed(j)) points.y[point] -= space.optimum[j] * features(i, j);
        points.features(j, point) = 0;
      }
      points.weights[point] = block->weights()[i] / meanWeight;
      points.rows.push_back(static_cast<int>(block->first + i));
    }
  }
  return points;
}

void QuadraticObjective::setPosition(const Vector& position, std::span<const int> batch) {
  position_ = &position;
  batch_ = batch;
  if (residuals_.size() < std::ssize(batch)) residuals_.resize(std::ssize(batch));
  for (Index i = 0; i < std::ssize(batch_); ++i) {
    residuals_[i] = points_->y[batch_[i]] - points_->features.col(batch_[i]).dot(position);
  }
}

void QuadraticObjective::moved(Index coordinate, double by) {
  for (Index i = 0; i < std::ssize(batch_); ++i)
    residuals_[i] -= by * points_->features(coordinate, batch_[i]);
}

Factor QuadraticObjective::linearize(const Vector& position) const {
  const Index size = space_->size();
  Matrix columns(size, size + 1);
  columns.leftCols(size) = space_->factor;
  columns.col(size) = space_->optimumImage - Vector(space_->factor * position);
  return orthogonalize(columns);
}

double QuadraticObjective::gradient(Index coordinate) {
  if (batch_.empty())
    return space_->hessian.col(coordinate).dot(*position_) - space_->pull[coordinate];
  double sum = 0;
  for (Index i = 0; i < std::ssize(batch_); ++i) {
    sum += points_->weights[batch_[i]] * residuals_[i] * points_->features(coordinate, batch_[i]);
  }
  const double ridge =
      space_->ridgeHessian.size() == 0 ? 0 : space_->ridgeHessian.col(coordinate).dot(*position_);
  return ridge - 2 * sum / static_cast<double>(batch_.size());
}

void QuadraticObjective::describe(Index coordinate, CoordinateStep& step) {
  const Matrix& shared = batch_.empty() ? space_->hessian : space_->ridgeHessian;
  step.slopes = Vector::Zero(position_->size());
  if (shared.size() > 0) std::copy_n(&shared(0, coordinate), shared.rows(), step.slopes.data());
  if (batch_.empty()) step.pull = space_->pull[coordinate];
  for (const int point : batch_) {
    step.feature = points_->features(coordinate, point);
    step.residual = residuals_[0];
    const double share =
        2 * points_->weights[point] * step.feature / static_cast<double>(batch_.size());
    for (Index j = 0; j < position_->size(); ++j)
      step.slopes[j] += share * points_->features(j, point);
    step.pull += share * points_->y[point];
  }
}

}  // namespace lsq
