#pragma once

#include "noise/observations.hpp"
#include "search/minimum_check.hpp"
#include "series/series_predictor.hpp"

namespace lsq {

/// The loss of several series, as a function of their shared parameters alone.
///
/// No row depends on another series' own parameters, so the Jacobian is a block arrow:
///   [ A1        B1 ]
///   [    A2     B2 ]
///   [       A3  B3 ]
/// For given shared values each series is minimised by itself. The QR factor of [A B r] then has a
/// corner that is B and r with A projected out, and those corners, stacked, are the residual block
/// of the shared parameters. Time and memory are linear in the number of series, and a series that
/// converges slowly holds no other back.
class JointProblem final : public ResidualBlock {
 public:
  struct Options {
    const Noise* noise = nullptr;
    double scatter = 1;   ///< As in NoiseModel.
    int alsoShared = -1;  ///< A parameter to share besides those that the layout shares.
    /// The share of the loss that may be left ungained. At 0 the parameters get all their digits.
    double tolerance = 0;
  };

  /// The series that have any of `rows` take part. `predictor`, `rows`, `progress` and
  /// `options.noise` must outlive this.
  JointProblem(const SeriesPredictor& predictor, const Rows& rows, const Options& options,
               const Progress& progress);

  /// Moves `terms` downhill to a minimum, and returns the loss there.
  double descend(Vector& terms);

  /// Whether the data determine the shared parameters at a minimum. `undetermined` lists the
  /// formula's parameters, and `rank` counts the terms of all the series.
  MinimumCheck check(const Vector& terms);

  /// The root of (J'J)^-1 in compact form, with a column for each term. The first `sharedCount()`
  /// rows are common to all the series. Each series has its own version of the rest, so between
  /// terms of two series only the first rows count.
  Matrix compactRoot(const Vector& terms);
  [[nodiscard]] Index sharedCount() const { return std::ssize(shared_.free()); }

  double evaluate(const Vector& parameters, std::span<const int> by, Matrix& out) const override;

 private:
  /// The formula with only some of its parameters free.
  class Restricted final : public Predictor {
   public:
    /// The free parameters are `first`, with the linear ones leading, and then `last`.
    Restricted(const FormulaPredictor& whole, const std::vector<int>& first,
               std::span<const int> last, Bounds bounds);
    void evaluate(const Matrix& x, const Vector& parameters, std::span<const int> by,
                  Matrix& out) const override {
      whole_->evaluate(x, parameters, by, out);
    }

   private:
    const FormulaPredictor* whole_;
  };

  struct Member {
    int series;
    Rows rows;
    Restricted own;
    Restricted ownThenShared;
  };

  static Restricted sharedPart(const SeriesPredictor& predictor, const Rows& rows, int alsoShared);
  /// Takes the series' parameters from `terms`, and returns the first one's.
  Vector startAt(const Vector& terms);
  [[nodiscard]] Residuals sharedResiduals() const;
  /// Minimises one series over its own parameters, unless `onlyLinearize_`, and factorises it.
  Linearization solve(const Member& member, Vector& parameters) const;
  /// Whether the loss rises on both sides of the minimum as shared column `j` moves.
  Outcome probe(Residuals& residuals, const Linearization& here, const Vector& parameters,
                Index j) const;

  const SeriesPredictor* predictor_;
  const Rows* rows_;
  Options options_;
  const Progress* progress_;
  Restricted shared_;
  std::vector<Member> members_;
  double stiffness_ = NoiseModel::stiffest;
  bool onlyLinearize_ = false;
  /// Each member's parameters at the lowest loss so far, from which the next trial starts.
  mutable Matrix best_;
  mutable double lowest_ = infinity;
};

}  // namespace lsq
