#include "statistics/interval.hpp"

#include <algorithm>

namespace lsq {
namespace {

struct Trial {
  double distance = 0;
  double statistic = 0;
};

/// The furthest that one step may go from `from`, without passing over a pole unseen.
double reachBefore(double pole, double from) {
  const double left = pole - from;
  if (!(left > 0 && left < infinity)) return infinity;
  return left > 1e-3 * pole ? pole - left / 4 : pole + left;
}

}  // namespace

Interval Interval::around(double estimate, double margin) {
  if (!std::isfinite(std::abs(estimate) + margin)) return {};
  return {.low = estimate - margin, .high = estimate + margin};
}

Interval Interval::between(double low, double high, double estimate, double margin) {
  const double slack = margin / 4 + 4 * epsilon * std::abs(estimate);
  const bool agrees =
      std::abs(estimate - low - margin) <= slack && std::abs(high - estimate - margin) <= slack;
  return {.low = low, .high = high, .lopsided = !agrees};
}

/// The secant method, kept between the furthest distance inside the interval and the nearest one
/// outside it.
double EndSearch::run() const {
  double inside = 0;
  double outside = infinity;
  Trial last;
  double next = guess;
  for (int count = 1; count <= 100; ++count) {
    const double distance = std::min({next, limit, reachBefore(pole, inside)});
    const Trial trial{.distance = distance, .statistic = statistic(distance)};
    if (std::abs(trial.statistic - critical) < 1e-5 * critical) return distance;
    const bool isRetrial = distance == outside;
    if (trial.statistic < critical) {
      if (distance >= std::min(limit, horizon)) return limit;
      inside = distance;
      if (isRetrial) outside = infinity;
    } else {
      // The statistic jumps here. Far from the estimate, that means that the solver has lost the
      // minimum on its way to infinity, and not that the data rule out what lies beyond.
      if (isRetrial && outside - inside < 1e-6 * outside + 1e-9 * guess)
        return inside > 30 * guess && std::isfinite(trial.statistic) ? limit : inside;
      outside = distance;
    }

    next = noValue;
    if (std::isfinite(trial.statistic) && distance != last.distance) {
      const double slope = (trial.statistic - last.statistic) / (distance - last.distance);
      next = slope > 0 ? distance + (critical - trial.statistic) / slope : infinity;
      last = trial;
    }
    if (outside == infinity) {
      next = std::min(inside * (1 + count), next > inside ? next : infinity);
    } else if (!isRetrial && (next >= outside || outside - inside < 1e-6 * outside)) {
      // The statistic may have been too high there only because its solver began far away.
      next = outside;
    } else if (!(next > inside && next < outside) || count % 6 == 0) {
      next = (inside + outside) / 2;
    }
  }
  return outside < infinity ? inside : limit;
}

}  // namespace lsq
