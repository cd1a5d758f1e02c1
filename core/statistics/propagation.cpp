#include "statistics/propagation.hpp"

#include "formula/evaluator.hpp"
#include "formula/formula.hpp"
#include "numerics/dense.hpp"

namespace lsq {
namespace {

/// The formula's values at each row, and its derivative by each input that it uses.
struct Gradient {
  Gradient(const std::string& text, const std::vector<std::string>& names, const Matrix& x) {
    Formula formula = parseQuantity(text, names);
    std::vector<int> outputs;
    for (int k = 0; k <= formula.root; ++k) {
      if (formula.nodes[k].op != Op::input) continue;
      inputs.push_back(static_cast<int>(formula.nodes[k].value));
      outputs.push_back(formula.differentiate(formula.root, Op::input, inputs.back()).back());
    }
    outputs.push_back(formula.root);
    Evaluator().run(formula, x, {}, outputs, slopes);
    values = columnOf(slopes, std::ssize(inputs));
    for (double& value : cellsOf(values)) value = ifFinite(value).value_or(noValue);
  }

  std::vector<int> inputs;
  Matrix slopes;
  Vector values;
};

}  // namespace

Measured propagate(const std::string& formula, const std::vector<std::string>& names,
                   const Vector& coefficients, const Matrix& root) {
  Matrix x(1, std::ssize(names));
  for (Index k = 0; k < x.cols(); ++k) x(0, k) = coefficients[k % coefficients.size()];
  const Gradient gradient(formula, names, x);
  Vector spread = filled(root.rows(), 0);
  for (Index k = 0; k < std::ssize(gradient.inputs); ++k)
    addMultiple(cellsOf(spread), gradient.slopes(0, k),
                cellsOf(root, gradient.inputs[k] % root.cols()));
  const double value = gradient.values[0];
  return {.value = value, .error = std::isnan(value) ? noValue : length(cellsOf(spread))};
}

DerivedColumn deriveColumn(const std::string& formula, const std::vector<std::string>& names,
                           const Matrix& columns, const Matrix& errors) {
  const Gradient gradient(formula, names, columns);
  DerivedColumn result{.values = gradient.values, .errors = gradient.values};
  for (Index i = 0; i < columns.rows(); ++i) {
    double error = 0 * std::abs(result.values[i]);
    for (Index k = 0; k < std::ssize(gradient.inputs); ++k) {
      const double own = errors(i, gradient.inputs[k]);
      if (own != 0) error = std::hypot(error, own * gradient.slopes(i, k));
    }
    result.errors[i] = ifFinite(error).value_or(noValue);
  }
  return result;
}

}  // namespace lsq
