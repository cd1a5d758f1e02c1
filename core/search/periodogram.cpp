#include "search/periodogram.hpp"

#include <algorithm>
#include <bit>
#include <complex>
#include <numbers>
#include <utility>

#include "numerics/dense.hpp"

namespace lsq {
namespace {

using Complex = std::complex<double>;

constexpr std::size_t peaksKept = 24;
/// The times fill a quarter of the transform, so its frequencies are a quarter of a cycle apart.
constexpr Index padding = 4;

/// The sums of value exp(2 pi i f t) at every frequency f, with each time t rounded to a grid.
class FourierSums {
 public:
  FourierSums(const Vector& times, double highest) {
    // Six bins to the fastest cycle keep the rounding of a phase within 30 degrees.
    const double wanted = std::clamp(highest * 6 * padding, 512.0, 0x1p20);
    size_ = static_cast<Index>(std::bit_ceil(static_cast<unsigned>(wanted)));
    const auto size = static_cast<double>(size_);
    last = static_cast<Index>(std::clamp(highest * padding, 2.0, size / 4));
    for (const double share : sharesOfRange(times))
      bins_.push_back(bitReversed(std::lround(share * size / padding)));
  }

  static Vector sharesOfRange(Vector values) {
    const double low = values.minCoeff();
    const double range = values.maxCoeff() - low;
    for (double& value : values) value = (value - low) / range;
    return values;
  }

  /// Cooley and Tukey (1965). The products are written out, since those of std::complex check for
  /// infinities in a library call.
  void transform(const std::vector<Complex>& values) {
    sums_.assign(size_, 0);
    for (std::size_t i = 0; i < values.size(); ++i) sums_[bins_[i]] += values[i];
    for (Index half = 1; half < size_; half *= 2) {
      const double turnCos = std::cos(std::numbers::pi / static_cast<double>(half));
      const double turnSin = std::sin(std::numbers::pi / static_cast<double>(half));
      for (Complex* low = sums_.data(); low < sums_.data() + size_; low += half) {
        double c = 1;
        double s = 0;
        for (const Complex* end = low + half; low < end; ++low) {
          const Complex high = low[half];
          const double real = c * high.real() - s * high.imag();
          const double imaginary = s * high.real() + c * high.imag();
          low[half] = {low->real() - real, low->imag() - imaginary};
          *low = {low->real() + real, low->imag() + imaginary};
          s = std::exchange(c, c * turnCos - s * turnSin) * turnSin + s * turnCos;
        }
      }
    }
  }

  /// The sum at k / padding cycles. k may be negative.
  Complex operator[](Index k) const { return sums_[k & (size_ - 1)]; }

  Index last = 0;  ///< The highest k to look at.

 private:
  [[nodiscard]] int bitReversed(Index bin) const {
    Index result = 0;
    for (Index bit = 1; bit < size_; bit *= 2, bin /= 2) result = 2 * result + bin % 2;
    return static_cast<int>(result);
  }

