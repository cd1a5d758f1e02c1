#pragma once

#include <vector>

#include "data/data.hpp"

namespace lsq {

/// The rows of positive weight, held in memory for fits that read them many times.
struct Rows {
  Matrix x;
  Vector y;
  Vector weights;
  std::vector<int> places;  ///< Where each is in the data.

  /// Throws at the first bad cell, if no row has any weight, or if squares of y are out of range.
  static Rows of(const Data& data);
  /// Includes the rows of weight 0, and may be empty.
  static Rows all(const Data& data);

  [[nodiscard]] Index size() const { return y.size(); }
  [[nodiscard]] Rows pick(std::span<const int> indexes) const;
  /// A table of `count` rows, with each of these at its place and a weight of 0 elsewhere.
  [[nodiscard]] Table toTable(Index count) const;
  /// The sum of weight a^2.
  [[nodiscard]] double squares(const Vector& a) const;
  [[nodiscard]] double weight() const;
  /// The RSS of the weighted mean.
  [[nodiscard]] double totalSquares() const;
};

}  // namespace lsq
