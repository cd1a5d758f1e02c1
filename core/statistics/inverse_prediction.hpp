#pragma once

#include "statistics/estimate.hpp"

namespace lsq {

struct InversePredictions {
  std::vector<Matrix> answers;  ///< For each y, as Inference::readings.
  std::vector<int> truncated;   ///< The ys that have more answers than are listed.
};

/// For each y, every x at which the curve has it, up to 200. The standard error is
///   sqrt(curve's^2 + newPoint^2) / |slope|,
/// with each y's own entry of `newPoints`. Beyond the data `x`, it looks as far as the curve is
/// unbroken; on a wave, only for the nearest, and only if there is none within.
InversePredictions predictInversely(const Estimate& estimate, const Matrix& x, const Vector& ys,
                                    const Vector& newPoints);

}  // namespace lsq
