#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "common/limits.hpp"

namespace lsq {

/// The order matters: Node tests for comparisons, functions and periodic functions by range.
enum class Op : std::uint8_t {
  number,
  pi,
  input,
  parameter,

  add,
  subtract,
  multiply,
  divide,
  power,
  min,
  max,

  // A condition has the value 1 where it holds and 0 where it does not.
  less,
  lessEqual,
  greater,
  greaterEqual,
  equal,
  notEqual,
  both,         ///< Joins the two comparisons of a < x < b.
  conditional,  ///< `left` where its `condition` holds, and `right` elsewhere.
  negate,

  // The functions of one argument.
  exp,
  ln,
  log10,
  log2,
  sqrt,
  abs,
  sin,
  cos,
  tan,
  asin,
  acos,
  atan,
  sinh,
  cosh,
  tanh,
  coth,
  sech,
  erf,
  erfc,
  gamma,
  sinc,  ///< sin(u) / u
  sign,
  step,  ///< 1 from u = 0 upwards, and 0 below.

  // These two cannot be typed. They arise in the derivatives of sinc and gamma.
  sincSlope,
  digamma,  ///< Differentiated as many times as the node's `value` says.
};

using ParameterSet = std::bitset<limits::parameters>;

struct Node {
  Op op = Op::number;
  int left = -1;  ///< Operands are earlier nodes. A function's argument is its `left`.
  int right = -1;
  /// A conditional's. The u^(v - 1) of a derivative has u^v here, and is worked out from that.
  int condition = -1;
  double value = 0;  ///< A number's value, or the index of an input or a parameter.

  // What the node depends on, through any of its operands. `Expression::add` fills these in.
  ParameterSet parameters;
  bool anyInput = false;

  // The nodes that have the same last operand form a list, in which `add` looks for an equal one.
  int firstUser = -1;    ///< The head of the list of those whose last operand this is.
  int nextSibling = -1;  ///< The next in the list that this is on.

  [[nodiscard]] bool usesInput() const { return anyInput; }
  [[nodiscard]] bool usesParameter(int index) const { return parameters[index]; }
  [[nodiscard]] bool isFunction() const { return op >= Op::exp; }
  [[nodiscard]] bool periodic() const { return op >= Op::sin && op <= Op::tan; }
  /// Whether it is constant between jumps, so that its derivative says nothing of its operands.
  [[nodiscard]] bool jumps() const {
    return (op >= Op::less && op <= Op::both) || op == Op::sign || op == Op::step;
  }
};

/// A formula's nodes, each after its operands. Equal nodes are stored once, so a formula and its
/// derivatives share their work.
class Expression {
 public:
  std::vector<Node> nodes;
  /// A curve's value at 0/0, as in sin(x)/x, is its limit, and its functions are the quick ones of
  /// numerics/kernels/elementary.hpp. In arithmetic on measured values, 0/0 is simply missing, and
  /// 10^x must be exact where it can be.
  bool isCurve = false;

  /// These return the node's index.
  int add(Node node);
  int number(double value) { return add({.value = value}); }
  int apply(Op op, int left, int right = -1) {
    return add({.op = op, .left = left, .right = right});
  }
  int conditional(int condition, int ifTrue, int ifFalse) {
    return add({.op = Op::conditional, .left = ifTrue, .right = ifFalse, .condition = condition});
  }

  /// The derivative of each node up to `root` by one input or parameter.
  std::vector<int> differentiate(int root, Op variable, int index);

 private:
  int firstLeaf_ = -1;  ///< The head of the list of the nodes that have no operand.
};

}  // namespace lsq
