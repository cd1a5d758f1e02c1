#include "search/minimum_check.hpp"

#include <algorithm>

#include "search/centred_formula.hpp"
#include "search/search_rows.hpp"
#include "search/start_sampler.hpp"

namespace lsq {
namespace {

class MinimumChecker {
 public:
  MinimumChecker(const FormulaPredictor& predictor, Residuals& residuals, Candidate& candidate)
      : predictor_(&predictor),
        residuals_(&residuals),
        parameters_(&candidate.parameters),
        here_(candidate.atMinimum && candidate.atMinimum->slack > rankTolerance
                  ? *candidate.atMinimum
                  : residuals.linearize(candidate.parameters, rankTolerance)),
        undetermined_(candidate.parameters.size(), 0) {}

  MinimumCheck run() {
    const bool perfect = std::sqrt(here_.rss) <= 2 * here_.rounding && !lostInRounding();
    if (perfect) zeroWhatIsRounding();
    MinimumCheck check{.outcome = probeEachParameter(), .rank = here_.rank()};
    if (here_.rank() < here_.size()) {
      markDependentColumns();
      if (check.outcome != Outcome::atInfinity)
        check.outcome = dependentEverywhere() ? Outcome::notUnique : Outcome::atInfinity;
    }
    if (check.outcome == Outcome::found && (stillSloping() || lostInRounding())) {
      check.outcome = Outcome::notConverged;
      for (const int j : predictor_->free()) undetermined_[j] = 1;
    }
    if (check.outcome != Outcome::found && markCoincidentPair()) check.outcome = Outcome::notUnique;
    check.rss = here_.rss;
    check.perfect = perfect && here_.rounding < 1e-9 * residuals_->yNorm() + 1e-300;
    for (int j = 0; j < parameters_->size(); ++j) {
      if (undetermined_[j] != 0) check.undetermined.push_back(j);
    }
    return check;
  }

 private:
  /// Whether the gradient is not 0, as when a descent stops at the edge of the formula's domain.
  /// A formula with corners is exempt, since its gradient need not be 0 at a minimum.
  [[nodiscard]] bool stillSloping() const {
    return here_.explained() > 1e-12 * here_.rss + 100 * here_.rssRounding() &&
           !predictor_->formula().hasCorners();
  }

  /// Huge terms cancel, as a and c do in a cosh(x/a) + c, and leave few of the digits of y.
  [[nodiscard]] bool lostInRounding() const {
    return !predictor_->nonlinear().empty() && here_.rounding > 1e-4 * residuals_->yNorm() + 1e-300;
  }

  void zeroWhatIsRounding() {
    const std::span<const int> linear = predictor_->linear();
    for (Index k = 0; k < std::ssize(linear); ++k) {
      double& value = (*parameters_)[linear[k]];
      if (std::abs(value) * here_.lengths[k] < 8 * epsilon * residuals_->yNorm()) value = 0;
    }
    here_ = residuals_->linearize(*parameters_, rankTolerance);
  }

  /// Marks each column that the earlier ones explain, and those that do the explaining.
  void markDependentColumns() {
    const std::span<const int> free = predictor_->free();
    for (Index j = 0; j < here_.size(); ++j) {
      if (here_.kept(j)) continue;
      undetermined_[free[j]] = 1;
      const Vector mix = here_.combination(j);
      const double size = safeNorm(mix);
      for (Index k = 0; k < j; ++k)
        undetermined_[free[k]] |= std::abs(mix[k]) > 1e-6 * size ? 1 : 0;
    }
  }

  /// Where two rates can change places, as in (exp(-a x) - exp(-b x))/(b - a), the best fit may
  /// have them equal. The loss is then level in their difference, though nothing grows without
  /// limit.
  bool markCoincidentPair() {
    const std::span<const int> linear = predictor_->linear();
    for (Index k = 0; k < std::ssize(linear); ++k) {
      if (std::abs((*parameters_)[linear[k]]) * here_.lengths[k] > 30 * residuals_->yNorm())
        return false;
    }
    for (const int a : predictor_->nonlinear()) {
      for (const int b : predictor_->nonlinear()) {
        const double gap = std::abs((*parameters_)[a] / (*parameters_)[b] - 1);
        if (a >= b || undetermined_[a] + undetermined_[b] == 0 || !(gap < 1e-3)) continue;
        Vector exchanged = *parameters_;
        exchanged[a] *= 1.1;
        const double rss = residuals_->project(exchanged).rss;
        std::swap(exchanged[a], exchanged[b]);
        const bool symmetric = std::abs(residuals_->project(exchanged).rss / rss - 1) < 1e-6;
        if (!symmetric || rss < here_.rss * (1 + 1e-6)) continue;
        undetermined_[a] = undetermined_[b] = 1;
        return true;
      }
    }
    return false;
  }

