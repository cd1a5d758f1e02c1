#pragma once

#include "data/data.hpp"
#include "model/model.hpp"

namespace lsq {

/// from, from + step, ..., stopping short of `to`.
struct Range {
  double from = 0;
  double to = 0;
  double step = 0;
};

struct GridSearch {
  double slope = 0;
  double intercept = 0;
  double loss = 0;
  double distance = 0;  ///< From the exact fit, in the plane of slope and intercept.
  int slopes = 0;
  int intercepts = 0;
};

/// Tries every line on the grid. `model` gives the penalty, if any.
GridSearch gridSearch(const Data& data, Range slope, Range intercept, const Model& model = {});

}  // namespace lsq
