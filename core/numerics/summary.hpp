#pragma once

#include <vector>

#include "numerics/design.hpp"

namespace lsq {

/// All that least squares needs from any number of rows: the triangular factor of [Z y], where Z
/// holds the design's columns and each row is multiplied by the root of its weight. For any
/// coefficients b, RSS = |factor (b, -1)|^2, so nothing later depends on the number of rows.
struct Summary {
  WideMatrix factor;
  Index rows = 0;  ///< Those of positive weight.
  DoubleDouble weight;
  /// With one input, its distinct values, up to one for each term. They bound the rank.
  std::vector<double> levels;

  /// Becomes the summary of both sets of rows.
  void merge(const Summary& other);
};

struct Summaries {
  Design design;
  std::vector<Summary> parts;
  /// True for a QR factorisation in 32 digits, false for sums of products that were judged enough.
  bool refined;
};

/// Up to this many rows a summary is always refined.
inline constexpr Index alwaysRefinedRows = 4096;

/// Summarises `parts` consecutive runs of rows, sized like scikit-learn's folds. A summary has a
/// column for every term, whether or not the model fixes it.
Summaries summarize(const Data& data, Model model, Index parts = 1);

/// Adds the block's rows and, with one input, its distinct values of x to the summary's counts.
void countRowsAndLevels(const Design& design, const Block& block, Summary& summary);

}  // namespace lsq
