#pragma once

#include "common/types.hpp"

namespace lsq {

inline constexpr int mostBins = 1'000;

/// Counts in bins of equal width. A bin includes its lower edge and not its upper one.
struct Histogram {
  double width = 0;
  Vector centres;
  Vector counts;
};

/// With a `width` of 0, it is the narrower of Sturges' and of Freedman and Diaconis', rounded to
/// 1, 2 or 5 times a power of ten. The edges are multiples of the width, unless the values are
/// coarsely rounded. They then lie halfway between possible values, since a value on an edge would
/// always count in the bin above it, and shift a fitted centre by half a unit of rounding.
Histogram histogram(const Vector& values, double width);

}  // namespace lsq
