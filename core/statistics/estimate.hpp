#pragma once

#include <memory>

#include "noise/noise_fit.hpp"
#include "search/minimum_check.hpp"
#include "statistics/inference.hpp"
#include "statistics/propagation.hpp"

namespace lsq {

/// The curve at some places, with its standard errors.
struct Band {
  Vector fitted;
  Vector errors;

  /// From the curve's derivatives and then its values, in `columns`, where the parameters have the
  /// covariance deviation^2 root root'.
  static Band of(const Matrix& columns, const Matrix& root, double deviation);
};

/// A fit as an iterative solver sees it, which is what profiles and diagnostics work on.
struct SolverView {
  std::unique_ptr<Predictor> predictor;
  Rows rows;  ///< Under a noise model, the settled ones.
  Vector parameters;
  /// How the coefficients change with the parameters. It is empty where they are the same thing.
  Matrix toCoefficients;
};

/// A fit and its covariance, whatever its shape. Tests and intervals are the same from here on.
class Estimate {
 public:
  virtual ~Estimate() = default;

  /// Where a formula is undefined, the value is NaN.
  [[nodiscard]] virtual Band at(const Data& x) const = 0;
  /// dy/dx, for one input whose data span `width`.
  [[nodiscard]] virtual double slopeAt(double x, double width) const = 0;
  /// This holds every row in memory, so it is made only on demand.
  [[nodiscard]] virtual SolverView solverView() const = 0;
  /// A quantity's value and standard error.
  [[nodiscard]] virtual Measured propagate(const Quantity& quantity) const {
    return quantity.propagate(result.coefficients, root, remainders);
  }
  /// For a fit of several series, the curve and band of one. It must not outlive this.
  [[nodiscard]] virtual std::unique_ptr<Estimate> ofSeries(int /*series*/) const { return nullptr; }

  /// Filled as far as `standardErrors`, the sums of squares and influence. If it has an obstacle,
  /// the rest of the estimate is empty.
  Inference result;
  Matrix root;  ///< The covariance is root' root.
  /// The digits of a polynomial's coefficients and `root` that doubles lose. Empty for a formula.
  Remainders remainders;
  /// What a quantity calls the coefficients. Name k is coefficient k modulo their number, so that a
  /// coefficient can have a second name.
  std::vector<std::string> names;
  /// The F test's degrees of freedom. 0 if a constant is not a special case of the model.
  int modelFreedom = 0;
  bool periodic = false;
  bool isLinear = true;  ///< In its free parameters.
  double scatter = 1;    ///< As in NoiseModel.
  /// There are too many terms for a matrix over them all, so `root` gives only standard errors.
  bool isLarge = false;
  bool canProfile = true;
  std::vector<Quantity> contrasts;  ///< With two series, one for each of `result.differences`.

 protected:
  // The steps that the estimates of a formula share, in the order that they are taken.
  void addOutcomeAndSquares(const Rows& rows, const MinimumCheck& check, double rss);
  void addScatter(Index rows, const Formula& formula, bool hasConstant);
  /// `band` is at the rows, for a deviation of 1.
  void addInfluence(const Rows& rows, const Band& band, Index dataRows);
  static double slopeOf(Formula formula, double x, const Vector& parameters);
};

std::unique_ptr<Estimate> estimatePolynomial(const Data& data, const Model& model,
                                             const InferenceOptions& options,
                                             const Progress& progress);
std::unique_ptr<Estimate> estimateFormula(const Data& data, const Model& model,
                                          const InferenceOptions& options,
                                          const Progress& progress);
std::unique_ptr<Estimate> estimateSeries(const Data& data, const Model& model,
                                         const InferenceOptions& options, const Progress& progress);

/// The fit passes through a point of leverage 1 wherever it is, so its residual says nothing.
inline bool hasFullLeverage(double leverage) { return leverage >= 1 - 1e-12; }

/// D = u r^2 h / (rank s^2 (1 - h)^2), for a row with weight u, residual r and leverage h.
inline double cooksDistance(double weightedSquare, double leverage, double rankVariance) {
  if (rankVariance > 0 && !hasFullLeverage(leverage))
    return weightedSquare * leverage / (rankVariance * (1 - leverage) * (1 - leverage));
  return noValue;
}

/// t = sqrt(u) r / (s' sqrt(1 - h)), where s' is the residual deviation of the fit without the row.
inline double studentize(double weightedResidual, double leverage, double variance, int freedom) {
  const double scaled = weightedResidual / std::sqrt(variance * (1 - leverage));
  const double others = freedom - scaled * scaled;
  // If the other rows are fitted exactly, `others` is only rounding.
  if (hasFullLeverage(leverage) || freedom < 2 || !(others > 1e-12 * freedom)) return noValue;
  return scaled * std::sqrt((freedom - 1) / others);
}

/// Known errors measure the noise themselves, so they need no spare points.
inline Obstacle obstacleFor(Obstacle obstacle, const InferenceOptions& options) {
  return options.knownErrors && obstacle == Obstacle::noDegreesOfFreedom ? Obstacle::none
                                                                         : obstacle;
}

}  // namespace lsq
