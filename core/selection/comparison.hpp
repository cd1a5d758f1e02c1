#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "linear/curve.hpp"

namespace lsq {

/// One model's least-squares fit to the data that all the candidates share.
struct ComparedFit {
  Model model;
  std::optional<Curve> curve;  ///< Empty unless the fit found a unique minimum.
  double rss = noValue;        ///< As low as the fit got, whether or not it found a minimum.
  int parameters = 0;          ///< Those that are free.
  /// Candidates with one name are forms of one shape. A "peak" has to turn among the data and a
  /// "saturation" has to level off. A "formula" comes from theory, so it needs no lead.
  std::string shape;
};

/// Why `best` is the one, or why it should not be relied on.
enum class ChoiceReason : std::uint8_t {
  lowestScore,   ///< It has the lowest score, or is the simplest of those within 2 of that.
  leadTooSmall,  ///< `passedOver` scores lower, but by no more than luck often gives.
  parabola,      ///< `passedOver` only imitates a parabola that has a term or two fewer.
  noneFits,      ///< It is the closest, but it clearly misses the shape of the points.
  tooFewRows,    ///< There are too few rows to score three parameters, so it has no real rival.
};

struct Comparison {
  /// Lower is better, and NaN where there is none. With k parameters and n rows it is
  /// AICc = n ln(RSS / n) + 2k + 2k(k + 1) / (n - k - 1) or, with known errors, chi^2 + 2k.
  Vector scores;
  /// False for AICc. Error bars that are too small for every candidate would magnify each gain in
  /// chi^2 until noise earned a parameter, so then they count only as weights.
  bool byChiSquared = false;
  std::vector<int> unlike;  ///< Those that do not take their shape here. They get no score.
  std::vector<int> ties;    ///< All within 2 of the lowest score.
  int best = -1;            ///< The one to use, or -1 if none has a score.
  ChoiceReason reason = ChoiceReason::tooFewRows;
  int passedOver = -1;
  std::vector<int> asGood;  ///< All that score at most 2 above `best`, and `best` itself.
  /// For each shape that has a score, the simplest of its forms within 2 of its lowest score.
  std::vector<int> bestOfShapes;
  std::vector<int> rivals;  ///< Those of `bestOfShapes`, other than `best`, within 2 of its score.
};

/// Scores the candidates and recommends one. Among many curves, one often gains more than 2 by
/// following the noise, so the freer a curve is, the larger the lead that it needs over the others.
Comparison compareFits(const Data& data, const std::vector<ComparedFit>& candidates,
                       bool knownErrors);

/// The rows that are enough to compare shapes on: all of them, or 2,000 drawn at random.
std::vector<int> rowsToCompare(int rows);

}  // namespace lsq
