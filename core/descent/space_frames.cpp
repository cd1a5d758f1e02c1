// The members of DescentSpace that run once for every frame, and so are compiled for speed.
#include <algorithm>

#include "descent/space.hpp"

namespace lsq {

double DescentSpace::distance(const Vector& position) const {
  Vector parts(size() + 1);
  double kinks = 0;
  for (Index i = 0; i < size(); ++i) {
    parts[i] = -optimumImage[i];
    for (Index j = i; j < size(); ++j) parts[i] += factor(i, j) * position[j];
    kinks += optimumGradient[i] * position[i] + thresholds[i] * std::abs(position[i]);
  }
  parts[size()] = std::sqrt(kinks);
  const double largest = std::max(parts.cwiseAbs().maxCoeff(), std::numeric_limits<double>::min());
  return largest * (parts / largest).norm();
}

double DescentSpace::shrinkage(Index coefficient, const Vector& coefficients) const {
  double exponent = 0;
  for (Index m = 0; m < growth.rows(); ++m)
    exponent -= growth(m, coefficient) * (coefficients[m] - centre[m]);
  return exponent == 0 ? 1 : std::exp(exponent);
}

Vector DescentSpace::coefficientsAt(const Vector& position) const {
  Vector coefficients = toCoefficients.lazyProduct(position);
  for (Index j = 0; j < growth.cols(); ++j) coefficients[j] *= shrinkage(j, coefficients);
  return coefficients;
}

}  // namespace lsq
