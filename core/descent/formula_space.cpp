#include "descent/formula_space.hpp"

#include "common/error.hpp"

namespace lsq {
namespace {

Linearization atOptimum(const FormulaFit& fitted) {
  const Progress quiet;
  return Residuals(fitted.predictor, fitted.rows, quiet)
      .linearize(fitted.parameters, rankTolerance);
}

/// The typical distance of y from its mean or, if it is constant, from 0.
double spreadOf(const Rows& rows) {
  const double squares = rows.totalSquares();
  return std::sqrt((squares > 0 ? squares : rows.squares(rows.y)) / rows.weight());
}

/// How fast each linear term's size grows with each non-linear parameter, where that is
/// most of what the parameter does. `at` becomes the factor for coefficients with that growth taken
/// out.
Matrix removeGrowth(const FormulaFit& fitted, Linearization& at) {
  const std::span<const int> free = fitted.predictor.free();
  const Index linear = std::ssize(fitted.predictor.linear());
  const double height = spreadOf(fitted.rows) * std::sqrt(fitted.rows.weight());
  const Progress quiet;
  Residuals residuals(fitted.predictor, fitted.rows, quiet);
  Matrix growth = Matrix::Zero(fitted.parameters.size(), fitted.parameters.size());
  for (Index m = linear; m < at.size(); ++m) {
    if (!at.kept(m)) continue;
    const double step = 1e-5 * height / at.lengths[m];
    Vector nudged = fitted.parameters;
    nudged[free[m]] += step;
    const Vector lengths = residuals.linearize(nudged).lengths;
    for (Index j = 0; j < linear; ++j) {
      const double rate = std::log(lengths[j] / at.lengths[j]) / step;
      const double share = rate * fitted.parameters[free[j]] * at.lengths[j] / at.lengths[m];
      if (!std::isfinite(share) || std::abs(share) < 0.9) continue;
      growth(free[m], free[j]) = rate;
      at.upper.col(m) -= share * at.upper.col(j);
    }
  }
  return growth;
}

/// Empty if these coordinates do not fit in a double.
std::optional<DescentSpace> build(const FormulaFit& fitted, Linearization at, Basis basis) {
  const std::span<const int> free = fitted.predictor.free();
  const Index size = fitted.parameters.size();
  const double root = std::sqrt(fitted.rows.weight());
  DescentSpace space;
  space.centre = fitted.parameters;
  space.growth = basis == Basis::orthogonal ? removeGrowth(fitted, at) : Matrix::Zero(size, size);
  const Matrix inverse = at.inverseRoot();
  space.basis = basis;
  space.lowestLoss = fitted.loss;
  space.pull = space.thresholds = space.optimumGradient = Vector::Zero(size);
  space.factor = space.toCoefficients = Matrix::Zero(size, size);
  space.fromCoefficients = WideMatrix::Zero(size, size);
  std::vector<int> moves(size, 0);
  for (Index j = 0; j < at.size(); ++j) {
    if (basis == Basis::orthogonal ? !at.kept(j) : !std::isnormal(at.lengths[j])) continue;
    const int own = free[j];
    moves[own] = 1;
    const double scale = at.lengths[j] / root;
    if (basis == Basis::orthogonal) {
      space.factor(own, own) = 1;
      for (Index i = 0; i <= j; ++i) {
        space.toCoefficients(free[i], own) = inverse(i, j) * root;
        space.fromCoefficients(free[i], own) = at.upper(i, j) * scale;
      }
      continue;
    }
    const double unit = basis == Basis::raw ? 1 : 1 / scale;
    space.toCoefficients(own, own) = unit;
    space.fromCoefficients(own, own) = 1 / unit;
    for (Index i = 0; i <= j; ++i) space.factor(free[i], own) = at.upper(i, j) * scale * unit;
  }
  for (int j = 0; j < size; ++j) {
    if (moves[j] != 0) continue;
    space.frozen.push_back(j);
    space.toCoefficients(j, j) = 1;
    space.fromCoefficients(j, j) = 1;
  }
  space.optimum = space.positionOf(fitted.parameters);
  space.optimumImage = space.factor * space.optimum;
  if (!std::isfinite(safeNorm(space.optimumImage)) || !measureCurvature(space, at.rank()))
    return std::nullopt;
  return space;
}

}  // namespace

DescentSpace makeFormulaSpace(const FormulaFit& fitted, Basis basis, double condition) {
  const Linearization at = atOptimum(fitted);
  if (at.rank() == 0) throw Error("nothingFree", "formula");
  std::optional<DescentSpace> space =
      build(fitted, at, basis == Basis::automatic ? Basis::raw : basis);
  for (const Basis rounder : {Basis::standardized, Basis::orthogonal}) {
    if (basis == Basis::automatic && (!space || space->condition() > condition))
      space = build(fitted, at, rounder);
  }
  if (!space) throw Error("descentRange", "x");
  return std::move(*space);
}

Extent extentOf(const FormulaFit& fitted) {
  const Predictor& predictor = fitted.predictor;
  const Linearization at = atOptimum(fitted);
  Extent extent{.radii = Vector::Constant(fitted.parameters.size(), noValue),
                .centre = fitted.parameters};
  const double height = spreadOf(fitted.rows) * std::sqrt(fitted.rows.weight());
  for (Index j = 0; j < at.size(); ++j) extent.radii[predictor.free()[j]] = height / at.lengths[j];
  for (Index j = 0; j < 2 && at.size() > 1; ++j)
    extent.axes.push_back(predictor.free()[(j + predictor.linear().size()) % at.size()]);
  return extent;
}

std::vector<Vector> suggestStarts(const FormulaFit& fitted) {
  const Predictor& predictor = fitted.predictor;
  const Vector radii = extentOf(fitted).radii;
  Rows flatter = fitted.rows;
  flatter.y = predictor.values(flatter.x, fitted.parameters);
  const Vector fit = flatter.y;
  const double middle = fit.dot(flatter.weights) / flatter.weight();
  const double lower = 0.6 * spreadOf(flatter);
  std::vector<Vector> starts;
  for (const double boldness : {1.0, 0.5, 0.2, 0.05, 0.01, 0.001}) {
    const double flattening = 0.6 * std::min(1.0, 2 * std::sqrt(boldness));
    for (Index i = 0; i < fit.size(); ++i)
      flatter.y[i] = fit[i] - flattening * (fit[i] - middle + lower);
    Vector parameters = fitted.parameters;
    for (const int j : predictor.nonlinear()) {
      const double shift = boldness * radii[j] / (1 + std::ssize(predictor.nonlinear()));
      if (std::isfinite(shift)) parameters[j] += std::copysign(shift, parameters[j]);
    }
    const Progress quiet;
    starts.push_back(Residuals(predictor, flatter, quiet).project(parameters).parameters);
  }
  return starts;
}

}  // namespace lsq
