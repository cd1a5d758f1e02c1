#pragma once

#include "lsq/descent.hpp"

namespace lsq {

/// A descent, ready to start.
struct Course {
  Problem problem;
  DescentSpace space;
  Points points;
  Plan plan;
  int epochs = 0;
  double updatesPerEpoch = 1;
  std::optional<double> rateLimit;
  std::optional<double> gain;

  [[nodiscard]] bool fullBatch() const { return points.rows.empty(); }
};

/// Checks the options and settles those that were left out.
Course planDescent(const Data& data, const Model& model, const DescentOptions& options);

}  // namespace lsq
