#pragma once

#include "linear/least_squares.hpp"
#include "nonlinear/predictor.hpp"

namespace lsq {

/// A polynomial as something that an iterative fit can adjust. Its parameters are a correction to a
/// solved problem, in that problem's orthonormal terms, so they keep their digits whatever the
/// offsets of x and y. The basis is sheared so that each bounded coefficient moves with one
/// parameter alone, which then carries its bounds.
class PolynomialPredictor final : public Predictor {
 public:
  PolynomialPredictor(const Problem& problem, const Solution& solution, const Bounds& bounds = {});

  void evaluate(const Matrix& x, const Vector& parameters, std::span<const int> by,
                Matrix& out) const override;

  /// The terms' coefficients are the solution's, plus this times the parameters.
  [[nodiscard]] const Matrix& toCoefficients() const { return toCoefficients_; }

 private:
  Design design_;
  WideVector origin_;      ///< The design's coefficients when the parameters are 0, in y's units,
  WideMatrix directions_;  ///< and how each parameter changes them.
  Matrix toCoefficients_;
};

}  // namespace lsq
