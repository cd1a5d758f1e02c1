#include "formula/expression.hpp"

#include <algorithm>
#include <bit>

namespace lsq {
namespace {

/// Arithmetic that drops zeros and ones and moves signs outwards, so derivatives read as by hand.
///
/// A factor that is 0 on one branch of a condition moves the condition outwards too. Otherwise the
/// derivative of sqrt(max(0, u)) would be 0 times infinity wherever u is negative.
// NOLINTBEGIN(misc-no-recursion): each call takes off a sign or a condition
class Algebra {
 public:
  explicit Algebra(Expression& expression)
      : zero(expression.number(0)), one(expression.number(1)), e_(&expression) {}

  int negate(int a) {
    if (negative(a)) return operand(a);
    return a == zero ? zero : e_->apply(Op::negate, a);
  }
  int add(int a, int b) {
    if (a == zero || b == zero) return a == zero ? b : a;
    return negative(b) ? e_->apply(Op::subtract, a, operand(b)) : e_->apply(Op::add, a, b);
  }
  int subtract(int a, int b) { return add(a, negate(b)); }
  int multiply(int a, int b) {
    if (a == zero || b == zero) return zero;
    if (negative(a)) return negate(multiply(operand(a), b));
    if (negative(b)) return negate(multiply(a, operand(b)));
    if (a == one || b == one) return a == one ? b : a;
    if (partlyZero(a)) return onBranches(a, [&](int branch) { return multiply(branch, b); });
    if (partlyZero(b)) return onBranches(b, [&](int branch) { return multiply(a, branch); });
    return e_->apply(Op::multiply, a, b);
  }
  int divide(int a, int b) {
    if (negative(a)) return negate(divide(operand(a), b));
    if (partlyZero(a)) return onBranches(a, [&](int branch) { return divide(branch, b); });
    return a == zero ? zero : e_->apply(Op::divide, a, b);
  }
  int conditional(int condition, int ifTrue, int ifFalse) {
    return ifTrue == ifFalse ? ifTrue : e_->conditional(condition, ifTrue, ifFalse);
  }
  int square(int a) { return e_->apply(Op::power, a, e_->number(2)); }

  /// The derivative of node `self` by the chain rule, given those of its operands u and v.
  int chain(int self, int du, int dv) {
    const Node node = e_->nodes[self];
    const int u = node.left;
    const int v = node.right;
    const auto of = [&](Op op, int argument) { return e_->apply(op, argument); };
    switch (node.op) {
      case Op::add:
        return add(du, dv);
      case Op::subtract:
        return subtract(du, dv);
      case Op::multiply:
        return add(multiply(du, v), multiply(u, dv));
      case Op::divide:
        return subtract(divide(du, v), divide(multiply(u, dv), square(v)));
      case Op::power:
        return add(multiply(multiply(v, lowerPower(self, u, v)), du),
                   multiply(multiply(self, of(Op::ln, u)), dv));
      case Op::min:
        return conditional(e_->apply(Op::lessEqual, u, v), du, dv);
      case Op::max:
        return conditional(e_->apply(Op::greaterEqual, u, v), du, dv);
      case Op::conditional:
        return conditional(node.condition, du, dv);
      case Op::negate:
        return negate(du);
      case Op::exp:
        return multiply(du, self);
      case Op::ln:
        return divide(du, u);
      case Op::log10:
        return divide(du, multiply(u, of(Op::ln, e_->number(10))));
      case Op::log2:
        return divide(du, multiply(u, of(Op::ln, e_->number(2))));
      case Op::sqrt:
        return divide(du, multiply(e_->number(2), self));
      case Op::abs:
        return multiply(du, of(Op::sign, u));
      case Op::sin:
        return multiply(du, of(Op::cos, u));
      case Op::cos:
        return negate(multiply(du, of(Op::sin, u)));
      case Op::tan:
        return divide(du, square(of(Op::cos, u)));
      case Op::asin:
        return divide(du, of(Op::sqrt, subtract(one, square(u))));
      case Op::acos:
        return negate(divide(du, of(Op::sqrt, subtract(one, square(u)))));
      case Op::atan:
        return divide(du, add(one, square(u)));
      case Op::sinh:
        return multiply(du, of(Op::cosh, u));
      case Op::cosh:
        return multiply(du, of(Op::sinh, u));
      case Op::tanh:
        return divide(du, square(of(Op::cosh, u)));
      case Op::coth:
        return negate(divide(du, square(of(Op::sinh, u))));
      case Op::sech:
        return negate(multiply(du, multiply(self, of(Op::tanh, u))));
      case Op::erf:
        return multiply(du, erfSlope(u));
      case Op::erfc:
        return negate(multiply(du, erfSlope(u)));
      case Op::gamma:
        return multiply(du, multiply(self, of(Op::digamma, u)));
      case Op::digamma:
        return multiply(du, e_->add({.op = Op::digamma, .left = u, .value = node.value + 1}));
      case Op::sinc:
        return multiply(du, of(Op::sincSlope, u));
      case Op::sincSlope:
        return negate(multiply(du, add(of(Op::sinc, u), divide(multiply(e_->number(2), self), u))));
      case Op::number:
      case Op::pi:
      case Op::input:
      case Op::parameter:
      case Op::less:
      case Op::lessEqual:
      case Op::greater:
      case Op::greaterEqual:
      case Op::equal:
      case Op::notEqual:
      case Op::both:
      case Op::sign:
      case Op::step:
        break;
    }
    return zero;
  }

