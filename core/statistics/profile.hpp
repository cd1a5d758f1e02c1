#pragma once

#include "noise/observations.hpp"
#include "statistics/interval.hpp"

namespace lsq {

/// A number that depends on a fit's parameters. It also sets its gradient.
using Target = std::function<double(const Vector& parameters, Vector& gradient)>;

/// Intervals from the profile of the loss (Bates and Watts, 1988, chapter 6). An end is where the
/// loss, minimised over all the other parameters, has risen by variance * critical^2.
class Profile {
 public:
  /// `rowResiduals` are of the fit's rows, or of its settled rows under a noise model. They and
  /// `observations` must outlive this.
  Profile(Residuals& rowResiduals, Observations& observations, bool isLeastSquares, Vector optimum,
          double variance, double critical);

  /// The end of a parameter's interval: the lower if `side` is -1, and the upper if it is 1.
  double parameterEnd(int parameter, double side);
  /// The same for any function of the parameters, which cannot go beyond `bound`.
  double targetEnd(const Target& target, double side, double bound);

 private:
  class Path;

  /// How the parameters change as the target rises by one standard error, and that error.
  struct Tangent {
    Vector direction;
    double error = 0;
  };
  [[nodiscard]] Tangent tangentOf(const Vector& gradient) const;
  [[nodiscard]] EndSearch searchFrom(double estimate, double error, double side,
                                     double bound) const;
  void keepFinite(Bounds& bounds) const;

  Residuals* rowResiduals_;
  Observations* observations_;
  bool isLeastSquares_;  ///< Then the rows alone are the loss, and variable projection applies.
  Vector optimum_;
  double variance_;
  double critical_;
  double lowest_;
  Matrix inverseRoot_;  ///< Of the loss's curvature, with no parameter kept at a bound.
};

}  // namespace lsq
