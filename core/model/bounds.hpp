#pragma once

#include <functional>

#include "common/types.hpp"

namespace lsq {

/// The lowest and highest value that each parameter may take, infinite where there is no limit.
/// Both vectors are empty if no parameter is bounded.
struct Bounds {
  Vector lows;
  Vector highs;

  /// Infinite bounds on `size` parameters.
  static Bounds unlimited(Index size);

  [[nodiscard]] bool empty() const { return lows.size() == 0; }
  [[nodiscard]] double low(Index j) const { return j < lows.size() ? lows[j] : -infinity; }
  [[nodiscard]] double high(Index j) const { return j < highs.size() ? highs[j] : infinity; }
  [[nodiscard]] bool limits(Index j) const { return low(j) > -infinity || high(j) < infinity; }
  [[nodiscard]] bool isAtBound(Index j, double value) const {
    return value == low(j) || value == high(j);
  }

  [[nodiscard]] bool contains(const Vector& parameters) const;
  /// The nearest parameters that are within the bounds. NaN is kept.
  [[nodiscard]] Vector clamp(Vector parameters) const;
};

/// `base`, with `values` wherever they are not NaN.
Vector overlaid(Vector base, const Vector& values);

/// Minimises a loss with each parameter fixed at its entry of `fixed`, or free where that is NaN.
using SolveWithFixed = std::function<Vector(const Vector& fixed)>;

/// Finds the bounds at which a convex loss has its minimum, by the active-set method of Lawson and
/// Hanson (1974). The result is the `fixed` for which `solve` gives that minimum.
Vector activeBounds(const Bounds& bounds, const SolveWithFixed& solve);

}  // namespace lsq
