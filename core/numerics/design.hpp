#pragma once

#include <vector>

#include "model/terms.hpp"
#include "numerics/triangular.hpp"

namespace lsq {

/// Maps a column onto about [-1, 1]:  x' = x 2^-exponent,  t = (x' - centre) stretch.
/// Scaling by a power of two is exact, and keeps squares in range whatever the units.
struct Axis {
  int exponent = 0;
  double centre = 0;
  double stretch = 1;

  static Axis spanning(double low, double high);

  [[nodiscard]] double unit() const { return std::ldexp(1.0, -exponent); }
};

struct Scaling {
  std::vector<Axis> inputs;
  Axis y;                  ///< Shifted only with an intercept, and never stretched.
  double yRange = 0;       ///< Highest minus lowest.
  int weightExponent = 0;  ///< Even, so that the root of a weight scales exactly.

  [[nodiscard]] double weightUnit() const { return std::ldexp(1.0, -weightExponent); }
};

/// Finds the range of each column. Throws at the first bad cell, or if no row has any weight.
Scaling measureScaling(const Data& data, bool fitIntercept);

/// The columns of the design matrix Z that a fit is really made with. Powers of x are nearly
/// parallel; the Chebyshev polynomials T_k(t) span the same curves and are nearly orthogonal. Term
/// x^a z^b stands for T_a(t_x) T_b(t_z). Without an intercept the curve must pass through the
/// origin, so the first input of each term, its anchor, keeps one uncentred factor: x' T_(a-1)(t_x)
/// T_b(t_z).
///
/// When some coefficients are fixed, the free terms no longer span whole Chebyshev polynomials. The
/// columns are then Z B, for an upper triangular B. A fixed term's column is that term alone, and
/// the other columns are a well-conditioned basis of the free terms.
class Design {
 public:
  Design(Scaling scaling, const Model& model);

  [[nodiscard]] const Scaling& scaling() const { return scaling_; }
  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const Powers& powers() const { return powers_; }
  [[nodiscard]] Index size() const { return powers_.cols(); }
  [[nodiscard]] Index inputs() const { return powers_.rows(); }

  /// Whether it is a constant, and either the powers of one input or several inputs at degree 1.
  [[nodiscard]] bool additive() const {
    return model_.fitIntercept && size() == 1 + inputs() * model_.degree &&
           (inputs() == 1 || model_.degree == 1);
  }

  [[nodiscard]] bool hasFixed() const { return basis_.size() > 0; }
  [[nodiscard]] bool isFixed(Index term) const { return !std::isnan(fixedValues_[term]); }
  /// In the data's units, and NaN for a free term.
  [[nodiscard]] double fixedValue(Index term) const { return fixedValues_[term]; }
  [[nodiscard]] Index freeTerms() const;
  [[nodiscard]] bool hasFreeIntercept() const { return model_.fitIntercept && !isFixed(0); }

  /// The design's coefficients for the fixed terms alone, with y in scaled units.
  [[nodiscard]] WideVector fixedCoefficients() const;

  /// Turns each column of the design's coefficients into coefficients of Z, by multiplying by B.
  /// Any rows after the design's are kept as they are.
  [[nodiscard]] WideMatrix toChebyshev(WideMatrix coefficients) const;

  /// The input that anchors a term, or -1 with an intercept.
  [[nodiscard]] Index anchor(Index term) const;

  /// A term in the data's units is the same term of x' times 2^termExponent.
  [[nodiscard]] int termExponent(Index term) const;

  /// A summary has the design's columns, y and, where the terms' variances are needed but no
  /// term is constant, a column of ones.
  [[nodiscard]] Index summaryColumns() const;

  /// The triangular matrix that takes the design's coefficients to those of the powers of x'.
  [[nodiscard]] WideMatrix toTerms() const;
  /// Its inverse, built from its own recurrence, since inverting would cancel.
  [[nodiscard]] WideMatrix fromTerms() const;

 private:
  void separateFixedTerms();
  /// `table` gives the same matrix for one input.
  [[nodiscard]] WideMatrix tensorProduct(WideMatrix (*table)(const Axis&, int degree)) const;

  Scaling scaling_;
  Model model_;
  Powers powers_;
  Vector fixedValues_;
  WideMatrix basis_;         ///< B. These two are empty unless a term is fixed.
  WideMatrix termsInBasis_;  ///< Column j holds term j as a combination of the columns of Z B.
};

}  // namespace lsq
