#pragma once

#include "model/model.hpp"
#include "search/minimum_check.hpp"

namespace lsq {

struct FormulaMinimum {
  Vector parameters;
  MinimumCheck check;
  double delta = 0;          ///< Huber's, as given or chosen.
  bool searched = false;     ///< Whether starting values were searched for,
  bool startFailed = false;  ///< and whether that was because the given ones led to no minimum.
  bool fromStart = false;    ///< Whether the given start led here, so that no full search ran.
  /// Another minimum that the search met, which is a different curve and fits about as well.
  std::optional<Vector> rival;
};

/// Minimises the model's loss: from `start` where it gives values, and otherwise by a search.
/// `start` and `fixed` have a value or NaN for every parameter, and `start` includes `fixed`.
FormulaMinimum findMinimum(const FormulaPredictor& predictor, Residuals& residuals,
                           const Model& model, const Vector& start, const Vector& fixed);

}  // namespace lsq
