#pragma once

#include "descent/plan.hpp"

namespace lsq {

/// What a diagnosis is made from. It does not depend on which frames were recorded.
struct History {
  std::vector<double> distances;  ///< From the optimum, at the start and after every epoch.
  double rounding = 0;            ///< A change of distance this small is only rounding.
  Vector end;                     ///< The last position.
  bool arrived = false;           ///< Whether that is within the default tolerance.
};

/// Whether a run that used all its epochs was moving away from the optimum, and so would overflow
/// if it went on. `scale` is a distance that still shows on the plot.
bool isDiverging(const DescentPlan& plan, const History& history, double scale);

Diagnosis diagnose(const DescentPlan& plan, const History& history, Stop stop);

}  // namespace lsq
