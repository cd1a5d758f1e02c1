#pragma once

#include "data/data.hpp"
#include "model/bounds.hpp"
#include "peaks/peak_options.hpp"

namespace lsq {

/// Starting values and bounds, from which a formula's fit has only a few steps left to take.
struct FoundPeaks {
  int count = 0;
  /// The baseline's coefficients from the constant up. Then for each peak, in order of centre: its
  /// height, centre, full width at half maximum and, if it is a pseudo-Voigt, Lorentzian share.
  Vector parameters;
  Bounds bounds;
  double origin = 0;     ///< The baseline is in powers of (x - origin).
  bool atLimit = false;  ///< Whether the count was left to the data, and reached the most allowed.
};

/// Places peaks one at a time where they lower the RSS most, and then moves the weakest for as long
/// as that helps. The data have one input.
FoundPeaks findPeaks(const Data& data, const PeakOptions& options, const Progress& progress = {});

}  // namespace lsq
