#pragma once

#include "data/rows.hpp"
#include "linear/least_squares.hpp"
#include "model/outcome.hpp"

namespace lsq {

/// A polynomial under absolute or Huber loss. It is found as a correction to least squares, in
/// orthonormal terms, so it keeps that fit's digits whatever the offsets of x and y.
struct RobustPolynomial {
  RobustPolynomial(const Data& data, const Model& model, const Progress& progress);

  /// With its target moved, so that solving it gives this fit. Beside a wild outlier, its scaling
  /// is not that of the data's own least-squares problem.
  Problem problem;
  LossFunction cost;
  double loss = 0;
  DoubleDouble rss;  ///< This and `tss` are of the true y, in the scaled units of `problem`.
  DoubleDouble tss;
  Outcome outcome = Outcome::found;
  Vector residuals;  ///< Of the rows of positive weight.

 private:
  /// Moves `problem` from least squares to the robust fit. `rows` are its whitened ones.
  void correct(const Rows& rows, const Model& model, const Progress& progress);
};

}  // namespace lsq
