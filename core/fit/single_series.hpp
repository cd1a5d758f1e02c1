#pragma once

#include "common/error.hpp"
#include "data/rows.hpp"
#include "series/series_predictor.hpp"
#include "series/series_result.hpp"

namespace lsq {

struct SingleFit {
  Vector parameters;  ///< Empty if there are too few rows, or the formula is undefined.
  SeriesOutcome outcome = SeriesOutcome::tooFewRows;
  std::vector<int> undetermined;
  double loss = infinity;
};

/// Fits the formula to one series at a time, as if it were all the data.
class SingleSeriesFitter {
 public:
  /// All the arguments but `model` must outlive this.
  SingleSeriesFitter(const SeriesPredictor& predictor, const Rows& rows, const Noise* noise,
                     const Model& model, const Progress& progress);

  /// The model's start for each term, or NaN.
  [[nodiscard]] const Vector& start() const { return start_; }
  /// Each series' rows and sum of squares.
  [[nodiscard]] std::vector<SeriesResult> blankResults() const;
  void setDelta(double delta) { model_.delta = delta; }

  /// Goes from the model's start, or searches. Parameters are fixed where `fixed` is not NaN. With
  /// `evenIfFew`, a series with too few rows still gets one of the curves that pass through them.
  SingleFit search(int series, const Vector& fixed, bool evenIfFew = false);
  SingleFit follow(int series, const Vector& fixed, const Vector& start);
  /// The parameters of one curve through all the rows, in which only the fixed values differ
  /// between series. Empty if there is none.
  [[nodiscard]] Vector fitPooled() const;

  /// Gives the outcome `flat` to each series whose y varies no more than the typical scatter about
  /// the curves, if its last fit failed or has only followed that noise.
  void markFlat(std::vector<SeriesResult>& results) const;
  /// Throws the reason if the formula is undefined for every series that has enough rows.
  void refuseIfAllUndefined(const std::vector<SeriesResult>& results) const;

 private:
  /// What the last fit of a series showed.
  struct SeriesScatter {
    double aboutMean = noValue;  ///< A sum of squares.
    /// The least variance of any fit so far, since the shared values may suit the series badly.
    double aboutCurve = noValue;
    /// Whether the curve is free enough to follow noise, and is poorly determined.
    bool isVague = false;
  };

  const SeriesPredictor* predictor_;
  const Rows* rows_;
  const Noise* noise_;
  const Progress* progress_;
  Model model_;  ///< For a single series.
  Vector start_;
  Rows weighted_;  ///< The rows with weights that need no curve.
  std::vector<std::vector<int>> members_;
  std::vector<SeriesScatter> scatters_;
  std::optional<Error> firstRefusal_;
};

}  // namespace lsq
