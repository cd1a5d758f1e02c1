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
    const MinimumCheck& check = fit_.check;
    const double tss = fit_.rows.totalSquares();
    result = {.obstacle = obstacleFor(fit_.obstacle(), options),
              .outcome = check.outcome,
              .undetermined = check.undetermined,
              .atBound = fit_.atBound,
              .degreesOfFreedom = static_cast<int>(fit_.rows.size() - check.rank),
              .coefficients = fit_.parameters,
              .sumsOfSquares = {.explained = tss - fit_.rss, .residual = fit_.rss, .total = tss}};
    if (result.obstacle != Obstacle::none) return;

    const double variance = fit_.rss / result.degreesOfFreedom;
    deviation_ = options.knownErrors ? 1 : std::sqrt(variance);
    result.residualStd = ifFinite(std::sqrt(variance));
    result.chiSquared = fit_.rss;
    result.adjustedRSquared =
        ifFinite(1 - variance * static_cast<double>(fit_.rows.size() - 1) / tss);
    const Formula& formula = interior_.formula();
    for (const int j : interior_.linear()) {
      if (formula.isConstantTerm(j)) modelFreedom = static_cast<int>(check.rank) - 1;
    }
    result.fValue = ifFinite((tss - fit_.rss) / variance / modelFreedom);
    names = formula.parameters;
    periodic = std::ranges::any_of(formula.nodes, &Node::periodic);
    inverseRoot_ = Residuals(interior_, fit_.rows, progress)
                       .linearize(fit_.parameters, rankTolerance)
                       .inverseRoot();
    isLinear = fit_.predictor.nonlinear().empty();
    if (fit_.noise) scatter = fit_.noise->scatter;
    if (options.influence) addInfluence(data.rows(), variance);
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
    Formula formula = interior_.formula();
    const int slope = formula.differentiate(formula.root, Op::input, 0).back();
    return evaluate(formula, slope, Matrix::Constant(1, 1, x), fit_.parameters)[0];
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
    Band band{.fitted = columns.col(columns.cols() - 1), .errors = Vector::Zero(x.rows())};
    for (Index k = 0; k < inverseRoot_.cols(); ++k) {
      Vector part = Vector::Zero(x.rows());
      for (Index j = 0; j < inverseRoot_.rows(); ++j) part += inverseRoot_(j, k) * columns.col(j);
      band.errors += part.cwiseAbs2();
    }
    for (double& error : band.errors) error = deviation * std::sqrt(error);
    return band;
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

  void addInfluence(Index count, double variance) {
    const Rows& rows = fit_.rows;
    const Band band = bandAt(rows.x, 1);
    result.leverage = result.cooksDistance = result.studentizedResiduals = Vector::Zero(count);
    for (Index i = 0; i < rows.size(); ++i) {
      const double h = std::min(1.0, rows.weights[i] * band.errors[i] * band.errors[i]);
      const double residual = rows.y[i] - band.fitted[i];
      result.leverage[rows.places[i]] = h;
      result.studentizedResiduals[rows.places[i]] =
          studentize(std::sqrt(rows.weights[i]) * residual, h, variance, result.degreesOfFreedom);
      result.cooksDistance[rows.places[i]] =
          cooksDistance(rows.weights[i] * residual * residual, h,
                        static_cast<double>(fit_.check.rank) * variance);
    }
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
