#include "lsq/quantity.hpp"

#include <numeric>

namespace lsq {
namespace {

/// Whole numbers up to this are exact in a double, which is how they reach JavaScript.
constexpr double largestWhole = 9e15;

bool fits(std::int64_t a, std::int64_t b) {
  return std::abs(static_cast<double>(a) * static_cast<double>(b)) < 4e18;
}

}  // namespace

Quantity Quantity::fraction(std::int64_t numerator, std::int64_t denominator,
                            const DoubleDouble& value) {
  if (denominator == 0) return rounded(value);
  const std::int64_t common =
      denominator == 1 ? 1 : std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
  Quantity result;
  result.value_ = value;
  result.numerator_ = numerator / common;
  result.denominator_ = denominator / common;
  return std::abs(result.numerator()) < largestWhole && result.denominator() < largestWhole
             ? result
             : rounded(value);
}

Quantity Quantity::typed(double value) {
  double scale = 1;
  for (int decimals = 0; decimals <= 4 && std::abs(value) * scale < 1e14; ++decimals) {
    const double digits = std::round(value * scale);
    if (digits / scale == value) {
      return fraction(static_cast<std::int64_t>(digits), static_cast<std::int64_t>(scale),
                      DoubleDouble(digits) / scale);
    }
    scale *= 10;
  }
  return rounded(value);
}

Quantity Quantity::rounded(const DoubleDouble& value) {
  Quantity result;
  result.value_ = value;
  result.denominator_ = 0;
  return result;
}

double Quantity::value() const { return exact() ? numerator() / denominator() : value_.hi; }

Quantity Quantity::root() const {
  const auto top = static_cast<std::int64_t>(std::round(std::sqrt(std::abs(numerator()))));
  const auto bottom = static_cast<std::int64_t>(std::round(std::sqrt(denominator())));
  const bool square = top * top == numerator_ && bottom * bottom == denominator_;
  return fraction(top, square ? bottom : 0, sqrt(value_));
}

Quantity operator+(const Quantity& a, const Quantity& b) {
  const DoubleDouble value = a.value_ + b.value_;
  if (!a.exact() || !b.exact()) return Quantity::rounded(value);
  const std::int64_t common = std::gcd(a.denominator_, b.denominator_);
  const std::int64_t forA = b.denominator_ / common;
  const std::int64_t forB = a.denominator_ / common;
  if (!fits(a.numerator_, forA) || !fits(b.numerator_, forB) || !fits(a.denominator_, forA)) {
    return Quantity::rounded(value);
  }
  return Quantity::fraction(a.numerator_ * forA + b.numerator_ * forB, a.denominator_ * forA,
                            value);
}

Quantity operator-(const Quantity& a, const Quantity& b) {
  return a + Quantity::fraction(-b.numerator_, b.denominator_, -b.value_);
}

Quantity operator*(const Quantity& a, const Quantity& b) {
  const auto isZero = [](const Quantity& q) { return q.exact() && q.numerator_ == 0; };
  if (isZero(a) || isZero(b)) return {};
  const DoubleDouble value = a.value_ * b.value_;
  if (!a.exact() || !b.exact()) return Quantity::rounded(value);
  const std::int64_t first = std::gcd(a.numerator_, b.denominator_);
  const std::int64_t second = std::gcd(b.numerator_, a.denominator_);
  const std::int64_t topA = a.numerator_ / first;
  const std::int64_t topB = b.numerator_ / second;
  const std::int64_t bottomA = a.denominator_ / second;
  const std::int64_t bottomB = b.denominator_ / first;
  if (!fits(topA, topB) || !fits(bottomA, bottomB)) return Quantity::rounded(value);
  return Quantity::fraction(topA * topB, bottomA * bottomB, value);
}

Quantity operator/(const Quantity& a, const Quantity& b) {
  return a * Quantity::fraction(b.denominator_, b.exact() ? b.numerator_ : 0, 1 / b.value_);
}

}  // namespace lsq
