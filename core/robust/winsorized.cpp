#include "robust/winsorized.hpp"

#include <algorithm>

#include "numerics/dense.hpp"

namespace lsq {
namespace {

/// How many typical distances from the median a y may lie.
constexpr double reach = 1000;

}  // namespace

Winsorized::Winsorized(const Rows& rows) : original_(&rows) {
  // Any limit gives the right fit in the end, so a sample is enough to choose it.
  const Index stride = rows.size() / 500 + 1;
  Vector sample(rows.size() / stride);
  for (Index k = 0; k < sample.size(); ++k) sample[k] = rows.y[k * stride];
  const Vector weights = Vector::Ones(sample.size());
  middle_ = median(sample, weights);
  double nearest = middle_ == 0 ? 1 : std::abs(middle_);
  for (double& value : sample) {
    value = std::abs(value - middle_);
    if (value > 0) nearest = std::min(nearest, value);
  }
  const double typical = median(sample, weights);
  pullIn(reach * (typical > 0 ? typical : nearest));
}

void Winsorized::pullIn(double limit) {
  limit_ = limit;
  moved_ = {};
  for (Index i = 0; i < original_->size(); ++i) {
    const double distance = original_->y[i] - middle_;
    if (std::abs(distance) <= limit) continue;
    if (!movedAny()) moved_ = *original_;
    moved_.y[i] = middle_ + std::copysign(limit, distance);
  }
}

bool Winsorized::confirm(const Vector& residuals, double delta) {
  double nearest = infinity;
  for (Index i = 0; i < moved_.size(); ++i) {
    const double shift = original_->y[i] - moved_.y[i];
    const bool staysOut = std::copysign(1.0, shift) * residuals[i] > std::max(delta, limit_ / 100);
    if (shift != 0 && !staysOut) nearest = std::min(nearest, std::abs(original_->y[i] - middle_));
  }
  if (nearest == infinity) return true;
  pullIn(reach * nearest);
  return false;
}

}  // namespace lsq
