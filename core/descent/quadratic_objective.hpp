#pragma once

#include "descent/objective.hpp"

namespace lsq {

/// The rows of positive weight in the descent's coordinates, for batches to draw on.
struct Points {
  Matrix features;        ///< A column for each point.
  Vector y;               ///< Less the fixed terms.
  Vector weights;         ///< Scaled to a mean of 1, so that a batch's mean gradient is unbiased.
  std::vector<int> rows;  ///< Where each is in the data.
};

Points gatherPoints(const Data& data, const Problem& problem, const DescentSpace& space);

/// The fast case, a polynomial under squared loss. A full batch's gradient comes from the Hessian,
/// without reading a row.
class QuadraticObjective final : public Objective {
 public:
  /// Both must outlive this.
  QuadraticObjective(const DescentSpace& space, const Points& points)
      : space_(&space), points_(&points) {}

  void setPosition(const Vector& position, std::span<const int> batch) override;
  double gradient(Index coordinate) override;
  double curvature(Index coordinate) override { return space_->hessian(coordinate, coordinate); }
  void describe(Index coordinate, CoordinateStep& step) override;
  void moved(Index coordinate, double by) override;
  [[nodiscard]] double distance(const Vector& position) const override {
    return space_->distance(position);
  }
  [[nodiscard]] Factor linearize(const Vector& position) const override;

 private:
  const DescentSpace* space_;
  const Points* points_;
  const Vector* position_ = nullptr;
  std::span<const int> batch_;
  Vector residuals_;
};

}  // namespace lsq
