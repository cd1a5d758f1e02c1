#include "model/bounds.hpp"

#include <algorithm>
#include <utility>

namespace lsq {
namespace {

/// Moves `current` towards `target` until a parameter meets a bound. Returns that parameter, or -1.
Index advance(const Bounds& bounds, Vector& current, const Vector& target) {
  const Vector allowed = bounds.clamp(target);
  double share = 1;
  Index blocking = -1;
  for (Index j = 0; j < current.size(); ++j) {
    if (allowed[j] == target[j]) continue;
    const double reach = (allowed[j] - current[j]) / (target[j] - current[j]);
    if (std::isnan(reach) || reach > share) continue;
    share = reach;
    blocking = j;
  }
  for (Index j = 0; j < current.size(); ++j)
    current[j] = j == blocking ? allowed[j] : std::lerp(current[j], target[j], share);
  return blocking;
}

/// Frees the first fixed parameter that would then move into its range. Says whether there was one.
bool releaseOne(const Bounds& bounds, const SolveWithFixed& solve, Vector& fixed) {
  for (Index j = 0; j < fixed.size(); ++j) {
    if (std::isnan(fixed[j]) || bounds.low(j) == bounds.high(j)) continue;
    const double bound = std::exchange(fixed[j], noValue);
    const double value = solve(fixed)[j];
    if (bound == bounds.low(j) ? value > bound : value < bound) return true;
    fixed[j] = bound;
  }
  return false;
}

}  // namespace

Bounds Bounds::unlimited(Index size) {
  return {.lows = Vector::Constant(size, -infinity), .highs = Vector::Constant(size, infinity)};
}

bool Bounds::contains(const Vector& parameters) const {
  for (Index j = 0; j < std::min(lows.size(), parameters.size()); ++j) {
    if (parameters[j] < low(j) || parameters[j] > high(j)) return false;
  }
  return true;
}

Vector Bounds::clamp(Vector parameters) const {
  for (Index j = 0; j < std::min(lows.size(), parameters.size()); ++j)
    parameters[j] = std::min(std::max(parameters[j], low(j)), high(j));
  return parameters;
}

Vector overlaid(Vector base, const Vector& values) {
  for (Index j = 0; j < std::min(base.size(), values.size()); ++j) {
    if (!std::isnan(values[j])) base[j] = values[j];
  }
  return base;
}

Vector activeBounds(const Bounds& bounds, const SolveWithFixed& solve) {
  Vector fixed = Vector::Constant(bounds.lows.size(), noValue);
  const Vector unbounded = solve(fixed);
  if (bounds.contains(unbounded)) return fixed;
  Vector current = bounds.clamp(unbounded);
  for (Index j = 0; j < std::min(fixed.size(), current.size()); ++j) {
    if (current[j] != unbounded[j]) fixed[j] = current[j];
  }
  // Each release lowers the loss, unless minima tie. The limit on releases ends such a cycle.
  Index releases = 0;
  while (true) {
    const Index blocking = advance(bounds, current, solve(fixed));
    if (blocking >= 0) {
      fixed[blocking] = current[blocking];
    } else if (++releases > 5 * fixed.size() || !releaseOne(bounds, solve, fixed)) {
      return fixed;
    }
  }
}

}  // namespace lsq
