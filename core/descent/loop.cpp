#include "descent/loop.hpp"

#include <algorithm>

namespace lsq {

DescentLoop::DescentLoop(const DescentPlan& plan)
    : plan_(&plan),
      rule_(plan.makeRule()),
      random_(plan_->seed),
      order_(countTo(static_cast<int>(plan.points.rows.size()))),
      position_(plan_->start),
      next_(plan_->start) {
  if (plan_->shuffle) random_.shuffle(order_);
}

double DescentLoop::epoch() const {
  return epoch_ + (taken_ == 0 ? 0 : taken_ / static_cast<double>(order_.size()));
}

int DescentLoop::nextRow() const {
  return plan_->batchSize == 1 && !order_.empty() ? plan_->points.rows[order_[taken_]] : -1;
}

void DescentLoop::update(std::vector<CoordinateStep>* record) {
  Objective& objective = *plan_->objective;
  const auto left = std::span(order_).subspan(taken_);
  const auto batch = left.first(std::min<std::size_t>(plan_->batchSize, left.size()));
  objective.setPosition(position_, batch);
  rule_->beginUpdate(position_);
  const double currentRate = rate();
  for (Index j = position_.size() - 1; j >= 0; --j) {
    const double slope = objective.gradient(j);
    const Move move = rule_->move(j, slope, currentRate);
    const double threshold = plan_->space.thresholds[j] * move.effectiveRate;
    next_[j] = softThreshold(position_[j] - move.rate * move.direction, threshold);
    if (record != nullptr) {
      (*record)[j] = {.before = position_[j],
                      .gradient = slope,
                      .move = move,
                      .threshold = threshold,
                      .after = next_[j]};
      objective.describe(j, (*record)[j]);
    }
    if (!plan_->sequential) continue;
    objective.moved(j, next_[j] - position_[j]);
    position_[j] = next_[j];
  }
  position_.swap(next_);

  taken_ += static_cast<int>(batch.size());
  if (taken_ < std::ssize(order_)) return;
  taken_ = 0;
  ++epoch_;
  if (plan_->shuffle) random_.shuffle(order_);
}

}  // namespace lsq
