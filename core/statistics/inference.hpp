#pragma once

#include <optional>
#include <string>

#include "linear/structure.hpp"
#include "model/outcome.hpp"
#include "series/series_result.hpp"
#include "statistics/diagnostics.hpp"
#include "statistics/interval.hpp"

namespace lsq {

/// A function of the coefficients.
struct Inferred {
  double value = noValue;
  double error = noValue;
  Interval interval;
};

/// Whether a parameter differs between series.
struct Difference {
  int parameter = 0;
  int degreesOfFreedom = 0;     ///< One less than the series.
  Vector coefficients;          ///< Of the fit with that parameter shared.
  double fValue = noValue;      ///< This where the size of the errors comes from the scatter,
  double chiSquared = noValue;  ///< and this where it is known.
  double p = noValue;
  /// With two series: the second's value over the first's if `isRatio`, and otherwise less it.
  bool isRatio = false;
  Inferred contrast;
};

/// How the scatter about the curve compares with the error bars, by the chance p of so large a
/// chi^2.
enum class Agreement : std::uint8_t {
  untested,  ///< There are no error bars, or no degrees of freedom.
  far,       ///< p < 0.01: the error bars are too small, or the shape is wrong.
  doubtful,  ///< p < 0.05
  agrees,
  close,  ///< p > 0.99: the error bars are too large.
};

Agreement agreementOf(double chiSquaredP);

/// Weighted squares. `total` is about the mean or, for a polynomial without an intercept, about 0.
/// `explained` is total - residual, so that R^2 = explained / total for any fit.
struct SumsOfSquares {
  double explained = noValue;
  double residual = noValue;
  double total = noValue;
};

/// With s^2 = RSS / (rows - rank), or 1 for known errors, the coefficients have covariance
/// s^2 (X'UX)^-1. If there is an obstacle the vectors are empty. NaN marks an entry with no value.
struct Inference {
  Obstacle obstacle = Obstacle::none;
  /// `outcome` and `undetermined` apply to formulas, and mean what they do in Fit.
  Outcome outcome = Outcome::found;
  std::vector<int> undetermined;
  /// The terms that are at a bound. They have no standard error, and for the others they are fixed.
  std::vector<int> atBound;
  int degreesOfFreedom = 0;
  Vector coefficients;
  SumsOfSquares sumsOfSquares;  ///< Like the coefficients, these are given despite an obstacle.
  Vector standardErrors;
  Matrix covariance;
  Vector tValues;
  Vector pValues;
  std::vector<Interval> intervals;
  bool sandwich = false;        ///< The loss is robust, so the covariance is a sandwich estimate.
  bool profiled = false;        ///< The intervals come from the profile of the loss.
  bool profileSkipped = false;  ///< An interval needs a profile, but the options turned it off.
  std::optional<double> residualStd;
  std::optional<double> adjustedRSquared;
  std::optional<double> correlation;  ///< Pearson's r, for a least squares line with nothing fixed.
  /// Only with known errors: the weighted RSS, and the chance of one so large.
  std::optional<double> chiSquared;
  std::optional<double> chiSquaredP;
  Agreement agreement = Agreement::untested;
  /// The test against a constant or, for a polynomial without one, against 0.
  std::optional<double> fValue;
  std::optional<double> fP;

  /// At each row of `at`: the fitted value, its standard error, and the half-widths for the mean
  /// and for a new point. That has weight 1 or, with known errors, their median.
  Vector fitted;
  Vector fittedErrors;
  Vector confidenceMargins;
  Vector predictionMargins;

  /// For each row of the data: h = u x'(X'UX)^-1 x, Cook's distance and the studentized residual.
  Vector leverage;
  Vector cooksDistance;
  Vector studentizedResiduals;
  /// The rows that move the coefficients by about their own uncertainty (Cook's distance above
  /// 0.5), and those without which the coefficients are not determined (leverage 1).
  std::vector<int> influential;
  /// For each term of a polynomial, 1 / (1 - R^2) of that term fitted by the other free terms.
  Vector varianceInflation;

  std::vector<Inferred> quantities;
  /// Inverse predictions: for each y, a column (x, standard error, 1 if beyond the data) for every
  /// x that gives it.
  std::vector<Matrix> readings;
  std::vector<int> truncatedReadings;      ///< The ys with more answers than are listed.
  std::vector<Interval> readingIntervals;  ///< One for each column of `readings`, in turn.
  std::optional<Diagnostics> diagnostics;

  /// With several series, `readings` has all the ys for each of them in turn.
  std::vector<SeriesResult> series;
  std::vector<Difference> differences;
};

struct InferenceOptions {
  double level = 0.95;
  bool influence = true;  ///< Leverage and Cook's distance cost a second pass over the rows.
  /// The weights are 1 / variance, and not just in proportion to it.
  bool knownErrors = false;
  bool profile = true;       ///< Profiles cost several fits for each coefficient and quantity.
  bool diagnostics = false;  ///< Diagnostics hold every row in memory.
  bool differences = true;   ///< Between series. Each costs a fit with that parameter shared.
  std::vector<std::string> quantities;  ///< Formulas of the coefficients.
  Vector readings;                      ///< Values of y to find x for.
  Vector replicates;  ///< How many measurements each of those is the mean of. Empty means one each.
};

Inference infer(const Data& data, const Model& model = {}, const InferenceOptions& options = {},
                const Data* at = nullptr, const Progress& progress = {});

}  // namespace lsq
