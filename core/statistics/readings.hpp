#pragma once

#include "statistics/estimate.hpp"

namespace lsq {

/// For each y, every x at which the curve has it, as Inference::readings. The error is
/// sqrt(curve's^2 + newPoint^2) / |slope|, with each y's own new point. Beyond the data `x`, it
/// looks as far as the curve is unbroken; on a wave, only for the nearest, and only if there is
/// none within.
std::vector<Matrix> readBackwards(const Estimate& estimate, const Matrix& x, const Vector& ys,
                                  const Vector& newPoints);

}  // namespace lsq