  int zero;
  int one;

 private:
  [[nodiscard]] bool negative(int a) const { return e_->nodes[a].op == Op::negate; }
  [[nodiscard]] int operand(int a) const { return e_->nodes[a].left; }

  [[nodiscard]] bool partlyZero(int a) const {
    const Node& node = e_->nodes[a];
    return node.op == Op::conditional && (node.left == zero || node.right == zero);
  }

  template <class Change>
  int onBranches(int a, Change change) {
    const Node node = e_->nodes[a];
    const int ifTrue = change(node.left);
    return conditional(node.condition, ifTrue, change(node.right));
  }

  /// 2 exp(-u²) / √π
  int erfSlope(int u) {
    const int bell = e_->apply(Op::exp, negate(square(u)));
    const int rootOfPi = e_->apply(Op::sqrt, e_->add({.op = Op::pi}));
    return divide(multiply(e_->number(2), bell), rootOfPi);
  }

  /// u^(v - 1), where `power` is u^v.
  int lowerPower(int power, int u, int v) {
    const Node exponent = e_->nodes[v];
    const bool isNumber = exponent.op == Op::number;
    if (isNumber && exponent.value == 2) return u;
    const int lower = isNumber ? e_->number(exponent.value - 1) : subtract(v, one);
    return e_->add({.op = Op::power, .left = u, .right = lower, .condition = power});
  }

  Expression* e_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

int Expression::add(Node node) {
  // Adding 0 turns -0 into 0.
  const auto bitsOf = [](double value) { return std::bit_cast<std::uint64_t>(value + 0.0); };
  const int last = std::max({node.left, node.right, node.condition});
  int& head = last < 0 ? firstLeaf_ : nodes[last].firstUser;
  for (int k = head; k >= 0; k = nodes[k].nextSibling) {
    const Node& other = nodes[k];
    if (other.op == node.op && other.left == node.left && other.right == node.right &&
        other.condition == node.condition && bitsOf(other.value) == bitsOf(node.value))
      return k;
  }
  const int index = static_cast<int>(nodes.size());
  node.firstUser = -1;
  node.nextSibling = head;
  head = index;
  node.anyInput = node.op == Op::input;
  node.parameters.reset();
  if (node.op == Op::parameter) node.parameters.set(static_cast<std::size_t>(node.value));
  for (const int operand : {node.left, node.right, node.condition}) {
    if (operand < 0) continue;
    node.anyInput |= nodes[operand].anyInput;
    node.parameters |= nodes[operand].parameters;
  }
  nodes.push_back(node);
  return index;
}

std::vector<int> Expression::differentiate(int root, Op variable, int index) {
  Algebra algebra(*this);
  std::vector<int> slopes(root + 1, algebra.zero);
  for (int k = 0; k <= root; ++k) {
    const Node node = nodes[k];
    const int du = node.left < 0 ? algebra.zero : slopes[node.left];
    const int dv = node.right < 0 ? algebra.zero : slopes[node.right];
    if (node.op == variable && node.value == index) slopes[k] = algebra.one;
    if (du != algebra.zero || dv != algebra.zero) slopes[k] = algebra.chain(k, du, dv);
  }
  return slopes;
}

}  // namespace lsq
