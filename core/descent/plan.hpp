#pragma once

#include "descent/quadratic_objective.hpp"
#include "descent/update_rules.hpp"

namespace lsq {

/// A descent that is ready to start, with every option settled. Its parts point to each other.
struct DescentPlan {
  /// Checks the options and settles those that were left out.
  DescentPlan(const Data& data, const Model& model, const DescentOptions& options,
              const Progress& progress = {});
  DescentPlan(const DescentPlan&) = delete;

  DescentSpace space;
  Points points;  ///< Empty for full batches.
  std::unique_ptr<Objective> objective;
  LossFunction cost;
  int rows = 0;
  Structure structure;
  Curve curve;
  Extent extent;  ///< Set only for a formula, since a polynomial's depends on the start.

  const Method* method = nullptr;
  double momentum = 0;
  double learningRate = 0;
  double decay = 0;
  double lowestRate = 0;
  int batchSize = 0;
  bool shuffle = true;
  bool sequential = false;
  std::uint32_t seed = 0;
  Vector start;
  int epochs = 0;
  double updatesPerEpoch = 1;
  std::optional<double> rateLimit;
  std::optional<double> gain;

  [[nodiscard]] bool fullBatch() const { return points.rows.empty(); }
  /// Whether the loss comes to a point at the optimum, so that the gap goes as the distance from
  /// it and not as its square.
  [[nodiscard]] bool hasKinkAtOptimum() const {
    return cost.loss == Loss::absolute ||
           (takesDelta(cost.loss) && cost.delta < 1e-6 * space.spread);
  }
  /// Far rows pull with a fixed force under a robust loss, so there the steps shrink only as the
  /// rate does, and it has to do so geometrically (Goffin, 1977).
  [[nodiscard]] double rateIn(int epoch) const;
  [[nodiscard]] std::unique_ptr<UpdateRule> makeRule() const {
    return method->makeRule({.space = &space, .objective = objective.get(), .momentum = momentum});
  }
};

/// Settings for a run that is to be watched.
struct DescentSuggestion {
  int epochs = 0;            ///< Long enough to arrive, and quick to compute.
  bool everyUpdate = false;  ///< As asked, unless that would make too many frames.
  Basis basis = Basis::raw;
  /// The height of the level line to start from. It is 0, unless most of the run would then be off
  /// the plot.
  double startHeight = 0;
};

/// For a fit with this many rows and terms, drawn from `low` to `high` in y.
DescentSuggestion suggestDescent(const Model& model, int rows, int terms, double low, double high,
                                 const DescentOptions& options);

}  // namespace lsq
