#include "search/periodogram.hpp"

#include <algorithm>
#include <bit>
#include <numbers>
#include <utility>

#include "numerics/dense.hpp"

namespace lsq {
namespace {

constexpr int peaksKept = 6;
/// The range is a quarter of the transform's, so frequencies are a quarter of a cycle apart.
constexpr Index padding = 4;
constexpr double mostBins = 1 << 20;

/// Cooley and Tukey (1965), in place. The input is in bit-reversed order.
void fourier(Vector& real, Vector& imaginary) {
  for (Index half = 1; half < real.size(); half *= 2) {
    const double turnReal = std::cos(std::numbers::pi / static_cast<double>(half));
    const double turnImaginary = std::sin(std::numbers::pi / static_cast<double>(half));
    for (Index first = 0; first < real.size(); first += 2 * half) {
      double c = 1;
      double s = 0;
      for (Index i = first; i < first + half; ++i) {
        const double a = c * real[i + half] - s * imaginary[i + half];
        const double b = s * real[i + half] + c * imaginary[i + half];
        real[i + half] = real[i] - a;
        imaginary[i + half] = imaginary[i] - b;
        real[i] += a;
        imaginary[i] += b;
        s = std::exchange(c, c * turnReal - s * turnImaginary) * turnImaginary + s * turnReal;
      }
    }
  }
}

Index reversed(Index bin, Index bins) {
  Index result = 0;
  for (Index bit = 1; bit < bins; bit *= 2, bin /= 2) result = 2 * result + bin % 2;
  return result;
}

}  // namespace

double mostCycles(const Vector& times) {
  const std::vector<double> sorted = distinctValues(cellsOf(times));
  const Index count = std::ssize(sorted) - 1;
  if (count < 1) return 1;
  Vector gaps(count);
  for (Index i = 0; i < count; ++i) gaps[i] = sorted[i + 1] - sorted[i];
  return (sorted.back() - sorted.front()) / median(gaps, filled(count, 1)) / 2;
}

std::vector<double> strongestCycles(const Vector& times, const Vector& values, double most) {
  const auto [low, high] = std::ranges::minmax(cellsOf(times));
  // Each point goes to its nearest bin, with at least four bins to the quickest cycle.
  const double wanted = std::min(most, 20.0 * static_cast<double>(times.size())) * 4 * padding;
  const auto bins =
      static_cast<Index>(std::bit_ceil(static_cast<unsigned>(std::clamp(wanted, 512.0, mostBins))));
  Vector real = filled(bins, 0);
  Vector imaginary = real;
  double mean = 0;
  for (const double value : cellsOf(values)) mean += value / static_cast<double>(values.size());
  for (Index i = 0; i < times.size(); ++i) {
    const double place = (times[i] - low) / (high - low) * static_cast<double>(bins) / padding;
    real[reversed(static_cast<Index>(std::round(place)), bins)] += values[i] - mean;
  }
  fourier(real, imaginary);
  const auto last = static_cast<Index>(std::min(most * padding, static_cast<double>(bins) / 4));
  Vector& power = real;
  for (Index k = 0; k <= last + 1; ++k) power[k] = real[k] * real[k] + imaginary[k] * imaginary[k];
  Vector peaks = filled(last + 1, 0);
  for (Index k = 1; k <= last; ++k) {
    if (power[k] >= power[k - 1] && (k == last || power[k] > power[k + 1])) peaks[k] = power[k];
  }
  std::vector<double> cycles;
  for (int k = 0; k < peaksKept; ++k) {
    double* top = std::max_element(peaks.data(), peaks.data() + peaks.size());
    cycles.push_back(std::max(0.5, static_cast<double>(top - peaks.data()) / padding));
    *top = 0;
  }
  return cycles;
}

}  // namespace lsq
