#pragma once

#include "common/random.hpp"
#include "nonlinear/residuals.hpp"

namespace lsq {

/// Random values for a formula's non-linear parameters. Little is known of what a parameter
/// means, so it is tried as each thing that the data could make it: a place, a width, a rate, a
/// pure number. One that sets the pace of a sine is tried at the peaks of a periodogram.
class Draws {
 public:
  /// Both must outlive this.
  Draws(const FormulaPredictor& predictor, const Rows& rows);

  void redraw(Vector& parameters, int which);
  /// One of `count` things, each as likely.
  Index oneOf(Index count);

  /// Finds the frequencies and the places most worth trying, in y or in what a fit leaves of it.
  void aimAt(const Vector& values);
  [[nodiscard]] bool hasWaves() const { return !waves_.empty(); }
  /// Whether a wave is too quick for the points to tell from a slower one.
  [[nodiscard]] bool aliased(const Vector& parameters) const;

 private:
  /// A parameter whose power `exponent` multiplies the argument of a sine, cosine or tangent.
  struct Wave {
    int parameter;
    int argument;
    double exponent;
    Matrix ends;  ///< The two rows at which the argument is lowest and highest.
    double mostCycles;
    std::vector<double> peaks;
  };

  enum class Guess : std::uint8_t {
    number,
    place,
    width,
    rate,
    edge,
    curvature,
    size,
    offset,
    anything
  };

  void takeHint(const Node& node);
  void findWave(int argument, int parameter);
  [[nodiscard]] Vector ordinary() const;
  [[nodiscard]] double cyclesOf(const Wave& wave, const Vector& parameters) const;
  double fromScales(Guess guess);
  void centre(Vector& parameters, int which);
  double decades(double low, double high);
  int tellingRow();

  const Formula* formula_;
  const Rows* rows_;
  Random random_{0};
  std::vector<int> inputs_;   ///< Those that the formula uses,
  Matrix ranges_;             ///< and the lowest and highest value of each.
  std::vector<Guess> hints_;  ///< For each parameter. `number` is no hint.
  std::vector<int> extremes_;
  std::vector<Wave> waves_;
};

}  // namespace lsq
