#pragma once

#include "fit/series_search.hpp"
#include "linear/curve.hpp"
#include "linear/structure.hpp"
#include "noise/noise_fit.hpp"
#include "search/minimum_check.hpp"

namespace lsq {

/// The fit of one formula to several series, with all that inference goes on to use. The terms of
/// a series that failed are NaN, and its rows are in none of the sums.
class SeriesFit {
 public:
  SeriesFit(const Data& data, const Model& given, const Progress& progress);

  [[nodiscard]] Structure structure() const;
  [[nodiscard]] Curve curve() const { return {.model = model, .high = parameters}; }
  [[nodiscard]] Obstacle obstacle() const;

  Model model;
  SeriesPredictor predictor;  ///< With the terms of the series that failed fixed.
  Rows measured;              ///< Of the series that were found.
  Rows rows;                  ///< The same or, under a noise model, the settled ones.
  Vector parameters;
  std::vector<SeriesResult> series;
  std::vector<int> atBound;
  std::optional<NoiseFit> noise;
  /// Its outcome is that of the shared parameters or, if no series was found, of the first.
  MinimumCheck check;
  LossFunction cost;
  double rss = noValue;
  double loss = noValue;
  bool searched = false;

 private:
  void checkSharedParameters(const Progress& progress);
  void addUpSquares();
};

}  // namespace lsq
