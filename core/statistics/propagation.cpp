#include "statistics/propagation.hpp"

#include <algorithm>

#include "formula/evaluator.hpp"
#include "numerics/dense.hpp"
#include "numerics/double_double.hpp"

namespace lsq {
namespace {

/// Arithmetic is done in 32 digits. Any other operation, or one that overflows, is done in doubles.
DoubleDouble wideValueOf(const Node& node, const std::vector<DoubleDouble>& values) {
  const DoubleDouble u = node.left < 0 ? 0 : values[node.left];
  const DoubleDouble v = node.right < 0 ? 0 : values[node.right];
  DoubleDouble result = noValue;
  if (node.op == Op::negate) result = -u;
  if (node.op == Op::add) result = u + v;
  if (node.op == Op::subtract) result = u - v;
  if (node.op == Op::multiply) result = u * v;
  if (node.op == Op::divide) result = u / v;
  if (node.op == Op::sqrt && u.hi > 0) result = sqrt(u);
  if (node.op == Op::power && v.hi >= 1 && v.hi <= 20 && v.hi == std::round(v.hi)) {
    result = u;
    for (int k = 1; k < v.hi; ++k) result *= u;
  }
  if (std::isfinite(result.hi)) return result;
  Expression single;
  Node copy = node;
  for (int* operand : {&copy.left, &copy.right, &copy.condition}) {
    if (*operand >= 0) *operand = single.number(values[*operand].hi);
  }
  return evaluate(single, single.add(copy), Matrix(1, 0), {})[0];
}

}  // namespace

Differentiated::Differentiated(const std::string& text, const std::vector<std::string>& names)
    : formula(parseQuantity(text, names)) {
  for (int k = 0; k <= formula.root; ++k) {
    if (formula.nodes[k].op != Op::input) continue;
    inputs.push_back(static_cast<int>(formula.nodes[k].value));
    outputs.push_back(formula.differentiate(formula.root, Op::input, inputs.back()).back());
  }
  outputs.push_back(formula.root);
}

Matrix Differentiated::at(const Matrix& x) const {
  Matrix out;
  Evaluator().run(formula, x, {}, outputs, out);
  for (double& value : out.col(out.cols() - 1)) value = ifFinite(value).value_or(noValue);
  return out;
}

Quantity::Quantity(const std::string& text, const std::vector<std::string>& names,
                   Index coefficients)
    : function_(text, names), names_(std::ssize(names)), coefficients_(coefficients) {}

double Quantity::at(const Vector& coefficients, Vector& gradient) const {
  Matrix x(1, names_);
  for (Index k = 0; k < names_; ++k) x(k) = coefficients[k % coefficients_];
  const Matrix out = function_.at(x);
  gradient = Vector::Zero(coefficients_);
  for (Index k = 0; k + 1 < out.size(); ++k)
    gradient[function_.inputs[k] % coefficients_] += out(k);
  return out(out.size() - 1);
}

bool Quantity::uses(int coefficient) const {
  return std::ranges::any_of(function_.inputs,
                             [&](int name) { return name % coefficients_ == coefficient; });
}

Measured Quantity::propagate(const Vector& coefficients, const Matrix& root,
                             const Remainders& remainders) const {
  const bool isWide = remainders.root.size() > 0;
  std::vector<DoubleDouble> values;
  for (const Node& node : function_.formula.nodes) {
    if (node.op == Op::input) {
      const Index j = static_cast<Index>(node.value) % coefficients_;
      values.emplace_back(coefficients[j], isWide ? remainders.coefficients[j] : 0);
    } else {
      values.push_back(wideValueOf(node, values));
    }
  }
  Vector spread(root.rows());
  for (Index k = 0; k < root.rows(); ++k) {
    DoubleDouble sum;
    for (std::size_t i = 0; i < function_.inputs.size(); ++i) {
      const Index j = function_.inputs[i] % coefficients_;
      sum += values[function_.outputs[i]] *
             DoubleDouble(root(k, j), isWide ? remainders.root(k, j) : 0);
    }
    spread[k] = sum.hi;
  }
  const double value = ifFinite(values[function_.formula.root].hi).value_or(noValue);
  return {.value = value, .error = std::isnan(value) ? noValue : safeNorm(spread)};
}

double Quantity::rounding(const Vector& coefficients) const {
  Vector gradient;
  at(coefficients, gradient);
  double sum = 0;
  for (Index j = 0; j < coefficients_; ++j) sum += std::abs(gradient[j] * coefficients[j]);
  return epsilon * sum;
}

DerivedColumn deriveColumn(const std::string& formula, const std::vector<std::string>& names,
                           const Matrix& columns, const Matrix& errors) {
  const Differentiated function(formula, names);
  const Matrix out = function.at(columns);
  DerivedColumn result{.values = out.col(out.cols() - 1), .errors = Vector(columns.rows())};
  for (Index i = 0; i < columns.rows(); ++i) {
    // This starts at 0, or at NaN where the value is undefined.
    double error = 0 * std::abs(result.values[i]);
    for (Index k = 0; k < std::ssize(function.inputs); ++k) {
      const double own = errors(i, function.inputs[k]);
      // A blank that mean() skips has no error, and no effect either.
      if (own != 0 && out(i, k) != 0) error = std::hypot(error, own * out(i, k));
    }
    result.errors[i] = ifFinite(error).value_or(noValue);
  }
  return result;
}

}  // namespace lsq
