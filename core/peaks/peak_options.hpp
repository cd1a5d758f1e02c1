#pragma once

#include <cstdint>

#include "common/types.hpp"

namespace lsq {

namespace limits {
inline constexpr int peaks = 20;
inline constexpr int baselineDegree = 5;
}  // namespace limits

/// With u = (x - centre) / width, each is 1 at u = 0 and 1/2 at u = 1/2.
enum class PeakShape : std::uint8_t {
  gaussian,     ///< exp(-4 ln 2 u^2)
  lorentzian,   ///< 1 / (1 + 4 u^2)
  pseudoVoigt,  ///< A fitted share of the Lorentzian, and the rest of the Gaussian.
};

/// The sign of the heights. With `same`, all are peaks or all are dips, whichever fits better.
enum class PeakSign : std::uint8_t { same, positive, negative, free };

struct PeakOptions {
  std::optional<int> count;  ///< Left out, it is found from the data.
  PeakShape shape = PeakShape::gaussian;
  int baseline = 1;  ///< The degree of the polynomial that the peaks stand on.
  PeakSign sign = PeakSign::same;
  Vector centres;       ///< A peak starts at each of these, and is never removed.
  bool robust = false;  ///< Whether an isolated spike is an outlier, and not a peak.
};

}  // namespace lsq
