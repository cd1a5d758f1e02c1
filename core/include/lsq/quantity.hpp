#pragma once

#include <cstdint>

#include "lsq/double_double.hpp"

namespace lsq {

/// A number for working by hand: a fraction for as long as one stays exact and fits, and always
/// a double-double to fall back on.
class Quantity {
 public:
  Quantity() = default;

  /// Exact if the value is a short decimal, as a person would have typed it.
  static Quantity typed(double value);
  static Quantity rounded(const DoubleDouble& value);

  [[nodiscard]] bool exact() const { return denominator_ != 0; }
  [[nodiscard]] double value() const;
  [[nodiscard]] double numerator() const { return static_cast<double>(cancelled().numerator_); }
  /// Positive and in lowest terms; 0 if the number is not exact.
  [[nodiscard]] double denominator() const { return static_cast<double>(cancelled().denominator_); }
  /// Exact only for the square of a fraction.
  [[nodiscard]] Quantity root() const;

  /// Adds a b. Once the sum is no longer exact, this skips the slow work on fractions.
  void addProduct(const Quantity& a, const Quantity& b);

  friend Quantity operator+(const Quantity& left, const Quantity& right);
  friend Quantity operator-(const Quantity& a, const Quantity& b);
  friend Quantity operator*(const Quantity& left, const Quantity& right);
  friend Quantity operator/(const Quantity& a, const Quantity& b);

 private:
  static Quantity fraction(std::int64_t numerator, std::int64_t denominator,
                           const DoubleDouble& value);

  [[nodiscard]] Quantity cancelled() const;

  DoubleDouble value_;
  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
};

}  // namespace lsq
