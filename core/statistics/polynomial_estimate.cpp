#include <algorithm>

#include "fit/polynomial_predictor.hpp"
#include "fit/robust_polynomial.hpp"
#include "fit/settled_polynomial.hpp"
#include "linear/curve.hpp"
#include "linear/penalized.hpp"
#include "numerics/kernels/kernels.hpp"
#include "statistics/estimate.hpp"
#include "statistics/sandwich.hpp"

namespace lsq {
namespace {

double whitenedSquares(const Matrix& whitened, Index row) {
  double squares = 0;
  for (Index j = 0; j + 1 < whitened.cols(); ++j) squares += whitened(row, j) * whitened(row, j);
  return squares;
}

std::string coefficientName(Index term) {
  std::string name = "w";
  for (Index unit = 100; unit > 0; unit /= 10) {
    if (term >= unit || unit == 1) name += static_cast<char>('0' + term / unit % 10);
  }
  return name;
}

class PolynomialEstimate final : public Estimate {
 public:
  PolynomialEstimate(const Data& given, const Model& model, const InferenceOptions& options,
                     const Progress& progress)
      : settled_(given, model, progress),
        bounds_(model.bounds.value_or(Bounds())),
        problem_(factorize(settled_.data(), settled_.model)) {
    const Data& data = settled_.data();
    std::optional<RobustPolynomial> robust;
    if (model.loss != Loss::squared) robust.emplace(data, settled_.model, progress);
    // Beside a wild outlier, the robust fit has its own scaling of y.
    if (robust) {
      problem_ = robust->problem;
      problem_.rss = robust->rss;
    }
    solution_ = robust ? solveLeastSquares(robust->problem) : solve(problem_, settled_.model);
    const bool converged =
        settled_.converged && (!robust || robust->outcome != Outcome::notConverged);
    result = {.obstacle =
                  converged ? obstacleFor(findObstacle(problem_), options) : Obstacle::notConverged,
              .atBound = settled_.atBound,
              .degreesOfFreedom = static_cast<int>(problem_.rows - problem_.rank()),
              .coefficients = checkedCoefficients(solution_)};
    addSumsOfSquares(robust ? robust->tss : problem_.tss);
    if (result.obstacle != Obstacle::none) return;
    if (settled_.noise) scatter = settled_.noise->scatter;

    const Scaling& scaling = problem_.design.scaling();
    const int exponent = scaling.y.exponent + scaling.weightExponent / 2;
    const DoubleDouble variance = problem_.rss / static_cast<double>(result.degreesOfFreedom);
    deviation_ = options.knownErrors ? ldexp(1, -exponent) : sqrt(variance);
    result.residualStd = ifFinite(std::ldexp(sqrt(variance).hi, exponent));
    result.chiSquared = problem_.inDataUnits(problem_.rss);
    const int constants = model.fitIntercept ? 1 : 0;
    const auto totalFreedom = static_cast<double>(problem_.rows - constants);
    result.adjustedRSquared = ifFinite((1 - variance * totalFreedom / problem_.tss).hi);
    if (problem_.containsBaseline()) modelFreedom = static_cast<int>(problem_.rank()) - constants;
    result.fValue = ifFinite(((problem_.tss - problem_.rss) / variance).hi / modelFreedom);
    if (options.influence) {
      addInfluence(data, variance.hi);
      addVarianceInflation();
    }
    if (robust && problem_.rss.hi > 0) useSandwich(robust->cost);
    addErrors();
    for (Index j = 0; j < problem_.size(); ++j) names.push_back(coefficientName(j));
    if (data.inputs() == 1 && !model.groups && model.degree == 1) describeLine(model.fitIntercept);
  }

  [[nodiscard]] Band at(const Data& x) const override {
    const Vector fitted =
        polynomialCurves(curveOf(problem_, solution_), x, Matrix::Ones(1, 1)).col(0);
    Band band{.fitted = fitted, .errors = fitted};
    const WideMatrix map = whiteningMap(problem_, solution_);
    const double deviation = std::ldexp(deviation_.hi, problem_.design.scaling().y.exponent);
    BlockReader reader(x, BlockReader::Mode::unchecked);
    while (const auto block = reader.next()) {
      const Matrix whitened = kernels::applyDesign(problem_.design, *block, map);
      for (Index i = 0; i < block->rows; ++i)
        band.errors[block->first + i] = deviation * std::sqrt(whitenedSquares(whitened, i));
    }
    return band;
  }

  /// A five-point difference, which is exact up to degree 4. A power of two adds to x exactly.
  [[nodiscard]] double slopeAt(double x, double width) const override {
    const double step = std::ldexp(1.0, std::ilogb(width + 1e-9 * std::abs(x)) - 11);
    Matrix places(4, 1);
    for (Index k = 0; k < 4; ++k) places(k) = x + static_cast<double>(k - (k < 2 ? 2 : 1)) * step;
    const Vector y = at(Table(places, Vector::Zero(4))).fitted;
    return (8 * (y[2] - y[1]) - (y[3] - y[0])) / (12 * step);
  }

  [[nodiscard]] SolverView solverView() const override {
    const bool isWhole = settled_.atBound.empty();
    const Problem problem = isWhole ? problem_ : factorize(settled_.data(), settled_.unbounded);
    auto predictor = std::make_unique<PolynomialPredictor>(
        problem, isWhole ? solution_ : solveLeastSquares(problem), bounds_);
    SolverView view{.rows = Rows::of(settled_.data()),
                    .parameters = Vector::Zero(problem.size()),
                    .toCoefficients = predictor->toCoefficients()};
    const Progress quiet;
    if (!isWhole)
      view.parameters = Residuals(*predictor, view.rows, quiet).project(view.parameters).parameters;
    view.predictor = std::move(predictor);
    return view;
  }

