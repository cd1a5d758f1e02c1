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
  if (left <= 0 || !std::isfinite(left)) return infinity;
  return left > 1e-3 * pole ? pole - left / 4 : pole + left;
}

struct Secant {
  double critical;
  Trial last;

  /// Where the line through this trial and the last reaches `critical`, or NaN if there is none.
  double next(const Trial& trial) {
    if (!std::isfinite(trial.statistic) || trial.distance == last.distance) return noValue;
    const double slope = (trial.statistic - last.statistic) / (trial.distance - last.distance);
    last = trial;
    return slope > 0 ? trial.distance + (critical - trial.statistic) / slope : infinity;
  }
};

/// Keeps the secant's proposal between `inside` and `outside`, after `count` trials.
double safeguarded(double proposal, double inside, double outside, bool wasRetrial, int count) {
  if (outside == infinity)
    return std::min(inside * (1 + count), proposal > inside ? proposal : infinity);
  // The statistic may have been too high there only because its solver began far away.
  if (!wasRetrial && (proposal >= outside || outside - inside < 1e-6 * outside)) return outside;
  const bool isBetween = proposal > inside && proposal < outside;
  // Where the statistic soars, as it does once another parameter meets its bound, the secant
  // would creep from the inside and retry the outside for ever. So a retrial ends in a bisection.
  return isBetween && !wasRetrial && count % 6 != 0 ? proposal : (inside + outside) / 2;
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
  Secant secant{.critical = critical};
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
      // If the bracket closes, the statistic jumps there. Far from the estimate, that means that
      // the solver has lost the minimum on its way to infinity, so the end is open.
      const double end = inside > 30 * guess && std::isfinite(trial.statistic) ? limit : inside;
      if (isRetrial && outside - inside < 1e-6 * outside + 1e-9 * guess) return end;
      outside = distance;
    }

    next = safeguarded(secant.next(trial), inside, outside, isRetrial, count);
  }
  return outside < infinity ? inside : limit;
}

}  // namespace lsq
