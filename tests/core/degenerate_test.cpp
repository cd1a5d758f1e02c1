// Every entry point on awkward data, under the sanitizers. Each call has to answer in finite
// numbers, unless the case says which refusal is due or lies at the edge of a double's range.
#include <functional>
#include <set>

#include "examples.hpp"
#include "fit/derivation.hpp"
#include "fit/fit.hpp"
#include "landscape/grid_search.hpp"
#include "landscape/landscape.hpp"
#include "selection/validation.hpp"
#include "statistics/inference.hpp"

namespace lsq::test {
namespace {

struct Case {
  std::string name;
  Table data;
  std::string refusal;   ///< The one that the data deserve, if any.
  bool extreme = false;  ///< An answer may be out of a double's range.
};

std::vector<Case> awkwardData() {
  std::vector<Case> cases;
  const auto add = [&](const char* name, const Table& data, const char* refusal = "",
                       bool extreme = false) {
    cases.push_back({.name = name, .data = data, .refusal = refusal, .extreme = extreme});
  };
  add("one point", points({2}, {3}));
  add("the origin", points({0, 0}, {0, 0}));
  add("all x equal", points({0.1, 0.1, 0.1}, {1, 2, 4}));
  add("constant y", points({1, 2, 4}, {0.1, 0.1, 0.1}));
  add("a row of weight 0",
      points({1, 2, 3, 4, 5, 7, 8}, {1, 2, 5, 4, 4, 9, 6}, {1, 0, 2, 1, 1, 3, 1}));
  add("timestamps", points({1e15, 1e15 + 1, 1e15 + 2, 1e15 + 5}, {1, 3, 2, 7}));
  add("copies", Table(Matrix{{1, 1, 0}, {2, 2, 0}, {4, 4, 0}}, vectorOf({1, 3, 4})));
  add("no points", points({}, {}), "empty");
  add("no weight", points({1, 2}, {1, 2}, {0, 0}), "empty");
  add("a bad cell", points({1, infinity, 3}, {1, 2, 3}), "notNumber");
  add("one weighted row", points({1, 1e300, 3}, {1, 2, 5}, {0, 0, 2}), "", true);
  add("far weights", points({1, 2, 3, 5}, {1, 2, 5, 4}, {1e-300, 1, 1e300, 1}), "", true);
  add("huge", points({1e308, -1e308, 1e307}, {1e308, -1e308, 0}), "", true);
  add("tiny", points({5e-324, 1e-320, 0}, {1e-310, 0, 3e-310}), "", true);
  return cases;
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

/// The refusal that a call owes to this case, or "" for an answer.
using Due = std::function<std::string(const Case&, const Model&)>;

std::string dueToData(const Case& each, const Model& /*model*/) { return each.refusal; }

/// `work` returns numbers that have to be finite.
void tryAll(const std::function<Matrix(const Data&, const Model&)>& work,
            const Due& due = dueToData) {
  const std::set<std::string> outOfRange{"coefficientRange", "resultRange", "descentRange"};
  const std::vector<Model> all = models();
  for (const Case& each : awkwardData()) {
    for (std::size_t k = 0; k < all.size(); ++k) {
      SCOPED_TRACE(each.name + ", model " + std::to_string(k));
      const std::string code = refusalOf([&] {
                                 const Matrix numbers = work(each.data, all[k]);
                                 EXPECT_TRUE(numbers.size() > 0 || each.data.rows() == 0);
                                 EXPECT_TRUE(numbers.allFinite());
                               }).code;
      const bool extreme = each.extreme || (all[k].penalized() && all[k].alpha == 1e308);
      if (extreme && outOfRange.contains(code)) continue;
      EXPECT_EQ(code, due(each, all[k]));
    }
  }
}

TEST(AwkwardData, FitPredictAndScore) {
  tryAll([](const Data& data, const Model& model) {
    const Fit result = fit(data, model);
    EXPECT_TRUE(result.coefficients.allFinite());
    const Score onItself = score(result.curve, data);
    EXPECT_GE(onItself.mse.value_or(0), 0);
    if (data.inputs() == 1 && model.fitIntercept)
      EXPECT_TRUE(expandAround(result.curve, 1, Matrix::Ones(1, 1)).allFinite());
    return predict(result.curve, data, Matrix::Ones(1, 1));
  });
}

TEST(AwkwardData, ExpandTerms) {
  tryAll(expandTerms, [](const Case& each, const Model& /*model*/) {
    return each.refusal == "empty" ? "" : each.refusal;
  });
}

TEST(AwkwardData, Infer) {
  tryAll([](const Data& data, const Model& model) {
    const Inference result = infer(data, model, {}, &data);
    const Fit fitted = fit(data, model);
    const bool defined = !model.penalized() && fitted.redundantTerms.empty() &&
                         fitted.rows > fitted.coefficients.size();
    EXPECT_EQ(result.obstacle == Obstacle::none, defined);
    EXPECT_EQ(fitted.structure.supports.standardErrors, defined);
    EXPECT_EQ(result.standardErrors.size(), defined ? fitted.coefficients.size() : 0);
    EXPECT_TRUE((result.standardErrors.array() >= 0).all());
    EXPECT_TRUE((result.predictionMargins.array() >= result.confidenceMargins.array()).all());
    // The hat matrix is a projection, so its trace is its rank.
    EXPECT_NEAR(result.leverage.sum(), defined ? fitted.rank : 0, 1e-9);
    return result.coefficients;
  });
}

TEST(AwkwardData, CrossValidate) {
  const auto work = [](const Data& data, const Model& model) {
    Model line = model;
    line.degree = 1;
    const Validation result = crossValidate(data, {line, model}, {.folds = 2, .shuffle = true});
    // An error that a double cannot hold is infinite, but never NaN.
    EXPECT_TRUE((result.foldMse.array() >= 0).all() && (result.trainMse.array() >= 0).all());
    EXPECT_LE(result.mse[result.best], result.mse[1 - result.best] * (1 + 1e-9) + 1e-30);
    for (Index k = 0; k < 2; ++k) EXPECT_DOUBLE_EQ(result.mse[k], result.foldMse.col(k).mean());
    const std::optional<double> mse = fit(data, model).mse;
    if (mse) EXPECT_NEAR(result.trainMse[1], *mse, 1e-9 * *mse + 1e-30);
    return Vector(result.mse.cwiseMin(std::numeric_limits<double>::max()));
  };
  tryAll(work, [](const Case& each, const Model& /*model*/) -> std::string {
    if (each.name == "one point") return "above";
    return each.name == "one weighted row" ? "emptyFolds" : each.refusal;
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

void descendAndExplain(const char* method) {
  for (const int batchSize : {2, 100}) {
    SCOPED_TRACE(method + std::to_string(batchSize));
    const DescentOptions options{.method = method,
                                 .batchSize = batchSize,
                                 .epochs = 5,
                                 .sequential = batchSize == 2,
                                 .basis = Basis::automatic};
    tryAll([&](const Data& data, const Model& model) {
      const lsq::Run run = descend(data, model, options);
      EXPECT_TRUE(run.losses.allFinite() && std::isfinite(run.learningRate + run.decay));
      explainStep(data, model, options, 1);
      return run.coefficients;
    });
  }
}

TEST(AwkwardData, GradientDescent) { descendAndExplain("gd"); }

TEST(LongAwkwardData, TheOtherMethods) {
  for (const char* method : {"momentum", "nesterov", "adam", "coordinate"})
    descendAndExplain(method);
}

TEST(AwkwardData, Landscape) {
  const auto work = [](const Data& data, const Model& model) {
    const lsq::Run run = descend(data, model, {.epochs = 0});
    const Landscape map = traceLandscape(run.surface, 1, 0, Matrix::Ones(2, 1), 2);
    EXPECT_TRUE(map.budget.allFinite() && map.rssContour.allFinite());
    return map.contours.back();
  };
  tryAll(work, [](const Case& each, const Model& model) {
    return each.refusal.empty() && model.degree == 0 ? "above" : each.refusal;
  });
}

TEST(AwkwardData, GridSearch) {
  const auto work = [](const Data& data, const Model& model) {
    const Range range{.from = -1, .to = 1, .step = 0.5};
    const GridSearch best = gridSearch(data, range, range, model);
    return vectorOf({best.loss, best.distance});
  };
  tryAll(work, [](const Case& each, const Model& model) {
    return each.data.inputs() == 1 && model.degree == 1 ? each.refusal : "notLine";
  });
}

}  // namespace
}  // namespace lsq::test
