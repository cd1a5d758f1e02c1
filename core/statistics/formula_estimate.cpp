#include <algorithm>

#include "fit/formula_fit.hpp"
#include "statistics/estimate.hpp"

namespace lsq {
namespace {

/// To first order a formula is a linear model whose terms are its derivatives J, so the covariance
/// is s^2 (J'UJ)^-1.
class FormulaEstimate final : public Estimate {
 public:
  FormulaEstimate(const Data& data, const Model& model, const InferenceOptions& options,
                  const Progress& progress)
      : fit_(data, model, progress) {
    const MinimumCheck& check = fit_.check;
    result = {.obstacle = obstacleFor(fit_.obstacle(), options),
              .outcome = check.outcome,
              .undetermined = check.undetermined,
              .degreesOfFreedom = static_cast<int>(fit_.rows.size() - check.rank),
              .coefficients = fit_.parameters};
    if (result.obstacle != Obstacle::none) return;

    const double variance = fit_.rss / result.degreesOfFreedom;
    const double tss = fit_.rows.totalSquares();
    deviation_ = options.knownErrors ? 1 : std::sqrt(variance);
    result.residualStd = ifFinite(std::sqrt(variance));
    result.chiSquared = fit_.rss;
    result.adjustedRSquared =
        ifFinite(1 - variance * static_cast<double>(fit_.rows.size() - 1) / tss);
    const Formula& formula = fit_.predictor.formula();
    for (const int j : fit_.predictor.linear()) {
      if (formula.isConstantTerm(j))
        modelFreedom = static_cast<int>(check.rank) - 1;
    }
    result.fValue = ifFinite((tss - fit_.rss) / variance / modelFreedom);
    names = formula.parameters;
    periodic = std::ranges::any_of(formula.nodes, &Node::periodic);
    inverseRoot_ = Residuals(fit_.predictor, fit_.rows, progress)
                       .linearize(fit_.parameters, rankTolerance)
                       .inverseRoot();
    addErrors();
    if (options.influence) addInfluence(data.rows(), variance);
  }

  [[nodiscard]] Band at(const Data& x) const override { return bandAt(Rows::all(x).x, deviation_); }

  [[nodiscard]] double slopeAt(double x, double /*width*/) const override {
    Formula formula = fit_.predictor.formula();
    const int slope = formula.differentiate(formula.root, Op::input, 0).back();
    return evaluate(formula, slope, filled(1, 1, x), fit_.parameters)[0];
  }

 private:
  [[nodiscard]] Band bandAt(const Matrix& x, double deviation) const {
    Matrix columns;
    fit_.predictor.evaluate(x, fit_.parameters, fit_.predictor.free(), columns);
    Band band{.fitted = columnOf(columns, columns.cols() - 1), .errors = filled(x.rows(), 0)};
    for (Index k = 0; k < inverseRoot_.cols(); ++k) {
      const Vector part = multiply(columns, columnOf(inverseRoot_, k));
      for (Index i = 0; i < x.rows(); ++i) band.errors[i] += part[i] * part[i];
    }
    for (double& error : cellsOf(band.errors)) error = deviation * std::sqrt(error);
    return band;
  }

  void addErrors() {
    const std::span<const int> free = fit_.predictor.free();
    root = filled(inverseRoot_.cols(), fit_.parameters.size(), 0);
    for (Index j = 0; j < inverseRoot_.rows(); ++j) {
      for (Index k = 0; k < root.rows(); ++k) root(k, free[j]) = deviation_ * inverseRoot_(j, k);
    }
    for (const int j : result.undetermined) std::ranges::fill(cellsOf(root, j), noValue);
    result.standardErrors = fit_.parameters;
    for (Index j = 0; j < root.cols(); ++j) result.standardErrors[j] = length(cellsOf(root, j));
  }

  void addInfluence(Index count, double variance) {
    const Rows& rows = fit_.rows;
    const Band band = bandAt(rows.x, 1);
    result.leverage = result.cooksDistance = filled(count, 0);
    for (Index i = 0; i < rows.size(); ++i) {
      const double h = std::min(1.0, rows.weights[i] * band.errors[i] * band.errors[i]);
      const double residual = rows.y[i] - band.fitted[i];
      result.leverage[rows.places[i]] = h;
      result.cooksDistance[rows.places[i]] =
          cooksDistance(rows.weights[i] * residual * residual, h,
                        static_cast<double>(fit_.check.rank) * variance);
    }
  }

  FormulaFit fit_;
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
