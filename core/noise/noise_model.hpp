#pragma once

#include <memory>

#include "data/noise.hpp"

namespace lsq {

/// How y scatters around the curve's value f. The loss is -2 ln(likelihood), counted from a perfect
/// fit: the deviance.
class NoiseModel {
 public:
  virtual ~NoiseModel() = default;

  /// A row's loss, and the square that stands for it in a Gauss-Newton step:
  ///   loss(f + d) = loss - residual^2 + (residual - d / scale)^2, to second order.
  struct Term {
    double loss = infinity;  ///< Infinite where f cannot give this y.
    double residual = 0;
    double scale = 1;
  };
  [[nodiscard]] virtual Term at(double y, double f, double weight) const = 0;

  /// The standard deviation of y.
  [[nodiscard]] virtual double deviation(double f, double weight) const = 0;
  /// A stand-in for it before there is a curve. `meanY` is the mean of all the rows.
  [[nodiscard]] virtual double firstDeviation(double y, double weight, double /*meanY*/) const {
    return deviation(y, weight);
  }

  /// Throws if the model cannot have given this y. `row` is its place in the data.
  virtual void requirePossible(double /*y*/, int /*row*/) const {}

  /// A model may keep f from going negative by a penalty of stiffness * f^2. A solver starts with a
  /// soft one, and raises it for as long as a row is penalised.
  [[nodiscard]] virtual bool isPenalized(double /*y*/, double /*f*/) const { return false; }
  static constexpr double softest = 10;
  static constexpr double stiffest = 1e10;
  static constexpr double stiffening = 1000;  ///< The factor by which it is raised each time.
  double stiffness = stiffest;

  /// For errors of unknown size, the standard deviation of a row of weight 1.
  double scatter = 1;
};

std::unique_ptr<NoiseModel> makeNoiseModel(const Noise& noise);

}  // namespace lsq
