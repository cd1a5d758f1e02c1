#pragma once

#include <vector>

#include "common/types.hpp"

namespace lsq {

/// The most cycles over the whole range of `times` that the points can tell from a slower wave:
/// one for every two median gaps, which on an even grid is Nyquist's limit.
double mostCycles(const Vector& times);

/// The numbers of cycles, up to `most`, at which `values` oscillate the most. The strongest is
/// first.
std::vector<double> strongestCycles(const Vector& times, const Vector& values, double most);

}  // namespace lsq
