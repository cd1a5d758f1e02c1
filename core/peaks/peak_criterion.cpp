#include "peaks/peak_criterion.hpp"

#include <algorithm>

#include "numerics/dense.hpp"
#include "statistics/distributions.hpp"

namespace lsq {
namespace {

constexpr double falseAlarm = 0.01;

double roundingOf(const Rows& rows) {
  return 1e-18 * rows.totalSquares() + 1e-28 * rows.squares(rows.y);
}

/// Real peaks are never quite of the model's shape, and with little noise the difference would pass
/// for more peaks. So a lower peak counts as part of a taller one if it has a like width and is
/// closer than half their mean width, or if it is a low, wide foot under it.
bool isPartOf(const double* peak, const double* taller) {
  const double heights = std::abs(peak[PeakLayout::height] / taller[PeakLayout::height]);
  const double widths = peak[PeakLayout::width] / taller[PeakLayout::width];
  const double distance =
      std::abs(peak[PeakLayout::centre] - taller[PeakLayout::centre]) / taller[PeakLayout::width];
  const bool isTwin = heights < 1 && widths > 0.25 && widths < 4 && distance < (1 + widths) / 4;
  const bool isFoot = heights < 1.0 / 3 && widths > 2 && widths < 16 && distance < widths / 2;
  return isTwin || isFoot;
}

/// The mean square of the residuals around the rows where a peak changes the fit. It takes in the
/// neighbours, because a narrow peak leaves no residual at the rows that it was fitted to.
double varianceUnder(const Vector& without, const Vector& with) {
  constexpr Index reach = 8;
  double sum = 0;
  double weight = 0;
  for (Index i = 0; i < with.size(); ++i) {
    const double change = (without[i] - with[i]) * (without[i] - with[i]);
    for (Index k = std::max<Index>(0, i - reach); k < std::min(with.size(), i + reach + 1); ++k) {
      sum += change * with[k] * with[k];
      weight += change;
    }
  }
  return weight > 0 ? sum / weight : 0;
}

/// Sums of noise with autocorrelation rho vary (1 + rho) / (1 - rho) times as much as those of
/// independent noise. Peaks that were not fitted are not noise, so its size comes from the median.
double smoothedVariance(const Vector& residuals, double mostCorrelation) {
  Vector sizes = residuals;
  for (double& size : sizes) size = std::abs(size);
  const double sigma = median(sizes, Vector::Ones(sizes.size())) / 0.6745;
  const double rho = std::min(autocorrelation(residuals), mostCorrelation);
  return sigma * sigma * (1 + rho) / (1 - rho);
}

}  // namespace

double autocorrelation(const Vector& residuals) {
  double products = 0;
  for (Index i = 1; i < residuals.size(); ++i) products += residuals[i] * residuals[i - 1];
  return products > 0 ? products / residuals.squaredNorm() : 0;
}

double skewness(const Vector& residuals) {
  const auto rows = static_cast<double>(residuals.size());
  const double spread = std::sqrt(residuals.squaredNorm() / rows);
  double sum = 0;
  for (const double residual : residuals) sum += std::pow(residual / spread, 3);
  return sum / rows;
}

bool holdsPeaks(const Vector& residuals, int sign) {
  return sign * skewness(residuals) > 0.7 && autocorrelation(residuals) > 0.5;
}

PeakCriterion::PeakCriterion(const Spectrum& spectrum, const PeakLayout& layout)
    : layout_(layout),
      rows_(spectrum.rows.size()),
      measured_(spectrum.measured),
      rounding_(roundingOf(spectrum.rows)) {}

/// `squares` is the sum of squares that the noise has.
bool PeakCriterion::passes(double gain, double squares, int count) const {
  const auto freedom = static_cast<double>(rows_ - layout_.first(count));
  if (gain <= rounding_ || freedom < 1) return false;
  const double f = gain / layout_.perPeak() / (std::max(squares, rounding_) / freedom);
  return fTail(f, layout_.perPeak(), freedom) * static_cast<double>(measured_) < falseAlarm;
}

bool PeakCriterion::isPromising(double rssWithout, const Vector& with, int count) const {
  const double rss = with.squaredNorm();
  return passes(rssWithout - rss, rss * (1 - autocorrelation(with)) / 2, count);
}

bool PeakCriterion::isSignificant(const Vector& without, const Vector& with, int count,
                                  double mostCorrelation) const {
  const double rss = with.squaredNorm();
  const double variance =
      std::max(varianceUnder(without, with), smoothedVariance(with, mostCorrelation));
  return passes(without.squaredNorm() - rss, std::max(rss, variance * static_cast<double>(rows_)),
                count);
}

int PeakCriterion::unresolvedPeak(const Vector& parameters, int first) const {
  const int count = layout_.count(parameters);
  const auto peakAt = [&](int peak) { return &parameters[layout_.first(peak)]; };
  for (int peak = count - 1; peak >= first; --peak) {
    for (int other = 0; other < count; ++other) {
      if (isPartOf(peakAt(peak), peakAt(other))) return peak;
    }
  }
  return -1;
}

}  // namespace lsq
