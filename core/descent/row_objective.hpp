#pragma once

#include <memory>

#include "descent/objective.hpp"
#include "nonlinear/residuals.hpp"

namespace lsq {

/// The general case: any predictor under any loss, read row by row.
class RowObjective final : public Objective {
 public:
  /// The predictor's parameters are a formula's coefficients, or else the position. `space` must
  /// outlive this.
  RowObjective(const DescentSpace& space, std::unique_ptr<Predictor> predictor, Rows rows,
               LossFunction cost);

  void setPosition(const Vector& position, std::span<const int> batch) override;
  double gradient(Index coordinate) override;
  double curvature(Index coordinate) override;
  void describe(Index coordinate, CoordinateStep& step) override;
  void moved(Index /*coordinate*/, double /*by*/) override { fresh_ = false; }
  [[nodiscard]] double distance(const Vector& position) const override;
  [[nodiscard]] Factor linearize(const Vector& position) const override;
  bool isInOtherValley(const Vector& position) override;
  bool isFlatAt(const Vector& position, double share) override;

  [[nodiscard]] double lossAt(const Vector& position) const;
  /// The derivatives by each coordinate at every row, and then the residuals.
  [[nodiscard]] Matrix slopesAt(const Vector& position, const Rows& rows) const;
  [[nodiscard]] const Rows& rows() const { return rows_; }

 private:
  [[nodiscard]] bool isFormula() const { return space_->centre.size() > 0; }
  [[nodiscard]] Vector parametersAt(const Vector& position) const {
    return isFormula() ? space_->coefficientsAt(position) : position;
  }
  /// The derivative of a coefficient by a coordinate.
  [[nodiscard]] double sensitivity(const Vector& coefficients, Index coefficient,
                                   Index coordinate) const;
  /// The batch, with `slopes_` and `pulls_` brought up to date.
  const Rows& current();

  const DescentSpace* space_;
  std::unique_ptr<Predictor> predictor_;
  Rows rows_;
  LossFunction cost_;
  const Vector* position_ = nullptr;
  Rows batch_;
  bool fresh_ = false;
  Matrix slopes_;
  Vector pulls_;  ///< Each row's share of the batch, times the slope of its cost.
};

}  // namespace lsq
