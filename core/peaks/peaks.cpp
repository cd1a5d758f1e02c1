#include "peaks/peaks.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "peaks/peak_criterion.hpp"
#include "peaks/peak_fitter.hpp"

namespace lsq {
namespace {

/// The search for peaks of one sign. It reports its progress within a share of the whole job.
class PeakSearch {
 public:
  PeakSearch(PeakFitter& fitter, const PeakCriterion& criterion, const PeakLayout& layout,
             const PeakOptions& options, double share)
      : fitter_(&fitter),
        criterion_(&criterion),
        layout_(layout),
        given_(static_cast<int>(options.centres.size())),
        isAutomatic_(!options.count),
        end_(fitter.done + share),
        fit_(fitter.startAt(options.centres)) {}

  /// Returns whether there are plainly more peaks than may be fitted. None is then tested, since
  /// those that are left would be taken for noise.
  bool run(int most) {
    grow(most);
    const Vector left = fitter_->residuals(fit_);
    const bool isCrowded =
        isAutomatic_ && count() == limits::peaks && holdsPeaks(left, fitter_->sign);
    if (isCrowded) isAutomatic_ = false;
    // The fit with the most peaks has absorbed some of the noise's autocorrelation, but not all.
    mostCorrelation_ = std::min(0.9, autocorrelation(left) + 0.4);
    prune(false);
    improve();
    prune(false);
    return isCrowded;
  }

  /// The parameters, with no unresolved peak, and as near the minimum as the RSS can tell.
  Vector finish() {
    prune(true);
    return fitter_->refit(fit_.parameters, 1e-12).parameters;
  }

  [[nodiscard]] const Candidate& fit() const { return fit_; }

 private:
  [[nodiscard]] int count() const { return layout_.count(fit_.parameters); }

  /// The number of steps is not known, so each takes a part of what is left.
  void advance() { fitter_->done += (end_ - fitter_->done) / 16; }

  /// Adds peaks until there are `most` or, if the count is left to the data, until none is left.
  void grow(int most) {
    while (count() < most) {
      advance();
      Candidate more = fitter_->withAnother(fit_);
      if (isAutomatic_ && !criterion_->isPromising(fit_.rss, fitter_->residuals(more), count() + 1))
        break;
      fit_ = std::move(more);
    }
    fit_ = fitter_->refit(fit_.parameters);
  }

  /// An early peak may have covered two, or gone astray. So one peak is added and the weakest is
  /// removed, or the reverse, or two are, for as long as that lowers the RSS.
  void improve() {
    const PeakFitter& fitter = *fitter_;
    for (int round = 0; round < 2 * (count() - given_) && fit_.rss > criterion_->rounding();
         ++round) {
      advance();
      const double enough = 0.999 * fit_.rss;
      const Candidate more = fitter.withAnother(fit_);
      Candidate trial = fitter.withoutWeakest(more, given_);
      if (trial.rss >= enough) trial = fitter.withAnother(fitter.withoutWeakest(fit_, given_));
      if (trial.rss >= enough)
        trial =
            fitter.withoutWeakest(fitter.withoutWeakest(fitter.withAnother(more), given_), given_);
      if (trial.rss >= enough) break;
      fit_ = fitter.refit(trial.parameters);
    }
  }

  /// The fit without a peak that is not significant, if there is one.
  [[nodiscard]] std::optional<Candidate> withoutNoise() const {
    const Vector with = fitter_->residuals(fit_);
    const auto isMissed = [&](const Candidate& fewer) {
      return criterion_->isSignificant(fitter_->residuals(fewer), with, count(), mostCorrelation_);
    };
    Candidate fewer = fitter_->withoutWeakest(fit_, given_);
    if (!isMissed(fewer)) return fewer;
    for (int peak = given_; peak < count(); ++peak) {
      if (!isMissed(fitter_->heightsWithout(fit_, peak))) return fitter_->without(fit_, peak);
    }
    return std::nullopt;
  }

  /// If the count is left to the data, removes the peaks that are not significant and, if asked,
  /// those that are not resolved.
  void prune(bool unresolvedToo) {
    while (isAutomatic_ && count() > given_) {
      advance();
      const int part = unresolvedToo ? criterion_->unresolvedPeak(fit_.parameters, given_) : -1;
      std::optional<Candidate> fewer = part < 0 ? withoutNoise() : fitter_->without(fit_, part);
      if (!fewer) return;
      fit_ = std::move(*fewer);
    }
  }

