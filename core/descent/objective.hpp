#pragma once

#include <span>

#include "descent/descent.hpp"
#include "numerics/dense.hpp"

namespace lsq {

/// What a descent goes down: loss / total weight, as a function of the position. L1 is left to the
/// loop, since it has no gradient at 0.
class Objective {
 public:
  virtual ~Objective() = default;

  /// Sets the position and the batch that `gradient`, `curvature` and `describe` refer to. An empty
  /// batch means all the points. Neither may change afterwards, except as reported to `moved`.
  virtual void setPosition(const Vector& position, std::span<const int> batch) = 0;
  [[nodiscard]] virtual double gradient(Index coordinate) = 0;
  /// The second derivative along one coordinate, or its Gauss-Newton approximation.
  [[nodiscard]] virtual double curvature(Index coordinate) = 0;
  /// Adds the numbers that went into the gradient.
  virtual void describe(Index coordinate, CoordinateStep& step) = 0;
  /// Says that one coordinate of the position is about to change.
  virtual void moved(Index coordinate, double by) = 0;

  /// The root of (loss - lowest loss) / weight. Not finite where the model is undefined.
  [[nodiscard]] virtual double distance(const Vector& position) const = 0;
  /// Under squared loss, the factor of [J r]: a step s leaves about |r - J s|^2.
  [[nodiscard]] virtual Factor linearize(const Vector& position) const = 0;
  /// Whether a position is in another valley than the optimum's, or on a plateau.
  [[nodiscard]] virtual bool isInOtherValley(const Vector& /*position*/) { return false; }
  /// Whether the squared gradient is under `share` of the least that the optimum's own valley has
  /// at that height.
  [[nodiscard]] virtual bool isFlatAt(const Vector& /*position*/, double /*share*/) {
    return false;
  }
};

}  // namespace lsq
