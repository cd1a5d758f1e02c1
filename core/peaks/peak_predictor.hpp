#pragma once

#include "nonlinear/predictor.hpp"
#include "peaks/peak_options.hpp"

namespace lsq {

/// The order of the parameters: the baseline's coefficients from the constant up, and then for each
/// peak its height, centre, full width at half maximum and, if it has one, Lorentzian share.
struct PeakLayout {
  static constexpr int height = 0;
  static constexpr int centre = 1;
  static constexpr int width = 2;
  static constexpr int share = 3;

  PeakShape shape;
  int baselineTerms;
  double origin;  ///< The baseline is in powers of (x - origin).

  [[nodiscard]] int perPeak() const { return shape == PeakShape::pseudoVoigt ? 4 : 3; }
  /// Where the parameters of a peak begin, which is also how many the earlier ones need.
  [[nodiscard]] int first(int peak) const { return baselineTerms + peak * perPeak(); }
  [[nodiscard]] int count(const Vector& parameters) const {
    return static_cast<int>(parameters.size() - baselineTerms) / perPeak();
  }
  /// The Lorentzian share of a new peak.
  [[nodiscard]] double firstShare() const {
    if (shape == PeakShape::pseudoVoigt) return 0.5;
    return shape == PeakShape::lorentzian ? 1 : 0;
  }
};

/// The two parts of a peak of height 1 at some rows. A part that its shape lacks is 0.
struct UnitPeak {
  /// With room for so many rows.
  explicit UnitPeak(Index rows) : u(rows), gaussian(rows + 1), lorentzian(rows) {}

  void place(std::span<const double> x, double centre, double width, PeakShape shape);
  [[nodiscard]] double valueAt(Index row, double share) const {
    return share * lorentzian[row] + (1 - share) * gaussian[row];
  }

  Vector u;         ///< (x - centre) / width
  Vector gaussian;  ///< It has a spare row, since exp goes two at a time.
  Vector lorentzian;
};

/// A sum of peaks on a baseline. The search changes the number of peaks at every step, so it uses
/// this in place of a formula, which would have to be parsed and differentiated each time.
class PeakPredictor final : public Predictor {
 public:
  PeakPredictor(const PeakLayout& layout, Bounds bounds);

  /// `by` is empty, `linear()` or `free()`.
  void evaluate(const Matrix& x, const Vector& parameters, std::span<const int> by,
                Matrix& out) const override;

 private:
  void addPeak(int peak, const double* own, const UnitPeak& unit, Matrix& out) const;

  PeakLayout layout_;
};

}  // namespace lsq
