#pragma once

#include <cstdint>

#include "common/types.hpp"

namespace lsq {

/// What is known of the errors in y.
enum class YErrors : std::uint8_t {
  scatter,   ///< Only how the rows compare, from their weights. The size comes from the residuals.
  known,     ///< Each weight is 1 / variance.
  counts,    ///< The variance is the fitted value.
  relative,  ///< The standard deviation is a share of the fitted value.
};

/// Errors that a fixed weight for each row cannot describe, because they depend on the curve.
struct Noise {
  YErrors yErrors = YErrors::scatter;
  double share = 0;    ///< For relative errors.
  Vector xDeviations;  ///< Of the first input, for every row of the data. Empty if it is exact.
};

}  // namespace lsq
