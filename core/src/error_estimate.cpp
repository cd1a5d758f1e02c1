#include "lsq/error_estimate.hpp"

#include <algorithm>

#include "lsq/triangular.hpp"

namespace lsq {

double estimateError(const Basis& basis, const Summary& summary) {
  const Index size = basis.size();
  const WideMatrix& factor = summary.factor;
  // The recurrence for T_k adds a rounding error at each degree.
  const double gamma = (3 + basis.model().degree / 2.0) * epsilon;

  Vector lengths(size + 1);
  for (Index j = 0; j <= size; ++j) {
    // Squares this small have lost digits to underflow.
    if (!std::isfinite(factor(j, j).hi) || factor(j, j).hi < 1e-100) return infinity;
    lengths[j] = length(columnOf(factor, j)).hi;
    if (j < size) lengths[j] = std::max(lengths[j], factor(0, 0).hi);
  }

  // The inverse's last column is (-b, 1) over the root of the RSS.
  const WideMatrix inverse = invertUpper(factor);
  const auto spread = [&](const WideVector& combination) {
    double squares = 0;
    for (Index j = 0; j < combination.size(); ++j) {
      const double term = combination[j].hi * lengths[j];
      squares += term * term;
    }
    return std::sqrt(squares);
  };
  double worst = 0;
  const auto consider = [&](double error) {
    worst = std::isnan(error) ? infinity : std::max(worst, error);
  };
  for (Index j = 0; j <= size; ++j) {
    const double cancellation = spread(columnOf(inverse, j));
    consider(4 * gamma * cancellation * cancellation);
  }

  WideVector target = columnOf(factor, size);
  target.conservativeResize(size);
  WideVector centred = solveUpper(factor, target);
  const double solutionSpread = spread(columnOf(inverse, size)) * factor(size, size).hi;
  if (basis.model().fitIntercept) centred[0] += basis.scaling().y.centre;
  const WideMatrix toTerms = basis.toTerms();
  for (Index j = 0; j < size; ++j) {
    const WideVector term = rowOf(toTerms, j);
    const double sensitivity = spread(solveUpper(factor, solveTransposed(factor, term)));
    consider(gamma * sensitivity * solutionSpread / std::abs(dot(term, centred).hi));
  }
  return worst;
}

}  // namespace lsq
