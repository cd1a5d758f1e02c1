#pragma once

#include "common/random.hpp"
#include "descent/plan.hpp"

namespace lsq {

/// Takes one update after another: the loop that every method shares.
class DescentLoop {
 public:
  /// `plan` must outlive the loop.
  explicit DescentLoop(const DescentPlan& plan);

  /// Fills `record`, if there is one, with an entry for each coordinate.
  void update(std::vector<CoordinateStep>* record = nullptr);

  [[nodiscard]] const Vector& position() const { return position_; }
  [[nodiscard]] int wholeEpochs() const { return epoch_; }
  [[nodiscard]] bool betweenEpochs() const { return taken_ == 0; }
  /// The whole epochs so far, plus the share of the points that this epoch has used.
  [[nodiscard]] double epoch() const;
  [[nodiscard]] double rate() const { return plan_->rateIn(epoch_); }
  [[nodiscard]] std::optional<double> damping() const { return rule_->damping(); }
  /// The row that the next update uses, or -1 if it uses several.
  [[nodiscard]] int nextRow() const;

 private:
  const DescentPlan* plan_;
  std::unique_ptr<UpdateRule> rule_;
  Random random_;
  std::vector<int> order_;
  Vector position_;
  Vector next_;
  int epoch_ = 0;
  int taken_ = 0;
};

}  // namespace lsq
