#include "search/global_search.hpp"

#include <algorithm>
#include <utility>

#include "common/error.hpp"
#include "nonlinear/levenberg_marquardt.hpp"
#include "search/canonical_form.hpp"
#include "search/proposals.hpp"
#include "search/rivals.hpp"
#include "search/search_rows.hpp"
#include "search/undefined_rows.hpp"

namespace lsq {
namespace {

/// Multistart with basin hopping. It ends soon once several descents have reached the same minimum
/// and the residuals there look like noise. Otherwise it goes on for much longer.
class GlobalSearch {
 public:
  GlobalSearch(const FormulaPredictor& predictor, Residuals& all, const Vector& fixed,
               std::span<const int> requiredRows)
      : predictor_(&predictor),
        all_(&all),
        rows_(searchedRows(all.rows(), requiredRows)),
        sample_(all.withRows(rows_)),
        centred_(predictor, rows_),
        centredSample_(sample_.withPredictor(centred_.predictor())),
        proposals_(predictor, sample_, all.rows(), fixed),
        hasCorners_(predictor.formula().hasCorners()) {}

  void explore() {
    descendFrom(proposals_.atPeaks(nullptr), true);
    for (int round = 0; !finished(); ++round) {
      descendFrom(proposals_.fresh(2), true);
      if (minima_.items.empty() && (descents_ == 0 || round > 20)) return;
      if (minima_.items.empty() || finished()) continue;
      if (round % 4 == 0 && round < 12) retuneWaves();
      const Index hops = size() == 1 ? 0 : 1 + proposals_.components();
      for (Index hop = 0; hop < hops; ++hop) {
        const std::size_t base = hop % 3 == 1 ? round % minima_.items.size() : 0;
        descendFrom(proposals_.near(minima_.items[base].parameters), false);
      }
    }
  }

  /// The best few minima are taken further, and on all the rows.
  std::vector<Candidate> finish() {
    all_->done = std::max(all_->done, 0.9);
    const bool sampled = rows_.size() < all_->rows().size();
    Residuals centredAll = all_->withPredictor(centred_.predictor());
    Shortlist best(4);
    bool determined = false;
    for (const Candidate& minimum : minima_.items) {
      const double reach = std::max(1.5, lossRatioFor(*predictor_, rows_, similarFit));
      if (!best.items.empty() && minimum.rss > reach * minima_.items[0].rss) break;
      // A sample that all but misses a peak has a level valley. Another point of it is followed
      // only if it is lower on all the rows.
      if (sampled && determined &&
          !areDistinct(sample_, best.items[0].parameters, minimum.parameters) &&
          all_->project(minimum.parameters).rss >= best.items[0].rss)
        continue;
      Candidate end = descend(centredSample_, minimum.parameters, 200, 1e-10);
      if (sampled) end = descend(centredAll, end.parameters, best.items.empty() ? 20 : 4, 1e-8);
      if (hasCorners_ && sampled) end = proposals_.stepOverCorners(*all_, end);
      determined = adjustForRanking(end, *all_, infinity) || determined;
      if (end.rss == infinity) {
        // On the way to a limit, the parameters may have left a double's range.
        end = all_->project(minimum.parameters);
        adjustForRanking(end, *all_, infinity);
      }
      best.offer(std::move(end));
    }
    std::vector<Candidate>& minima = best.items;
    if (minima.empty()) return {};
    const double reach =
        lossRatioFor(*predictor_, all_->rows(),
                     proposals_.waves().all.empty() ? similarFit : 3 * similarFit) *
        minima[0].rss;
    while (minima.back().rss > reach) minima.pop_back();
    for (Candidate& minimum : minima) {
      const Candidate end = minimizeCentred(centred_, *all_, minimum.parameters);
      minimum = end.rss < infinity ? canonicalForm(*predictor_, sample_, *all_, end)
                                   : all_->project(minimum.parameters);
    }
    return std::move(minima);
  }

  /// Rows at which the sample's answer is undefined, such as the lowest x for ln(x - a).
  void addUndefinedRows(std::vector<int>& required) const {
    if (minima_.items.empty()) return;
    const Vector values = predictor_->values(all_->rows().x, minima_.items[0].parameters);
    std::vector<int> undefined;
    for (int i = 0; i < values.size(); ++i) {
      if (!std::isfinite(values[i])) undefined.push_back(i);
    }
    for (std::size_t k = 0; k < undefined.size(); k += undefined.size() / 800 + 1)
      required.push_back(undefined[k]);
    if (!undefined.empty()) required.push_back(undefined.back());
  }

 private:
  [[nodiscard]] Index size() const { return std::ssize(predictor_->nonlinear()); }

  Candidate descend(Residuals& centred, const Vector& start, int iterations,
                    double tolerance) const {
    Candidate end = levenbergMarquardt(centred, centred_.toCentred(start), iterations, tolerance);
    end.parameters = centred_.toOriginal(std::move(end.parameters));
    return end;
  }

  /// Turns an RSS into the figure by which minima are ranked. Returns whether the parameters there
  /// are determined. One that is already above `cutoff` is spared the work.
  bool adjustForRanking(Candidate& end, Residuals& residuals, double cutoff) const {
    // So many fast waves are tried that one may fit by chance, so it has to fit clearly better.
    const double excess = proposals_.waves().excess(end.parameters);
    const double handicap = excess <= 1 + 1e-6 ? 1
                                               : lossRatioFor(*predictor_, residuals.rows(),
                                                              similarFit + 2 * std::log(excess));
    // Fits that are exact to 11 digits count as equal.
    const double floor = 1e-22 * residuals.yNorm() * residuals.yNorm();
    end.rss = (end.rss + floor) * handicap;
    if (!(end.rss < cutoff)) return false;
    // Where huge terms cancel, y is lost in their rounding, and the RSS can seem to be 0.
    const Linearization there = residuals.linearize(end.parameters, 1e-9);
    const double doubt = there.rounding > 1e-9 * residuals.yNorm() ? there.rssRounding() : 0;
    end.rss = there.rss < infinity ? end.rss + doubt * handicap : infinity;
    return there.rank() == there.size() && there.explained() < 1e-4 * there.rss + floor;
  }

