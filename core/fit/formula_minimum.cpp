#include "fit/formula_minimum.hpp"

#include <algorithm>

#include "linear/least_squares.hpp"
#include "nonlinear/levenberg_marquardt.hpp"
#include "robust/absolute.hpp"
#include "robust/reweighted.hpp"
#include "robust/winsorized.hpp"
#include "search/canonical_form.hpp"
#include "search/global_search.hpp"
#include "search/rivals.hpp"
#include "search/search_rows.hpp"
#include "search/undefined_rows.hpp"

namespace lsq {
namespace {

bool isMinimum(const FormulaMinimum& minimum) {
  return minimum.parameters.size() > 0 && minimum.check.outcome == Outcome::found;
}

/// A result with no parameters stands for a start at which the formula is undefined.
class Minimizer {
 public:
  Minimizer(const FormulaPredictor& predictor, Residuals& residuals, const Model& model,
            const Vector& fixed)
      : predictor_(&predictor),
        residuals_(&residuals),
        rows_(&residuals.rows()),
        model_(&model),
        fixed_(&fixed),
        centred_(predictor, residuals.rows()) {}

  FormulaMinimum run(const Vector& start) {
    if (predictor_->nonlinear().empty()) return solveLinear();
    const Index given = std::ranges::count_if(predictor_->nonlinear(),
                                              [&](int j) { return !std::isnan(start[j]); });
    const bool partial = given < std::ssize(predictor_->nonlinear());
    FormulaMinimum followed;
    if (given > 0) followed = followStart(partial ? completed(start) : start, start);
    followed.searched = partial;
    followed.fromStart = true;
    const bool hasValue = followed.parameters.size() > 0;
    if (isMinimum(followed) || (hasValue && !model_->allowsSearch())) return followed;

    FormulaMinimum found = search();
    if (found.parameters.size() == 0 && !hasValue) refuseUndefined(*predictor_, *rows_, *fixed_);
    found.searched = followed.searched = true;
    followed.fromStart = false;
    found.startFailed = given > 0;
    if (given == 0) return found;
    // The start gives way only to a lower loss, or to an equal one that is a true minimum.
    const double margin = isMinimum(found) ? 1 + 1e-9 : 1 - 1e-9;
    const double delta = hasValue ? followed.delta : found.delta;
    return lossOf(found, delta) <= margin * lossOf(followed, delta) ? found : followed;
  }

 private:
  [[nodiscard]] bool robust() const { return takesDelta(model_->loss); }

  /// Residuals count as no larger than `cap`.
  [[nodiscard]] double lossOf(const FormulaMinimum& minimum, double delta,
                              double cap = infinity) const {
    if (minimum.parameters.size() == 0) return infinity;
    Vector residuals = residualsAt(*predictor_, *rows_, minimum.parameters);
    for (double& residual : residuals) residual = std::clamp(residual, -cap, cap);
    return totalLoss({.loss = model_->loss, .delta = delta}, *rows_, residuals);
  }

  FormulaMinimum checked(Residuals& residuals, Candidate candidate) const {
    if (candidate.rss == infinity) return {};
    MinimumCheck check = checkMinimum(*predictor_, residuals, candidate);
    return {.parameters = std::move(candidate.parameters), .check = std::move(check)};
  }

  /// The formula's terms are the inputs of a linear fit, which works in 32 digits.
  FormulaMinimum solveLinear() {
    Vector parameters = overlaid(Vector::Zero(predictor_->size()), *fixed_);
    const Vector target = residualsAt(*predictor_, *rows_, parameters);
    requireDefined({target.data(), rows_->places.size()}, rows_->places);
    if (!predictor_->free().empty()) {
      Matrix terms;
      predictor_->evaluate(rows_->x, parameters, predictor_->free(), terms);
      terms.conservativeResize(Eigen::NoChange, terms.cols() - 1);
      const Problem problem =
          factorize(Table(terms, target, rows_->weights), {.fitIntercept = false});
      parameters =
          moved(parameters, predictor_->free(), checkedCoefficients(solveLeastSquares(problem)));
      // A factor of 0 hides an infinite term, so the check above does not see a pole.
      const Vector values = predictor_->values(rows_->x, parameters);
      requireDefined({values.data(), rows_->places.size()}, rows_->places);
    }
    if (!residuals_->bounds.contains(parameters))
      parameters = residuals_->project(parameters).parameters;
    if (robust()) return reweight(parameters);
    FormulaMinimum minimum = checked(*residuals_, {.parameters = parameters, .rss = 0});
    if (model_->loss != Loss::absolute || minimum.check.perfect) return minimum;
    const AbsoluteFit fit = fitAbsolute(*residuals_, minimum.parameters);
    minimum.parameters = fit.parameters;
    if (minimum.check.outcome == Outcome::found) minimum.check.outcome = fit.outcome;
    return minimum;
  }

