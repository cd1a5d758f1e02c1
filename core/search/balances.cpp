#include "search/balances.hpp"

#include <algorithm>
#include <utility>

namespace lsq {
namespace {

bool isSum(Op op) { return op == Op::add || op == Op::subtract; }
bool isChoice(Op op) { return op == Op::min || op == Op::max || op == Op::conditional; }
bool isProduct(Op op) { return op == Op::multiply || op == Op::divide; }

/// Whether f(c u) = g(c) f(u) for positive c, so that the function sets no scale.
bool keepsPowers(Op op) { return op == Op::negate || op == Op::abs || op == Op::sqrt; }

}  // namespace

Balances::Balances(const FormulaPredictor& predictor)
    : ofParameter(predictor.size()), outputTerm(predictor.size(), -1), predictor_(&predictor) {
  const Formula& formula = predictor.formula();
  for (int k = 0; k <= formula.root; ++k) expression.add(formula.nodes[k]);
  visited_.assign(expression.nodes.size(), -1);
  for (const int parameter : predictor.nonlinear()) {
    visit(formula.root, false, parameter);
    addOutputs(parameter);
    // A linear parameter has no value until the others do, so a balance with one is a last resort.
    std::vector<Balance>& balances = ofParameter[parameter];
    const auto needsLinear = [&](const Balance& balance) {
      return usesLinear(balance.term) || usesLinear(balance.other);
    };
    if (!std::ranges::all_of(balances, needsLinear)) std::erase_if(balances, needsLinear);
  }
}

bool Balances::uses(int node, int parameter) const {
  return node >= 0 && expression.nodes[node].usesParameter(parameter);
}

bool Balances::usesLinear(int node) const {
  return std::ranges::any_of(predictor_->linear(), [&](int j) { return uses(node, j); });
}

/// The operand of a product that has all its parameters, as in 2 pi (f x + k x^2), or -1.
int Balances::scaledOperandOf(const Node& node) const {
  if (!isProduct(node.op)) return -1;
  if (expression.nodes[node.right].parameters.none()) return node.left;
  return node.op == Op::multiply && expression.nodes[node.left].parameters.none() ? node.right : -1;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the formula's tree

/// The node as a power of the parameter. Where it is none, a sum gives way to the term that has
/// the parameter, and a function of the parameter counts as 1.
Balances::Monomial Balances::monomialOf(int index, int parameter) {
  if (!uses(index, parameter)) return {};
  const Node node = expression.nodes[index];
  if (node.op == Op::parameter) return {.node = index};
  if (isProduct(node.op)) return monomialOfProduct(node, parameter);
  if (keepsPowers(node.op) || (node.op == Op::power && !uses(node.right, parameter))) {
    Monomial inner = monomialOf(node.left, parameter);
    if (inner.node >= 0) inner.node = expression.apply(node.op, inner.node, node.right);
    return inner;
  }
  if (node.right < 0 || node.op == Op::power || node.jumps()) return {};
  int term = monomialOf(node.left, parameter).node;
  if (term < 0) term = monomialOf(node.right, parameter).node;
  return {.node = term < 0 ? -1 : expression.apply(Op::abs, term), .exact = false};
}

Balances::Monomial Balances::monomialOfProduct(const Node& node, int parameter) {
  Monomial left = monomialOf(node.left, parameter);
  Monomial right = monomialOf(node.right, parameter);
  if (left.node < 0 && right.node < 0) return {};
  // In k x/(1 + k x t) the two powers of k would cancel, so the inexact one is dropped.
  if (left.node >= 0 && right.node >= 0 && !(left.exact && right.exact))
    (right.exact ? left : right).node = -1;
  bool exact = left.exact && right.exact;
  const auto factor = [&](int monomial, int whole) {
    if (monomial >= 0) return monomial;
    if (!uses(whole, parameter)) return whole;
    exact = false;
    return expression.number(1);
  };
  const int first = factor(left.node, node.left);
  const int product = expression.apply(node.op, first, factor(right.node, node.right));
  return {.node = product, .exact = exact};
}

/// The terms whose sum is the node, each with its sign. Both branches of a choice count as terms.
void Balances::collectTerms(int index, bool negated, std::vector<int>& terms) {
  const Node node = expression.nodes[index];
  if (node.op == Op::negate) {
    collectTerms(node.left, !negated, terms);
  } else if (isSum(node.op) || isChoice(node.op)) {
    collectTerms(node.left, negated, terms);
    collectTerms(node.right, negated != (node.op == Op::subtract), terms);
  } else if (const int inner = scaledOperandOf(node); inner >= 0) {
    const std::size_t first = terms.size();
    collectTerms(inner, negated, terms);
    for (int& term : std::span(terms).subspan(first))
      term = expression.apply(node.op, term, inner == node.left ? node.right : node.left);
  } else {
    terms.push_back(negated ? expression.apply(Op::negate, index) : index);
  }
}

/// `inArgument` is true of the outermost sum in a function's argument, which addArgument covers.
void Balances::visit(int index, bool inArgument, int parameter) {
  if (!uses(index, parameter) || std::exchange(visited_[index], parameter) == parameter) return;
  const Node node = expression.nodes[index];
  const bool isPower = node.op == Op::power;
  const bool isLogarithm = node.op == Op::ln || node.op == Op::log10 || node.op == Op::log2;
  const bool isFunction =
      node.isFunction() && !keepsPowers(node.op) && !isLogarithm && !node.jumps();
  if (isFunction) addArgument(node.left, node.periodic(), parameter);
  if (isPower) addArgument(node.right, false, parameter);
  // These pass through 1 where they are of most interest, as in ln(x/d) and (x/tau)^b.
  if (isLogarithm || (isPower && expression.nodes[node.right].op != Op::number)) {
    const Monomial inner = monomialOf(node.left, parameter);
    if (inner.exact)
      add({.kind = Balance::Kind::sum, .term = inner.node, .other = expression.number(1)},
          parameter);
    if (isLogarithm)
      add({.kind = Balance::Kind::logarithm, .term = inner.node, .exact = inner.exact}, parameter);
  }
  const bool stillInArgument = inArgument && (isSum(node.op) || node.op == Op::negate);
  if (node.right >= 0 && !isProduct(node.op) && !isPower && node.op != Op::both && !stillInArgument)
    addSum(node, parameter);
  visit(node.left, isFunction || stillInArgument, parameter);
  visit(node.right, isPower || stillInArgument, parameter);
  visit(node.condition, false, parameter);
}

// NOLINTEND(misc-no-recursion)

void Balances::add(Balance balance, int parameter) {
  if (balance.term < 0 || uses(balance.other, parameter)) return;
  for (const int j : predictor_->nonlinear()) {
    if (j != parameter && (uses(balance.term, j) || uses(balance.other, j)))
      balance.needs.push_back(j);
  }
  ofParameter[parameter].push_back(std::move(balance));
}

void Balances::addOutputs(int parameter) {
  std::vector<int> terms;
  collectTerms(predictor_->formula().root, false, terms);
  for (const int term : terms) {
    if (!uses(term, parameter) || usesLinear(term)) continue;
    outputTerm[parameter] = term;
    const Monomial monomial = monomialOf(term, parameter);
    add({.kind = Balance::Kind::output, .term = monomial.node, .exact = monomial.exact}, parameter);
  }
}

/// Comparisons, minima and maxima count as differences: they turn where the two sides are equal.
void Balances::addSum(const Node& node, int parameter) {
  const bool onLeft = uses(node.left, parameter);
  int own = onLeft ? node.left : node.right;
  int other = onLeft ? node.right : node.left;
  // With the parameter on both sides, as in (s/x)^12 - (s/x)^6, their ratio is compared with 1.
  if (uses(other, parameter)) {
    own = expression.apply(Op::divide, own, other);
    other = expression.number(1);
  }
  const Monomial monomial = monomialOf(own, parameter);
  add({.kind = node.op == Op::add ? Balance::Kind::sum : Balance::Kind::difference,
       .term = monomial.node,
       .other = other,
       .exact = monomial.exact},
      parameter);
}

void Balances::addArgument(int argument, bool periodic, int parameter) {
  if (!uses(argument, parameter)) return;
  std::vector<int> terms;
  collectTerms(argument, false, terms);
  for (const int term : terms) {
    const Monomial monomial = monomialOf(term, parameter);
    if (monomial.node < 0) continue;
    Balance balance{.kind = Balance::Kind::argument,
                    .term = monomial.node,
                    .exact = monomial.exact,
                    .periodic = periodic};
    if (expression.nodes[argument].usesInput() && !expression.nodes[term].usesInput()) {
      balance.kind = Balance::Kind::offset;
      balance.other = expression.number(0);
      for (const int rest : terms) {
        if (rest != term) balance.other = expression.apply(Op::add, balance.other, rest);
      }
      add(balance, parameter);
      // The offset may also be small by itself, where the rest of the argument is.
      balance = {.kind = Balance::Kind::argument, .term = monomial.node, .exact = false};
    }
    add(std::move(balance), parameter);
  }
}

}  // namespace lsq
