// One formula for several series, against answers that follow from algebra.
#include "examples.hpp"
#include "fit/fit.hpp"
#include "statistics/inference.hpp"

namespace lsq::test {
namespace {

Table seriesOf(const std::vector<double>& x, const std::vector<double>& series,
               const std::vector<double>& y) {
  Matrix inputs(std::ssize(x), 2);
  inputs << vectorOf(x), vectorOf(series);
  return {inputs, vectorOf(y)};
}

Model modelOf(const std::string& text, const SeriesModel& series) {
  return {.formula = FormulaModel{.text = text, .inputs = {"x"}}, .series = series};
}

// Both series have the slope 3/2 and the RSS 1/6, and their means are 7/3 and 19/3.
TEST(Series, ParallelLinesGiveTheAnalysisOfCovariance) {
  const Table data = seriesOf({-1, 0, 1, -1, 0, 1}, {0, 0, 0, 1, 1, 1}, {1, 2, 4, 5, 6, 8});
  const Model model = modelOf("m*x + c", {.names = {"a", "b"}, .shared = {0}});
  const Inference result = infer(data, model, {.quantities = {"c[b] - c[a]"}});
  expectClose(result.coefficients, {1.5, 7.0 / 3, 19.0 / 3}, 1e-12);
  expectClose(result.standardErrors, {1.0 / 6, std::sqrt(1.0 / 27), std::sqrt(1.0 / 27)}, 1e-12);
  EXPECT_NEAR(result.quantities[0].error, std::sqrt(2.0 / 27), 1e-12);
  ASSERT_EQ(result.differences.size(), 1U);
  EXPECT_NEAR(result.differences[0].fValue, 216, 1e-7);
  EXPECT_FALSE(result.differences[0].isRatio);
  EXPECT_NEAR(result.differences[0].contrast.value, 4, 1e-12);
}

TEST(Series, ASharedPlateauFixesASeriesOfOnePoint) {
  const Table data = seriesOf({1, 2, 4, 10, 3}, {0, 0, 0, 0, 1}, {4, 6, 8, 10, 3});
  const Fit apart = fit(data, modelOf("V*x/(K + x)", {.names = {"a", "b", "empty"}}));
  EXPECT_EQ(apart.series[1].outcome, SeriesOutcome::tooFewRows);
  EXPECT_TRUE(std::isnan(apart.coefficients[1]));
  EXPECT_NEAR(apart.coefficients[0], 12, 1e-9);
  EXPECT_EQ(apart.rows, 4);

  const Fit together = fit(data, modelOf("V*x/(K + x)", {.names = {"a", "b"}, .shared = {0}}));
  expectClose(together.coefficients, {12, 2, 9}, 1e-9);
}

TEST(Series, ARowInNoSeriesIsRefused) {
  const Table data = seriesOf({1, 2}, {0, 2}, {1, 2});
  const Error error = refusalOf([&] { fit(data, modelOf("a*x", {.names = {"a", "b"}})); });
  EXPECT_STREQ(error.field, "series");
}

}  // namespace
}  // namespace lsq::test
