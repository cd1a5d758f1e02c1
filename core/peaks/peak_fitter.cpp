#include "peaks/peak_fitter.hpp"

#include <algorithm>
#include <array>

#include "nonlinear/levenberg_marquardt.hpp"

namespace lsq {

PeakFitter::PeakFitter(const Spectrum& spectrum, const PeakLayout& layout, const Progress& progress)
    : spectrum_(&spectrum), layout_(layout), progress_(&progress) {}

Bounds PeakFitter::bounds(int count) const {
  Bounds bounds = Bounds::unlimited(layout_.first(count));
  for (int peak = 0; peak < count; ++peak) {
    double* lows = &bounds.lows[layout_.first(peak)];
    double* highs = &bounds.highs[layout_.first(peak)];
    if (sign != 0) (sign > 0 ? lows : highs)[PeakLayout::height] = 0;
    lows[PeakLayout::centre] = spectrum_->low;
    highs[PeakLayout::centre] = spectrum_->high;
    lows[PeakLayout::width] = spectrum_->spacing;
    highs[PeakLayout::width] = 2 * (spectrum_->high - spectrum_->low);
    if (layout_.shape != PeakShape::pseudoVoigt) continue;
    lows[PeakLayout::share] = 0;
    highs[PeakLayout::share] = 1;
  }
  return bounds;
}

PeakPredictor PeakFitter::predictorFor(const Vector& parameters) const {
  return {layout_, bounds(layout_.count(parameters))};
}

PeakScan PeakFitter::scan(const Vector& parameters) const {
  return {*spectrum_, predictorFor(parameters), parameters, layout_, sign};
}

Vector PeakFitter::added(const Vector& parameters, const Placement& peak) const {
  const std::array<double, 4> own{0, peak.centre, peak.width, layout_.firstShare()};
  Vector more(parameters.size() + layout_.perPeak());
  std::copy_n(own.data(), layout_.perPeak(),
              std::copy_n(parameters.data(), parameters.size(), more.data()));
  return more;
}

Vector PeakFitter::removed(const Vector& parameters, int peak) const {
  Vector fewer(parameters.size() - layout_.perPeak());
  for (Index j = 0; j < fewer.size(); ++j)
    fewer[j] = parameters[j < layout_.first(peak) ? j : j + layout_.perPeak()];
  return fewer;
}

Candidate PeakFitter::descend(const PeakPredictor& predictor, const Vector& start, int iterations,
                              double tolerance) const {
  Residuals residuals(predictor, spectrum_->rows, *progress_);
  residuals.done = done;
  return levenbergMarquardt(residuals, start, iterations, tolerance);
}

Candidate PeakFitter::refit(const Vector& start, double tolerance) const {
  // The tighter the tolerance, the more patience it deserves.
  const int iterations = static_cast<int>(-5 * std::log10(tolerance));
  return descend(predictorFor(start), start, iterations, tolerance);
}

Candidate PeakFitter::startAt(const Vector& centres) const {
  Vector parameters = Vector::Zero(layout_.baselineTerms);
  if (centres.size() == 0) return refit(parameters);
  // Each width starts below the distance to the next peak, so that none swallows its neighbour.
  PeakScan widths = scan(parameters);
  for (Index k = 0; k < centres.size(); ++k) {
    Placement peak = widths.at(centres[k]);
    for (Index other = 0; other < centres.size(); ++other) {
      const double distance = std::abs(centres[other] - centres[k]);
      if (distance > 0) peak.width = std::min(peak.width, distance);
    }
    parameters = added(parameters, peak);
  }
  // The centres are held until the widths have settled, for the same reason.
  Bounds held = bounds(layout_.count(parameters));
  for (int peak = 0; peak < centres.size(); ++peak) {
    const int j = layout_.first(peak) + PeakLayout::centre;
    held.lows[j] = held.highs[j] = centres[peak];
  }
  Candidate fit = refit(descend({layout_, std::move(held)}, parameters, 30, 1e-4).parameters);
  // A peak of no height has no centre or width either, so it is placed afresh.
  for (int peak = layout_.count(parameters) - 1; peak >= 0; --peak) {
    if (fit.parameters[layout_.first(peak)] == 0) fit = withAnother(without(fit, peak));
  }
  return fit;
}

Candidate PeakFitter::withAnother(const Candidate& fit) const {
  return refit(added(fit.parameters, scan(fit.parameters).anywhere()), 1e-3);
}

Candidate PeakFitter::without(const Candidate& fit, int peak) const {
  return refit(removed(fit.parameters, peak));
}

Candidate PeakFitter::heightsWithout(const Candidate& fit, int peak) const {
  const Vector others = removed(fit.parameters, peak);
  return descend(predictorFor(others), others, 0, 0);
}

Candidate PeakFitter::withoutWeakest(const Candidate& fit, int first) const {
  int weakest = first;
  double lowest = infinity;
  for (int peak = first; peak < layout_.count(fit.parameters); ++peak) {
    const double rss = heightsWithout(fit, peak).rss;
    if (rss >= lowest) continue;
    lowest = rss;
    weakest = peak;
  }
  return without(fit, weakest);
}

bool PeakFitter::overshoots(const Candidate& fit) const {
  const Vector& y = spectrum_->rows.y;
  const auto [low, high] = std::minmax_element(y.data(), y.data() + y.size());
  for (int peak = 0; peak < layout_.count(fit.parameters); ++peak) {
    if (std::abs(fit.parameters[layout_.first(peak)]) > 2 * (*high - *low)) return true;
  }
  return false;
}

Vector PeakFitter::residuals(const Candidate& fit) const {
  const Rows& rows = spectrum_->rows;
  Vector left = residualsAt(predictorFor(fit.parameters), rows, fit.parameters);
  for (Index i = 0; i < rows.size(); ++i) left[i] *= std::sqrt(rows.weights[i]);
  return left;
}

}  // namespace lsq
