#pragma once

#include "common/types.hpp"

namespace lsq {

/// The work grows with the square of this.
inline constexpr int mostErrorBoxes = 2'000;

/// The lines of lowest and of highest slope that pass through every box x ± dx, y ± dy, as a row
/// (intercept, slope) each. There is no row if no line passes. A slope is infinite if the boxes do
/// not limit it, which is when they all overlap in x.
///
/// A rising line passes through a box if it is above the lower right corner and below the upper
/// left one. An intercept that does so for every box exists if, for every pair of boxes i and j,
///   slope * (left_j - right_i) <= top_j - bottom_i.
/// Each pair thus limits the slope from one side. Falling lines are rising ones with x reversed.
Matrix extremeLines(const Vector& x, const Vector& y, const Vector& dx, const Vector& dy);

}  // namespace lsq
