#include "search/centred_formula.hpp"

#include <algorithm>

#include "nonlinear/levenberg_marquardt.hpp"

namespace lsq {
namespace {

bool isProductOrNegation(const Node& node) {
  return node.op == Op::multiply || node.op == Op::divide || node.op == Op::negate;
}

}  // namespace

CentredFormula::CentredFormula(const FormulaPredictor& original, const Rows& rows)
    : original_(&original), middle_(1, rows.x.cols()) {
  if (original.nonlinear().size() < 2) return;
  for (Index input = 0; input < rows.x.cols(); ++input) {
    const double low = rows.x.col(input).minCoeff();
    const double high = rows.x.col(input).maxCoeff();
    middle_(0, input) = low / 2 + high / 2;
    far_ = far_ || std::abs(middle_(0, input)) > 1.5 * (high - low);
  }
  for (const int parameter : original.nonlinear()) {
    if (original.bounds().limits(parameter)) continue;
    for (int k = 0; k <= original.formula().root && far_; ++k) centreOffset(nodeAt(k), parameter);
    centreFactor(parameter);
  }
  if (!substitutions_.empty()) rebuild();
}

bool CentredFormula::usesOthers(int node, int parameter) const {
  return std::ranges::any_of(original_->nonlinear(), [&](int j) {
    return j != parameter && nodeAt(node).usesParameter(j);
  });
}

/// Whether a small change in the node's exponent rescales it at every row, as in x^n, or in
/// exp(-k x) far from x = 0. The node of a peak, or of a decay from 0, may vanish at the middle
/// row.
bool CentredFormula::swampsFactor(const Node& node, int parameter) const {
  if ((node.op != Op::exp && node.op != Op::power) || node.usesParameter(parameter)) return false;
  const int exponent = node.op == Op::power ? node.right : node.left;
  const auto inExponent = [&](int j) { return nodeAt(exponent).usesParameter(j); };
  if (std::ranges::count_if(original_->nonlinear(), inExponent) != 1) return false;
  if (nodeAt(exponent).usesInput()) return far_;
  const Node& base = nodeAt(node.left);
  return base.op == Op::input && middle_(0, static_cast<Index>(base.value)) > 0;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the formula's tree

/// A copy of a node at the middle row, with one parameter set to 0.
int CentredFormula::atMiddle(int index, int zeroed) {
  if (index < 0) return -1;
  const Node& node = nodeAt(index);
  if (node.op == Op::input) return formula_.number(middle_(0, static_cast<Index>(node.value)));
  if (node.op == Op::parameter && node.usesParameter(zeroed)) return formula_.number(0);
  const int left = atMiddle(node.left, zeroed);
  const int right = atMiddle(node.right, zeroed);
  return formula_.add({.op = node.op,
                       .left = left,
                       .right = right,
                       .condition = atMiddle(node.condition, zeroed),
                       .value = node.value});
}

/// The product, at the middle row, of those factors of a node that swamp the parameter. Each is
/// inverted in its exponent, since the derivative of a quotient would square a tiny number.
int CentredFormula::exponentialFactors(int index, int parameter, bool inverted) {
  const Node& node = nodeAt(index);
  if (node.op == Op::negate) return exponentialFactors(node.left, parameter, inverted);
  if (isProductOrNegation(node)) {
    const int left = exponentialFactors(node.left, parameter, inverted);
    const bool invertsRight = inverted != (node.op == Op::divide);
    return formula_.apply(Op::multiply, left,
                          exponentialFactors(node.right, parameter, invertsRight));
  }
  if (!swampsFactor(node, parameter)) return formula_.number(1);
  const int copy = atMiddle(index, parameter);
  Node factor = formula_.nodes[copy];
  int& exponent = node.op == Op::power ? factor.right : factor.left;
  if (inverted) exponent = formula_.apply(Op::negate, exponent);
  return formula_.add(factor);
}

// NOLINTEND(misc-no-recursion)

/// Each substitution must be in terms of parameters that keep their meaning.
void CentredFormula::substitute(int parameter, int shift, int factor) {
  const Substitution added{.parameter = parameter, .shift = shift, .factor = factor};
  const auto uses = [&](const Substitution& substitution, int j) {
    return formula_.nodes[substitution.shift].usesParameter(j) ||
           formula_.nodes[substitution.factor].usesParameter(j);
  };
  const auto usedHere = [&](int j) { return uses(added, j); };
  if (std::ranges::any_of(original_->linear(), usedHere) ||
      std::ranges::none_of(original_->nonlinear(), usedHere))
    return;
  for (const Substitution& other : substitutions_) {
    if (other.parameter == parameter || uses(other, parameter) || usedHere(other.parameter)) return;
  }
  substitutions_.push_back(added);
}

/// The argument is u = u0(x) + s p, so p = (q - u0(x0))/s. A position, as in k (x - p), is already
/// measured among the data, unless it is that of a wave and may lie any number of periods away.
void CentredFormula::centreOffset(const Node& function, int parameter) {
  if (!function.isFunction() && function.op != Op::power) return;
  const int argument = function.op == Op::power ? function.right : function.left;
  if (!nodeAt(argument).usesParameter(parameter) || !nodeAt(argument).usesInput()) return;
  const int slope = original_->formula().slopes[parameter][argument];
  if (nodeAt(slope).usesInput() || nodeAt(slope).usesParameter(parameter) ||
      (usesOthers(slope, parameter) && !function.periodic()))
    return;
  const int factor = formula_.apply(Op::divide, formula_.number(1), atMiddle(slope, parameter));
  const int rest = formula_.apply(Op::negate, atMiddle(argument, parameter));
  substitute(parameter, formula_.apply(Op::multiply, rest, factor), factor);
}

/// Looks at the largest product of which the parameter is a factor, and at what that is added to.
void CentredFormula::centreFactor(int parameter) {
  const Formula& formula = original_->formula();
  int product = -1;
  int added = -1;
  bool divides = false;
  for (int k = 0; k <= formula.root && added < 0; ++k) {
    const Node& node = nodeAt(k);
    if (node.op == Op::parameter && node.usesParameter(parameter)) product = k;
    if (product < 0 || (node.left != product && node.right != product)) continue;
    if (node.op == Op::add) added = node.left == product ? node.right : node.left;
    if (!isProductOrNegation(node)) break;
    divides = divides != (node.op == Op::divide && node.right == product);
    product = k;
  }
  // Most formulas have nothing to centre, and a fit from a start should not pay for it.
  if (product < 0 ||
      (!usesOthers(product, parameter) && (added < 0 || !usesOthers(added, parameter))))
    return;
  int factor = exponentialFactors(product, parameter, !divides);
  if (added >= 0)
    factor = formula_.apply(Op::multiply, factor, exponentialFactors(added, parameter, divides));
  substitute(parameter, formula_.number(0), factor);
}

void CentredFormula::rebuild() {
  const Formula& formula = original_->formula();
  std::vector<int> copies;
  const auto copyOf = [&](int k) { return k < 0 ? -1 : copies[k]; };
  for (int k = 0; k <= formula.root; ++k) {
    const Node& node = nodeAt(k);
    int copy = formula_.add({.op = node.op,
                             .left = copyOf(node.left),
                             .right = copyOf(node.right),
                             .condition = copyOf(node.condition),
                             .value = node.value});
    for (const auto& [parameter, shift, factor] : substitutions_) {
      if (node.op == Op::parameter && node.usesParameter(parameter))
        copy = formula_.apply(Op::add, shift, formula_.apply(Op::multiply, factor, copy));
    }
    copies.push_back(copy);
  }
  formula_.root = copies.back();
  formula_.parameters = formula.parameters;
  formula_.isCurve = formula.isCurve;
  for (int j = 0; j < original_->size(); ++j)
    formula_.slopes.push_back(formula_.differentiate(formula_.root, Op::parameter, j));
  Vector fixed = Vector::Zero(original_->size());
  for (const int j : original_->free()) fixed[j] = noValue;
  centred_.emplace(formula_, fixed, original_->bounds());
}

double CentredFormula::valueOf(int node, const Vector& parameters) const {
  Matrix value;
  evaluator_.run(formula_, middle_, parameters, {&node, 1}, value);
  return value(0, 0);
}

Vector CentredFormula::toCentred(Vector parameters) const {
  for (const auto& [j, shift, factor] : substitutions_)
    parameters[j] = (parameters[j] - valueOf(shift, parameters)) / valueOf(factor, parameters);
  return parameters;
}

Vector CentredFormula::toOriginal(Vector parameters) const {
  for (const auto& [j, shift, factor] : substitutions_)
    parameters[j] = valueOf(shift, parameters) + valueOf(factor, parameters) * parameters[j];
  return parameters;
}

Candidate minimizeCentred(const CentredFormula& centred, Residuals& residuals,
                          const Vector& start) {
  if (!centred.differs()) return minimize(residuals, start);
  Residuals centredResiduals = residuals.withPredictor(centred.predictor());
  const Vector end = minimize(centredResiduals, centred.toCentred(start)).parameters;
  const Candidate result = refine(residuals, centred.toOriginal(end), 3);
  // The original parameters may be out of a double's range there.
  return result.rss < infinity ? result : minimize(residuals, start);
}

}  // namespace lsq
