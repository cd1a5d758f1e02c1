#pragma once

#include "common/types.hpp"

/// Elementary functions of a column, two rows at a time. The C library's take one value and branch
/// on its size, which was most of the time of a fit. Each may read and write one row past `count`,
/// and `out` may be `u`.
namespace lsq::kernels {

/// Within one unit of the last place, for any argument.
void exp(const double* u, Index count, double* out);

// The rest cover the usual arguments. They give NaN for others, which are left to the C library.

/// Within one unit of the last place, for a positive normal number.
void ln(const double* u, Index count, double* out);

/// sin(u + quarterTurns pi/2), within two units of the last place, for |u| < 10^8.
void sin(const double* u, int quarterTurns, Index count, double* out);

/// u^v for a positive normal u, within 1 + |v|/4 units of the last place. Rounding u has already
/// cost more than that. A stride of 0 repeats the first pair.
void power(const double* u, Index uStride, const double* v, Index vStride, Index count,
           double* out);

/// The largest `count` for `ln` and `power`.
inline constexpr Index mostLogarithms = 128;

}  // namespace lsq::kernels
