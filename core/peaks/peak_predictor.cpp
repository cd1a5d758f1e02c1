#include "peaks/peak_predictor.hpp"

#include <numbers>

#include "numerics/kernels/elementary.hpp"

namespace lsq {
namespace {

constexpr double gaussianRate = 4 * std::numbers::ln2;

}  // namespace

void UnitPeak::place(std::span<const double> x, double centre, double width, PeakShape shape) {
  const double perWidth = 1 / width;
  for (Index i = 0; i < std::ssize(x); ++i) {
    const double at = u[i] = (x[i] - centre) * perWidth;
    lorentzian[i] = shape == PeakShape::gaussian ? 0 : 1 / (1 + 4 * at * at);
    // Beyond four widths it is below the rounding of the peak's height.
    gaussian[i] =
        shape != PeakShape::lorentzian && at * at < 16 ? -gaussianRate * at * at : -infinity;
  }
  gaussian[std::ssize(x)] = 0;
  kernels::exp(gaussian.data(), std::ssize(x), gaussian.data());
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
  UnitPeak unit(x.rows());
  for (int peak = 0; peak < layout_.count(parameters); ++peak) {
    const double* own = &parameters[layout_.first(peak)];
    unit.place({x.data(), x.data() + x.rows()}, own[PeakLayout::centre], own[PeakLayout::width],
               layout_.shape);
    addPeak(peak, own, unit, out);
  }
}

void PeakPredictor::addPeak(int peak, const double* own, const UnitPeak& unit, Matrix& out) const {
  const bool hasShare = layout_.shape == PeakShape::pseudoVoigt;
  const double height = own[PeakLayout::height];
  const double steepness = 2 * height / own[PeakLayout::width];
  const double share = hasShare ? own[PeakLayout::share] : layout_.firstShare();
  const Index rows = out.rows();
  const Index values = out.cols() - 1;
  const Index firstOwn = std::ssize(linear()) + Index{peak} * (layout_.perPeak() - 1);
  // Eigen would find each column again at each row, since a store might have moved the matrix.
  double* sum = &out(0, values);
  double* byHeight = values > 0 ? &out(0, layout_.baselineTerms + peak) : nullptr;
  double* byCentre = values > firstOwn ? &out(0, firstOwn) : nullptr;
  for (Index i = 0; i < rows; ++i) {
    const double u = unit.u[i];
    const double lorentzian = unit.lorentzian[i];
    const double gaussian = unit.gaussian[i];
    const double value = unit.valueAt(i, share);
    sum[i] += height * value;
    if (byHeight != nullptr) byHeight[i] = value;
    if (byCentre == nullptr) continue;
    byCentre[i] = steepness * u *
                  (4 * share * lorentzian * lorentzian + gaussianRate * (1 - share) * gaussian);
    byCentre[rows + i] = u * byCentre[i];
    if (hasShare) byCentre[2 * rows + i] = height * (lorentzian - gaussian);
  }
}

}  // namespace lsq
