#include "model/basis_functions.hpp"

#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace lsq {
namespace {

/// Each x as a number of spacings from the first of `count` evenly spaced places.
Vector positionsOf(const Data& x, double from, double to, int count, int functions) {
  requireRange("count", count, 2, limits::terms);
  requireWithinLimit("termCells", static_cast<double>(x.rows()) * functions, limits::cells);
  // Halves, since the width itself may be too large for a double.
  const double halfWidth = to > from ? to / 2 - from / 2 : 1;
  Vector positions(x.rows());
  BlockReader reader(x, BlockReader::Mode::checked);
  while (const auto block = reader.next()) {
    for (Index i = 0; i < block->rows; ++i)
      positions[block->first + i] = (block->x(0)[i] / 2 - from / 2) / halfWidth * (count - 1);
  }
  return positions;
}

}  // namespace

Vector spanOf(const Data& data) {
  Vector span(2);
  span[0] = infinity;
  span[1] = -infinity;
  BlockReader reader(data, BlockReader::Mode::weightedRows);
  while (const auto block = reader.next()) {
    for (const double x : std::span(block->x(0), block->rows)) {
      span[0] = std::min(span[0], x);
      span[1] = std::max(span[1], x);
    }
  }
  if (span[0] > span[1]) throw Error("empty", data.rows() == 0 ? "x" : "weights");
  return span;
}

/// Only degree + 1 of them are above 0 between two knots. With u the share of the way from one to
/// the next, Cox and de Boor's recurrence raises their degree d by one at a time:
///   b_j <- ((u + d - j) b_(j-1) + (j + 1 - u) b_j) / d.
Matrix splineValues(const Data& x, double from, double to, int knots, int degree) {
  requireRange("degree", degree, 0, limits::degree);
  const Vector positions = positionsOf(x, from, to, knots, knots + degree - 1);
  Matrix values = Matrix::Zero(x.rows(), knots + degree - 1);
  for (Index i = 0; i < x.rows(); ++i) {
    const double position = std::clamp(positions[i], 0.0, knots - 1.0);
    const int first = std::min(static_cast<int>(position), knots - 2);
    const double u = position - first;
    values(i, first) = 1;
    for (int d = 1; d <= degree; ++d) {
      for (int j = d; j >= 0; --j) {
        const double before = j > 0 ? values(i, first + j - 1) : 0;
        values(i, first + j) = ((u + (d - j)) * before + (j + 1 - u) * values(i, first + j)) / d;
      }
    }
  }
  return values;
}

Matrix bumpValues(const Data& x, double from, double to, int bumps) {
  const Vector positions = positionsOf(x, from, to, bumps, bumps);
  Matrix values(x.rows(), bumps);
  for (int j = 0; j < bumps; ++j) {
    for (Index i = 0; i < x.rows(); ++i)
      values(i, j) = std::exp(-(positions[i] - j) * (positions[i] - j) / 2);
  }
  return values;
}

}  // namespace lsq
