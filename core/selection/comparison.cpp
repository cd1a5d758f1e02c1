#include "selection/comparison.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/random.hpp"
#include "data/rows.hpp"
#include "fit/fit.hpp"
#include "selection/curve_traits.hpp"
#include "selection/validation.hpp"
#include "statistics/distributions.hpp"
#include "statistics/inference.hpp"

namespace lsq {
namespace {

/// Scores this close are no evidence for either model (Burnham and Anderson, 2002).
constexpr double tieMargin = 2;

/// How readily a curve follows noise. Each level has to lead all those before it.
enum class Freedom : std::uint8_t {
  straight,  ///< A line or a constant.
  plain,     ///< A curve that bends one way, such as a decay, or a formula from theory.
  flexible,  ///< An S-curve, a peak, a wave or a cubic, and any curve that imitates a decay.
  wiggly,    ///< A polynomial of degree 4 or more.
};

struct Entry {
  int index = 0;
  double score = 0;
  int parameters = 0;
  Freedom freedom = Freedom::plain;
  bool isPolynomial = false;
  bool fromTheory = false;
};

using Entries = std::vector<Entry>;

template <class Test>
Entries where(Entries entries, Test test) {
  std::erase_if(entries, [&](const Entry& entry) { return !test(entry); });
  return entries;
}

double lowestScore(const Entries& entries) {
  double lowest = infinity;
  for (const Entry& entry : entries) lowest = std::min(lowest, entry.score);
  return lowest;
}

/// Of those that tie with the lowest score, the first with the fewest parameters.
Entry leaderOf(const Entries& entries) {
  const double limit = lowestScore(entries) + tieMargin;
  const Entry* leader = nullptr;
  for (const Entry& entry : entries) {
    if (entry.score > limit) continue;
    if (leader == nullptr || entry.parameters < leader->parameters) leader = &entry;
  }
  return leader == nullptr ? Entry{.index = -1} : *leader;
}

Freedom freedomOf(const ComparedFit& candidate, const CurveTraits& traits) {
  const Model& model = candidate.model;
  if (candidate.shape == "formula") return Freedom::plain;
  if (model.formula) {
    const bool imitatesDecay = candidate.shape == "saturation" && traits.fallsFromAbove;
    return imitatesDecay || canFollowNoise(*model.formula, model.series) ? Freedom::flexible
                                                                         : Freedom::plain;
  }
  if (model.degree <= 1) return Freedom::straight;
  // A parabola that flattens towards the last point imitates a decay or a saturation.
  if (model.degree == 2) return traits.vertex > 0.6 ? Freedom::flexible : Freedom::plain;
  return model.degree == 3 ? Freedom::flexible : Freedom::wiggly;
}

/// A fit with no loss where the errors follow the curve and it cannot have the sign of y.
Fit fitIfPossible(const Data& data, const Model& model) try {
  return fit(data, model);
} catch (const Error& error) {
  if (std::string_view(error.code) != "curveSign") throw;
  return {};
}

class Ranking {
 public:
  Ranking(const Data& data, const std::vector<ComparedFit>& candidates, bool knownErrors)
      : data_(&data), candidates_(&candidates), rows_(Rows::of(data)) {
    result_.byChiSquared = knownErrors;
    score();
    if (knownErrors && errorBarsAreTooSmall()) {
      result_.byChiSquared = false;
      score();
    }
  }

  Comparison decide() {
    if (entries_.empty()) return result_;
    const Entry leader = leaderOf(entries_);
    const Entry earned = simplestWithEnoughLead();
    const Entry best = parabolaInPlaceOf(earned).value_or(earned);
    result_.best = best.index;
    result_.reason = ChoiceReason::lowestScore;
    if (best.index != earned.index) {
      result_.reason = ChoiceReason::parabola;
      result_.passedOver = earned.index;
    } else if (best.score > lowestScore(entries_) + tieMargin) {
      result_.reason = ChoiceReason::leadTooSmall;
      result_.passedOver = leader.index;
    }
    if (isBeatenByFitWithoutMinimum(best) || leavesPattern(best))
      result_.reason = ChoiceReason::noneFits;
    if (rows_.size() < (result_.byChiSquared ? 4 : 5)) result_.reason = ChoiceReason::tooFewRows;
    listTies(best);
    return result_;
  }

