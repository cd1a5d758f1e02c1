#include <gtest/gtest.h>

#include <Eigen/QR>
#include <array>
#include <cmath>

#include "common/random.hpp"
#include "formula/evaluator.hpp"
#include "formula/formula.hpp"
#include "numerics/quick_factor.hpp"

namespace lsq {
namespace {

/// Sizes from 10^-`decades` to 10^`decades` with both signs, and the ends of each function's range.
Matrix arguments(double decades) {
  const std::array edges{0.0,    1.0,      -1.0, 709.7,   710.0,    -708.5,    -745.0,
                         -747.0, 4.9e-324, 1e9,  1.7e308, infinity, -infinity, noValue};
  Random random(1);
  Matrix x(20001, 1);
  for (Index i = 0; i < x.rows(); ++i) {
    const double size = std::pow(10.0, decades * (2 * random.uniform() - 1));
    x(i) = i < std::ssize(edges) ? edges[i] : std::copysign(size, random.uniform() - 0.3);
  }
  return x;
}

void expectWithin(double units, const char* text, double decades, double (*expected)(double)) {
  const Formula formula = parseFormula(text, {"x"});
  const Matrix x = arguments(decades);
  const Vector values = evaluate(formula, formula.root, x, {});
  for (Index i = 0; i < x.rows(); ++i) {
    const double wanted = expected(x(i));
    if (values[i] == wanted || (std::isnan(values[i]) && std::isnan(wanted))) continue;
    const double unit = std::nextafter(std::abs(wanted), infinity) - std::abs(wanted);
    ASSERT_LE(std::abs(values[i] - wanted), units * unit) << text << " at " << x(i);
  }
}

TEST(CurveFunctions, AgreeWithTheCLibrary) {
  for (const double decades : {1.0, 3.0, 9.0, 300.0}) {
    expectWithin(1, "exp(x)", decades, [](double x) { return std::exp(x); });
    expectWithin(1, "ln(x)", decades, [](double x) { return std::log(x); });
    expectWithin(2, "sin(x)", decades, [](double x) { return std::sin(x); });
    expectWithin(2, "cos(x)", decades, [](double x) { return std::cos(x); });
    expectWithin(2, "cosh(x)", decades, [](double x) { return std::cosh(x); });
    expectWithin(1, "x^1.3", decades, [](double x) { return std::pow(x, 1.3); });
    expectWithin(4, "x^-12", decades, [](double x) { return std::pow(x, -12); });
    expectWithin(1, "2^x", decades, [](double x) { return std::pow(2, x); });
  }
}

/// 20 Gaussians of the given width on an odd number of rows, and then their sum with a ripple.
Matrix peakColumns(double width) {
  Matrix columns = Matrix::Zero(1001, 21);
  for (Index i = 0; i < columns.rows(); ++i) {
    const double x = static_cast<double>(i) / 50;
    for (Index j = 0; j < 20; ++j)
      columns(i, j) = std::exp(-std::pow((x - static_cast<double>(j)) / width, 2));
    columns(i, 20) = columns.row(i).sum() + 1e-6 * std::sin(100 * x);
  }
  return columns;
}

TEST(QuickFactor, GivesHouseholdersSolutionForSeparateAndOverlappingPeaks) {
  for (const double width : {0.2, 1.0, 2.0, 2.5, 3.0}) {
    Matrix columns = peakColumns(width);
    const Vector expected = columns.leftCols(20).householderQr().solve(columns.col(20));
    const double rest = (columns.col(20) - columns.leftCols(20) * expected).squaredNorm();
    const Factor factor = factorizeQuickly(columns);
    EXPECT_LT((factor.solve() - expected).norm(), 1e-13 / factor.slack) << width;
    EXPECT_NEAR(factor.rest / rest, 1, 1e-8) << width;
  }
}

TEST(QuickFactor, LeavesOutAColumnOfZerosOrACopy) {
  for (const double share : {0.0, 1.0}) {
    Matrix columns = peakColumns(0.5);
    columns.col(7) = share * columns.col(3);
    const Factor factor = factorizeQuickly(columns);
    EXPECT_EQ(factor.rank(), 19);
    EXPECT_EQ(factor.solve()[7], 0);
    EXPECT_NEAR(factor.solve()[15], 1, 1e-5);
  }
}

}  // namespace
}  // namespace lsq
