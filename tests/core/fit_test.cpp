#include "fit/fit.hpp"

#include <numbers>

#include "common/random.hpp"
#include "examples.hpp"
#include "fit/derivation.hpp"
#include "linear/lasso.hpp"
#include "numerics/triangular.hpp"
#include "selection/validation.hpp"
#include "statistics/distributions.hpp"
#include "statistics/inference.hpp"

namespace lsq::test {
namespace {

TEST(LeastSquares, SalesGiveTheTutorialsFractions) {
  const Fit line = fit(sales());
  expectClose(line.coefficients, {68.0 / 7, 40.0 / 7}, 1e-15);
  EXPECT_DOUBLE_EQ(line.rss.value_or(0), 158.0 / 7);
  EXPECT_DOUBLE_EQ(predict(line.curve, points({4}, {0}), Matrix::Ones(1, 1))(0), 228.0 / 7);
}

TEST(LeastSquares, DiabetesGivesThePublishedLine) {
  const Vector coefficients = fit(diabetesBmi()).coefficients;
  EXPECT_NEAR(coefficients[0], 152.133484, 1e-6);
  EXPECT_NEAR(coefficients[1], 949.435260, 1e-6);
}

TEST(LeastSquares, SlopeSurvivesTimestampsOneSecondApart) {
  const Table data = points({1712000000000, 1712000001000, 1712000002000}, {10, 13, 16});
  expectClose(fit(data).coefficients, {-5135999990, 0.003}, 1e-15);
}

TEST(LeastSquares, ALaterTermThatAddsNothingGetsZero) {
  const Table data(Matrix{{1, 3}, {2, 6}, {4, 12}}, vectorOf({3, 5, 9}));
  const Fit plane = fit(data);
  expectClose(plane.coefficients, {1, 2, 0}, 1e-15);
  EXPECT_EQ(plane.redundantTerms, std::vector{2});
}

/// Each x comes twice, 1 above and 1 below a parabola, which is therefore the exact fit.
Table straddledParabola(int pairs, double lastY = 0) {
  std::vector<double> x;
  std::vector<double> y;
  for (int i = 0; i < 2 * pairs; ++i) {
    x.push_back(std::floor(i / 2.0) / 1024);
    y.push_back(3 - 2 * x.back() + x.back() * x.back() + (i % 2 == 0 ? 1 : -1));
  }
  y.back() += lastY;
  return points(x, y);
}

TEST(LeastSquares, ALargeFitKeepsNineDigitsWithoutRefinement) {
  const Fit curve = fit(straddledParabola(3001), {.degree = 2});
  EXPECT_FALSE(curve.refined);
  expectClose(curve.coefficients, {3, -2, 1}, 1e-9);
}

TEST(LeastSquares, ABadCellIsNamedByItsRow) {
  const Error error = refusalOf([] { fit(straddledParabola(3001, infinity)); });
  EXPECT_STREQ(error.code, "notNumber");
  EXPECT_STREQ(error.field, "y");
  EXPECT_EQ(error.row, 6001);
}

TEST(Penalties, RidgeLeavesTheInterceptAlone) {
  const Table data = points({1, 2, 3, 4, 5}, {1002, 1004, 1005, 1009, 1010});
  expectClose(fit(data, {.penalty = Penalty::ridge, .alpha = 10}).coefficients, {1002.85, 1.05},
              1e-14);
}

TEST(Penalties, LassoMatchesScikitLearnWithExactZeros) {
  const Fit sparse = fit(example("diabetes", 0, 10), {.penalty = Penalty::lasso});
  expectClose(sparse.coefficients,
              {152.133484163, 0, 0, 367.701625821, 6.30970264417, 0, 0, 0, 0, 307.602147462, 0},
              1e-8);
}

TEST(Penalties, LassoSaysWhenItRunsOutOfSweeps) {
  WideMatrix factor = WideMatrix::Zero(2, 2);
  factor(0, 0) = factor(1, 1) = 1;
  factor(0, 1) = -1;
  WideVector target = WideVector::Zero(2);
  target[1] = 1;
  WideVector l1 = WideVector::Zero(2);
  l1[0] = l1[1] = 0.01;
  // The first term pulls only once the second is in.
  EXPECT_FALSE(solveLasso(factor, target, l1, 0, WideVector::Zero(2), 1).converged);
  EXPECT_TRUE(solveLasso(factor, target, l1, 0, WideVector::Zero(2), 2).converged);
}

TEST(Inference, StandardErrorsMatchStatsmodels) {
  expectClose(infer(quadratic(), {.degree = 2}).standardErrors,
              {0.3219139430273837, 0.14756669880551904, 0.09453644526856686}, 1e-12);
}

TEST(StudentT, MatchesTheClosedFormsAtOneAndTwoDegreesOfFreedom) {
  for (const double t : {1e-3, 0.5, 1.0, 3.0, 40.0, 1e6}) {
    const double root = std::sqrt(2 + t * t);
    expectClose(vectorOf({twoSidedTail(t, 1), twoSidedTail(t, 2)}),
                {2 * std::atan(1 / t) / std::numbers::pi, 2 / (root * (root + t))}, 1e-12);
  }
  EXPECT_NEAR(criticalT(0.5, 1), 1, 1e-12);
}

TEST(StudentT, TendsToTheNormalDistribution) {
  EXPECT_NEAR(twoSidedTail(2, 2e6), std::erfc(std::numbers::sqrt2), 1e-6);
}

TEST(Validation, MatchesScikitLearnAndNamesTheParabola) {
  const Validation result =
      crossValidate(quadratic(), {{.degree = 1}, {.degree = 2}, {.degree = 3}});
  expectClose(result.mse, {6.8682922230941355, 5.248482515626419, 5.43886250799845}, 1e-12);
  EXPECT_EQ(result.best, 1);
}

TEST(Derivation, SalesAreWorkedInExactFractions) {
  const Derivation work = derive(sales());
  EXPECT_EQ(work.gram[1][1].value(), 19);
  EXPECT_EQ(work.moments[1].value(), 196);
  EXPECT_EQ(work.solution[1].numerator(), 40);
  EXPECT_EQ(work.solution[1].denominator(), 7);
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdafU); }

}  // namespace
}  // namespace lsq::test
