#include "search/canonical_form.hpp"

#include <array>
#include <numbers>
#include <string_view>

#include "nonlinear/levenberg_marquardt.hpp"

namespace lsq {
namespace {

/// Tries changes of sign and half turns, and keeps those that leave the RSS as it is.
class Symmetries {
 public:
  Symmetries(const FormulaPredictor& predictor, Residuals& residuals, const Vector& parameters)
      : predictor_(&predictor),
        residuals_(&residuals),
        best_(residuals.project(parameters)),
        halfTurns_(Vector::Zero(parameters.size())),
        origins_(halfTurns_) {
    rounding_ = 1e-10 * best_.rss + 4 * residuals.linearize(parameters).rssRounding();
    const Formula& formula = predictor.formula();
    const Rows& rows = residuals.rows();
    const Matrix middle = rows.pick(std::array{static_cast<int>(rows.size() / 2)}).x;
    for (int k = 0; k <= formula.root; ++k) {
      if (!formula.nodes[k].periodic()) continue;
      for (const int j : predictor.nonlinear()) {
        const int slope = formula.slopes[j][formula.nodes[k].left];
        if (formula.nodes[slope].usesInput()) continue;
        const double rate = evaluate(formula, slope, middle, parameters)[0];
        const double turn = std::numbers::pi / std::abs(rate);
        if (!std::isfinite(turn) || turn < halfTurns_[j]) continue;
        halfTurns_[j] = turn;
        // The time of a crest is best known among the data, if they are many periods from 0.
        const double crest =
            parameters[j] - evaluate(formula, formula.nodes[k].left, middle, parameters)[0] / rate;
        const bool isTime = std::abs(crest / middle(0, 0) - 1) < 1e-6;
        if (isTime && std::abs(crest) > 10 * (rows.x.col(0).maxCoeff() - rows.x.col(0).minCoeff()))
          origins_[j] = crest;
      }
    }
  }

  /// The most usual of the equivalent parameters. Empty if there is nothing to change.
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
    sortNumbered();
    return changed_ ? best_.parameters : Vector();
  }

 private:
  /// Parameters such as tau1 and tau2 are put in rising order, if the curve stays the same.
  void sortNumbered() {
    const auto stem = [&](int j) {
      const std::string_view name = predictor_->formula().parameters[j];
      return name.substr(0, name.find_last_not_of("0123456789") + 1);
    };
    for (const int first : predictor_->nonlinear()) {
      for (const int second : predictor_->nonlinear()) {
        if (second <= first || stem(first) != stem(second)) continue;
        Vector swapped = best_.parameters;
        std::swap(swapped[first], swapped[second]);
        if (swapped[first] < swapped[second]) consider(swapped, false);
      }
    }
  }

  /// Takes a copy, since `best_` may change on the way.
  void tryHalfTurns(Vector parameters) {  // NOLINT(performance-unnecessary-value-param)
    for (Index turned = -1; turned < parameters.size(); ++turned) {
      if (turned >= 0 && halfTurns_[turned] == 0) continue;
      Vector trial = parameters;
      for (Index j = 0; j < trial.size(); ++j) {
        const double turn = 2 * halfTurns_[j];
        if (j == turned) trial[j] += halfTurns_[j];
        if (turn > 0) trial[j] -= turn * std::round((trial[j] - origins_[j]) / turn);
      }
      consider(trial, true);
    }
  }

  void consider(const Vector& parameters, bool onlyIfMoreUsual) {
    if (parameters == best_.parameters) return;
    Candidate trial = residuals_->project(parameters);
    if (std::abs(trial.rss - best_.rss) > rounding_ || trial.rss == infinity) return;
    if (onlyIfMoreUsual && unusualness(trial.parameters) >= unusualness(best_.parameters)) return;
    best_.parameters = std::move(trial.parameters);
    changed_ = true;
  }

  /// A score that is lowest for the form that `canonicalForm` prefers.
  [[nodiscard]] double unusualness(const Vector& parameters) const {
    double total = 0;
    for (const int j : predictor_->linear()) total += parameters[j] < 0 ? 10 : 0;
    for (const int j : predictor_->nonlinear()) {
      if (halfTurns_[j] > 0) total += std::abs(parameters[j] - origins_[j]) / halfTurns_[j];
      if (halfTurns_[j] == 0 && parameters[j] < 0) total += 1000;
    }
    return total;
  }

  const FormulaPredictor* predictor_;
  Residuals* residuals_;
  Candidate best_;
  double rounding_ = 0;
  Vector halfTurns_;  ///< For a phase, how much of it turns its wave over. Otherwise 0.
  Vector origins_;    ///< The value that a phase is kept near.
  bool changed_ = false;
};

}  // namespace

Candidate canonicalForm(const FormulaPredictor& predictor, Residuals& sample, Residuals& all,
                        const Candidate& minimum) {
  const Vector canonical = Symmetries(predictor, sample, minimum.parameters).find();
  if (canonical.size() == 0) return minimum;
  const Candidate equivalent = minimize(all, canonical);
  const double rounding = all.linearize(minimum.parameters).rssRounding();
  return equivalent.rss <= minimum.rss * (1 + 1e-9) + rounding ? equivalent : minimum;
}

}  // namespace lsq
