#pragma once

#include "nonlinear/residuals.hpp"
#include "peaks/peak_scan.hpp"

namespace lsq {

/// The steps of the search for peaks. Each changes a fit by one peak, and then fits all of them.
class PeakFitter {
 public:
  /// `spectrum` and `progress` must outlive this.
  PeakFitter(const Spectrum& spectrum, const PeakLayout& layout, const Progress& progress);

  /// The baseline, with a peak near each of `centres`.
  [[nodiscard]] Candidate startAt(const Vector& centres) const;
  /// Adds the peak that promises most.
  [[nodiscard]] Candidate withAnother(const Candidate& fit) const;
  [[nodiscard]] Candidate without(const Candidate& fit, int peak) const;
  /// As `without`, but only the heights and the baseline are fitted again, which is far quicker.
  [[nodiscard]] Candidate heightsWithout(const Candidate& fit, int peak) const;
  /// Removes the peak that is missed least, from peak `first` on.
  [[nodiscard]] Candidate withoutWeakest(const Candidate& fit, int first) const;
  /// Goes downhill until a step promises less than `tolerance` of the RSS.
  [[nodiscard]] Candidate refit(const Vector& start, double tolerance = 1e-4) const;

  /// Centres stay among the data, and widths between the spacing of x and its range.
  [[nodiscard]] Bounds bounds(int count) const;
  /// Whether some height is over twice the range of y.
  [[nodiscard]] bool overshoots(const Candidate& fit) const;
  /// sqrt(weight) (y - f) at each row of the spectrum.
  [[nodiscard]] Vector residuals(const Candidate& fit) const;

  int sign = 0;     ///< That of every height, or 0 to leave them free.
  double done = 0;  ///< The share of the job that is reported as done.

 private:
  [[nodiscard]] PeakPredictor predictorFor(const Vector& parameters) const;
  [[nodiscard]] PeakScan scan(const Vector& parameters) const;
  [[nodiscard]] Vector added(const Vector& parameters, const Placement& peak) const;
  [[nodiscard]] Vector removed(const Vector& parameters, int peak) const;
  [[nodiscard]] Candidate descend(const PeakPredictor& predictor, const Vector& start,
                                  int iterations, double tolerance) const;

  const Spectrum* spectrum_;
  PeakLayout layout_;
  const Progress* progress_;
};

}  // namespace lsq
