#pragma once

#include "noise/x_shifts.hpp"
#include "nonlinear/residuals.hpp"

namespace lsq {

/// An ordinary weighted problem whose minimum and covariance are those of a fit with a noise model.
/// Its weights are 1 / (sigma_y^2 + slope^2 sigma_x^2). With errors in x, each point is moved
/// parallel to the curve, to the x that it most likely had. Code that knows only weighted least
/// squares can then work on the fit.
struct SettledRows {
  Rows rows;
  Vector yDeviations;
  Vector residuals;  ///< Of `rows`, from the curve.
};

/// The residual block of some rows under a noise model. With errors in x it is orthogonal distance
/// regression (Boggs, Byrd and Schnabel, 1987): each row's loss is the minimum over a shift d of
///   loss(y, f(x + d)) + (d / sigma_x)^2.
/// The shifts are solved for row by row, so the work grows linearly with the rows.
class Observations final : public ResidualBlock {
 public:
  /// `predictor` and `rows` must outlive this.
  Observations(const Predictor& predictor, const Rows& rows, const Noise& noise);

  double evaluate(const Vector& parameters, std::span<const int> by, Matrix& out) const override;
  [[nodiscard]] double loss(const Vector& parameters) const;

  /// The weighted problem that is equivalent to this one at a minimum, `parameters`.
  [[nodiscard]] SettledRows settle(const Vector& parameters) const;
  /// The rows with rough weights that need no curve, on which a first fit is made.
  /// Throws at a y that the noise cannot have given.
  static Rows firstRows(Rows rows, const Noise& noise);
  /// The indexes of the rows whose y the curve cannot give, as for a count where it is negative.
  [[nodiscard]] std::vector<int> impossibleRows(const Vector& parameters) const;

  /// Runs `descend` from `start`, and again under a stiffer penalty while the curve is below 0.
  Vector descendWith(const std::function<Vector(const Vector&)>& descend, Vector start);

  /// With errors in x alone, sets y's scatter so that chi-squared equals `freedom`, as in Tremaine
  /// and others (2002). Returns the share by which it changed, which is 0 for any other noise.
  double estimateScatter(const Vector& parameters, Index freedom);

  [[nodiscard]] NoiseModel& model() { return *model_; }
  [[nodiscard]] const Rows& rows() const { return *rows_; }

 private:
  [[nodiscard]] ShiftedRows shifted(const Vector& parameters) const;
  /// A row's term once its shift in x has been eliminated.
  [[nodiscard]] NoiseModel::Term termAt(Index row, double f, const ShiftedRows& at) const;

  const Predictor* predictor_;
  const Rows* rows_;
  std::unique_ptr<NoiseModel> model_;
  Vector xDeviations_;  ///< For each of `rows_`, or empty.
  bool hasUnknownScatter_ = false;
};

}  // namespace lsq
