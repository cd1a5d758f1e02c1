#include <algorithm>

#include "fit/formula_fit.hpp"
#include "statistics/estimate.hpp"
#include "statistics/sandwich.hpp"

namespace lsq {
namespace {

/// To first order a formula is a linear model whose terms are its derivatives J, so the covariance
/// is s^2 (J'UJ)^-1. A parameter at its bound counts as fixed.
class FormulaEstimate final : public Estimate {
 public:
  FormulaEstimate(const Data& data, const Model& model, const InferenceOptions& options,
                  const Progress& progress)
      : fit_(data, model, progress), interior_(fit_.predictor.withFixed(fit_.atBound)) {
    addOutcomeAndSquares(fit_.rows, fit_.check, fit_.rss);
    result.obstacle = obstacleFor(fit_.obstacle(), options);
    result.atBound = fit_.atBound;
    result.coefficients = fit_.parameters;
    if (result.obstacle != Obstacle::none) return;

    const Formula& formula = interior_.formula();
    const auto isConstant = [&](int j) { return formula.isConstantTerm(j); };
    addScatter(fit_.rows.size(), formula, std::ranges::any_of(interior_.linear(), isConstant));
    deviation_ = options.knownErrors ? 1 : std::sqrt(fit_.rss / result.degreesOfFreedom);
    names = formula.parameters;
    inverseRoot_ = Residuals(interior_, fit_.rows, progress)
                       .linearize(fit_.parameters, rankTolerance)
                       .inverseRoot();
    isLinear = fit_.predictor.nonlinear().empty();
    if (fit_.noise) scatter = fit_.noise->scatter;
    if (options.influence) addInfluence(fit_.rows, bandAt(fit_.rows.x, 1), data.rows());
    if (model.loss != Loss::squared) {
      Sandwich sandwich(interior_, fit_.rows, fit_.parameters, fit_.cost);
      inverseRoot_ = std::move(sandwich.root);
      deviation_ = fit_.check.perfect ? 0 : 1;
      result.residualStd = deviation_ * sandwich.scale;
    }
    addErrors();
  }

  [[nodiscard]] Band at(const Data& x) const override { return bandAt(Rows::all(x).x, deviation_); }

  [[nodiscard]] double slopeAt(double x, double /*width*/) const override {
    return slopeOf(interior_.formula(), x, fit_.parameters);
  }

  [[nodiscard]] SolverView solverView() const override {
    return {.predictor = std::make_unique<FormulaPredictor>(fit_.predictor),
            .rows = fit_.rows,
            .parameters = fit_.parameters};
  }

 private:
  [[nodiscard]] Band bandAt(const Matrix& x, double deviation) const {
    Matrix columns;
    interior_.evaluate(x, fit_.parameters, interior_.free(), columns);
    return Band::of(columns, inverseRoot_, deviation);
  }

  void addErrors() {
    const std::span<const int> free = interior_.free();
    root = Matrix::Zero(inverseRoot_.cols(), fit_.parameters.size());
    for (Index j = 0; j < inverseRoot_.rows(); ++j) {
      for (Index k = 0; k < root.rows(); ++k) root(k, free[j]) = deviation_ * inverseRoot_(j, k);
    }
    for (const int j : result.undetermined) root.col(j).setConstant(noValue);
    result.standardErrors = fit_.parameters;
    for (Index j = 0; j < root.cols(); ++j) result.standardErrors[j] = safeNorm(root.col(j));
  }

  FormulaFit fit_;
  FormulaPredictor interior_;  ///< With the parameters that are at a bound fixed.
  Matrix inverseRoot_;
  double deviation_ = 0;
};

}  // namespace

std::unique_ptr<Estimate> estimateFormula(const Data& data, const Model& model,
                                          const InferenceOptions& options,
                                          const Progress& progress) {
  return std::make_unique<FormulaEstimate>(data, model, options, progress);
}

}  // namespace lsq
