#pragma once

#include <cstdint>
#include <vector>

#include "common/types.hpp"

namespace lsq {

/// What came of one series. Unless it is `found`, it has no numbers and its rows count nowhere.
enum class SeriesOutcome : std::uint8_t {
  found,
  tooFewRows,  ///< It has fewer rows than parameters of its own.
  flat,        ///< Its y varies no more than noise does, and does not determine the curve.
  undefined,   ///< The formula has no value at one of its rows.
  notUnique,   ///< These three are as in Outcome.
  atInfinity,
  notConverged,
};

struct SeriesResult {
  SeriesOutcome outcome = SeriesOutcome::tooFewRows;
  std::vector<int> undetermined;  ///< The formula's parameters that a failure is about.
  int rows = 0;
  double totalSquares = 0;  ///< The RSS of the series' own mean.
  double rss = noValue;
  double rSquared = noValue;

  [[nodiscard]] bool found() const { return outcome == SeriesOutcome::found; }
  /// Whether it was fitted, but ended in one of the last three outcomes.
  [[nodiscard]] bool lacksMinimum() const { return outcome >= SeriesOutcome::notUnique; }
};

}  // namespace lsq