  /// Goes downhill under a robust loss.
  FormulaMinimum reweight(const Vector& start) {
    if (!std::isfinite(predictor_->values(rows_->x, start).sum())) return {};
    const ReweightedFit fit = fitReweighted(residuals_->withPredictor(centred_.predictor()),
                                            centred_.toCentred(start), *model_);
    const Candidate end{.parameters = centred_.toOriginal(fit.parameters), .rss = fit.loss};
    Residuals reweighted = residuals_->withRows(fit.reweighted);
    FormulaMinimum minimum = checked(reweighted, end);
    // An outlier has so little weight there that the fit can pass for a perfect one.
    if (minimum.check.perfect) minimum.check.perfect = checked(*residuals_, end).check.perfect;
    if (!fit.converged && isMinimum(minimum)) minimum.check.outcome = Outcome::notConverged;
    minimum.delta = fit.delta;
    return minimum;
  }

  /// Fills in a partial start: the best values of the other parameters, with the given ones fixed.
  Vector completed(Vector start) {
    for (const int j : predictor_->linear()) start[j] = noValue;
    const FormulaPredictor others(predictor_->formula(), start, predictor_->bounds());
    Residuals residuals = residuals_->withPredictor(others);
    const Vector best = others.nonlinear().empty()
                            ? residuals.project(start).parameters
                            : Minimizer(others, residuals, *model_, start).search().parameters;
    residuals_->done = residuals.done;
    return overlaid(start, best);
  }

  FormulaMinimum search() { return robust() ? searchRobustly() : searchLeastSquares(); }

  /// Whether a linear parameter has ended over 4 times larger or smaller than it was given.
  [[nodiscard]] bool strayedFrom(const Vector& given, const Candidate& end) const {
    return std::ranges::any_of(predictor_->linear(), [&](int j) {
      const double ratio = std::abs(end.parameters[j] / given[j]);
      return given[j] != 0 && (ratio < 0.25 || ratio > 4);
    });
  }

  /// The best non-linear parameters near `start`, with the linear ones kept as they are there.
  /// Solving for those at once may shrink a term that is out of place, where this moves it.
  [[nodiscard]] Vector shapedTo(const Vector& start) const {
    Residuals residuals = residuals_->withRows(*rows_);
    if (residuals.bounds.empty()) residuals.bounds = Bounds::unlimited(start.size());
    for (const int j : predictor_->linear()) {
      if (!std::isnan(start[j])) residuals.bounds.lows[j] = residuals.bounds.highs[j] = start[j];
    }
    return levenbergMarquardt(residuals, start, 30, 1e-4).parameters;
  }

  FormulaMinimum followStart(const Vector& start, const Vector& given) {
    const Vector full = overlaid(Vector::Zero(start.size()), start);
    if (robust()) {
      const auto isMissing = [&](int j) { return std::isnan(start[j]); };
      if (std::ranges::none_of(predictor_->linear(), isMissing)) return reweight(full);
      const Rows trimmed = withoutSpikes(*rows_);
      return reweight(residuals_->withRows(trimmed).project(full).parameters);
    }
    Candidate end = minimizeCentred(centred_, *residuals_, full);
    if (strayedFrom(given, end)) {
      Candidate other = minimizeCentred(centred_, *residuals_, shapedTo(start));
      if (other.rss < 0.999 * end.rss && !strayedFrom(given, other)) end = std::move(other);
    }
    const auto turnedNegative = [&](int j) { return given[j] > 0 && end.parameters[j] < 0; };
    if (end.rss < infinity && std::ranges::any_of(predictor_->nonlinear(), turnedNegative))
      end = canonicalForm(*predictor_, *residuals_, *residuals_, end);
    return checked(*residuals_, std::move(end));
  }