  PeakFitter* fitter_;
  const PeakCriterion* criterion_;
  PeakLayout layout_;
  int given_;
  bool isAutomatic_;
  double end_;
  double mostCorrelation_ = 0;
  Candidate fit_;
};

/// A peak's top bends more sharply than its feet do, which skews the second differences. The search
/// with the right sign is the quicker and limits the other's, so this guess only saves time.
int likelierSign(const Vector& y) {
  const Index lag = 1 + y.size() / 60;
  Vector bends(y.size() - 2 * lag);
  for (Index i = 0; i < bends.size(); ++i) bends[i] = 2 * y[i + lag] - y[i] - y[i + 2 * lag];
  return skewness(bends) < 0 ? -1 : 1;
}

/// The signs to search with, where 0 is either. Free signs can cover one peak by a peak and a dip,
/// so the searches with one sign are made for them too.
std::vector<int> signsToTry(PeakSign sign, int likelier) {
  if (sign == PeakSign::positive) return {1};
  if (sign == PeakSign::negative) return {-1};
  if (sign == PeakSign::same) return {likelier, -likelier};
  return {likelier, -likelier, 0};
}

/// By the Bayesian information criterion. More peaks can follow noise of autocorrelation rho, so a
/// parameter costs no less than Akaike's 2, times (1 + rho) / (1 - rho).
bool isBetter(const PeakFitter& fitter, const PeakCriterion& criterion, const Candidate& a,
              const Candidate& b) {
  // Many dips that cut a raised baseline down to the data can imitate a few peaks, and the reverse.
  const Candidate& larger = a.parameters.size() > b.parameters.size() ? a : b;
  const Candidate& smaller = &larger == &a ? b : a;
  const bool isImitation = larger.parameters.size() > smaller.parameters.size() &&
                           fitter.overshoots(larger) && !fitter.overshoots(smaller) &&
                           smaller.rss < 10 * larger.rss;
  if (isImitation) return &smaller == &a;
  const Vector left = fitter.residuals(a.rss < b.rss ? a : b);
  const double rho = std::min(autocorrelation(left), 0.9);
  const auto rows = static_cast<double>(left.size());
  const double ratio = (a.rss + criterion.rounding()) / (b.rss + criterion.rounding());
  const auto extra = static_cast<double>(a.parameters.size() - b.parameters.size());
  return rows * std::log(ratio) + extra * std::max(std::log(rows), 2 * (1 + rho) / (1 - rho)) < 0;
}

/// 0 if the data are near it, and otherwise a round number among them.
double originOf(const Spectrum& spectrum) {
  const double range = spectrum.high - spectrum.low;
  if (std::min(std::abs(spectrum.low), std::abs(spectrum.high)) <= range) return 0;
  const double step = std::pow(10.0, std::floor(std::log10(range / 2)));
  return step * std::round((spectrum.low + range / 2) / step);
}

Vector sortedByCentre(const PeakLayout& layout, Vector parameters) {
  const auto peakAt = [&](int peak) { return parameters.data() + layout.first(peak); };
  for (int next = 1; next < layout.count(parameters); ++next) {
    for (int k = next; k > 0 && peakAt(k)[PeakLayout::centre] < peakAt(k - 1)[PeakLayout::centre];
         --k)
      std::swap_ranges(peakAt(k - 1), peakAt(k), peakAt(k));
  }
  return parameters;
}

/// The most peaks that leave a degree of freedom. Throws if more than that are asked for.
int mostPeaks(const Spectrum& spectrum, const PeakLayout& layout, const PeakOptions& options) {
  const int asked = options.count.value_or(static_cast<int>(options.centres.size()));
  requireWithinLimit("peaks", asked, limits::peaks);
  requireRange("count", asked, options.centres.size(), limits::peaks);
  requireWithinLimit("termCells", static_cast<double>(spectrum.measured) * layout.first(asked),
                     limits::cells);
  const int needed = layout.first(std::max(asked, 1)) + 1;
  if (spectrum.measured < needed) throw Error("peaksNeedPoints", "x", spectrum.measured, needed);
  for (const double centre : options.centres)
    requireRange("centres", centre, spectrum.low, spectrum.high);
  const Index room = (spectrum.measured - 1 - layout.baselineTerms) / layout.perPeak();
  return options.count.value_or(static_cast<int>(std::min<Index>(room, limits::peaks)));
}

}  // namespace

FoundPeaks findPeaks(const Data& data, const PeakOptions& options, const Progress& progress) {
  if (data.inputs() != 1) throw Error("needsOneInput", "peaks");
  requireRange("baseline", options.baseline, 0, limits::baselineDegree);
  const Spectrum spectrum(data, options.robust);
  const PeakLayout layout{
      .shape = options.shape, .baselineTerms = options.baseline + 1, .origin = originOf(spectrum)};
  int most = mostPeaks(spectrum, layout, options);
  const PeakCriterion criterion(spectrum, layout);

  const auto rows = static_cast<double>(spectrum.rows.size());
  PeakFitter fitter(spectrum, layout, progress);
  const std::vector<int> signs = signsToTry(options.sign, likelierSign(spectrum.rows.y));
  std::vector<PeakSearch> searches;
  std::size_t best = 0;
  for (std::size_t k = 0; k < signs.size(); ++k) {
    fitter.sign = signs[k];
    searches.emplace_back(fitter, criterion, layout, options,
                          1 / static_cast<double>(signs.size()));
    if (searches[k].run(most)) {
      best = k;
      break;
    }
    const Candidate& fit = searches[k].fit();
    if (isBetter(fitter, criterion, fit, searches[best].fit())) best = k;
    // Once only noise is left, another sign can do better only with fewer peaks.
    if (!options.count && autocorrelation(fitter.residuals(fit)) * std::sqrt(rows) < 2)
      most = std::min(most, layout.count(fit.parameters) + 2);
  }
  fitter.sign = options.sign == PeakSign::free ? 0 : signs[best];
  const Vector parameters = searches[best].finish();
  const int count = layout.count(parameters);
  return {.count = count,
          .parameters = sortedByCentre(layout, parameters),
          .bounds = fitter.bounds(count),
          .origin = layout.origin,
          .atLimit = !options.count && count == limits::peaks};
}

}  // namespace lsq
