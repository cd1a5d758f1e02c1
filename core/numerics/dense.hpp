#pragma once

#include <span>
#include <vector>

#include "common/types.hpp"

/// Least squares and medians in doubles, on columns held in memory, for the iterative fits.
namespace lsq {

/// Euclidean length, with no overflow or underflow on the way. Unlike Eigen's stableNorm, it
/// rescales only when the plain sum of squares is out of range, so it usually takes a single pass.
double safeNorm(const Eigen::Ref<const Vector>& a);

/// The QR factorisation of [A b], with A's columns scaled to length 1.
struct Factor {
  /// R, with Q'b as its last column. A column that the earlier ones explain has a row of zeros.
  Matrix upper;
  Vector lengths;    ///< Of A's columns.
  double slack = 1;  ///< The largest tolerance at which every column would still be kept.
  double rest = 0;   ///< The squared length of what no column explains of b.

  [[nodiscard]] Index size() const { return lengths.size(); }
  [[nodiscard]] bool kept(Index column) const { return upper(column, column) != 0; }
  [[nodiscard]] Index rank() const;
  /// How much of |b|^2 the columns from `first` on explain.
  [[nodiscard]] double explained(Index first = 0) const;

  /// The scaled columns before `column`, in the mix that comes closest to it.
  [[nodiscard]] Vector combination(Index column) const;
  /// A column's pivot over the rounding in it, to which each earlier column adds its own, times its
  /// share of this one. `shares` is working space, with an entry for each column.
  [[nodiscard]] double slackOf(Index column, double pivot, Vector& shares) const;
  /// The x that minimises |A x - b|. It is 0 at a column that is not kept.
  [[nodiscard]] Vector solve() const;
  /// S, with S S' the inverse of A'A over the columns that are kept.
  [[nodiscard]] Matrix inverseRoot() const;
};

/// Modified Gram-Schmidt, which on [A b] is as stable as Householder's QR (Björck, 1967). It
/// overwrites `columns` with Q and the residual. A column that the earlier ones explain to within
/// `tolerance` is left out. Eigen's HouseholderQR cannot leave columns out in order, and in
/// WebAssembly it took 1.5 to 2.5 times as long on 8 to 100,000 rows of four columns.
Factor orthogonalize(Matrix& columns, double tolerance = 1e-14);

struct Weighted {
  double value;
  double weight;
  int row;
};

/// The first value in order with at least half of the weight at or below it. Reorders `items`.
Weighted weightedMedian(std::vector<Weighted>& items);

/// The median of |z| for a standard normal z. A median size over this is a standard deviation.
inline constexpr double normalMedianSize = 0.6744897501960817;

/// The median, halfway between the two middle values if there are two.
double median(const Vector& values, const Vector& weights);

/// Ascending, with each value once.
std::vector<double> distinctValues(std::span<const double> values);

}  // namespace lsq
