#pragma once

#include "common/random.hpp"
#include "data/rows.hpp"
#include "search/balances.hpp"

namespace lsq {

/// Random starting values for a formula's non-linear parameters. Each comes from solving one of
/// its balances at a few random rows, so it follows the units and offsets of the data.
class StartSampler {
 public:
  /// The arguments must outlive this. The rows should be in order of x, so that neighbours are
  /// near.
  StartSampler(const FormulaPredictor& predictor, const Balances& balances, const Rows& rows,
               Random& random);

  /// Draws the parameters in `which`, to suit the values that the others have.
  void redraw(Vector& parameters, std::span<const int> which);

  /// Positions are drawn most often at the rows where these are largest.
  void aimAt(const Vector& residuals);

 private:
  /// A balance is evaluated at a few rows, the probes: a random one (`focus`), the row next to it
  /// (`neighbour`), one further away (`partner`), and then those with the lowest and highest value
  /// of each input.
  enum Probe : std::uint8_t { focus, neighbour, partner, firstExtreme };

  /// A parameter's value, and the power of it to which the balance's term is proportional.
  struct SolvedBalance {
    double value;
    double power;
  };

  void setProbe(Index probe, Index row);
  void moveProbes();
  const Balance* anyBalance(int parameter);
  void evaluate(const Vector& parameters, int first, int second);
  SolvedBalance solve(const Balance& balance, Vector& parameters, int parameter);
  double ratioInSum(const Balance& balance);
  double ratioInArgument(const Balance& balance);
  double ratioOfOffset(const Balance& balance);
  double ratioInOutput(const Balance& balance);
  void matchOutput(Vector& parameters, int parameter);
  /// Sets the parameter from a balance. Returns whether the value can be used.
  bool draw(const Balance& balance, Vector& parameters, int parameter);
  [[nodiscard]] bool isWithinBounds(double value, int parameter) const;
  double movedWithinBounds(double value, int parameter);
  double guess();
  void relax(Vector& parameters, std::span<const int> entangled);
  double randomSign(double chanceOfMinus);

  const FormulaPredictor* predictor_;
  const Balances* balances_;
  const Rows* rows_;
  Random* random_;
  std::vector<double> cumulativeAim_;  ///< Running sums of the weights for choosing the focus.
  Matrix probes_;
  Vector probeY_;
  Index focusRow_ = 0;
  bool keepFocus_ = false;    ///< A position was just drawn, and a width is measured from there.
  bool signMatters_ = false;  ///< Whether the last ratio's sign is more than a guess.
  Evaluator evaluator_;
  Matrix values_;   ///< A balance's term and its other node at each probe.
  Vector relaxed_;  ///< Where `relax` last left each parameter, or 0.
};

}  // namespace lsq
