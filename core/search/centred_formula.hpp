#pragma once

#include <optional>

#include "nonlinear/residuals.hpp"

namespace lsq {

/// The same formula, with some parameters measured at a row in the middle of the data.
///
/// On Julian dates, the phase p of sin(2 pi x/P + p) is that of 4713 BC, and the least change in P
/// turns it by many cycles. No descent can follow so narrow and curved a valley, but in terms of
///   q = p + 2 pi x0/P,
/// the phase at x0, it is a round bowl. Likewise b in 1 + b exp(-k x) gives way to b exp(-k x0).
class CentredFormula {
 public:
  /// `original` must outlive this.
  CentredFormula(const FormulaPredictor& original, const Rows& rows);

  /// Whether any parameter has been replaced.
  [[nodiscard]] bool differs() const { return centred_.has_value(); }
  [[nodiscard]] const FormulaPredictor& predictor() const {
    return centred_ ? *centred_ : *original_;
  }

  [[nodiscard]] Vector toCentred(Vector parameters) const;
  [[nodiscard]] Vector toOriginal(Vector parameters) const;

 private:
  /// p = shift + factor q, where both nodes are functions of other parameters.
  struct Substitution {
    int parameter;
    int shift;
    int factor;
  };

  [[nodiscard]] const Node& nodeAt(int index) const { return original_->formula().nodes[index]; }
  [[nodiscard]] bool usesOthers(int node, int parameter) const;
  [[nodiscard]] bool swampsFactor(const Node& node, int parameter) const;
  int atMiddle(int index, int zeroed);
  void substitute(int parameter, int shift, int factor);
  void centreOffset(const Node& function, int parameter);
  int exponentialFactors(int index, int parameter, bool inverted);
  void centreFactor(int parameter);
  void rebuild();
  [[nodiscard]] double valueOf(int node, const Vector& parameters) const;

  const FormulaPredictor* original_;
  Matrix middle_;     ///< One row, halfway through the range of each input.
  bool far_ = false;  ///< Whether an input is further from 0 than its range is wide.
  Formula formula_;   ///< Starts with the nodes of the substitutions.
  std::vector<Substitution> substitutions_;
  std::optional<FormulaPredictor> centred_;
  mutable Evaluator evaluator_;
};

/// `minimize`, by way of the centred parameters.
Candidate minimizeCentred(const CentredFormula& centred, Residuals& residuals, const Vector& start);

}  // namespace lsq
