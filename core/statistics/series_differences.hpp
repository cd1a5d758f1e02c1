#pragma once

#include "fit/series_fit.hpp"
#include "statistics/inference.hpp"
#include "statistics/propagation.hpp"

namespace lsq {

/// The rows on which a fit's parameters are tested, and what a rise in their loss is measured by.
struct DifferenceTest {
  const Rows* rows;
  const Noise* noise;
  double lowest;    ///< The loss of the fit.
  double variance;  ///< Of a row of weight 1.
  double freedom;   ///< Of that variance. It is infinite with known errors.
};

/// For each parameter that is free in every series, the extra-sum-of-squares test against sharing
/// it: F = (rise in the loss / (series - 1)) / variance. With known errors the rise is chi-squared.
std::vector<Difference> testDifferences(const SeriesFit& fit, const DifferenceTest& test,
                                        const Progress& progress);

/// With exactly two series, chooses for each of `result.differences` between the ratio of the
/// second to the first and their difference, and returns those quantities.
std::vector<Quantity> chooseContrasts(const SeriesFit& fit, Inference& result);

/// Moves the last quantities of `result`, which are those contrasts, into its differences. Where
/// there was no profile, a ratio's interval is taken on the log scale.
void collectContrasts(std::size_t count, bool wereProfiled, double critical, Inference& result);

}  // namespace lsq
