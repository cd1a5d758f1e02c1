#pragma once

#include <array>

namespace lsq {

/// The first terms of a function of a small t, which may have a pole at t = 0:
///   c₀ tⁿ + c₁ tⁿ⁺¹ + … + cₖ tⁿ⁺ᵏ + o(tⁿ⁺ᵏ).
/// Arithmetic keeps track of how many terms are still known. With none, the series is undefined.
class LaurentSeries {
 public:
  /// Enough for (sin t - t cos t) / t³ and its derivatives, in which the first terms cancel.
  static constexpr int mostTerms = 8;
  using Terms = std::array<double, mostTerms>;

  LaurentSeries() = default;
  LaurentSeries(int lowestPower, const Terms& terms, int known);

  /// value + slope t, exactly.
  static LaurentSeries line(double value, double slope = 0) {
    return {0, {value, slope}, mostTerms};
  }
  /// Of a function that is only known to tend to `value`.
  static LaurentSeries tendingTo(double value) { return {0, {value}, 1}; }

  [[nodiscard]] bool defined() const { return known_ > 0; }
  /// As t tends to 0. NaN at a pole, or if too few terms are known.
  [[nodiscard]] double limit() const;

  /// f of this series, given the Taylor coefficients of f at its limit.
  [[nodiscard]] LaurentSeries compose(const Terms& taylor) const;
  /// f of this series, given f at its limit and the series of f' of it.
  [[nodiscard]] LaurentSeries integrate(double value, const LaurentSeries& slope) const;

  LaurentSeries operator+(const LaurentSeries& other) const;
  LaurentSeries operator-(const LaurentSeries& other) const { return *this + other * line(-1); }
  LaurentSeries operator*(const LaurentSeries& other) const;
  LaurentSeries operator/(const LaurentSeries& other) const;

 private:
  [[nodiscard]] int highestPower() const { return lowestPower_ + known_ - 1; }
  /// The coefficient of a power up to the highest that is known.
  [[nodiscard]] double at(int power) const {
    return power < lowestPower_ ? 0 : terms_[power - lowestPower_];
  }

  int lowestPower_ = 0;
  int known_ = 0;
  Terms terms_{};  ///< The first is not 0, unless it is the only one known.
};

}  // namespace lsq
