#pragma once

#include <vector>

#include "common/types.hpp"

/// Frequencies are counted in cycles over the whole range of the times, which has no unit.
namespace lsq {

struct FrequencyLimits {
  /// One cycle for every two median gaps. On an even grid this is Nyquist's limit.
  double usual = 1;
  /// Uneven times can tell faster waves apart, up to this. On a grid, every faster wave has a
  /// slower alias with the same value at every time.
  double highest = 1;
  double lowest = 0;  ///< Above 0 only where a parameter has bounds.
};

FrequencyLimits frequencyLimits(const Vector& times);

struct SpectralPeak {
  double cycles = 0;
  double power = 0;
  double secondCycles = 0;  ///< Only of a chirp.
};

/// The highest peaks of the generalised Lomb-Scargle periodogram (Zechmeister and Kürster, 2009),
/// whose power is how much of `values` a sinusoid and a constant explain. The highest is first.
std::vector<SpectralPeak> strongestFrequencies(const Vector& times, const Vector& values,
                                               const Vector& weights,
                                               const FrequencyLimits& limits);

/// The same for a phase with two terms, such as a x + b x^2, by a periodogram in `times` for each
/// number of cycles in `secondTimes`.
std::vector<SpectralPeak> strongestChirps(const Vector& times, const Vector& secondTimes,
                                          const Vector& values, double highest);

}  // namespace lsq