  void descendFrom(const std::vector<Candidate>& starts, bool independent) {
    // Finding no start at which the formula is defined must also bring the end nearer.
    if (starts.empty()) ++sinceProgress_;
    for (const Candidate& start : starts) {
      const double lowest = minima_.items.empty() ? infinity : minima_.items[0].rss;
      Candidate end = descend(centredSample_, start.parameters, 30, 1e-7);
      if (hasCorners_ && end.rss < 2 * lowest)
        end =
            descend(centredSample_, proposals_.stepOverCorners(sample_, end).parameters, 30, 1e-7);
      if (end.rss < lowest * 0.999) end = descend(centredSample_, end.parameters, 100, 1e-8);
      const bool determined = adjustForRanking(end, sample_, lowest);
      ++descents_;
      ++sinceProgress_;
      if (end.rss < lowest * (1 - 1e-4)) {
        doubtful_ = !determined || leavesPattern(end);
        arrivals_ = 0;
        if (end.rss < lowest * 0.99) sinceProgress_ = 0;
      }
      if (independent && end.rss < lowest * (1 + 1e-4)) ++arrivals_;
      minima_.offer(std::move(end));
      sample_.done = centredSample_.done = all_->done =
          std::max(all_->done, 0.9 * descents_ / (descents_ + 10.0 * static_cast<double>(size())));
    }
  }

  /// Looks for a wave in what the lowest minimum leaves, and then for one that modulates another.
  void retuneWaves() {
    const std::size_t passes = std::min<std::size_t>(proposals_.waves().all.size(), 2);
    for (std::size_t pass = 0; pass < passes && doubtful_; ++pass) {
      const Vector best = minima_.items[0].parameters;
      proposals_.aimWavesAt(best, pass == 1);
      descendFrom(proposals_.atPeaks(&best), false);
    }
  }

  /// A wrong wave leaves residuals that look like noise, but large ones.
  [[nodiscard]] bool leavesPattern(const Candidate& minimum) const {
    const double total = rows_.totalSquares();
    if (minimum.rss < 1e-16 * total) return false;
    if (!proposals_.waves().all.empty() && minimum.rss > 0.1 * total) return true;
    return rows_.x.cols() > 1 ||
           showsPattern(rows_, residualsAt(*predictor_, rows_, minimum.parameters));
  }

  [[nodiscard]] bool finished() const {
    if (minima_.items.empty()) return false;
    const Index effort = std::min<Index>(size(), 6);
    const Index arrivals = doubtful_ ? 4 + 4 * effort : 2 + effort;
    const Index patience = (doubtful_ ? 24 : 10) * effort / (effort == 1 ? 2 : 1);
    // A descent costs about rows times parameters^2, and the largest formulas get fewer of them.
    const auto free = static_cast<double>(predictor_->free().size());
    const double affordable = 1e8 / (static_cast<double>(rows_.size()) * free * free);
    return arrivals_ >= arrivals || sinceProgress_ >= patience || descents_ > 1000 ||
           sinceProgress_ > std::max(affordable, static_cast<double>(proposals_.components()));
  }

  const FormulaPredictor* predictor_;
  Residuals* all_;
  Rows rows_;  ///< The sample.
  Residuals sample_;
  CentredFormula centred_;
  Residuals centredSample_;
  Proposals proposals_;
  bool hasCorners_;
  Shortlist minima_{4};
  int descents_ = 0;
  int sinceProgress_ = 0;  ///< Descents since the lowest RSS last fell by 1%.
  int arrivals_ = 0;       ///< Descents from unrelated starts that reached the lowest minimum.
  bool doubtful_ = true;   ///< The lowest minimum is degenerate, or leaves a pattern.
};

}  // namespace

std::vector<Candidate> searchMinima(const FormulaPredictor& predictor, Residuals& residuals,
                                    const Vector& fixed) {
  std::vector<int> requiredRows;
  for (int attempt = 0; attempt < 4; ++attempt) {
    GlobalSearch search(predictor, residuals, fixed, requiredRows);
    search.explore();
    std::vector<Candidate> minima = search.finish();
    const std::size_t before = requiredRows.size();
    if (minima.empty()) search.addUndefinedRows(requiredRows);
    if (requiredRows.size() == before) return minima;
  }
  return {};
}

void refuseUndefined(const FormulaPredictor& predictor, const Rows& rows, const Vector& fixed) {
  const Rows sample = searchedRows(rows);
  const Balances balances(predictor);
  Random random(0);
  StartSampler sampler(predictor, balances, sample, random);
  Vector trial = fixed;
  for (const int j : predictor.free()) trial[j] = 1;
  Vector best;
  Index fewest = sample.size() + 1;
  for (int k = 0; k < 200; ++k) {
    sampler.redraw(trial, predictor.nonlinear());
    const Vector values = predictor.values(sample.x, trial);
    const Index undefined =
        std::ranges::count_if(values, [](double v) { return !std::isfinite(v); });
    if (undefined < std::exchange(fewest, std::min(fewest, undefined))) best = trial;
  }
  const Vector values = predictor.values(rows.x, best);
  requireDefined({values.data(), rows.places.size()}, rows.places);
  throw Error("resultRange", "x");
}

}  // namespace lsq
