#include "descent/diagnosis.hpp"

#include <algorithm>
#include <numeric>

namespace lsq {
namespace {

constexpr double narrowValley = 100;

/// The share of the later half of the epochs in which the loss rose.
double shareRising(const History& history) {
  const std::vector<double>& distances = history.distances;
  double rises = 0;
  for (std::size_t i = (distances.size() + 1) / 2; i < distances.size(); ++i)
    rises += distances[i] > distances[i - 1] * (1 + 1e-9) + history.rounding ? 1 : 0;
  return 2 * rises / static_cast<double>(distances.size());
}

/// The mean distance in the last quarter of the epochs, over that in the quarter before.
double lateRatio(const std::vector<double>& distances) {
  const auto quarter = std::max<std::ptrdiff_t>(1, std::ssize(distances) / 4);
  const auto late = distances.end() - quarter;
  return std::accumulate(late, distances.end(), 0.0) / std::accumulate(late - quarter, late, 0.0);
}

/// Whether the run came most of the way, and then all but stopped.
bool hasStalled(const std::vector<double>& distances) {
  return distances.back() < 0.1 * distances[0] && lateRatio(distances) > 0.95;
}

/// Whether batch noise, not a lack of steps, is what keeps the run from the optimum.
bool isLimitedByBatchNoise(const DescentPlan& plan, const History& history) {
  const std::vector<double>& distances = history.distances;
  // Noise dies away with the rate, and near a fit that passes through every point.
  if (plan.decay > 0 || plan.space.lowestLoss == 0 || plan.epochs < 2) return false;
  if (!plan.gain) return hasStalled(distances) || shareRising(history) > 0.2;
  // Without noise, even the flattest direction would have shrunk by this much.
  const double shrunk = std::exp(-plan.learningRate * *plan.gain * plan.space.flattest *
                                 plan.updatesPerEpoch * plan.epochs);
  return distances.back() > 2 * shrunk * distances[0];
}

/// Whether what is left of the way lies along a narrow valley, and is enough to see.
bool isInNarrowValley(const DescentSpace& space, const History& history) {
  const double distance = history.distances.back();
  if (distance < 1e-3 * std::min(history.distances[0], space.spread)) return false;
  // The loss curves by 2 (distance / length)^2 along the straight way to the optimum.
  double flatness = 0;
  for (Index j = 0; j < space.size(); ++j) {
    const double length = (history.end[j] - space.optimum[j]) / distance;
    flatness += length * length / 2;
  }
  return std::min(space.condition(), space.steepest * flatness) > narrowValley;
}

}  // namespace

bool isDiverging(const DescentPlan& plan, const History& history, double scale) {
  const std::vector<double>& distances = history.distances;
  if (distances.size() < 2) return false;
  const bool rising = distances.back() > distances[distances.size() - 2];
  if (plan.rateLimit) return plan.learningRate > *plan.rateLimit && rising;
  return plan.gain && distances.back() > 10 * scale &&
         distances.back() > 2 * distances[(distances.size() - 1) / 2];
}

Diagnosis diagnose(const DescentPlan& plan, const History& history, Stop stop) {
  if (stop == Stop::diverged) return Diagnosis::diverging;
  // Each step multiplies the error along the steepest direction by 1 - rate steepest. Below -0.6
  // that is a visible zigzag, whether or not it ends at the bottom. Below -1, a run that arrives
  // had no such error.
  const double share = plan.learningRate / plan.rateLimit.value_or(infinity);
  const bool arrived = stop == Stop::converged || history.arrived;
  if (share > 0.8 && history.distances.size() > 3 && (share <= 1 || !arrived))
    return Diagnosis::zigzagging;
  if (arrived) return Diagnosis::converged;
  if (history.distances.size() == 1) return Diagnosis::onItsWay;
  if (stop == Stop::stuck || plan.objective->isInOtherValley(history.end)) return Diagnosis::stuck;
  if (plan.cost.loss != Loss::squared && shareRising(history) > 0.1) {
    // The pull does not fade near the bottom, so steps cross it until the rate has shrunk.
    return plan.rateIn(plan.epochs) < plan.rateIn(plan.epochs / 2) ? Diagnosis::onItsWay
                                                                   : Diagnosis::hovering;
  }
  if (plan.fullBatch() && shareRising(history) > 0) return Diagnosis::zigzagging;
  if (!plan.fullBatch() && isLimitedByBatchNoise(plan, history)) return Diagnosis::hovering;
  if (isInNarrowValley(plan.space, history)) return Diagnosis::crawling;
  if (plan.fullBatch()) return Diagnosis::onItsWay;
  // The rows of a short last batch count for more. Unshuffled, they lead to another fit for good.
  const bool biased = !plan.shuffle && plan.rows % plan.batchSize != 0;
  const bool stuck = lateRatio(history.distances) > 1 || (biased && hasStalled(history.distances));
  return stuck ? Diagnosis::hovering : Diagnosis::onItsWay;
}

}  // namespace lsq