  /// In a b x the columns are dependent for any a and b, and in A exp(-x/tau) when A is 0. If
  /// neither explains it, they have become so on the way to some limit.
  bool dependentEverywhere() {
    const std::span<const int> linear = predictor_->linear();
    Vector trial = *parameters_;
    for (Index k = 0; k < std::ssize(linear); ++k) {
      if (!here_.kept(k)) return true;
      if (trial[linear[k]] == 0) trial[linear[k]] = residuals_->yNorm() / here_.lengths[k] + 1;
    }
    if (residuals_->linearize(trial, rankTolerance).rank() > here_.rank()) return true;
    const Balances balances(*predictor_);
    const Rows sample = searchedRows(residuals_->rows());
    Random random(0);
    StartSampler sampler(*predictor_, balances, sample, random);
    for (int k = 0; k < 40; ++k) {
      sampler.redraw(trial, predictor_->nonlinear());
      const Linearization there = residuals_->linearize(trial, rankTolerance);
      if (there.rss < infinity && there.rank() > here_.rank()) return false;
    }
    return true;
  }

  /// Moves each non-linear parameter a little both ways, with the others following as best they
  /// can.
  Outcome probeEachParameter() {
    const double expected = probeRise(here_, residuals_->rows());
    const Matrix root = here_.inverseRoot();
    Outcome outcome = Outcome::found;
    for (Index j = std::ssize(predictor_->linear()); j < here_.size(); ++j) {
      if (!here_.kept(j) || expected == 0) continue;
      const Vector row = root.row(j);
      const double size = safeNorm(row);
      // No trial is needed where the gradient is 0 and the step is a small share of the parameter.
      const double reach =
          size * std::sqrt(expected) / std::abs((*parameters_)[predictor_->free()[j]]);
      if (reach < 0.01 && here_.explained() < 1e-14 * here_.rss) continue;
      for (const double side : {-1.0, 1.0}) {
        const Vector step = root * Vector(row * (side * std::sqrt(expected) / size));
        const Outcome found = tryStep(j, step, expected);
        if (found != Outcome::found && outcome != Outcome::atInfinity) outcome = found;
      }
    }
    for (const int j : steep_) undetermined_[j] |= outcome == Outcome::found ? 0 : 1;
    return outcome;
  }

  /// Were the model linear, the RSS would rise by `expected`. On the way to a limit it stays level.
  Outcome tryStep(Index column, const Vector& step, double expected) {
    const int parameter = predictor_->free()[column];
    const Candidate there = residuals_->project(moved(*parameters_, predictor_->free(), step));
    const double rise = (there.rss - here_.rss) / expected;
    if (rise > 1e4) steep_.push_back(parameter);
    const bool faint = isFaintProbe(step[column], (*parameters_)[parameter], rise);
    if (rise > 0.01 && !faint) return Outcome::found;
    undetermined_[parameter] = 1;
    if (rise <= 1e4) markMovedLinear(there.parameters);
    return rise < -1 && !faint ? Outcome::notConverged : Outcome::atInfinity;
  }

  void markMovedLinear(const Vector& there) {
    for (const int j : predictor_->linear()) {
      const double value = (*parameters_)[j];
      if (std::abs(there[j] - value) > 0.1 * std::abs(value)) undetermined_[j] = 1;
    }
  }

  const FormulaPredictor* predictor_;
  Residuals* residuals_;
  Vector* parameters_;
  Linearization here_;
  std::vector<int> undetermined_;  ///< 1 or 0 for each parameter.
  /// A small step in these raises the RSS far more than expected. They are undetermined only along
  /// with others, as the position of a sheer step is along with its slope.
  std::vector<int> steep_;
};

MinimumCheck checkInterior(const FormulaPredictor& predictor, Residuals& residuals,
                           Candidate& candidate) {
  MinimumCheck check = MinimumChecker(predictor, residuals, candidate).run();
  if (check.outcome == Outcome::found || check.rank < std::ssize(predictor.free())) return check;
  // A valley that is only curved, as a phase's is far from x = 0, fails the straight probes too.
  const CentredFormula centred(predictor, residuals.rows());
  if (!centred.differs()) return check;
  Residuals centredResiduals = residuals.withPredictor(centred.predictor());
  Candidate same{.parameters = centred.toCentred(candidate.parameters)};
  if (MinimumChecker(centred.predictor(), centredResiduals, same).run().outcome == Outcome::found) {
    check.outcome = Outcome::found;
    check.undetermined.clear();
  }
  return check;
}

}  // namespace

double probeRise(const Linearization& minimum, const Rows& rows) {
  // Rounding takes half the digits of 1 - exp(-x/tau) with a huge tau, hence the last term.
  return std::max({1e-6 * minimum.rss, 1e4 * minimum.rssRounding(), 1e-12 * rows.totalSquares()});
}

MinimumCheck checkMinimum(const FormulaPredictor& predictor, Residuals& residuals,
                          Candidate& candidate) {
  const std::vector<int> atBound = predictor.atBound(candidate.parameters);
  if (atBound.empty()) return checkInterior(predictor, residuals, candidate);
  // The loss need not be level in a parameter that is at its bound, so that one counts as fixed.
  const FormulaPredictor interior = predictor.withFixed(atBound);
  Residuals within = residuals.withPredictor(interior);
  candidate.atMinimum.reset();
  return checkInterior(interior, within, candidate);
}

}  // namespace lsq
