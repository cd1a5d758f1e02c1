#include "nonlinear/levenberg_marquardt.hpp"

#include <algorithm>

namespace lsq {
namespace {

/// The most that a step changes any parameter, as a share of it.
double largestShare(const Vector& step, const Vector& parameters, std::span<const int> which) {
  double largest = 0;
  for (Index k = 0; k < step.size(); ++k)
    largest = std::max(largest, std::abs(step[k] / parameters[which[k]]));
  return largest;
}

}  // namespace

DampedStep::DampedStep(const Factor& factor, Index first, const Vector& scales, double damping) {
  const Index size = factor.size() - first;
  Matrix stacked = Matrix::Zero(2 * size, size + 1);
  for (Index j = 0; j <= size; ++j) {
    for (Index i = 0; i < size; ++i)
      stacked(i, j) =
          factor.upper(first + i, first + j) * (j < size ? factor.lengths[first + j] : 1);
    if (j < size) stacked(size + j, j) = std::sqrt(damping) * scales[j];
  }
  const Factor damped = orthogonalize(stacked);
  step = damped.solve();
  promised = damped.explained() + stacked.col(size).tail(size).squaredNorm();
}

Candidate levenbergMarquardt(Residuals& residuals, const Vector& start, int iterations,
                             double tolerance) {
  return levenbergMarquardt(residuals, residuals.project(start), iterations, tolerance);
}

Candidate levenbergMarquardt(Residuals& residuals, Candidate best, int iterations,
                             double tolerance) {
  const std::span<const int> nonlinear = residuals.nonlinear();
  const Index first = std::ssize(residuals.linear());
  Vector scales = Vector::Zero(std::ssize(nonlinear));
  double damping = 1e-3;
  for (int k = 0; k < iterations && !nonlinear.empty() && best.rss < infinity; ++k) {
    const Linearization here = residuals.linearizeForStep(best.parameters);
    const double enough = std::max(tolerance * best.rss, here.rssRounding());
    if (here.rss == infinity || here.explained(first) <= enough) break;
    // Each parameter is damped by the largest effect that it has had so far, which keeps it from
    // jumping onto a plateau (Moré, 1978).
    for (Index j = 0; j < scales.size(); ++j) {
      const double share = here.upper.col(first + j).tail(scales.size()).norm();
      scales[j] = std::max(scales[j], share * here.lengths[first + j]);
    }
    for (int failures = 0;; ++failures) {
      const DampedStep damped(here, first, scales, damping);
      Candidate trial = residuals.project(moved(best.parameters, nonlinear, damped.step));
      const double gainRatio = (best.rss - trial.rss) / damped.promised;
      if (gainRatio > 0) {
        if (gainRatio > 0.6) damping = std::max(damping / 10, 1e-40);
        if (gainRatio < 0.25) damping *= 3;
        best = std::move(trial);
        break;
      }
      if (failures > 12 || (failures > 0 && damped.promised <= enough)) return best;
      damping *= 4 << failures;
    }
  }
  return best;
}

Candidate refine(Residuals& residuals, const Vector& start, int iterations) {
  const std::span<const int> free = residuals.free();
  Candidate best{.parameters = start};
  Linearization here = residuals.linearizeForStep(best.parameters);
  double share = 1;
  double shrinking = 1;  // The ratio of the lengths of the last two steps.
  for (int k = 0; k < iterations && share > 0.2 && here.rss < infinity; ++k) {
    const double left = std::sqrt(here.explained());
    const Vector step = here.solve();
    Vector trial = residuals.bounds.clamp(moved(best.parameters, free, step, share));
    const bool isLast = share == 1 && shrinking < 0.3 && here.explained() < 1e-14 * here.rss &&
                        largestShare(step, trial, free) * shrinking < 1e-11;
    if (isLast) best.parameters = trial;
    if (isLast || left <= 1e-12 * std::sqrt(here.rss) + here.rounding / 100) {
      best.atMinimum = here;
      break;
    }
    Linearization there = residuals.linearizeForStep(trial);
    // Far from the minimum, a step must bring most of the fall that it promised. Near the minimum,
    // rounding hides that fall, so the step need only do no harm.
    const bool closeIn = here.explained() < 1e-8 * here.rss + 4 * here.rssRounding();
    const double fall = closeIn ? -here.rssRounding() : 0.7 * share * here.explained();
    const double next = std::sqrt(there.explained()) / left;
    if (there.rss <= here.rss - fall && there.rank() == here.rank() && next < 0.98) {
      best.parameters = std::move(trial);
      here = std::move(there);
      shrinking = next;
    } else {
      share = closeIn && left > here.rounding ? share / 2 : 0;
    }
  }
  best.rss = here.rss;
  return best;
}

Candidate minimize(Residuals& residuals, const Vector& start) {
  Candidate first = residuals.project(start);
  if (first.rss == infinity) return first;
  Candidate quick = refine(residuals, first.parameters, 30);
  if (quick.atMinimum) return quick;
  return refine(residuals, levenbergMarquardt(residuals, quick.parameters, 400, 0).parameters, 200);
}

}  // namespace lsq
