#include "peaks/peak_scan.hpp"

#include <algorithm>

#include "numerics/dense.hpp"
#include "numerics/kernels/products.hpp"

namespace lsq {
namespace {

constexpr double widthRatio = 1.6;
/// A trial peak is cut off this many widths from its centre.
constexpr double cutOff = 2;

}  // namespace

PeakScan::PeakScan(const Spectrum& spectrum, const PeakPredictor& predictor,
                   const Vector& parameters, const PeakLayout& layout, int sign)
    : spectrum_(&spectrum),
      layout_(layout),
      sign_(sign),
      weightRoots_(spectrum.rows.weights.cwiseSqrt()),
      unit_(spectrum.rows.size()),
      peak_(spectrum.rows.size()) {
  unit_.place({&cutOff, 1}, 0, 1, layout.shape);
  atEdge_ = unit_.valueAt(0, layout.firstShare());
  const Rows& rows = spectrum.rows;
  predictor.evaluate(rows.x, parameters, predictor.free(), basis_);
  const Index last = basis_.cols() - 1;
  for (Index i = 0; i < rows.size(); ++i)
    basis_(i, last) = weightRoots_[i] * (rows.y[i] - basis_(i, last));
  for (Index k = 0; k < last; ++k) {
    // A parameter at its bound cannot move aside.
    const int j = predictor.free()[k];
    const bool atBound = predictor.bounds().isAtBound(j, parameters[j]);
    for (Index i = 0; i < rows.size(); ++i) basis_(i, k) *= atBound ? 0 : weightRoots_[i];
  }
  orthogonalize(basis_);
}

void PeakScan::offer(double centre, double width, Placement& best) {
  const double* xs = spectrum_->rows.x.data();
  const double* end = xs + peak_.size();
  const Index first = std::lower_bound(xs, end, centre - cutOff * width) - xs;
  const Index count = std::lower_bound(xs, end, centre + cutOff * width) - xs - first;
  // Fewer rows could not fix the peak's three parameters.
  if (count < 4) return;
  unit_.place({xs + first, xs + first + count}, centre, width, layout_.shape);
  const double share = layout_.firstShare();
  for (Index i = 0; i < count; ++i)
    peak_[i] = weightRoots_[first + i] * (unit_.valueAt(i, share) - atEdge_);
  const auto along = [&](const double* column) {
    return kernels::dot(column, peak_.data(), count);
  };
  const Index last = basis_.cols() - 1;
  const double pull = along(&basis_(first, last));
  const double promise = sign_ * pull < 0 ? 0 : pull * pull;
  // A peak that the fit already all but contains would need an absurd height. So a margin of 1%
  // of |g|^2 is added to the part of it that the fit does not explain.
  const double margin = 0.01 * along(peak_.data());
  if (promise <= best.gain * margin) return;
  double unexplained = 101 * margin;
  for (Index j = 0; j < last; ++j) {
    const double part = along(&basis_(first, j));
    unexplained -= part * part;
  }
  if (promise > best.gain * unexplained)
    best = {.centre = centre, .width = width, .gain = promise / unexplained};
}

Placement PeakScan::anywhere() {
  const Spectrum& spectrum = *spectrum_;
  const double range = spectrum.high - spectrum.low;
  Placement best{.centre = spectrum.low + range / 2, .width = range / 2};
  for (double width = range / 2; width > 1.2 * spectrum.spacing;) {
    double next = -infinity;
    for (Index i = 0; i < peak_.size(); ++i) {
      const double centre = spectrum.rows.x(i);
      if (centre < next) continue;
      offer(centre, width, best);
      next = centre + width / 3;
    }
    width /= widthRatio;
  }
  return best;
}

Placement PeakScan::at(double centre) {
  Placement best{.centre = centre, .width = (spectrum_->high - spectrum_->low) / 2};
  for (double width = best.width; width > 1.2 * spectrum_->spacing;) {
    offer(centre, width, best);
    width /= widthRatio;
  }
  return best;
}

}  // namespace lsq
