#include "selection/sampling.hpp"

#include "examples.hpp"

namespace lsq::test {
namespace {

TEST(Sampling, WithoutNoiseThePointsLieOnTheCurve) {
  const DrawnSample sample = drawSample({.truth = "x^2"}, -1, 3, 5);
  EXPECT_EQ(sample.x, vectorOf({-1, 0, 1, 2, 3}));
  EXPECT_EQ(sample.y, vectorOf({1, 0, 1, 4, 9}));
}

/// The best line through x^2 at -1, 0 and 1 is y = 2/3, which misses by 1/3, 2/3 and 1/3. At its
/// own points, a fit's mean variance is noise^2 terms / rows.
TEST(Sampling, ALineThroughAParabolaHasTheTextbookBiasAndVariance) {
  const Table data = points({-1, 0, 1}, {0, 0, 0});
  const Resampling result = resample(data, {}, {.truth = "x^2", .noise = 0.3}, 1000, data);
  EXPECT_NEAR(result.biasSquared.value_or(0), 2.0 / 9, 0.01);
  EXPECT_NEAR(result.variance.value_or(0), 0.09 * 2 / 3, 0.01);
}

}  // namespace
}  // namespace lsq::test
