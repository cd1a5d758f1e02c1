#include "statistics/propagation.hpp"

#include <algorithm>

#include "formula/evaluator.hpp"
#include "numerics/dense.hpp"

namespace lsq {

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

Measured Quantity::propagate(const Vector& coefficients, const Matrix& root) const {
  Vector gradient;
  const double value = at(coefficients, gradient);
  Vector spread = Vector::Zero(root.rows());
  for (int j = 0; j < coefficients_; ++j) {
    if (uses(j)) spread += gradient[j] * root.col(j);
  }
  return {.value = value, .error = std::isnan(value) ? noValue : safeNorm(spread)};
}

DerivedColumn deriveColumn(const std::string& formula, const std::vector<std::string>& names,
                           const Matrix& columns, const Matrix& errors) {
  const Differentiated function(formula, names);
  const Matrix out = function.at(columns);
  DerivedColumn result{.values = out.col(out.cols() - 1), .errors = Vector(columns.rows())};
  for (Index i = 0; i < columns.rows(); ++i) {
    double error = 0 * std::abs(result.values[i]);
    for (Index k = 0; k < std::ssize(function.inputs); ++k) {
      const double own = errors(i, function.inputs[k]);
      if (own != 0) error = std::hypot(error, own * out(i, k));
    }
    result.errors[i] = ifFinite(error).value_or(noValue);
  }
  return result;
}

}  // namespace lsq
