#pragma once

#include "data/rows.hpp"
#include "model/outcome.hpp"
#include "series/series_predictor.hpp"
#include "series/series_result.hpp"

namespace lsq {

/// Where a search of several series has got to.
struct SeriesMinimum {
  Vector terms;  ///< Those of a series that failed are the last that it reached, or NaN.
  std::vector<SeriesResult> series;
  double delta = 0;                  ///< Huber's, which is one for all the series.
  double scatter = 1;                ///< As in NoiseModel.
  Outcome outcome = Outcome::found;  ///< Of the descent under a robust loss.
  bool searched = false;

  /// The indexes of those of `rows` that are in a series that was found.
  [[nodiscard]] std::vector<int> foundAmong(const Rows& rows) const;
  /// The terms that belong only to series that were not found.
  [[nodiscard]] std::vector<int> failedTerms(const SeriesLayout& layout) const;
};

/// Minimises the model's loss over the series that the data determine, with no need of a start.
/// Some series are fitted alone to find values for the shared parameters. With those fixed, each
/// series is searched on its own, which finds one that is hard alone. Then all descend together.
SeriesMinimum findSeriesMinimum(const SeriesPredictor& predictor, const Rows& rows,
                                const Noise* noise, const Model& model, const Progress& progress);

}  // namespace lsq
