#include "noise/x_shifts.hpp"

#include <algorithm>
#include <utility>

namespace lsq {
namespace {

/// The curve's value, slope and second derivative at one x.
struct LocalCurve {
  double value;
  double slope;
  double bend;
};

/// The curve at each row and a small step to either side. Differences serve every predictor alike,
/// and over a thousandth of the error in x they are accurate to about 8 digits.
class FiniteDifferences {
 public:
  FiniteDifferences(const Predictor& predictor, Matrix x, const Vector& parameters,
                    const double* xDeviations)
      : steps_(x.rows()), values_(predictor.values(x, parameters)) {
    for (Index i = 0; i < x.rows(); ++i) {
      const double step = std::max(1e-3 * xDeviations[i], 1e-12 * std::abs(x(i, 0)));
      // A power of two adds to x exactly.
      steps_[i] = xDeviations[i] > 0 ? std::ldexp(1.0, std::ilogb(step)) : 0;
      x(i, 0) += steps_[i];
    }
    above_ = predictor.values(x, parameters);
    for (Index i = 0; i < x.rows(); ++i) x(i, 0) -= 2 * steps_[i];
    below_ = predictor.values(x, parameters);
  }

  /// At the edge of where the curve is defined, the difference is one-sided.
  [[nodiscard]] LocalCurve at(Index i) const {
    const double up = (above_[i] - values_[i]) / steps_[i];
    const double down = (values_[i] - below_[i]) / steps_[i];
    if (std::isfinite(up + down))
      return {.value = values_[i], .slope = (up + down) / 2, .bend = (up - down) / steps_[i]};
    return {
        .value = values_[i], .slope = ifFinite(up).value_or(ifFinite(down).value_or(0)), .bend = 0};
  }

 private:
  Vector steps_;
  Vector values_;
  Vector above_;
  Vector below_;
};

/// Newton's method on one row's shift in x. A step that raises the loss is halved.
struct ShiftSearch {
  double shift = 0;
  double loss = infinity;
  double slope = 0;
  double step = 0;
  double promised = 0;  ///< The fall in the loss that is expected of `step`.
  /// Whether the curve bends so much within one error in x that it may come closer elsewhere.
  bool isSharplyBent = false;

  void update(double trial, const NoiseModel::Term& term, const LocalCurve& curve, double sigma) {
    const double distance = trial / sigma;
    const double total = term.loss + distance * distance;
    if (!(total <= loss * (1 + 1e-12) + 1e-12)) {
      step /= 2;
      promised /= 4;
      return;
    }
    // These are in units of sigma.
    const double steepness = curve.slope * sigma / term.scale;
    const double downhill = term.residual * steepness - distance;
    const double gaussNewton = 1 + steepness * steepness;
    const double bend = curve.bend * sigma * sigma / term.scale;
    const double newton = gaussNewton - term.residual * bend;
    const double length = downhill / std::max(newton, gaussNewton / 4);
    *this = {.shift = trial,
             .loss = total,
             .slope = curve.slope,
             .step = sigma * length,
             .promised = downhill * length,
             .isSharplyBent = std::abs(bend) > 0.1 * std::sqrt(gaussNewton)};
  }
};

using ShiftSearches = std::vector<ShiftSearch>;

struct ShiftProblem {
  const Predictor& predictor;
  const Vector& parameters;
  const Rows& rows;
  const NoiseModel& noise;
  const Vector& sigmas;

  /// Takes every row to the minimum that its search starts near. A block of rows moves in step, so
  /// that the curve is evaluated at all of them at once, and a slow row delays only its own block.
  void descend(ShiftSearches& searches) const {
    constexpr Index blockRows = 512;
    for (Index first = 0; first < rows.size(); first += blockRows)
      descendBlock(searches, first, std::min(blockRows, rows.size() - first));
  }

  void descendBlock(ShiftSearches& searches, Index first, Index count) const {
    Matrix x = rows.x.middleRows(first, count);
    for (Index k = 0; k < count; ++k) x(k, 0) += searches[first + k].shift;
    bool moving = true;
    for (int iteration = 0; moving && iteration < 40; ++iteration) {
      const FiniteDifferences curve(predictor, x, parameters, &sigmas[first]);
      moving = false;
      for (Index k = 0; k < count; ++k) {
        const Index i = first + k;
        if (sigmas[i] == 0) continue;
        ShiftSearch& search = searches[i];
        const LocalCurve local = curve.at(k);
        const double tried = x(k, 0);
        search.update(tried - rows.x(i, 0), noise.at(rows.y[i], local.value, rows.weights[i]),
                      local, sigmas[i]);
        x(k, 0) = rows.x(i, 0) + (search.shift + search.step);
        moving = moving || (search.promised > 1e-16 * (1 + search.loss) && x(k, 0) != tried);
      }
    }
  }

  /// Follows the curve in straight pieces for three errors to either side of each row. Where a
  /// piece comes closer than the row's minimum, the row starts again from there. Says whether any
  /// does.
  bool restartWhereCloser(ShiftSearches& searches) const {
    constexpr double piece = 0.75;
    Matrix x = rows.x;
    Vector before = Vector::Constant(rows.size(), noValue);
    Vector lowest(rows.size());
    for (Index i = 0; i < rows.size(); ++i) lowest[i] = 0.9 * searches[i].loss - 0.1;
    bool found = false;
    for (int k = -4; k <= 4; ++k) {
      for (Index i = 0; i < rows.size(); ++i) x(i, 0) = rows.x(i, 0) + k * piece * sigmas[i];
      const Vector values = predictor.values(x, parameters);
      for (Index i = 0; i < rows.size(); ++i) {
        // In units of the errors, the piece ends at (k piece, miss) and the row is at the origin.
        const NoiseModel::Term term = noise.at(rows.y[i], values[i], rows.weights[i]);
        const double miss = std::copysign(std::sqrt(term.loss), term.residual);
        const double rise = miss - std::exchange(before[i], miss);
        const double back =
            std::clamp((k * piece * piece + miss * rise) / (piece * piece + rise * rise), 0.0, 1.0);
        const double across = (k - back) * piece;
        const double loss = across * across + (miss - back * rise) * (miss - back * rise);
        const bool isCloser = sigmas[i] > 0 && loss < lowest[i];
        if (!isCloser) continue;
        lowest[i] = loss;
        searches[i] = {.shift = across * sigmas[i]};
        found = true;
      }
    }
    return found;
  }
};

}  // namespace

ShiftedRows shiftRows(const Predictor& predictor, const Vector& parameters, const Rows& rows,
                      const NoiseModel& noise, const Vector& xDeviations) {
  ShiftedRows result{.x = rows.x, .slopes = Vector::Zero(rows.size())};
  if (xDeviations.size() == 0) return result;
  const ShiftProblem problem{.predictor = predictor,
                             .parameters = parameters,
                             .rows = rows,
                             .noise = noise,
                             .sigmas = xDeviations};
  ShiftSearches nearest(rows.size());
  problem.descend(nearest);
  ShiftSearches further = nearest;
  if (std::ranges::any_of(nearest, &ShiftSearch::isSharplyBent) &&
      problem.restartWhereCloser(further))
    problem.descend(further);
  for (Index i = 0; i < rows.size(); ++i) {
    const ShiftSearch& best = further[i].loss < nearest[i].loss ? further[i] : nearest[i];
    result.x(i, 0) += best.shift;
    result.slopes[i] = best.slope;
  }
  return result;
}

}  // namespace lsq