 private:
  void describeLine(bool hasIntercept) {
    if (hasIntercept) names.emplace_back("intercept");
    names.emplace_back("slope");
    if (problem_.rank() < 2) return;
    const double size = std::sqrt(std::max((1 - problem_.rss / problem_.tss).hi, 0.0));
    result.correlation = ifFinite(std::copysign(size, result.coefficients[1]));
  }

  void addSumsOfSquares(const DoubleDouble& total) {
    const DoubleDouble residual =
        settled_.model.penalized() ? problem_.rssAt(solution_.centred) : problem_.rss;
    result.sumsOfSquares = {.explained = problem_.inDataUnits(total - residual),
                            .residual = problem_.inDataUnits(residual),
                            .total = problem_.inDataUnits(total)};
  }

  /// A term's diagonal entry of (X'UX)^-1, times its own sum of squares about its mean. In the
  /// factor's coordinates the mean is the first entry. Without a free intercept it stays in.
  void addVarianceInflation() {
    const Design& design = problem_.design;
    const WideMatrix sensitivity = multiply(design.toTerms(), problem_.inverse);
    const WideMatrix terms = multiply(problem_.factor, design.fromTerms());
    result.varianceInflation = Vector::Constant(problem_.size(), noValue);
    for (Index j = design.hasFreeIntercept() ? 1 : 0; j < problem_.size(); ++j) {
      if (design.isFixed(j)) continue;
      WideVector term = terms.col(j);
      if (design.hasFreeIntercept()) term[0] = 0;
      const double factor = (length(sensitivity.row(j)) * length(term)).hi;
      result.varianceInflation[j] = factor * factor;
    }
  }

  /// Errors and bands come from R^-1 times the deviation, so that becomes the sandwich's root.
  void useSandwich(const LossFunction& cost) {
    const PolynomialPredictor predictor(problem_, solution_);
    const Index size = problem_.size();
    const Sandwich sandwich(predictor, Rows::of(settled_.data()), Vector::Zero(size), cost);
    WideMatrix mix = WideMatrix::Zero(size, size);
    for (Index k = 0; k < sandwich.root.cols(); ++k) {
      for (Index j = 0; j < sandwich.root.rows(); ++j)
        mix(predictor.free()[j], k) =
            std::ldexp(sandwich.root(j, k), -problem_.design.scaling().y.exponent);
    }
    problem_.inverse = multiply(problem_.inverse, mix);
    deviation_ = 1;
    result.residualStd = sandwich.scale;
  }

  void addErrors() {
    const Design& design = problem_.design;
    const WideMatrix sensitivity = multiply(design.toTerms(), problem_.inverse);
    result.standardErrors = result.coefficients;
    remainders.root = root = Matrix(problem_.size(), problem_.size());
    remainders.coefficients = result.coefficients;
    const WideVector coefficients = multiply(design.toTerms(), solution_.centred);
    for (Index j = 0; j < problem_.size(); ++j) {
      const int exponent = design.scaling().y.exponent - design.termExponent(j);
      const WideVector row = sensitivity.row(j);
      result.standardErrors[j] = std::ldexp((deviation_ * length(row)).hi, exponent);
      // A coefficient that was fixed, or cleared as mere rounding, is exact as it stands.
      const DoubleDouble wide = ldexp(coefficients[j], exponent);
      remainders.coefficients[j] = wide.hi == result.coefficients[j] ? wide.lo : 0;
      for (Index k = 0; k < row.size(); ++k) {
        const DoubleDouble entry = ldexp(deviation_ * row[k], exponent);
        root(k, j) = entry.hi;
        remainders.root(k, j) = entry.lo;
      }
    }
  }

  void addInfluence(const Data& data, double variance) {
    result.leverage = result.cooksDistance = result.studentizedResiduals =
        Vector::Zero(data.rows());
    const WideMatrix map = whiteningMap(problem_, solution_);
    const double weightUnit = problem_.design.scaling().weightUnit();
    BlockReader reader(data, BlockReader::Mode::unchecked);
    while (const auto block = reader.next()) {
      const Matrix whitened = kernels::applyDesign(problem_.design, *block, map);
      for (Index i = 0; i < block->rows; ++i) {
        const double weight = block->weights()[i] * weightUnit;
        if (weight == 0) continue;
        const double h = std::min(1.0, weight * whitenedSquares(whitened, i));
        const double residual = whitened(i, problem_.size());
        result.leverage[block->first + i] = h;
        result.studentizedResiduals[block->first + i] =
            studentize(std::sqrt(weight) * residual, h, variance, result.degreesOfFreedom);
        result.cooksDistance[block->first + i] = cooksDistance(
            weight * residual * residual, h, static_cast<double>(problem_.rank()) * variance);
      }
    }
  }

  SettledPolynomial settled_;
  Bounds bounds_;
  Problem problem_;
  Solution solution_;
  DoubleDouble deviation_;  ///< Of a point of weight 1, in scaled units.
};

}  // namespace

std::unique_ptr<Estimate> estimatePolynomial(const Data& data, const Model& model,
                                             const InferenceOptions& options,
                                             const Progress& progress) {
  return std::make_unique<PolynomialEstimate>(data, model, options, progress);
}

}  // namespace lsq
