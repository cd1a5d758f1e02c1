#include "search/global_search.hpp"

#include <algorithm>
#include <utility>

#include "common/error.hpp"
#include "nonlinear/levenberg_marquardt.hpp"
#include "search/canonical_form.hpp"
#include "search/start_sampler.hpp"
#include "search/undefined_rows.hpp"

namespace lsq {
namespace {

constexpr Index searchedRows = 800;

/// The few lowest candidates, in order. Two with the same RSS count as one.
class Lowest {
 public:
  explicit Lowest(std::size_t room) : room_(room) {}

  void offer(Candidate candidate) {
    if (candidate.rss == infinity) return;
    std::size_t place = 0;
    while (place < items.size() && items[place].rss < candidate.rss * (1 - 1e-5)) ++place;
    if (place < items.size() && items[place].rss <= candidate.rss * (1 + 1e-5)) {
      if (candidate.rss < items[place].rss) items[place] = std::move(candidate);
      return;
    }
    if (items.size() < room_) items.emplace_back();
    for (; place < items.size(); ++place) std::swap(items[place], candidate);
  }

  std::vector<Candidate> items;

 private:
  std::size_t room_;
};

/// From each of many stretches of a large table, one row. It is random, since every kth would
/// alias, except in the stretches with the lowest and highest y, which may be all there is of a
/// peak.
Rows sampleOf(const Rows& rows) {
  std::vector<int> indexes;
  Random random(0);
  const Index count = std::min(rows.size(), searchedRows);
  const auto [low, high] = std::ranges::minmax_element(cellsOf(rows.y));
  for (Index k = 0; k < count; ++k) {
    const std::int64_t first = std::int64_t{k} * rows.size() / count;
    const std::int64_t end = std::int64_t{k + 1} * rows.size() / count;
    auto row = first + static_cast<std::int64_t>(random.next() % (end - first));
    for (const auto extreme : {&*low - rows.y.data(), &*high - rows.y.data()}) {
      if (extreme >= first && extreme < end) row = extreme;
    }
    indexes.push_back(static_cast<int>(row));
  }
  return rows.pick(indexes);
}

class Search {
 public:
  Search(const FormulaPredictor& predictor, Residuals& all, const Vector& given)
      : predictor_(&predictor),
        all_(&all),
        given_(given),
        sample_(sampleOf(all.rows())),
        residuals_(all.on(sample_)),
        draws_(predictor, all.rows()) {
    for (const int j : predictor.nonlinear()) {
      if (std::isnan(given[j])) open_.push_back(j);
    }
    for (double& value : cellsOf(given_)) value = std::isnan(value) ? 1 : value;
  }

  // NOLINTBEGIN(misc-no-recursion): it is redone at most three times
  Candidate run() {
    const Index size = std::ssize(open_);
    const int count = size == 1 ? 200 : 250 * std::min<int>(size, 6);
    const std::size_t starts = size == 1 ? 4 : 4 * std::min<int>(size, 6);
    Lowest drawn(starts);
    // Some formulas are defined in only a small part of the space.
    for (int k = 0; k < count || (drawn.items.empty() && k < 20 * count); ++k)
      drawn.offer(residuals_.project(fresh()));
    if (drawn.items.empty()) return {};
    descendFrom(drawn);

    residuals_.done = 0.25;
    Lowest bred(starts);
    for (int k = 0; k < count; ++k) {
      const Lowest& parents = bred.items.empty() || k % 2 == 0 ? drawn : bred;
      bred.offer(residuals_.project(redrawn(anyOf(parents), 1)));
    }
    descendFrom(bred);

    const Index rounds = size > 2 ? 8 * std::min<Index>(size, 6) : 4 * (size - 1);
    for (int round = 0; round < rounds + (draws_.hasWaves() ? 4 : 0); ++round) {
      residuals_.done = 0.5 + 0.4 * round / (rounds + 4);
      shake(round);
    }
    all_->done = 0.9;
    return finish();
  }

  [[noreturn]] void blameRow() {
    const Rows& rows = all_->rows();
    Vector best;
    Index fewest = sample_.size() + 1;
    for (int k = 0; k < 200; ++k) {
      const Vector parameters = fresh();
      const Vector values = predictor_->values(sample_.x, parameters);
      const Index undefined =
          std::ranges::count_if(cellsOf(values), [](double v) { return !std::isfinite(v); });
      if (undefined < std::exchange(fewest, std::min(fewest, undefined))) best = parameters;
    }
    requireDefined(cellsOf(predictor_->values(rows.x, best)), rows.places);
    throw Error("resultRange", "x");
  }

