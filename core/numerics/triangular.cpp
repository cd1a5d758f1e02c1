#include "numerics/triangular.hpp"

#include <algorithm>

namespace lsq {

void releasePivot(WideMatrix& factor, Index pivot) {
  WideMatrix rest = WideMatrix::Zero(1, factor.cols());
  factor(pivot, pivot) = 0;
  for (Index column = pivot + 1; column < factor.cols(); ++column) {
    std::swap(rest(0, column), factor(pivot, column));
  }
  absorbRows(factor, rest);
}

WideMatrix cholesky(const WideMatrix& gram) {
  WideMatrix factor = WideMatrix::Zero(gram.rows(), gram.cols());
  for (Index j = 0; j < gram.cols(); ++j) {
    for (Index i = 0; i <= j; ++i) {
      DoubleDouble rest = gram(i, j);
      for (Index k = 0; k < i; ++k) rest -= factor(k, i) * factor(k, j);
      if (i == j) {
        factor(j, j) = sqrt(rest);
      } else if (factor(i, i).hi != 0) {
        factor(i, j) = rest / factor(i, i);
      }
    }
  }
  return factor;
}

WideVector solveUpper(const WideMatrix& factor, WideVector b) {
  for (Index j = b.size() - 1; j >= 0; --j) {
    b[j] = factor(j, j).hi == 0 ? 0 : b[j] / factor(j, j);
    if (b[j].hi == 0) continue;
    for (Index i = 0; i < j; ++i) b[i] -= factor(i, j) * b[j];
  }
  return b;
}

WideVector solveTransposed(const WideMatrix& factor, WideVector b) {
  for (Index j = 0; j < b.size(); ++j) {
    for (Index i = 0; i < j; ++i) b[j] -= factor(i, j) * b[i];
    b[j] = factor(j, j).hi == 0 ? 0 : b[j] / factor(j, j);
  }
  return b;
}

WideMatrix invertUpper(const WideMatrix& factor) {
  WideMatrix inverse = WideMatrix::Zero(factor.cols(), factor.cols());
  for (Index j = 0; j < factor.cols(); ++j) {
    WideVector unit = WideVector::Zero(j + 1);
    unit[j] = 1;
    std::ranges::copy(solveUpper(factor, std::move(unit)), &inverse(0, j));
  }
  return inverse;
}

WideVector multiply(const WideMatrix& a, const WideVector& x) {
  WideVector product = WideVector::Zero(a.rows());
  for (Index j = 0; j < x.size(); ++j) {
    if (x[j].hi == 0) continue;
    for (Index i = 0; i < a.rows(); ++i) {
      if (a(i, j).hi != 0) product[i] += a(i, j) * x[j];
    }
  }
  return product;
}

WideMatrix multiply(const WideMatrix& a, const WideMatrix& b) {
  WideMatrix product = WideMatrix::Zero(a.rows(), b.cols());
  for (Index j = 0; j < b.cols(); ++j) product.col(j) = multiply(a, WideVector(b.col(j)));
  return product;
}

DoubleDouble length(const WideVector& a) {
  double largest = 0;
  for (const DoubleDouble& value : a) largest = std::max(largest, std::abs(value.hi));
  int exponent = 0;
  std::frexp(largest, &exponent);
  DoubleDouble total;
  for (const DoubleDouble& value : a) {
    const DoubleDouble scaled = ldexp(value, -exponent);
    total += scaled * scaled;
  }
  return ldexp(sqrt(total), exponent);
}

Vector narrow(const WideVector& a, int exponent) {
  Vector rounded(a.size());
  for (Index i = 0; i < a.size(); ++i) rounded[i] = std::ldexp(a[i].hi, exponent);
  return rounded;
}

Matrix narrow(const WideMatrix& a) {
  Matrix rounded(a.rows(), a.cols());
  for (Index i = 0; i < a.size(); ++i) rounded(i) = a(i).hi;
  return rounded;
}

}  // namespace lsq
