#pragma once

#include "peaks/peak_predictor.hpp"
#include "peaks/spectrum.hpp"

namespace lsq {

/// The lag-1 autocorrelation, or 0 if it is negative.
double autocorrelation(const Vector& residuals);

/// The third moment about 0, over the cube of the root mean square.
double skewness(const Vector& residuals);

/// Whether residuals hold more peaks of this sign. They are then smooth, and skewed as no noise is.
bool holdsPeaks(const Vector& residuals, int sign);

/// Decides whether a peak is there, when the count is left to the data. It is the
/// extra-sum-of-squares F test, at a level of 0.01 divided by the number of rows, since noise could
/// make a peak at any of them (Bonferroni). Residuals are sqrt(weight) (y - f).
class PeakCriterion {
 public:
  PeakCriterion(const Spectrum& spectrum, const PeakLayout& layout);

  /// A lenient test of a peak that has just been added, with `count` in all. Those that are still
  /// to be found are in the residuals, so the noise is taken from the differences between
  /// neighbours.
  [[nodiscard]] bool isPromising(double rssWithout, const Vector& with, int count) const;

  /// A strict test, which allows for noise that is smoothed, or larger on a peak. Autocorrelation
  /// beyond `mostCorrelation` is put down to missing peaks, and not to the noise.
  [[nodiscard]] bool isSignificant(const Vector& without, const Vector& with, int count,
                                   double mostCorrelation) const;

  /// A peak, from `first` on, that only mends the shape of a taller one. It is -1 if there is none.
  [[nodiscard]] int unresolvedPeak(const Vector& parameters, int first) const;

  /// A change in the RSS that is this small means nothing.
  [[nodiscard]] double rounding() const { return rounding_; }

 private:
  [[nodiscard]] bool passes(double gain, double squares, int count) const;

  PeakLayout layout_;
  Index rows_;
  Index measured_;
  double rounding_;
};

}  // namespace lsq
