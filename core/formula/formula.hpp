#pragma once

#include <string>
#include <vector>

#include "formula/expression.hpp"

namespace lsq {

/// A parsed formula, with its exact derivatives.
struct Formula : Expression {
  int root = 0;
  std::vector<std::string> parameters;  ///< In order of first appearance.
  /// The parameters that are written like a call, as W is in W(x), and are read as factors.
  std::vector<std::string> products;
  /// For each parameter, the derivative by it of every node up to the root.
  std::vector<std::vector<int>> slopes;

  [[nodiscard]] int derivative(int parameter) const { return slopes[parameter][root]; }

  /// Whether the parameter only shifts the curve up and down, as c does in A exp(x) + c.
  [[nodiscard]] bool isConstantTerm(int parameter) const {
    const Node& slope = nodes[derivative(parameter)];
    return !slope.usesInput() && slope.parameters.none() && !atJumps()[parameter];
  }

  /// The parameters that decide where the formula jumps, which their derivatives do not show.
  [[nodiscard]] ParameterSet atJumps() const;

  /// Whether the formula or its slope can jump, so that a minimum need not be a stationary point.
  [[nodiscard]] bool hasCorners() const;

  /// The largest set found among `free` in which the formula is jointly linear: no derivative by
  /// one of them depends on any of them, and none of them decides where the formula jumps.
  [[nodiscard]] std::vector<int> linearAmong(const std::vector<int>& free) const;
};

/// A model's formula: any name that is not an input, a function or pi is a parameter.
/// A fit, its intervals and each step of a drag all read the same text, so the latest result is
/// kept. The reference lasts until this thread reads another formula.
const Formula& readFormula(const std::string& text, const std::vector<std::string>& inputs);

/// A copy of the same, for a fit. It refuses a formula that seems to have misspelt its input.
Formula parseFormula(const std::string& text, const std::vector<std::string>& inputs);

/// A formula of known values, which take the place of inputs. Any other name is a mistake.
Formula parseQuantity(const std::string& text, const std::vector<std::string>& names);

}  // namespace lsq
