#include "numerics/kernels/products.hpp"

#include <algorithm>
#include <vector>

namespace lsq::kernels {

[[gnu::noinline]] std::array<Pair, 8> patchOfProducts(const double* cells, Index pairs, Index top,
                                                      Index left, Index last) {
  const auto column = [&](Index j) { return cells + 2 * pairs * std::min(j, last); };
  const std::array a{column(top), column(top + 1)};
  const std::array b{column(left), column(left + 1), column(left + 2), column(left + 3)};
  std::array<Pair, 8> patch{};
  for (Index i = 0; i < 2 * pairs; i += 2) {
#pragma GCC unroll 8
    for (int k = 0; k < 8; ++k) patch[k] += loadPair(a[k / 4] + i) * loadPair(b[k % 4] + i);
  }
  return {patch};  // A copy, so that the loop above stays in registers.
}

[[clang::minsize]] Matrix columnProducts(const Matrix& columns) {
  constexpr Index blockRows = 128;
  const Index size = columns.cols();
  Matrix products = Matrix::Zero(size, size);
  Matrix block(blockRows, size);
  Vector squares(size);
  for (Index j = 0; j < size; ++j) squares[j] = dot(&columns(0, j), &columns(0, j), columns.rows());
  std::vector<int> sources(size);
  for (Index first = 0; first < columns.rows(); first += blockRows) {
    const Index rows = std::min(blockRows, columns.rows() - first);
    Index last = -1;
    for (int j = 0; j < size; ++j) {
      const double* part = &columns(first, j);
      if (squares[j] == 0 || dot(part, part, rows) / squares[j] < epsilon * epsilon) continue;
      sources[++last] = j;
      std::copy_n(part, rows, &block(0, last));
      std::fill_n(&block(0, last) + rows, blockRows - rows, 0.0);
    }
    for (Index top = 0; top <= last; top += 2) {
      for (Index left = top; left <= last; left += 4) {
        const std::array patch = patchOfProducts(block.data(), blockRows / 2, top, left, last);
        for (int k = 0; k < 8; ++k) {
          if (top + k / 4 > last || left + k % 4 > last) continue;
          products.data()[sources[top + k / 4] + size * sources[left + k % 4]] +=
              patch[k][0] + patch[k][1];
        }
      }
    }
  }
  return products;
}

[[gnu::noinline]] double dot(const double* a, const double* b, Index rows) {
  std::array<Pair, 4> sums{};
  Index i = 0;
  for (; i + 8 <= rows; i += 8) {
#pragma GCC unroll 4
    for (Index k = 0; k < 4; ++k) sums[k] += loadPair(a + i + 2 * k) * loadPair(b + i + 2 * k);
  }
  const Pair halves = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  double sum = halves[0] + halves[1];
  for (; i < rows; ++i) sum += a[i] * b[i];
  return sum;
}

[[gnu::noinline]] double subtractAndDot(double* column, double multiple, const double* other,
                                        const double* next, Index rows) {
  std::array<Pair, 4> sums{};
  Index i = 0;
  for (; i + 8 <= rows; i += 8) {
#pragma GCC unroll 4
    for (Index k = 0; k < 4; ++k) {
      const Pair left = loadPair(column + i + 2 * k) - multiple * loadPair(other + i + 2 * k);
      storePair(column + i + 2 * k, left);
      sums[k] += left * loadPair(next + i + 2 * k);
    }
  }
  const Pair halves = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  double sum = halves[0] + halves[1];
  for (; i < rows; ++i) {
    column[i] -= multiple * other[i];
    sum += column[i] * next[i];
  }
  return sum;
}

}  // namespace lsq::kernels
