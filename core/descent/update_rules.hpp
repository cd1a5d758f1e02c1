#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "descent/space.hpp"

namespace lsq {

class Objective;

/// Moves towards 0 by `amount` and stops there, which is how L1 makes exact zeros.
inline double softThreshold(double value, double amount) {
  return std::abs(value) <= amount ? 0 : value - std::copysign(amount, value);
}

/// One coordinate's step:  w <- soft(w - rate direction, threshold effectiveRate).
struct Move {
  double direction = 0;
  double rate = 0;
  /// What a steady gradient of 1 would move w by. L1 has to be scaled by the same, or the two
  /// would balance away from the lasso's answer.
  double effectiveRate = 0;
  double mean = 0;    ///< The rule's running gradient before the step, if it keeps one,
  double square = 0;  ///< and its running squared gradient.
};

/// A descent method. DescentLoop owns the batches and their order.
class UpdateRule {
 public:
  virtual ~UpdateRule() = default;

  /// Called once before the coordinates of each update.
  virtual void beginUpdate(const Vector& /*position*/) {}
  virtual Move move(Index coordinate, double gradient, double rate) = 0;

  /// A rate that converges, given a safe one for plain descent on the same batches.
  [[nodiscard]] virtual double suggestRate(double plainRate, const Vector& start) const = 0;
  /// Full-batch steps diverge above this many times 1 / steepest, where that is known.
  [[nodiscard]] virtual std::optional<double> stableMultiple() const { return std::nullopt; }
  /// How many times further than plain descent a steady gradient carries it, if that is fixed.
  [[nodiscard]] virtual std::optional<double> gain() const { return std::nullopt; }
  /// The damping of the latest step, if the method has any.
  [[nodiscard]] virtual std::optional<double> damping() const { return std::nullopt; }
};

/// What a rule is made from. The space and the objective must outlive it.
struct RuleSettings {
  const DescentSpace* space;
  Objective* objective;
  double momentum;
};

enum class UpdateScope : std::uint8_t {
  batch,  ///< Any batch, at a rate.
  sweep,  ///< All the rows, a coordinate at a time, with no rate.
  whole,  ///< All the rows and all the coordinates at once, with no rate.
};

struct Method {
  const char* name;
  std::unique_ptr<UpdateRule> (*makeRule)(const RuleSettings& settings);
  UpdateScope scope = UpdateScope::batch;
  Loss mostRobust = Loss::absolute;  ///< It can go down this loss, and the smoother ones.
  bool takesMomentum = false;
  bool normalizes = false;  ///< It divides by the gradient's size, so its rate is a distance.
};

std::span<const Method> methods();

/// Throws "unknownMethod".
const Method& methodNamed(std::string_view name);

}  // namespace lsq
