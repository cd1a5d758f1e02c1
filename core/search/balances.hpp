#pragma once

#include <cstdint>
#include <vector>

#include "nonlinear/predictor.hpp"

namespace lsq {

/// A rough equation that gives a parameter its scale, as in dimensional analysis.
///
/// A parameter matters only where a term that holds it is comparable with something else: with the
/// other side of a sum, with 1 inside a function, or with y. So K in x/(K + x) is about as large as
/// some x, and m in exp(-m x^2/2kT) makes the exponent change by about 1 between two rows. These
/// equations hold in any units.
struct Balance {
  enum class Kind : std::uint8_t {
    sum,         ///< The term is about as large as `other`, to which it is added.
    difference,  ///< The term may equal `other`, as a position does.
    argument,    ///< The term is in a function's argument, and is or changes by about 1.
    offset,      ///< The term is constant, and cancels `other`, the rest of such an argument.
    logarithm,   ///< The term is in a logarithm, and is within some decades of 1.
    output,      ///< The term is about as large as y.
  };

  Kind kind;
  int term;  ///< A node that is proportional to some power of the parameter.
  int other = -1;
  /// False if parts of the formula were dropped to make the term such a power.
  bool exact = true;
  bool periodic = false;   ///< The function is a sine, cosine or tangent.
  std::vector<int> needs;  ///< The other free parameters in the two nodes.
};

/// Every balance of each non-linear parameter, read from the formula's tree.
class Balances {
 public:
  explicit Balances(const FormulaPredictor& predictor);

  Expression expression;  ///< The formula's own nodes, and then those that the balances add.
  std::vector<std::vector<Balance>> ofParameter;
  /// For each parameter, a term of the whole formula that uses it and no linear parameter, or -1.
  std::vector<int> outputTerm;

 private:
  struct Monomial {
    int node = -1;  ///< -1 if there is none.
    bool exact = true;
  };

  [[nodiscard]] bool uses(int node, int parameter) const;
  [[nodiscard]] bool usesLinear(int node) const;
  [[nodiscard]] int scaledOperandOf(const Node& node) const;
  Monomial monomialOf(int index, int parameter);
  Monomial monomialOfProduct(const Node& node, int parameter);
  void collectTerms(int index, bool negated, std::vector<int>& terms);
  void add(Balance balance, int parameter);
  void addOutputs(int parameter);
  void addSum(const Node& node, int parameter);
  void addArgument(int argument, bool periodic, int parameter);
  void visit(int index, bool inArgument, int parameter);

  const FormulaPredictor* predictor_;
  std::vector<int> visited_;  ///< The last parameter for which each node was visited.
};

}  // namespace lsq
