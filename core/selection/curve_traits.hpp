#pragma once

#include "linear/curve.hpp"

namespace lsq {

/// What a fitted curve in one input does between the lowest and highest x of its data.
struct CurveTraits {
  /// Somewhere inside the range it is higher than both ends, or lower than both.
  bool turns = false;
  /// It goes one way only, without a pole, and is flatter at the high end than at the low end.
  bool levelsOff = false;
  /// It starts above 0 and ends lower, as a decay does.
  bool fallsFromAbove = false;
  /// Where the parabola through its ends and its middle has its vertex: 0 is the low end of the
  /// range, and 1 the high end.
  double vertex = noValue;
};

CurveTraits traitsOf(const Curve& curve, double low, double high);

/// Whether a formula can move a feature of its curve to wherever the noise suggests one. That takes
/// two non-linear parameters, such as a peak's centre and width, or one that places a corner.
bool canFollowNoise(const FormulaModel& model, const std::optional<SeriesModel>& series);

}  // namespace lsq
