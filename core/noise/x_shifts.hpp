#pragma once

#include "data/rows.hpp"
#include "noise/noise_model.hpp"
#include "nonlinear/predictor.hpp"

namespace lsq {

/// Where each row most likely was, and the curve's slope there. The slope is 0 if x is exact.
struct ShiftedRows {
  Matrix x;
  Vector slopes;
};

/// For each row, finds the shift d of the first input that minimises
///   loss(y, f(x + d)) + (d / sigma_x)^2.
/// `xDeviations` has a sigma_x for each row, or is empty.
ShiftedRows shiftRows(const Predictor& predictor, const Vector& parameters, const Rows& rows,
                      const NoiseModel& noise, const Vector& xDeviations);

}  // namespace lsq
