#include "search/minimum_check.hpp"

#include <algorithm>

#include "search/start_sampler.hpp"

namespace lsq {
namespace {

class Examiner {
 public:
  Examiner(const FormulaPredictor& predictor, Residuals& residuals, Candidate& candidate)
      : predictor_(&predictor),
        residuals_(&residuals),
        parameters_(&candidate.parameters),
        here_(candidate.settled && candidate.settled->slack > rankTolerance
                  ? *candidate.settled
                  : residuals.linearize(candidate.parameters, rankTolerance)),
        named_(candidate.parameters.size(), 0) {}

  MinimumCheck run() {
    const bool perfect = std::sqrt(here_.rss) <= 2 * here_.rounding;
    if (perfect) clearRounding();
    MinimumCheck check{.outcome = probe(), .rank = here_.rank()};
    if (here_.rank() < here_.size()) {
      nameDependent();
      if (check.outcome != Outcome::atInfinity)
        check.outcome = dependentEverywhere() ? Outcome::notUnique : Outcome::atInfinity;
    }
    if (check.outcome == Outcome::found && stillSloping()) {
      check.outcome = Outcome::notConverged;
      for (const int j : predictor_->free()) named_[j] = 1;
    }
    check.rss = here_.rss;
    check.perfect = perfect && here_.rounding < 1e-9 * residuals_->size() + 1e-300;
    for (int j = 0; j < parameters_->size(); ++j) {
      if (named_[j] != 0) check.undetermined.push_back(j);
    }
    return check;
  }

 private:
  /// As at the edge of where the formula is defined. Only a corner can be a minimum on a slope.
  [[nodiscard]] bool stillSloping() const {
    return here_.explained() > 1e-12 * here_.rss + 100 * here_.rssRounding() &&
           !predictor_->formula().hasCorners();
  }

  void clearRounding() {
    const std::span<const int> linear = predictor_->linear();
    for (Index k = 0; k < std::ssize(linear); ++k) {
      double& value = (*parameters_)[linear[k]];
      if (std::abs(value) * here_.lengths[k] < 8 * epsilon * residuals_->size()) value = 0;
    }
    here_ = residuals_->linearize(*parameters_, rankTolerance);
  }

  /// Names each column that the earlier ones explain, and those that do the explaining.
  void nameDependent() {
    const std::span<const int> free = predictor_->free();
    for (Index j = 0; j < here_.size(); ++j) {
      if (here_.kept(j)) continue;
      named_[free[j]] = 1;
      const Vector mix = here_.combination(j);
      const double size = length(cellsOf(mix));
      for (Index k = 0; k < j; ++k) named_[free[k]] |= std::abs(mix[k]) > 1e-6 * size ? 1 : 0;
    }
  }

  /// In a b x the columns are dependent for any a and b, and in A exp(-x/tau) when A is 0. If
  /// neither explains it, they have become so on the way to some limit.
  bool dependentEverywhere() {
    const std::span<const int> linear = predictor_->linear();
    Vector trial = *parameters_;
    for (Index k = 0; k < std::ssize(linear); ++k) {
      if (!here_.kept(k)) return true;
      if (trial[linear[k]] == 0) trial[linear[k]] = residuals_->size() / here_.lengths[k] + 1;
    }
    if (residuals_->linearize(trial, rankTolerance).rank() > here_.rank()) return true;
    Draws draws(*predictor_, residuals_->rows());
    for (int k = 0; k < 40; ++k) {
      for (const int j : predictor_->nonlinear()) draws.redraw(trial, j);
      const Linearization there = residuals_->linearize(trial, rankTolerance);
      if (there.rss < infinity && there.rank() > here_.rank()) return false;
    }
    return true;
  }

  /// Moves each non-linear parameter a little both ways, with the others following as best they
  /// can.
  Outcome probe() {
    // Rounding takes half the digits of 1 - exp(-x/tau) with a huge tau, hence the last term.
    const double expected = std::max(
        {1e-6 * here_.rss, 1e4 * here_.rssRounding(), 1e-12 * residuals_->rows().totalSquares()});
    const Matrix root = here_.inverseRoot();
    Outcome outcome = Outcome::found;
    for (Index j = std::ssize(predictor_->linear()); j < here_.size(); ++j) {
      if (!here_.kept(j) || expected == 0) continue;
      Vector row(here_.size());
      for (Index k = 0; k < row.size(); ++k) row[k] = root(j, k);
      const double size = length(cellsOf(row));
      // Level ground, with a parameter that is held to a small share of itself, needs no trial.
      const double reach =
          size * std::sqrt(expected) / std::abs((*parameters_)[predictor_->free()[j]]);
      if (reach < 0.01 && here_.explained() < 1e-14 * here_.rss) continue;
      for (const double side : {-1.0, 1.0}) {
        Vector mix = row;
        for (double& value : cellsOf(mix)) value *= side * std::sqrt(expected) / size;
        const Outcome found = tryStep(j, multiply(root, mix), expected);
        if (found != Outcome::found && outcome != Outcome::atInfinity) outcome = found;
      }
    }
    for (const int j : erratic_) named_[j] |= outcome == Outcome::found ? 0 : 1;
    return outcome;
  }

  /// Were the model linear, the RSS would rise by `expected`. On the way to a limit it stays level.
  Outcome tryStep(Index column, const Vector& step, double expected) {
    const int parameter = predictor_->free()[column];
    const Candidate there = residuals_->project(moved(*parameters_, predictor_->free(), step));
    const double rise = (there.rss - here_.rss) / expected;
    if (rise > 1e4) erratic_.push_back(parameter);
    // So faint a parameter has had to go further than its own size, and the answer is noise.
    const bool faint =
        std::abs(step[column]) > std::abs((*parameters_)[parameter]) && std::abs(rise - 1) > 0.5;
    if (rise > 0.01 && !faint) return Outcome::found;
    named_[parameter] = 1;
    nameMoved(there.parameters);
    return rise < -1 && !faint ? Outcome::notConverged : Outcome::atInfinity;
  }

  void nameMoved(const Vector& there) {
    for (const int j : predictor_->linear()) {
      const double value = (*parameters_)[j];
      if (std::abs(there[j] - value) > 0.1 * std::abs(value)) named_[j] = 1;
    }
  }

  const FormulaPredictor* predictor_;
  Residuals* residuals_;
  Vector* parameters_;
  Linearization here_;
  std::vector<int> named_;
  std::vector<int> erratic_;  ///< Named only along with others, such as where a sheer step lies.
};

}  // namespace

MinimumCheck checkMinimum(const FormulaPredictor& predictor, Residuals& residuals,
                          Candidate& candidate) {
  const std::vector<int> atBound = predictor.atBound(candidate.parameters);
  if (atBound.empty()) return Examiner(predictor, residuals, candidate).run();
  // The loss need not be level in a parameter that is at its bound, so that one counts as fixed.
  const FormulaPredictor interior = predictor.withFixed(atBound);
  Residuals within = residuals.under(interior);
  candidate.settled.reset();
  return Examiner(interior, within, candidate).run();
}

}  // namespace lsq