 private:
  Vector fresh() {
    Vector parameters = given_;
    // From a random one on, since a draw may depend on the ones before.
    const Index first = draws_.oneOf(std::ssize(open_));
    for (std::size_t k = 0; k < open_.size(); ++k)
      draws_.redraw(parameters, open_[(first + k) % open_.size()]);
    return parameters;
  }

  const Vector& anyOf(const Lowest& list) {
    const Index count = std::ssize(list.items);
    return list.items[std::min(draws_.oneOf(count), draws_.oneOf(count))].parameters;
  }

  /// Neighbours are redrawn together: a peak's place and width, or a wave's pace and phase.
  Vector redrawn(Vector parameters, int count) {
    const Index first = draws_.oneOf(std::ssize(open_));
    for (int k = 0; k < count; ++k) draws_.redraw(parameters, open_[(first + k) % open_.size()]);
    return parameters;
  }

  void descendFrom(const Lowest& starts) {
    for (const Candidate& start : starts.items) {
      Candidate end = levenbergMarquardt(residuals_, start.parameters, 40, 1e-7);
      minima_.offer(draws_.aliased(end.parameters) ? Candidate(start) : std::move(end));
    }
  }

  /// Keeps most of a good minimum, and looks for a better place for the rest.
  void shake(int round) {
    const Vector best = minima_.items[0].parameters;
    if (round == 0 || (round % 4 == 0 && !draws_.hasWaves())) {
      const Vector left = residualsAt(*predictor_, all_->rows(), best);
      if (std::isfinite(length(cellsOf(left)))) draws_.aimAt(left);
    }
    const Vector base = round % 2 == 0 ? best : anyOf(minima_);
    const Index first = draws_.oneOf(std::ssize(open_));
    Lowest trials(2);
    for (int k = 0; k < 40; ++k) {
      Vector parameters = base;
      for (int step = 0; step < 1 + (round + 1) % 3; ++step)
        draws_.redraw(parameters, open_[(first + step) % open_.size()]);
      trials.offer(residuals_.project(parameters));
    }
    descendFrom(trials);
  }

  /// The best few are taken further, and on all the rows.
  Candidate finish() {
    Candidate best;
    for (const Candidate& minimum : minima_.items) {
      if (best.rss < infinity && minimum.rss > 1.5 * minima_.items[0].rss) break;
      Candidate end = levenbergMarquardt(residuals_, minimum.parameters, 200, 1e-10);
      if (sample_.size() < all_->rows().size())
        end = levenbergMarquardt(*all_, end.parameters, best.rss < infinity ? 4 : 20, 1e-8);
      if (end.rss < best.rss * (1 - 1e-9) &&
          (best.rss == infinity || !draws_.aliased(end.parameters)))
        best = std::move(end);
    }
    if (best.rss == infinity) return redoWithUndefinedRows();
    return canonicalForm(*predictor_, residuals_, *all_, minimize(*all_, best.parameters));
  }

  /// The sample missed rows at which its answer is undefined, such as the lowest x for ln(x - a).
  Candidate redoWithUndefinedRows() {
    const Rows& rows = all_->rows();
    const Vector values = predictor_->values(rows.x, minima_.items[0].parameters);
    std::vector<int> indexes;
    for (int i = 0; i < rows.size(); ++i) {
      if (!std::isfinite(values[i])) indexes.push_back(i);
    }
    if (indexes.empty() || ++redone_ > 3) return {};
    const std::size_t stride = indexes.size() / searchedRows + 1;
    std::vector<int> kept{indexes.back()};
    for (std::size_t k = 0; k < indexes.size(); k += stride) kept.push_back(indexes[k]);
    for (const int place : sample_.places)
      kept.push_back(
          static_cast<int>(std::ranges::lower_bound(rows.places, place) - rows.places.begin()));
    sample_ = rows.pick(kept);
    residuals_ = all_->on(sample_);
    minima_.items.clear();
    return run();
  }
  // NOLINTEND(misc-no-recursion)

  const FormulaPredictor* predictor_;
  Residuals* all_;
  Vector given_;
  Rows sample_;
  Residuals residuals_;  ///< On the sample.
  Draws draws_;
  std::vector<int> open_;
  Lowest minima_{4};
  int redone_ = 0;
};

}  // namespace

void refuseUndefined(const FormulaPredictor& predictor, Residuals& residuals, const Vector& given) {
  Search(predictor, residuals, given).blameRow();
}

Candidate search(const FormulaPredictor& predictor, Residuals& residuals, const Vector& given) {
  return Search(predictor, residuals, given).run();
}

}  // namespace lsq