  /// Keeps the first other minimum that fits about as well as `best`, or better.
  void offerRival(FormulaMinimum& best, const FormulaMinimum& other, Residuals& residuals) const {
    if (best.rival || !isMinimum(best) || !isMinimum(other)) return;
    const double against =
        evidence(*predictor_, *rows_, lossOf(other, best.delta), lossOf(best, best.delta));
    if (against < similarFit && areDistinct(residuals, best.parameters, other.parameters))
      best.rival = other.parameters;
  }

  FormulaMinimum searchLeastSquares() {
    const std::vector<Candidate> minima = searchMinima(*predictor_, *residuals_, *fixed_);
    if (minima.empty()) return {};
    FormulaMinimum best = checked(*residuals_, minima[0]);
    for (std::size_t k = 1; k < minima.size(); ++k)
      offerRival(best, checked(*residuals_, minima[k]), *residuals_);
    return best;
  }

  /// An outlier can pull least squares into another valley. So the search is also made without the
  /// spikes in y, and then with the weights that the robust loss gives the best fit so far.
  FormulaMinimum searchRobustly() {
    std::vector<FormulaMinimum> minima;
    const auto searchOn = [&](const Rows& rows) {
      Residuals residuals = residuals_->withRows(rows);
      for (const Candidate& start : searchMinima(*predictor_, residuals, *fixed_)) {
        minima.push_back(reweight(start.parameters));
        if (resistsBetter(minima.back(), minima[0])) std::swap(minima.back(), minima[0]);
      }
      residuals_->done = residuals.done;
    };
    searchOn(*rows_);
    if (minima.empty() || minima[0].parameters.size() == 0) return {};
    if (minima[0].check.perfect) return minima[0];
    searchOn(withoutSpikes(*rows_));
    const auto reweightedRows = [&] {
      return secantRows(*rows_, residualsAt(*predictor_, *rows_, minima[0].parameters),
                        {.loss = model_->loss, .delta = minima[0].delta});
    };
    searchOn(reweightedRows());
    const Rows rows = reweightedRows();
    Residuals reweighted = residuals_->withRows(rows);
    for (std::size_t k = 1; k < minima.size(); ++k) offerRival(minima[0], minima[k], reweighted);
    return minima[0];
  }

  /// An outlier's cost has no limit, so the lowest loss may be a spike through it that ignores all
  /// the other rows. Here no residual counts as more than 10 times the usual delta.
  [[nodiscard]] bool resistsBetter(const FormulaMinimum& a, const FormulaMinimum& b) const {
    if (a.parameters.size() == 0 || b.parameters.size() == 0) return a.parameters.size() > 0;
    const auto scaleOf = [&](const FormulaMinimum& minimum) {
      return usualDelta(*rows_, residualsAt(*predictor_, *rows_, minimum.parameters));
    };
    const double delta = std::min(a.delta, b.delta);
    const double cap = 10 * std::max(delta, std::min(scaleOf(a), scaleOf(b)));
    return lossOf(a, delta, cap) < lossOf(b, delta, cap) * (1 - 1e-6);
  }

  const FormulaPredictor* predictor_;
  Residuals* residuals_;
  const Rows* rows_;
  const Model* model_;
  const Vector* fixed_;
  CentredFormula centred_;
};

}  // namespace

FormulaMinimum findMinimum(const FormulaPredictor& predictor, Residuals& residuals,
                           const Model& model, const Vector& start, const Vector& fixed) {
  if (model.loss == Loss::squared) return Minimizer(predictor, residuals, model, fixed).run(start);
  for (Winsorized winsorized(residuals.rows());;) {
    Residuals pulledIn = residuals.withRows(winsorized.rows());
    FormulaMinimum minimum = Minimizer(predictor, pulledIn, model, fixed).run(start);
    residuals.done = pulledIn.done;
    if (!winsorized.movedAny() ||
        winsorized.confirm(residualsAt(predictor, pulledIn.rows(), minimum.parameters),
                           minimum.delta))
      return minimum;
  }
}

}  // namespace lsq
