#pragma once

#include <optional>

#include "data/rows.hpp"
#include "nonlinear/predictor.hpp"
#include "numerics/dense.hpp"

namespace lsq {

/// One part of a loss, as in Ceres. The solver minimises the sum of its blocks' losses.
class ResidualBlock {
 public:
  virtual ~ResidualBlock() = default;

  /// Returns the loss, which is infinite where it is undefined. `out` gets [J r], with a column of
  /// J for each parameter in `by`, such that a small step s changes the loss by |r - J s|^2 -
  /// |r|^2.
  virtual double evaluate(const Vector& parameters, std::span<const int> by, Matrix& out) const = 0;
};

/// The QR factor of [J r] at some parameters. J has a column for each free parameter.
struct Linearization : Factor {
  double rss = infinity;  ///< The loss. Infinite where the predictor is undefined at a row.
  double rounding = 0;    ///< The most that rounding adds to the residuals, as a length.

  /// Two values of the RSS that are this close cannot be told apart.
  [[nodiscard]] double rssRounding() const { return rounding * (2 * std::sqrt(rss) + rounding); }
};

/// Parameters, and the loss there.
struct Candidate {
  Vector parameters;
  double rss = infinity;
  /// Where Gauss-Newton steps have converged: the last linearization, a negligible step away.
  std::optional<Linearization> atMinimum;
};

/// The problem that a solver works on: a loss as a function of parameters that may be bounded.
/// It is the sum of some residual blocks or, as the fast case, the RSS of r = sqrt(weight) (y - f).
class Residuals {
 public:
  /// All three must outlive this. `progress` is called now and then, so that long work can be
  /// cancelled.
  Residuals(const Predictor& predictor, const Rows& rows, const Progress& progress);

  /// The same predictor and bounds on other rows.
  [[nodiscard]] Residuals withRows(const Rows& rows) const;
  /// The same rows under another predictor, with its bounds.
  [[nodiscard]] Residuals withPredictor(const Predictor& predictor) const;
  /// The sum of these blocks, which must outlive the result. The rows then only set the scale of
  /// rounding errors.
  [[nodiscard]] Residuals withBlocks(std::vector<const ResidualBlock*> blocks) const;

  /// Variable projection (Golub and Pereyra, 1973): keeps the non-linear parameters, and solves
  /// for the linear ones. All of them end up within their bounds.
  Candidate project(Vector parameters);

  /// A parameter that the loss presses against its bound gets a column of zeros, so that no step
  /// moves it. `tolerance` is that of `orthogonalize`, and none means `factorizeQuickly`.
  Linearization linearize(const Vector& parameters, std::optional<double> tolerance = 1e-14);
  /// Quicker with many parameters. It serves for a step, and not for a covariance.
  Linearization linearizeForStep(const Vector& parameters) { return linearize(parameters, {}); }

  /// The free parameters: first those in which the residuals are jointly linear, then the rest.
  [[nodiscard]] std::span<const int> free() const { return predictor_->free(); }
  [[nodiscard]] std::span<const int> linear() const {
    return blocks_.empty() ? predictor_->linear() : std::span<const int>();
  }
  [[nodiscard]] std::span<const int> nonlinear() const { return free().subspan(linear().size()); }

  [[nodiscard]] const Predictor& predictor() const { return *predictor_; }
  [[nodiscard]] const Rows& rows() const { return *rows_; }
  /// The weighted length of y.
  [[nodiscard]] double yNorm() const { return yNorm_; }

  /// Reports progress, which gives the caller a chance to cancel.
  void tick() const {
    if (*progress_) (*progress_)(done);
  }

  double done = 0;  ///< The share of the job that is reported as done.
  Bounds bounds;    ///< The predictor's, unless they are changed.

 private:
  /// Fills `columns_` with [J r], and returns the loss.
  double evaluate(const Vector& parameters, std::span<const int> by);
  double evaluateRows(const Vector& parameters, std::span<const int> by);
  double evaluateBlocks(const Vector& parameters, std::span<const int> by);
  /// The best linear parameters within their bounds. `factor` is for where all of them are 0.
  [[nodiscard]] Candidate projectWithinBounds(Vector parameters, const Factor& factor) const;

  const Predictor* predictor_;
  const Rows* rows_;
  const Progress* progress_;
  std::vector<const ResidualBlock*> blocks_;
  Vector weightRoots_;  ///< Empty if the weights are all 1.
  double yNorm_;
  Matrix columns_;
  Index cellsSinceTick_ = 0;
};

/// y - f at each row.
Vector residualsAt(const Predictor& predictor, const Rows& rows, const Vector& parameters);

/// `parameters`, with `share` of `step` added to those in `which`.
Vector moved(Vector parameters, std::span<const int> which, const Vector& step, double share = 1);

}  // namespace lsq