 private:
  [[nodiscard]] double count() const { return static_cast<double>(rows_.size()); }
  [[nodiscard]] const ComparedFit& candidate(const Entry& entry) const {
    return (*candidates_)[entry.index];
  }

  [[nodiscard]] double scoreOf(double rss, double k) const {
    if (result_.byChiSquared) return rss + 2 * k;
    // Fits that are perfect but for rounding are equally good.
    const double perfect = 1e-26 * rows_.squares(rows_.y) + 1e-300;
    const double n = count();
    const double correction = n > k + 1 ? 2 * k * (k + 1) / (n - k - 1) : noValue;
    return n * std::log(std::max(rss, perfect) / n) + 2 * k + correction;
  }

  void score() {
    entries_.clear();
    result_.unlike.clear();
    result_.scores = Vector::Constant(std::ssize(*candidates_), noValue);
    const auto [low, high] = std::ranges::minmax(std::span(rows_.x.data(), rows_.size()));
    for (int index = 0; index < result_.scores.size(); ++index) {
      const ComparedFit& each = (*candidates_)[index];
      if (!each.curve) continue;
      const bool hasOneInput = data_->inputs() == (each.model.series ? 2 : 1);
      const CurveTraits traits = hasOneInput ? traitsOf(*each.curve, low, high) : CurveTraits{};
      if (hasOneInput && ((each.shape == "peak" && !traits.turns) ||
                          (each.shape == "saturation" && !traits.levelsOff))) {
        result_.unlike.push_back(index);
        continue;
      }
      const double value = result_.scores[index] = scoreOf(each.rss, each.parameters);
      if (std::isnan(value)) continue;
      entries_.push_back({.index = index,
                          .score = value,
                          .parameters = each.parameters,
                          .freedom = freedomOf(each, traits),
                          .isPolynomial = !each.model.formula,
                          .fromTheory = each.shape == "formula"});
    }
  }

  [[nodiscard]] bool errorBarsAreTooSmall() const {
    const Entry leader = leaderOf(entries_);
    if (leader.index < 0 || rows_.size() <= std::max(4, leader.parameters)) return false;
    return agreementOf(chiSquaredTail(candidate(leader).rss, count() - leader.parameters)) ==
           Agreement::far;
  }

  /// A lead is easier to get by luck when the noise is measured from few spare rows.
  [[nodiscard]] double withSpareRows(double lead, int parameters) const {
    return result_.byChiSquared ? lead : lead * count() / (count() - parameters);
  }

  /// How far `entry` has to score below all the `simpler` ones. The figures come from simulated
  /// experiments.
  [[nodiscard]] double leadNeeded(const Entry& entry, const Entries& simpler) const {
    const auto isCurve = [](const Entry& each) { return each.freedom != Freedom::straight; };
    if (std::ranges::any_of(simpler, isCurve))
      return entry.isPolynomial ? withSpareRows(14, entry.parameters) : 10;
    // The more curves are tried, the further the luckiest of them gets ahead of a true line.
    const auto curveCount = static_cast<double>(std::ranges::count_if(entries_, isCurve));
    return withSpareRows(std::min(5.0, tieMargin + 1.5 * std::log(curveCount)), 2);
  }

  /// Drops the leader, and all that are as free, until one leads the simpler ones by enough.
  [[nodiscard]] Entry simplestWithEnoughLead() const {
    Entries left = entries_;
    for (;;) {
      const Entry leader = leaderOf(left);
      Entries simpler =
          where(left, [&](const Entry& each) { return each.freedom < leader.freedom; });
      const double lead = lowestScore(simpler) - lowestScore(left);
      if (simpler.empty() || leader.fromTheory || lead >= leadNeeded(leader, simpler))
        return leader;
      left = std::move(simpler);
    }
  }

