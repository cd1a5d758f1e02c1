#include "search/canonical_form.hpp"

#include <numbers>

#include "nonlinear/levenberg_marquardt.hpp"

namespace lsq {
namespace {

/// Tries changes of sign and half turns, and keeps those that leave the RSS as it is.
class Mirrors {
 public:
  Mirrors(const FormulaPredictor& predictor, Residuals& residuals, const Vector& parameters)
      : predictor_(&predictor),
        residuals_(&residuals),
        best_(residuals.project(parameters)),
        halfTurns_(filled(parameters.size(), 0)) {
    rounding_ = 1e-10 * best_.rss + 4 * residuals.linearize(parameters).rssRounding();
    const Formula& formula = predictor.formula();
    const Matrix anyRow = filled(1, residuals.rows().x.cols(), 0);
    for (int k = 0; k <= formula.root; ++k) {
      if (!formula.nodes[k].periodic()) continue;
      for (const int j : predictor.nonlinear()) {
        const int slope = formula.slopes[j][formula.nodes[k].left];
        if (formula.nodes[slope].usesInput()) continue;
        const double turn =
            std::numbers::pi / std::abs(evaluate(formula, slope, anyRow, parameters)[0]);
        if (std::isfinite(turn)) halfTurns_[j] = std::max(halfTurns_[j], turn);
      }
    }
  }

  /// Empty if there is nothing to change.
  Vector find() {
    for (const int j : predictor_->nonlinear()) {
      Vector plain = best_.parameters;
      plain[j] = 1;
      consider(plain, false);
    }
    for (const int first : predictor_->nonlinear()) {
      tryHalfTurns(best_.parameters);
      for (const int second : predictor_->nonlinear()) {
        Vector flipped = best_.parameters;
        if (flipped[first] > 0 || halfTurns_[first] > 0) break;
        if (flipped[second] > 0 && halfTurns_[second] == 0) continue;
        flipped[first] = -flipped[first];
        if (second != first) flipped[second] = -flipped[second];
        tryHalfTurns(flipped);
      }
    }
    return changed_ ? best_.parameters : Vector();
  }

 private:
  /// Takes a copy, since `best_` may change on the way.
  void tryHalfTurns(Vector parameters) {  // NOLINT(performance-unnecessary-value-param)
    for (Index turned = -1; turned < parameters.size(); ++turned) {
      if (turned >= 0 && halfTurns_[turned] == 0) continue;
      Vector trial = parameters;
      for (Index j = 0; j < trial.size(); ++j) {
        const double turn = 2 * halfTurns_[j];
        if (j == turned) trial[j] += halfTurns_[j];
        if (turn > 0) trial[j] -= turn * std::round(trial[j] / turn);
      }
      consider(trial, true);
    }
  }

  void consider(const Vector& parameters, bool onlyIfPlainer) {
    Candidate trial = residuals_->project(parameters);
    if (std::abs(trial.rss - best_.rss) > rounding_ || trial.rss == infinity) return;
    if (onlyIfPlainer && awkwardness(trial.parameters) >= awkwardness(best_.parameters)) return;
    best_.parameters = std::move(trial.parameters);
    changed_ = true;
  }

  [[nodiscard]] double awkwardness(const Vector& parameters) const {
    double total = 0;
    for (const int j : predictor_->linear()) total += parameters[j] < 0 ? 10 : 0;
    for (const int j : predictor_->nonlinear()) {
      if (halfTurns_[j] > 0) total += std::abs(parameters[j]) / halfTurns_[j];
      if (halfTurns_[j] == 0 && parameters[j] < 0) total += 1000;
    }
    return total;
  }

  const FormulaPredictor* predictor_;
  Residuals* residuals_;
  Candidate best_;
  double rounding_ = 0;
  Vector halfTurns_;  ///< For a phase, how much of it turns its wave over. Otherwise 0.
  bool changed_ = false;
};

}  // namespace

Candidate canonicalForm(const FormulaPredictor& predictor, Residuals& sample, Residuals& all,
                        const Candidate& minimum) {
  const Vector natural = Mirrors(predictor, sample, minimum.parameters).find();
  if (natural.size() == 0) return minimum;
  const Candidate mirror = minimize(all, natural);
  const double rounding = all.linearize(minimum.parameters).rssRounding();
  return mirror.rss <= minimum.rss * (1 + 1e-9) + rounding ? mirror : minimum;
}

}  // namespace lsq
