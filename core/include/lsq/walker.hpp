#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "lsq/random.hpp"
#include "lsq/update_rules.hpp"

namespace lsq {

/// The rows of positive weight in the descent's coordinates, for batches to draw on.
struct Points {
  Matrix features;  ///< A column for each point.
  Vector y;
  Vector weights;         ///< Scaled to a mean of 1, so that a batch's mean gradient is unbiased.
  std::vector<int> rows;  ///< Where each is in the data.

  static Points gather(const Data& data, const Problem& problem, const DescentSpace& space);
};

/// A descent's settings with nothing left open.
struct Plan {
  std::string method;
  double momentum = 0;
  double learningRate = 0;
  double decay = 0;
  int batchSize = 0;
  bool shuffle = true;
  bool sequential = false;
  std::uint32_t seed = 0;
  Vector start;
};

/// One coordinate's part in an update, with every number that went into it.
struct CoordinateStep {
  double before = 0;
  Vector slopes;  ///< gradient = slopes . position - pull, on this batch
  double pull = 0;
  double gradient = 0;
  double feature = 0;   ///< With a single point: its value of this term,
  double residual = 0;  ///< and its residual as this coordinate sees it.
  Move move;
  double threshold = 0;
  double after = 0;
};

/// Takes one update after another: the loop that every method shares.
class Walker {
 public:
  /// `points` is empty for full-batch descent. Both it and `space` must outlive the walker.
  Walker(const DescentSpace& space, const Points& points, Plan plan);

  /// Fills `record`, if there is one, with an entry for each coordinate.
  void update(std::vector<CoordinateStep>* record = nullptr);

  [[nodiscard]] const Vector& position() const { return position_; }
  [[nodiscard]] int wholeEpochs() const { return epoch_; }
  [[nodiscard]] bool betweenEpochs() const { return taken_ == 0; }
  /// With the share of the points already used as its fraction.
  [[nodiscard]] double epoch() const;
  [[nodiscard]] double rate() const { return plan_.learningRate / (1 + plan_.decay * epoch_); }
  /// The row that the next update uses, or -1 if it uses several.
  [[nodiscard]] int nextRow() const;

 private:
  void takeBatch();
  [[nodiscard]] double gradient(Index coordinate) const;
  void describe(Index coordinate, CoordinateStep& step) const;

  const DescentSpace* space_;
  const Points* points_;
  Plan plan_;
  std::unique_ptr<UpdateRule> rule_;
  Random random_;
  std::vector<int> order_;
  std::span<const int> batch_;
  Vector residuals_;
  Vector position_;
  Vector next_;
  int epoch_ = 0;
  int taken_ = 0;
};

}  // namespace lsq
