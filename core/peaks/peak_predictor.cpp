#include "peaks/peak_predictor.hpp"

#include <numbers>

namespace lsq {
namespace {

constexpr double gaussianRate = 4 * std::numbers::ln2;

/// Beyond four widths it is below the rounding of the peak's height.
double gaussianAt(double u) { return u * u < 16 ? std::exp(-gaussianRate * u * u) : 0; }
double lorentzianAt(double u) { return 1 / (1 + 4 * u * u); }

}  // namespace

UnitPeak::UnitPeak(double u, double share) {
  const double gaussian = share < 1 ? gaussianAt(u) : 0;
  const double lorentzian = share > 0 ? lorentzianAt(u) : 0;
  value = share * lorentzian + (1 - share) * gaussian;
  slope = -2 * u * (4 * share * lorentzian * lorentzian + gaussianRate * (1 - share) * gaussian);
}

PeakPredictor::PeakPredictor(const PeakLayout& layout, Bounds bounds) : layout_(layout) {
  const auto isLinear = [&](int j) {
    return j < layout.baselineTerms || (j - layout.baselineTerms) % layout.perPeak() == 0;
  };
  for (const bool linear : {true, false}) {
    linearCount_ = free_.size();
    for (int j = 0; j < bounds.lows.size(); ++j) {
      if (isLinear(j) == linear) free_.push_back(j);
    }
  }
  bounds_ = std::move(bounds);
}

void PeakPredictor::evaluate(const Matrix& x, const Vector& parameters, std::span<const int> by,
                             Matrix& out) const {
  const Index values = std::ssize(by);
  out.resize(x.rows(), values + 1);
  for (Index i = 0; i < x.rows(); ++i) {
    out(i, values) = 0;
    double power = 1;
    for (int j = 0; j < layout_.baselineTerms; ++j) {
      if (values > 0) out(i, j) = power;
      out(i, values) += parameters[j] * power;
      power *= x(i) - layout_.origin;
    }
  }
  for (int peak = 0; peak < layout_.count(parameters); ++peak) addPeak(peak, x, parameters, out);
}

void PeakPredictor::addPeak(int peak, const Matrix& x, const Vector& parameters,
                            Matrix& out) const {
  const double* own = &parameters[layout_.first(peak)];
  const bool hasShare = layout_.shape == PeakShape::pseudoVoigt;
  const double height = own[PeakLayout::height];
  const double centre = own[PeakLayout::centre];
  const double perWidth = 1 / own[PeakLayout::width];
  const double share = hasShare ? own[PeakLayout::share] : layout_.firstShare();
  const Index values = out.cols() - 1;
  const Index byCentre = std::ssize(linear()) + Index{peak} * (layout_.perPeak() - 1);
  for (Index i = 0; i < x.rows(); ++i) {
    const double u = (x(i) - centre) * perWidth;
    const UnitPeak unit(u, share);
    out(i, values) += height * unit.value;
    if (values > 0) out(i, layout_.baselineTerms + peak) = unit.value;
    if (values <= byCentre) continue;
    out(i, byCentre) = -height * unit.slope * perWidth;
    out(i, byCentre + 1) = u * out(i, byCentre);
    if (hasShare) out(i, byCentre + 2) = height * (lorentzianAt(u) - gaussianAt(u));
  }
}

}  // namespace lsq
