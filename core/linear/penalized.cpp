#include "linear/penalized.hpp"

#include <algorithm>
#include <numbers>

#include "common/error.hpp"
#include "linear/lasso.hpp"
#include "linear/ridge.hpp"

namespace lsq {
namespace {

/// Terms closer to parallel than this leave fewer than 9 of the 32 digits.
constexpr double smallestTermPivot = 1e-22;

int exponentOf(double value) { return value == 0 ? -100'000 : std::ilogb(value); }

struct Moments {
  DoubleDouble mean;
  DoubleDouble scale;
};

/// The mean and standard deviation of a term. A constant term loses its rounding noise, which
/// standardizing would blow up.
Moments momentsOf(const Problem& problem, WideVector& column, double noise) {
  const DoubleDouble root = sqrt(problem.weight);
  if (length(column).hi <= noise) column = WideVector::Zero(column.size());
  if (problem.ones.size() == 0) return {.scale = length(column) / root};
  const DoubleDouble mean = problem.ones.dot(column) / problem.weight;
  WideVector deviation = WideVector::Zero(column.size() + 1);
  for (Index i = 0; i < column.size(); ++i) deviation[i] = column[i] - mean * problem.ones[i];
  deviation[column.size()] = mean * sqrt(problem.onesOutside);
  const DoubleDouble scale = length(deviation) / root;
  if (scale.hi > epsilon / 2 * std::abs(mean.hi) + noise / root.hi)
    return {.mean = mean, .scale = scale};
  if (problem.design.hasFreeIntercept())
    std::fill(column.begin() + 1, column.end(), DoubleDouble{});
  return {.mean = mean};
}

/// The L1 strength and the root of the ridge strength. Their powers of two are kept apart, since
/// alpha may be as large or as small as a double.
struct Strengths {
  DoubleDouble l1;
  int l1Exponent;
  DoubleDouble ridge;
  int ridgeExponent;
};

Strengths strengthsOf(const Problem& problem, const Model& model) {
  const int half = model.alpha == 0 ? 0 : std::ilogb(model.alpha) / 2;
  const DoubleDouble alpha = std::ldexp(model.alpha, -2 * half);
  if (model.penalty == Penalty::none) return {};
  if (model.penalty == Penalty::ridge) {
    return {.ridge = sqrt(alpha),
            .ridgeExponent = half - problem.design.scaling().weightExponent / 2};
  }
  return {.l1 = problem.weight * alpha * model.l1Share(),
          .l1Exponent = 2 * half,
          .ridge = sqrt(problem.weight * alpha * (1 - model.l1Share())),
          .ridgeExponent = half};
}

void requireDigits(const Problem& problem, const TermProblem& terms) {
  for (Index j = terms.firstPenalized; j < problem.size(); ++j) {
    const bool informative = problem.factor(j, j).hi != 0;
    if (informative && std::max(terms.factor(j, j).hi, terms.l1[j].hi) < smallestTermPivot) {
      throw Error("precision", "degree");
    }
  }
}

/// A penalty as strong as the cap already sets its term to 0, and a stronger one could overflow.
DoubleDouble cappedL1(DoubleDouble strength) {
  constexpr double certainlyZero = 1e100;
  return strength.hi > certainlyZero ? DoubleDouble(certainlyZero) : strength;
}

/// Sets to exactly 0 each term whose part in the curve is no more than a rounding error.
void zeroRoundingNoise(const Problem& problem, const TermProblem& terms, WideVector& u) {
  const double noise = 1e-30 * std::sqrt(problem.tss.hi * problem.weight.hi);
  for (Index j = terms.firstPenalized; j < u.size(); ++j) {
    if (std::abs(u[j].hi) <= noise * terms.scales[j].hi) u[j] = 0;
  }
}

}  // namespace

TermProblem writeInTerms(const Problem& problem, const Model& model) {
  const Index size = problem.size();
  const Scaling& scaling = problem.design.scaling();
  const WideMatrix fromTerms = problem.design.fromTerms();
  const WideVector zeros = WideVector::Zero(size);
  const bool freeIntercept = problem.design.hasFreeIntercept();
  TermProblem terms{.factor = multiply(problem.factor, fromTerms),
                    .target = problem.target,
                    .ridge = zeros,
                    .l1 = zeros,
                    .means = zeros,
                    .scales = zeros,
                    .toCentred = fromTerms,
                    .firstPenalized = freeIntercept && !model.penalizeIntercept ? 1 : 0};
  const auto [l1, l1Exponent, ridge, ridgeExponent] = strengthsOf(problem, model);
  terms.hasL1 = l1.hi != 0;

  for (Index j = 0; j < size; ++j) {
    WideVector column = terms.factor.col(j);
    const double noise = 1e-28 * std::sqrt(problem.weight.hi) * length(fromTerms.col(j)).hi;
    const auto [mean, scale] = momentsOf(problem, column, noise);
    // The penalty sees the coefficient of x' times unit 2^unitExponent.
    const bool standardized = model.standardize && scale.hi != 0;
    const DoubleDouble unit = standardized ? scale : 1;
    const int unitExponent = standardized ? 0 : -problem.design.termExponent(j);
    const bool penalized = j >= terms.firstPenalized && !problem.design.isFixed(j);

    WideVector varying = column;
    if (penalized && terms.firstPenalized == 1) varying[0] = 0;
    int shift = exponentOf(length(varying).hi);
    if (penalized && ridge.hi != 0)
      shift = std::max(shift, exponentOf((ridge * unit).hi) + ridgeExponent + unitExponent);
    if (shift == exponentOf(0)) shift = 0;

    for (Index i = 0; i < size; ++i) {
      terms.factor(i, j) = ldexp(column[i], -shift);
      terms.toCentred(i, j) = ldexp(fromTerms(i, j), -shift);
    }
    if (freeIntercept) terms.means[j] = ldexp(mean, -shift);
    terms.scales[j] = ldexp(scale, -shift);
    terms.shifts.push_back(shift);
    terms.exponents.push_back(shift + problem.design.termExponent(j));
    if (!penalized) continue;
    terms.ridge[j] = ldexp(ridge * unit, ridgeExponent + unitExponent - shift);
    terms.l1[j] =
        cappedL1(ldexp(l1 * unit, l1Exponent + unitExponent - shift - scaling.y.exponent));
  }
  terms.unpenalized = terms.factor;
  if (ridge.hi != 0) addRidgeRows(terms.factor, terms.target, terms.ridge);
  return terms;
}

TermSolution solvePenalized(const Problem& problem, const TermProblem& terms,
                            const WideVector& warmStart) {
  requireDigits(problem, terms);
  const Index size = problem.size();
  TermSolution result{.solution = {.coefficients = Vector(size)}};
  Solution& solution = result.solution;
  WideVector& u = result.values;
  if (terms.hasL1) {
    LassoResult lasso = solveLasso(terms.factor, terms.target, terms.l1, terms.firstPenalized,
                                   warmStart.size() == size ? warmStart : WideVector::Zero(size));
    u = std::move(lasso.values);
    solution.converged = lasso.converged;
    solution.dualityGap = lasso.relativeGap;
    solution.redundant = std::move(lasso.interchangeable);
  } else {
    u = solveRidge(terms.unpenalized, problem.target, terms.ridge, terms.firstPenalized);
  }

  zeroRoundingNoise(problem, terms, u);
  solution.centred = multiply(terms.toCentred, u);
  if (terms.firstPenalized == 1) {
    // An unpenalised intercept makes the first residual 0. It is solved for in the terms and in
    // the design separately, because converting one to the other would cancel.
    const auto settle = [&](const WideMatrix& factor, WideVector& values) {
      values[0] = 0;
      values[0] = (problem.target[0] - factor.row(0).dot(values)) / factor(0, 0);
    };
    settle(terms.factor, u);
    settle(problem.factor, solution.centred);
  }
  for (Index j = 0; j < size; ++j) {
    solution.setCoefficient(j, u[j], problem.design.scaling().y.exponent - terms.exponents[j]);
    const DoubleDouble magnitude = u[j].hi < 0 ? -u[j] : u[j];
    const DoubleDouble stretched = terms.ridge[j] * u[j];
    solution.penalty += stretched * stretched + terms.l1[j] * magnitude * 2.0;
  }
  solution.setFixed(problem.design);
  return result;
}

Solution solve(const Problem& problem, const Model& model, WideVector* warmStart) {
  if (!model.penalized()) return solveLeastSquares(problem);
  TermSolution result = solvePenalized(problem, writeInTerms(problem, model),
                                       warmStart == nullptr ? WideVector{} : *warmStart);
  if (warmStart != nullptr) *warmStart = std::move(result.values);
  return std::move(result.solution);
}

Vector alphaGrid(const Problem& problem, const Model& model, Index count) {
  Model probe = model;
  probe.penalty = Penalty::lasso;
  probe.alpha = 1;
  const TermProblem terms = writeInTerms(problem, probe);
  // Term by term, the alpha at which it would vanish (L1) or be halved (ridge) on its own.
  double largest = 0;
  double smallest = infinity;
  for (Index j = terms.firstPenalized; j < problem.size(); ++j) {
    WideVector column = terms.factor.col(j);
    if (terms.firstPenalized == 1) column[0] = 0;
    double alpha = 0;
    if (model.l1Share() > 0) {
      alpha = std::abs(column.dot(terms.target).hi) / terms.l1[j].hi / model.l1Share();
    } else if (length(column).hi != 0) {
      const double scale = model.standardize ? 1
                                             : std::ldexp(length(column).hi, terms.exponents[j]) /
                                                   std::sqrt(problem.weight.hi);
      const double weight = std::ldexp(problem.weight.hi, problem.design.scaling().weightExponent);
      alpha = 100 * scale * scale * (model.penalty == Penalty::elasticNet ? 1 : weight);
    }
    if (!std::isnormal(alpha)) continue;
    largest = std::max(largest, alpha);
    smallest = std::min(smallest, alpha);
  }
  if (largest == 0) largest = smallest = 1;
  // Correlated terms go on changing far below the alpha that each would need on its own.
  const double decades = (model.l1Share() > 0 ? 3 : 5) + std::min(4.0, (model.degree - 1) / 2.0);
  const double top = std::log(largest);
  const double bottom = std::max(
      -700.0, std::log(model.standardize ? largest : smallest) - decades * std::numbers::ln10);
  Vector alphas(count);
  for (Index i = 0; i < count; ++i) {
    const double share =
        static_cast<double>(i) / static_cast<double>(std::max<Index>(1, count - 1));
    // A hair above the top, so that rounding cannot leave a term in.
    alphas[i] = std::exp(top + 1e-9 + (bottom - top) * share);
  }
  return alphas;
}

}  // namespace lsq
