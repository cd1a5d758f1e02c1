#pragma once

#include <optional>
#include <vector>

#include "fit/alternative.hpp"
#include "linear/curve.hpp"
#include "linear/structure.hpp"
#include "model/outcome.hpp"
#include "noise/noise_fit.hpp"
#include "series/series_result.hpp"

namespace lsq {

/// A statistic is empty where it is undefined or too large for a double.
struct Fit {
  Structure structure;
  Vector
      coefficients;  ///< In the order of polynomialTerms or of the parameters, in the data's units.
  std::optional<double> rss;
  std::optional<double> mse;
  std::optional<double> loss;      ///< What was minimised, with the penalty.
  std::optional<double> rSquared;  ///< Uncentred without an intercept.
  int rows = 0;
  int rank = 0;
  std::vector<int> redundantTerms;
  bool converged = true;
  double dualityGap = 0;
  bool refined = true;
  Vector termMeans;  ///< These two only with `standardize`.
  Vector termScales;
  Curve curve;
  Outcome outcome = Outcome::found;
  std::vector<int> undetermined;  ///< The terms that an outcome other than `found` is about.
  bool searched = false;
  bool startFailed = false;
  bool fromStart = false;
  std::optional<double> delta;
  std::vector<int> atBound;            ///< These terms are not counted in `rank`.
  std::optional<RowErrors> rowErrors;  ///< Only under a noise model. `rss` is then chi-squared.
  std::optional<Alternative> alternative;
  std::vector<SeriesResult> series;
};

/// With `searchForLower`, a fit from a start is followed by a search for its `alternative`.
Fit fit(const Data& data, const Model& model = {}, const Progress& progress = {},
        bool searchForLower = false);

/// How well a fitted curve does on any data.
struct Score {
  std::optional<double> mse;
  std::optional<double> rSquared;  ///< Around the mean, as in scikit-learn.
  bool perfect = false;
  bool constantY = false;
};

Score score(const Curve& curve, const Data& data);

/// The curve's value at each row of `x`, with a column for each column of `mixes`.
/// It is NaN where a formula is undefined.
Matrix curves(const Curve& curve, const Data& x, const Matrix& mixes);

/// The same, but throws "undefinedRow" there. A series that failed is still NaN.
Matrix predict(const Curve& curve, const Data& x, const Matrix& mixes);

}  // namespace lsq
