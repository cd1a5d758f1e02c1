#pragma once

#include "peaks/peak_predictor.hpp"
#include "peaks/spectrum.hpp"

namespace lsq {

/// Where another peak could go.
struct Placement {
  double centre = 0;
  double width = 0;
  double gain = -1;  ///< The fall in the RSS that it promises.
};

/// Finds the peak g that best explains the residuals r of a fit. With Q an orthonormal basis of the
/// fit's Jacobian, adding g lowers the RSS to first order by (r'g)^2 / (|g|^2 - |Q'g|^2). That
/// allows for the other peaks moving aside, and so finds a shoulder that one of them has covered.
class PeakScan {
 public:
  /// `sign` is that of the new height, or 0 for either. `spectrum` must outlive this.
  PeakScan(const Spectrum& spectrum, const PeakPredictor& predictor, const Vector& parameters,
           const PeakLayout& layout, int sign);

  /// The best of a grid of centres and widths.
  Placement anywhere();
  /// The best width for this centre.
  Placement at(double centre);

 private:
  void offer(double centre, double width, Placement& best);

  const Spectrum* spectrum_;
  PeakLayout layout_;
  int sign_;
  Vector weightRoots_;
  Matrix basis_;  ///< Q, and then r.
  UnitPeak unit_;
  double atEdge_;  ///< The height of a trial peak where it is cut off.
  Vector peak_;
};

}  // namespace lsq