  Index size_;
  std::vector<int> bins_;
  std::vector<Complex> sums_;
};

/// Adds the local maxima of `power` to the highest so far. A parabola places each between bins.
void addPeaks(const Vector& power, double secondCycles, std::vector<SpectralPeak>& peaks) {
  for (Index k = 1; k + 1 < power.size(); ++k) {
    const double rise = power[k] - power[k - 1];
    const double fall = k + 2 == power.size() ? rise : power[k] - power[k + 1];
    const bool isPeak = rise > 0 && fall >= 0;
    if (!isPeak) continue;
    const double shift = (rise - fall) / (2 * (rise + fall));
    SpectralPeak peak{.cycles = (static_cast<double>(k) + shift) / padding,
                      .power = power[k] + (rise - fall) * shift / 4,
                      .secondCycles = secondCycles};
    if (peaks.size() < peaksKept) peaks.push_back({.power = -1});
    if (peak.power <= peaks.back().power) continue;
    for (SpectralPeak& place : peaks) {
      if (peak.power > place.power) std::swap(peak, place);
    }
  }
}

bool isWholeSteps(double gap, double step) {
  return std::abs(gap / step - std::round(gap / step)) < 0.02;
}

/// How many of the sorted times lie off the grid that the first gap of size `step` begins.
Index countOffGrid(const std::vector<double>& sorted, double step) {
  const auto first = std::ranges::adjacent_find(
      sorted, [&](double a, double b) { return std::abs((b - a) / step - 1) < 0.02; });
  if (first == sorted.end()) return std::ssize(sorted);
  double onGrid = *first;
  Index count = 0;
  for (const double time : sorted) {
    if (isWholeSteps(time - onGrid, step))
      onGrid = time;
    else
      ++count;
  }
  return count;
}

}  // namespace

FrequencyLimits frequencyLimits(const Vector& times) {
  const std::vector<double> sorted = distinctValues({times.data(), times.data() + times.size()});
  const Index count = std::ssize(sorted) - 1;
  if (count < 1) return {};
  Vector gaps(count);
  for (Index i = 0; i < count; ++i) gaps[i] = sorted[i + 1] - sorted[i];
  const double range = sorted.back() - sorted.front();
  const double usualGap = median(gaps, Vector::Ones(count));
  const double usual = range / usualGap / 2;
  // Among a grid's many aliases, one would pass by chance through a few stray points.
  if (countOffGrid(sorted, usualGap) <= std::min<Index>(3, count / 5))
    return {.usual = usual, .highest = usual};
  const double step = gaps.minCoeff();
  const bool onGrid =
      std::ranges::all_of(gaps, [&](double gap) { return isWholeSteps(gap, step); });
  const double highest = std::max(usual, std::min(10.0 * static_cast<double>(count), 2500.0));
  return {.usual = usual, .highest = onGrid ? std::min(highest, range / step / 2) : highest};
}

std::vector<SpectralPeak> strongestFrequencies(const Vector& times, const Vector& values,
                                               const Vector& weights,
                                               const FrequencyLimits& limits) {
  const double total = weights.sum();
  const double mean = weights.dot(values) / total;
  const double size = std::max(values.maxCoeff() - mean, mean - values.minCoeff());
  // One transform gives both the sums of the values, as the real part, and those of the weights.
  std::vector<Complex> both(values.size());
  for (Index i = 0; i < values.size(); ++i)
    both[i] = Complex((values[i] - mean) / size, 1) * (weights[i] / total);
  FourierSums sums(times, limits.highest);
  sums.transform(both);
  const auto ofWeights = [&](Index k) {
    return Complex(sums[k].imag() + sums[-k].imag(), sums[-k].real() - sums[k].real()) / 2.0;
  };
  Vector power = Vector::Zero(sums.last + 2);
  const double first = std::clamp(limits.lowest * padding, 1.0, static_cast<double>(sums.last));
  for (auto k = static_cast<Index>(first); k < power.size(); ++k) {
    const double yc = (sums[k].real() + sums[-k].real()) / 2;
    const double ys = (sums[k].imag() - sums[-k].imag()) / 2;
    const Complex once = ofWeights(k);
    const Complex twice = ofWeights(2 * k);
    const double cc = (1 + twice.real()) / 2 - once.real() * once.real();
    const double ss = (1 - twice.real()) / 2 - once.imag() * once.imag();
    const double cs = twice.imag() / 2 - once.real() * once.imag();
    power[k] = (ss * yc * yc + cc * ys * ys - 2 * cs * yc * ys) / (cc * ss - cs * cs + 1e-6);
  }
  std::vector<SpectralPeak> peaks;
  addPeaks(power, 0, peaks);
  return peaks;
}

std::vector<SpectralPeak> strongestChirps(const Vector& times, const Vector& secondTimes,
                                          const Vector& values, double highest) {
  const double mean = values.mean();
  const double size = values.maxCoeff() - values.minCoeff();
  const Vector first = FourierSums::sharesOfRange(times);
  const Vector second = FourierSums::sharesOfRange(secondTimes);
  // Only the bend of the second term away from the first is new. A step moves it by 1/4 cycle.
  const Vector bend = second - first;
  const double step = 0.25 / (bend.maxCoeff() - bend.minCoeff());
  const int steps = static_cast<int>(std::min(highest / 2, 150.0));
  FourierSums sums(times, highest);
  std::vector<SpectralPeak> peaks;
  std::vector<Complex> turned(values.size());
  Vector power(sums.last + 2);
  for (int n = -steps; n <= steps && std::isfinite(step); ++n) {
    for (Index i = 0; i < values.size(); ++i) {
      const double angle = 2 * std::numbers::pi * n * step * bend[i];
      turned[i] = Complex(std::cos(angle), std::sin(angle)) * ((values[i] - mean) / size);
    }
    sums.transform(turned);
    for (Index k = 0; k < power.size(); ++k) power[k] = std::norm(sums[k]);
    addPeaks(power, n * step, peaks);
  }
  for (SpectralPeak& peak : peaks) peak.cycles -= peak.secondCycles;
  return peaks;
}

}  // namespace lsq
