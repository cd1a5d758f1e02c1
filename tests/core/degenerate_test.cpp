// Every entry point on awkward data, for the sanitizers: each call ends in finite numbers or in a
// refusal by name.
#include <functional>
#include <map>

#include "examples.hpp"
#include "lsq/derivation.hpp"
#include "lsq/fit.hpp"
#include "lsq/grid_search.hpp"
#include "lsq/inference.hpp"
#include "lsq/landscape.hpp"
#include "lsq/validation.hpp"

namespace lsq::test {
namespace {

std::map<std::string, Table> awkwardData() {
  return {
      {"no points", points({}, {})},
      {"one point", points({2}, {3})},
      {"the origin", points({0, 0}, {0, 0})},
      {"all x equal", points({0.1, 0.1, 0.1}, {1, 2, 4})},
      {"constant y", points({1, 2, 4}, {0.1, 0.1, 0.1})},
      {"no weight", points({1, 2}, {1, 2}, {0, 0})},
      {"one weighted row", points({1, 1e300, 3}, {1, 2, 5}, {0, 0, 2})},
      {"far weights", points({1, 2, 3, 5}, {1, 2, 5, 4}, {1e-300, 1, 1e300, 1})},
      {"a bad cell", points({1, infinity, 3}, {1, 2, 3})},
      {"huge", points({1e308, -1e308, 1e307}, {1e308, -1e308, 0})},
      {"tiny", points({5e-324, 1e-320, 0}, {1e-310, 0, 3e-310})},
      {"timestamps", points({1e15, 1e15 + 1, 1e15 + 2, 1e15 + 5}, {1, 3, 2, 7})},
      {"copies", Table(Matrix{{1, 1, 0}, {2, 2, 0}, {4, 4, 0}}, vectorOf({1, 3, 4}))},
  };
}

std::vector<Model> models() {
  std::vector<Model> all;
  for (const Penalty penalty :
       {Penalty::none, Penalty::ridge, Penalty::lasso, Penalty::elasticNet}) {
    all.push_back({.degree = 0, .penalty = penalty});
    all.push_back({.penalty = penalty, .alpha = 1e308});
    all.push_back({.penalty = penalty, .alpha = 0.1, .penalizeIntercept = true});
    all.push_back({.degree = 3, .standardize = true, .penalty = penalty, .alpha = 1e-3});
    all.push_back({.degree = 2, .fitIntercept = false, .standardize = true, .penalty = penalty});
    all.push_back({.degree = 4, .interactionOnly = true, .penalty = penalty, .alpha = 1e-300});
  }
  return all;
}

/// `work` returns numbers that have to be finite.
void tryAll(const std::function<Matrix(const Data&, const Model&)>& work) {
  const std::vector<Model> all = models();
  int answered = 0;
  for (const auto& [name, data] : awkwardData()) {
    for (std::size_t k = 0; k < all.size(); ++k) {
      refusalOf([&] {
        EXPECT_TRUE(work(data, all[k]).allFinite()) << name << ", model " << k;
        ++answered;
      });
    }
  }
  EXPECT_GT(answered, 40);
}

TEST(AwkwardData, FitPredictAndScore) {
  tryAll([](const Data& data, const Model& model) {
    const Fit result = fit(data, model);
    EXPECT_TRUE(result.coefficients.allFinite());
    score(result.curve, data);
    refusalOf([&] { expandAround(result.curve, 1, Matrix::Ones(1, 1)); });
    return predict(result.curve, data, Matrix::Ones(1, 1));
  });
}

TEST(AwkwardData, ExpandTerms) { tryAll(expandTerms); }

TEST(AwkwardData, Infer) {
  tryAll(
      [](const Data& data, const Model& model) { return infer(data, model, {}, &data).leverage; });
}

TEST(AwkwardData, CrossValidate) {
  tryAll([](const Data& data, const Model& model) {
    const Split split = splitRows(static_cast<int>(data.rows()), 0.25, 1);
    EXPECT_EQ(std::ssize(split.train) + std::ssize(split.test), data.rows());
    Model line = model;
    line.degree = 1;
    const Validation result = crossValidate(data, {line, model}, {.folds = 2, .shuffle = true});
    return Matrix::Constant(1, 1, result.best);
  });
}

TEST(AwkwardData, Paths) {
  tryAll([](const Data& data, const Model& model) {
    return penaltyPath(data, model, suitableAlphas(data, model, 3), 0).coefficients;
  });
}

TEST(AwkwardData, Derive) {
  tryAll([](const Data& data, const Model& model) {
    const Derivation work = derive(data, model);
    return vectorOf({work.solution.back().value(), work.rss.value(), work.right.back().value(),
                     work.left.back().back().value(), work.centredXY.value()});
  });
}

TEST(AwkwardData, DescendAndExplain) {
  for (const char* method : {"gd", "nesterov", "adam", "coordinate"}) {
    for (const int batchSize : {2, 100}) {
      SCOPED_TRACE(method + std::to_string(batchSize));
      const DescentOptions options{.method = method,
                                   .batchSize = batchSize,
                                   .epochs = 5,
                                   .sequential = batchSize == 2,
                                   .basis = Coordinates::automatic};
      tryAll([&](const Data& data, const Model& model) {
        const lsq::Run run = descend(data, model, options);
        EXPECT_TRUE(run.losses.allFinite() && std::isfinite(run.learningRate + run.decay));
        explainStep(data, model, options, 1);
        return run.coefficients;
      });
    }
  }
}

TEST(AwkwardData, Landscape) {
  tryAll([](const Data& data, const Model& model) {
    const lsq::Run run = descend(data, model, {.epochs = 0});
    const Landscape map = traceLandscape(run.surface, 1, 0, Matrix::Ones(2, 1), 2);
    EXPECT_TRUE(map.budget.allFinite() && map.rssContour.allFinite());
    return map.contours.back();
  });
}

TEST(AwkwardData, GridSearch) {
  tryAll([](const Data& data, const Model& model) {
    const Range range{.from = -1, .to = 1, .step = 0.5};
    const GridSearch best = gridSearch(data, range, range, model);
    return vectorOf({best.loss, best.distance});
  });
}

}  // namespace
}  // namespace lsq::test
