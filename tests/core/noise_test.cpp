// Noise models, bounds and profiles, against answers that are published or follow from algebra.
#include "examples.hpp"
#include "fit/fit.hpp"
#include "statistics/inference.hpp"

namespace lsq::test {
namespace {

class NoisyTable final : public Data {
 public:
  NoisyTable(Table table, Noise noise)
      : Data(table.rows(), table.inputs(), table.weighted()),
        table_(std::move(table)),
        noise_(std::move(noise)) {}

  void read(Slice slice, Matrix& out) const override { table_.read(slice, out); }
  [[nodiscard]] const Noise* noise() const override { return &noise_; }

 private:
  Table table_;
  Noise noise_;
};

Model formulaModel(const std::string& text) {
  return {.formula = FormulaModel{.text = text, .inputs = {"x"}}};
}

// Pearson (1901), with the weights of York (1966).
TEST(ErrorsInX, PearsonsPointsGiveYorksPublishedLine) {
  const Vector xWeights{{1000, 1000, 500, 800, 200, 80, 60, 20, 1.8, 1}};
  const NoisyTable data(
      points({0, 0.9, 1.8, 2.6, 3.3, 4.4, 5.2, 6.1, 6.5, 7.4},
             {5.9, 5.4, 4.4, 4.6, 3.5, 3.7, 2.8, 2.8, 2.4, 1.5},
             {1, 1.8, 4, 8, 20, 20, 70, 70, 100, 500}),
      {.yErrors = YErrors::known, .xDeviations = xWeights.cwiseSqrt().cwiseInverse()});
  for (const Model& model : {Model(), formulaModel("a + b*x")}) {
    const Inference result = infer(data, model, {.diagnostics = true});
    expectClose(result.coefficients, {5.47991, -0.480533}, 1e-5);
    expectClose(result.standardErrors, {0.294971, 0.057985}, 1e-5);
  }
}

// For k (7 - x), the likelihood is highest where the curve adds up to the counts.
TEST(Counts, ALineThatWouldGoBelowZeroEndsOnIt) {
  const NoisyTable data(points({0, 1, 2, 3, 4, 5, 6, 7}, {21, 14, 9, 3, 1, 0, 0, 0}),
                        {.yErrors = YErrors::counts});
  for (const Model& model : {Model(), formulaModel("a + b*x")}) {
    const Inference result = infer(data, model, {.readings = Vector{{6}}});
    expectClose(result.coefficients, {12, -48.0 / 28}, 1e-7);
  }
}

TEST(Bounds, ALineThatMayNotRiseIsTheMean) {
  for (Model model : {Model(), formulaModel("a + b*x")}) {
    model.bounds = {.lows = Vector{{-infinity, -infinity}}, .highs = Vector{{infinity, 0}}};
    const Inference result = infer(sales(), model);
    EXPECT_EQ(result.atBound, std::vector{1});
    EXPECT_NEAR(result.coefficients[0], 20, 1e-12);
    EXPECT_EQ(result.intervals[1].high, 0);
    EXPECT_LT(result.intervals[1].low, 0);
  }
}

TEST(Bounds, TheActiveSetEndsEvenIfASolutionIsNotANumber) {
  const Bounds bounds{.lows = Vector{{0, 0}}, .highs = Vector{{1, 1}}};
  const Vector fixed = activeBounds(
      bounds, [](const Vector& values) { return overlaid(Vector{{2, noValue}}, values); });
  EXPECT_EQ(fixed[0], 1);
}

TEST(RobustErrors, WithNoRowBeyondDeltaHubersAreThoseOfLeastSquares) {
  const Vector plain = infer(sales()).standardErrors;
  const Inference huber = infer(sales(), {.loss = Loss::huber, .delta = 100},
                                {.diagnostics = true, .quantities = {"1/slope"}});
  expectClose(huber.standardErrors, {plain[0], plain[1]}, 1e-10);
  EXPECT_GT(infer(sales(), {.loss = Loss::absolute}).standardErrors[1], 0);
}

}  // namespace
}  // namespace lsq::test
