#pragma once

#include <functional>

#include "common/types.hpp"

namespace lsq {

/// A confidence interval. An end that the data do not fix is infinite. Both are NaN if there is no
/// interval.
struct Interval {
  double low = noValue;
  double high = noValue;
  /// Whether estimate +- margin would mislead: an end is open, or is over a quarter of the margin
  /// from where that puts it.
  bool lopsided = false;

  static Interval around(double estimate, double margin);
  static Interval between(double low, double high, double estimate, double margin);
};

/// The search for one end of an interval, in terms of the distance from the estimate.
struct EndSearch {
  /// A test statistic that is 0 at the estimate and grows with the distance, roughly in proportion.
  /// It is infinite or NaN where the model is undefined.
  std::function<double(double distance)> statistic;
  double critical = 0;
  double guess = 0;         ///< The distance to try first.
  double limit = infinity;  ///< The distance to a bound.
  /// The distance to a point where the model may be singular, as a time constant is at 0. It is
  /// approached by short steps, since another branch of the model may lie beyond.
  double pole = infinity;
  double horizon = infinity;  ///< An end that is further away than this counts as open.

  /// The first distance at which the statistic reaches `critical`, or else `limit`.
  [[nodiscard]] double run() const;
};

}  // namespace lsq
