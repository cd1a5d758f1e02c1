#pragma once

#include "linear/curve.hpp"
#include "noise/noise_fit.hpp"

namespace lsq {

/// The errors of rows with a noise model, under a curve that was fitted before. `mix` weights the
/// curve's functions, and `parameters` is how many were free in that fit.
RowErrors rowErrorsUnder(const Curve& curve, const Data& data, const Vector& mix, int parameters);

}  // namespace lsq
