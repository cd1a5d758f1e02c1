#include "descent/descent.hpp"

#include "examples.hpp"
#include "landscape/grid_search.hpp"

namespace lsq::test {
namespace {

TEST(Descent, ReplaysEveryEpochOfTheClassicDiabetesRun) {
  const Matrix expected = readCsv("tests/data/diabetes-descent.csv");
  const lsq::Run run = descend(diabetesBmi(), {},
                               {.learningRate = 0.01,
                                .batchSize = 1,
                                .epochs = 400,
                                .shuffle = false,
                                .sequential = true,
                                .start = vectorOf({1, 1})});
  ASSERT_EQ(expected.rows(), 400);
  ASSERT_EQ(run.epochs.size(), 401);
  for (Index k = 1; k <= 400; ++k) {
    EXPECT_NEAR(run.losses[k], expected(k - 1, 1), 1e-6) << "epoch " << k;
    EXPECT_NEAR(run.coefficients(1, k), expected(k - 1, 2), 1e-6) << "epoch " << k;
    EXPECT_NEAR(run.coefficients(0, k), expected(k - 1, 3), 1e-6) << "epoch " << k;
  }
}

TEST(Descent, EveryMethodFindsTheSalesLineByItself) {
  for (const char* method : {"gd", "momentum", "nesterov", "adam", "coordinate"}) {
    SCOPED_TRACE(method);
    const lsq::Run run = descend(sales(), {}, {.method = method});
    EXPECT_EQ(run.stop, Stop::converged);
    expectClose(run.coefficients.rightCols(1), {68.0 / 7, 40.0 / 7}, 1e-4);
  }
}

TEST(Descent, DivergesJustAboveTheStableRate) {
  const Table data = points({-3, -1, 1, 3}, {1, 2, 4, 9});
  EXPECT_EQ(descend(data, {}, {.learningRate = 0.19}).stop, Stop::converged);
  const lsq::Run run = descend(data, {}, {.learningRate = 0.21});
  EXPECT_EQ(run.stop, Stop::diverged);
  EXPECT_DOUBLE_EQ(run.stableLearningRate, 0.2);
  EXPECT_TRUE(run.losses.allFinite());
}

TEST(Descent, ThinsALongRunAndKeepsItsEnd) {
  const lsq::Run run = descend(sales(), {}, {.epochs = 20'003, .tolerance = 0});
  EXPECT_LE(run.epochs.size(), 10'001);
  EXPECT_EQ(run.epochs[run.epochs.size() - 1], 20'003);
}

TEST(Descent, GivesOneVerdictWhicheverFramesAreKept) {
  for (const int frameEvery : {1, 60}) {
    const lsq::Run run =
        descend(sales(), {},
                {.learningRate = 0.25, .batchSize = 2, .epochs = 60, .frameEvery = frameEvery});
    EXPECT_EQ(run.diagnosis, Diagnosis::diverging);
  }
}

TEST(Descent, JudgesRunsOfVeryFewEpochs) {
  for (const int epochs : {0, 1, 2, 3}) {
    const lsq::Run run =
        descend(sales(), {}, {.learningRate = 1e-4, .batchSize = 2, .epochs = epochs});
    EXPECT_EQ(run.diagnosis, Diagnosis::onItsWay) << epochs;
  }
}

TEST(GridSearch, FindsTheTutorialsCell) {
  const GridSearch best = gridSearch(sales(), {.to = 20, .step = 0.1}, {.to = 20, .step = 0.1});
  expectClose(vectorOf({best.slope, best.intercept, best.loss}), {5.7, 9.7, 22.58}, 1e-12);
}

}  // namespace
}  // namespace lsq::test
