#include "nonlinear/predictor.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "numerics/kernels/products.hpp"

namespace lsq {

Vector Predictor::values(const Matrix& x, const Vector& parameters) const {
  Matrix out;
  evaluate(x, parameters, {}, out);
  return out.col(0);
}

LinearPredictor::LinearPredictor(Index terms) {
  free_ = countTo(static_cast<int>(terms));
  linearCount_ = terms;
}

void LinearPredictor::evaluate(const Matrix& x, const Vector& parameters, std::span<const int> by,
                               Matrix& out) const {
  out.resize(x.rows(), std::ssize(by) + 1);
  for (Index k = 0; k < std::ssize(by); ++k) out.col(k) = x.col(by[k]);
  auto values = out.col(std::ssize(by));
  values.setZero();
  for (Index j = 0; j < parameters.size(); ++j) values += parameters[j] * x.col(j);
}

FormulaPredictor::FormulaPredictor(Formula formula, const Vector& fixed, Bounds bounds)
    : formula_(std::move(formula)) {
  bounds_ = std::move(bounds);
  std::vector<int> all;
  for (int j = 0; j < size(); ++j) {
    if (j >= fixed.size() || std::isnan(fixed[j])) all.push_back(j);
  }
  free_ = formula_.linearAmong(all);
  linearCount_ = free_.size();
  for (const int j : all) {
    if (std::ranges::find(free_, j) == free_.end()) free_.push_back(j);
  }
}

std::vector<int> FormulaPredictor::atBound(const Vector& parameters) const {
  std::vector<int> found;
  for (int j = 0; j < bounds_.lows.size(); ++j) {
    if (bounds_.isAtBound(j, parameters[j]) && std::ranges::contains(free_, j)) found.push_back(j);
  }
  return found;
}

FormulaPredictor FormulaPredictor::withFixed(std::span<const int> parameters) const {
  Vector fixed = Vector::Zero(size());
  for (const int j : free_) fixed[j] = noValue;
  for (const int j : parameters) fixed[j] = 0;
  return {formula_, fixed};
}

void FormulaPredictor::evaluate(const Matrix& x, const Vector& parameters, std::span<const int> by,
                                Matrix& out) const {
  outputs_.clear();
  for (const int parameter : by) outputs_.push_back(formula_.derivative(parameter));
  outputs_.push_back(formula_.root);
  evaluator_.run(formula_, x, parameters, outputs_, out);
  // Where a value is finite and its derivative is 0 times infinity, as for x^b at 0 or far out on
  // an S-curve, the limit is 0.
  Eigen::Map<Vector> slopes(out.data(), x.rows() * std::ssize(by));
  if (std::isfinite(kernels::dot(out.data(), out.data(), slopes.size()))) return;
  for (double& slope : slopes) {
    if (!std::isfinite(slope)) slope = 0;
  }
}

}  // namespace lsq
