#include "formula/laurent_series.hpp"

#include <algorithm>
#include <cmath>

#include "common/types.hpp"

namespace lsq {

LaurentSeries::LaurentSeries(int lowestPower, const Terms& terms, int known) {
  // Repeated powers could otherwise overflow the count.
  if (std::abs(lowestPower) > 1000) return;
  int end = 0;
  while (end < known && std::isfinite(terms[end])) ++end;
  int first = 0;
  while (first + 1 < end && terms[first] == 0) ++first;
  lowestPower_ = lowestPower + first;
  known_ = end - first;
  std::copy_n(terms.begin() + first, known_, terms_.begin());
}

double LaurentSeries::limit() const { return defined() && lowestPower_ >= 0 ? at(0) : noValue; }

LaurentSeries LaurentSeries::operator+(const LaurentSeries& other) const {
  if (!defined() || !other.defined()) return {};
  const int lowest = std::min(lowestPower_, other.lowestPower_);
  const int known = std::min(highestPower(), other.highestPower()) - lowest + 1;
  Terms sum{};
  for (int k = 0; k < known; ++k) {
    sum[k] = at(lowest + k) + other.at(lowest + k);
    // The poles of coth(x/a) and a/x cancel only to within rounding.
    if (std::abs(sum[k]) < 1e-13 * std::abs(at(lowest + k))) sum[k] = 0;
  }
  return {lowest, sum, known};
}

LaurentSeries LaurentSeries::operator*(const LaurentSeries& other) const {
  const int known = std::min(known_, other.known_);
  Terms product{};
  for (int k = 0; k < known; ++k) {
    for (int j = 0; j <= k; ++j) product[k] += terms_[j] * other.terms_[k - j];
  }
  return {lowestPower_ + other.lowestPower_, product, known};
}

LaurentSeries LaurentSeries::operator/(const LaurentSeries& other) const {
  if (other.terms_[0] == 0) return {};
  const int known = std::min(known_, other.known_);
  Terms quotient = terms_;
  for (int k = 0; k < known; ++k) {
    for (int j = 0; j < k; ++j) quotient[k] -= quotient[j] * other.terms_[k - j];
    quotient[k] /= other.terms_[0];
  }
  return {lowestPower_ - other.lowestPower_, quotient, known};
}

LaurentSeries LaurentSeries::compose(const Terms& taylor) const {
  const LaurentSeries change = *this - line(limit());
  LaurentSeries sum = line(taylor[0]);
  LaurentSeries power = line(1);
  for (int n = 1; n < mostTerms; ++n) {
    power = power * change;
    sum = sum + power * line(taylor[n]);
  }
  return sum;
}

LaurentSeries LaurentSeries::integrate(double value, const LaurentSeries& slope) const {
  if (std::isnan(limit()) || std::isnan(slope.limit())) return {};
  // By the chain rule, k fₖ is the sum over j of j uⱼ f'ₖ₋ⱼ.
  const int known = std::min({highestPower() + 1, slope.highestPower() + 2, mostTerms});
  Terms result{value};
  for (int k = 1; k < known; ++k) {
    for (int j = 1; j <= k; ++j) result[k] += j * at(j) * slope.at(k - j) / k;
  }
  return {0, result, known};
}

}  // namespace lsq