  /// On a falling body's a x^2, a power law beats the full parabola by having fewer parameters. So
  /// the parabola is also scored without its constant, its slope, or both.
  [[nodiscard]] std::optional<Entry> parabolaInPlaceOf(const Entry& best) const {
    if (best.isPolynomial || best.fromTheory || data_->inputs() != 1) return std::nullopt;
    const auto parabola = std::ranges::find_if(entries_, [&](const Entry& each) {
      const Model& model = candidate(each).model;
      return each.isPolynomial && each.freedom == Freedom::plain && model.degree == 2 &&
             model.fitIntercept && !model.fixed;
    });
    if (parabola == entries_.end()) return std::nullopt;
    for (const std::vector<int>& absent : {std::vector{0}, std::vector{1}, std::vector{0, 1}}) {
      const FixedTerms zeros{.terms = absent, .values = Vector::Zero(std::ssize(absent))};
      const Fit reduced = fitIfPossible(*data_, {.degree = 2, .fixed = zeros});
      const double score = scoreOf(reduced.loss.value_or(noValue), reduced.rank);
      const double allowance = reduced.rank < best.parameters ? tieMargin : 0;
      if (score <= best.score + allowance) return *parabola;
    }
    return std::nullopt;
  }

  /// A fit that has no minimum, such as an S-curve that steepens without end into a step, cannot be
  /// recommended. If it comes far closer to the points than `best`, it shows that `best` is wrong.
  [[nodiscard]] bool isBeatenByFitWithoutMinimum(const Entry& best) const {
    return std::ranges::any_of(*candidates_, [&](const ComparedFit& other) {
      const double lead = best.score - scoreOf(other.rss, other.parameters);
      return !other.curve && lead > withSpareRows(14, other.parameters);
    });
  }

  /// The level is stricter than for a warning beside a fit, since this rejects every candidate.
  [[nodiscard]] bool leavesPattern(const Entry& best) const {
    Model model = candidate(best).model;
    // Beside formulas on several series, the data have no indicators for a polynomial's groups.
    const auto hasSeries = [](const ComparedFit& each) { return each.model.series.has_value(); };
    if (!model.formula && std::ranges::any_of(*candidates_, hasSeries)) return false;
    const std::optional<Curve>& curve = candidate(best).curve;
    if (model.formula && curve) model.formula->start = curve->high;
    const InferenceOptions options{
        .influence = false, .profile = false, .diagnostics = true, .differences = false};
    return infer(*data_, model, options).diagnostics.value_or(Diagnostics{}).patternP < 0.001;
  }

  void listTies(const Entry& best) {
    const double lowest = lowestScore(entries_);
    for (const Entry& entry : entries_) {
      if (entry.score <= lowest + tieMargin) result_.ties.push_back(entry.index);
      if (entry.score <= best.score + tieMargin) result_.asGood.push_back(entry.index);
      const auto isSameShape = [&](const Entry& other) {
        return candidate(other).shape == candidate(entry).shape;
      };
      const Entry bestOfShape = isSameShape(best) ? best : leaderOf(where(entries_, isSameShape));
      if (bestOfShape.index != entry.index) continue;
      result_.bestOfShapes.push_back(entry.index);
      const bool isImitation =
          result_.reason == ChoiceReason::parabola && entry.index == result_.passedOver;
      if (entry.index != best.index && !isImitation &&
          std::abs(entry.score - best.score) <= tieMargin)
        result_.rivals.push_back(entry.index);
    }
  }

  const Data* data_;
  const std::vector<ComparedFit>* candidates_;
  Rows rows_;
  Entries entries_;  ///< The candidates that have a score.
  Comparison result_;
};

}  // namespace

Comparison compareFits(const Data& data, const std::vector<ComparedFit>& candidates,
                       bool knownErrors) {
  return Ranking(data, candidates, knownErrors).decide();
}

std::vector<int> rowsToCompare(int rows) {
  constexpr int enough = 2000;
  if (rows <= enough) return countTo(rows);
  return splitRows(rows, static_cast<double>(enough) / rows, 1).test;
}

}  // namespace lsq
