#include "descent/space.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "common/error.hpp"
#include "linear/penalized.hpp"
#include "numerics/dense.hpp"

namespace lsq {
namespace {

/// Whether plain descent from 0 would take more than about 600 epochs. If y is far from 0 compared
/// with its range or its noise, there are up to twice as many digits to gain, so the limit halves.
bool convergesSlowly(const DescentSpace& space) {
  return space.condition() >
         (space.optimumImage.cwiseAbs().maxCoeff() > space.largestToleranceBase ? 30 : 60);
}

/// The change between a position and the coefficients u of a TermProblem, both ways.
struct ChangeOfBasis {
  WideMatrix toTerms;
  WideMatrix fromTerms;
};

WideMatrix scaled(WideMatrix matrix, const DoubleDouble& factor) {
  for (Index i = 0; i < matrix.size(); ++i) matrix(i) *= factor;
  return matrix;
}

ChangeOfBasis diagonalChange(const TermProblem& terms, bool standardize, bool intercept) {
  const Index size = terms.factor.cols();
  ChangeOfBasis change{.toTerms = WideMatrix::Zero(size, size),
                       .fromTerms = WideMatrix::Zero(size, size)};
  for (Index j = 0; j < size; ++j) {
    const bool varies = standardize && terms.scales[j].hi != 0;
    change.fromTerms(j, j) = varies ? terms.scales[j] : ldexp(1, -terms.exponents[j]);
    change.toTerms(j, j) = varies ? 1 / terms.scales[j] : ldexp(1, terms.exponents[j]);
    if (!standardize || !intercept || j == 0) continue;
    change.fromTerms(0, j) = terms.means[j];
    change.toTerms(0, j) = -terms.means[j] * change.toTerms(j, j) * change.toTerms(0, 0);
  }
  return change;
}

/// 2 A'A
Matrix curvatureOf(const Matrix& a) {
  Matrix curvature(a.cols(), a.cols());
  for (Index j = 0; j < a.cols(); ++j) {
    for (Index i = 0; i <= j; ++i) curvature(i, j) = curvature(j, i) = 2 * a.col(i).dot(a.col(j));
  }
  return curvature;
}

/// 2 A'b
Vector slopeOf(const Matrix& a, const Vector& b) {
  Vector slope(a.cols());
  for (Index j = 0; j < a.cols(); ++j) slope[j] = 2 * a.col(j).dot(b);
  return slope;
}

class SpaceBuilder {
 public:
  SpaceBuilder(const Problem& problem, const Model& model)
      : problem_(&problem),
        model_(model),
        terms_(writeInTerms(problem, model)),
        root_(sqrt(problem.weight)) {
    if (model.penalized()) {
      TermSolution solved = solvePenalized(problem, terms_);
      best_ = std::move(solved.solution);
      bestTerms_ = std::move(solved.values);
    } else {
      best_ = solveLeastSquares(problem);
      bestTerms_ = multiply(problem.design.toTerms(), best_.centred);
      for (Index j = 0; j < problem.size(); ++j)
        bestTerms_[j] = ldexp(bestTerms_[j], terms_.shifts[j]);
    }
    checkedCoefficients(best_);
  }

  [[nodiscard]] bool hasL1() const { return terms_.hasL1; }

  /// Empty if these coordinates do not fit in a double.
  [[nodiscard]] std::optional<DescentSpace> build(Basis basis) const {
    DescentSpace space;
    space.basis = basis;
    const ChangeOfBasis change = basis == Basis::orthogonal ? orthogonalize(space) : rescale(space);
    const Design& design = problem_->design;
    const Index size = problem_->size();
    const int yExponent = problem_->design.scaling().y.exponent;
    WideMatrix toCoefficients = change.toTerms;
    WideMatrix ridge = change.toTerms;
    space.fromCoefficients = change.fromTerms;
    space.thresholds = Vector(size);
    for (Index j = 0; j < size; ++j) {
      for (Index i = 0; i <= j; ++i) {
        toCoefficients(i, j) = ldexp(toCoefficients(i, j), -terms_.exponents[i]);
        space.fromCoefficients(i, j) = ldexp(change.fromTerms(i, j), terms_.exponents[j]);
        ridge(i, j) *= terms_.ridge[i] / root_;
      }
      space.thresholds[j] =
          std::ldexp((terms_.l1[j] * change.toTerms(j, j) / problem_->weight).hi, yExponent + 1);
    }
    space.toCoefficients = narrow(toCoefficients);
    if (model_.hasRidge()) space.ridgeHessian = curvatureOf(narrow(ridge));
    placeOptimum(space, change);
    // In every basis, the coordinate of a fixed term is its coefficient.
    for (int j = 0; j < size; ++j) {
      if (!design.isFixed(j)) continue;
      space.optimum[j] = design.fixedValue(j);
      space.frozen.push_back(j);
    }
    if (!space.toCoefficients.allFinite() || !space.pull.allFinite() ||
        !space.optimum.allFinite() ||
        !measureCurvature(space, model_.hasRidge() ? design.freeTerms() : problem_->rank())) {
      return std::nullopt;
    }
    return space;
  }

 private:
  ChangeOfBasis rescale(DescentSpace& space) const {
    const bool standardize = space.basis == Basis::standardized;
    ChangeOfBasis change = diagonalChange(terms_, standardize, terms_.firstPenalized == 1);
    space.factor = narrow(scaled(multiply(terms_.factor, change.toTerms), 1 / root_));
    space.toCentred = multiply(terms_.toCentred, change.toTerms);
    // Centring leaves rounding noise, which in a constant term is all that a step would see.
    for (int j = 1; j < problem_->size() && standardize && terms_.firstPenalized == 1; ++j) {
      space.factor(0, j) = 0;
      if (terms_.scales[j].hi == 0 && !problem_->design.isFixed(j)) space.frozen.push_back(j);
    }
    return change;
  }

  /// The factor of the loss, ridge included, is itself the change that makes the bowl round.
  ChangeOfBasis orthogonalize(DescentSpace& space) const {
    const Index size = problem_->size();
    ChangeOfBasis change{.fromTerms = scaled(terms_.factor, 1 / root_)};
    const Design& design = problem_->design;
    for (Index j = 0; j < size; ++j) {
      if (design.isFixed(j)) change.fromTerms(j, j) = ldexp(1, -terms_.exponents[j]);
    }
    if (model_.hasRidge()) {
      change.toTerms = invertUpper(change.fromTerms);
      space.toCentred = multiply(terms_.toCentred, change.toTerms);
    } else {
      // By way of the design, which never meets the cancellation in raw powers.
      space.toCentred = scaled(problem_->inverse, root_);
      for (Index j = 0; j < size; ++j) {
        if (design.isFixed(j))
          space.toCentred(j, j) = ldexp(terms_.toCentred(j, j), terms_.exponents[j]);
      }
      change.toTerms = multiply(design.toTerms(), space.toCentred);
      for (Index i = 0; i < change.toTerms.size(); ++i) {
        change.toTerms(i) = ldexp(change.toTerms(i), terms_.shifts[i % size]);
      }
    }
    space.factor = Matrix::Zero(size, size);
    for (Index j = 0; j < size; ++j) {
      const bool curved = model_.hasRidge() ? !design.isFixed(j) : problem_->factor(j, j).hi != 0;
      space.factor(j, j) = curved ? 1 : 0;
    }
    return change;
  }

  void placeOptimum(DescentSpace& space, const ChangeOfBasis& change) const {
    const Scaling& scaling = problem_->design.scaling();
    const auto inYUnits = [&](WideVector image) {
      for (DoubleDouble& value : image) value = value / root_;
      return narrow(image, scaling.y.exponent);
    };
    const WideVector image = terms_.hasL1 ? multiply(terms_.factor, bestTerms_) : terms_.target;
    WideVector residuals = image;
    for (Index j = 0; j < residuals.size(); ++j) residuals[j] -= terms_.target[j];
    space.optimumImage = inYUnits(image);
    space.rounding = 16 * epsilon * space.optimumImage.cwiseAbs().maxCoeff();
    space.optimum = space.basis == Basis::orthogonal
                        ? space.optimumImage
                        : narrow(multiply(change.fromTerms, bestTerms_), scaling.y.exponent);
    space.pull = slopeOf(space.factor, inYUnits(terms_.target));
    space.optimumGradient = slopeOf(space.factor, inYUnits(residuals));
    for (Index j = 0; j < residuals.size(); ++j) {
      const double limit = space.thresholds[j];
      double& gradient = space.optimumGradient[j];
      gradient = space.optimum[j] == 0 ? std::clamp(gradient, -limit, limit)
                                       : -std::copysign(limit, space.optimum[j]);
    }
    const DoubleDouble rss = model_.penalized() ? problem_->rssAt(best_.centred) : problem_->rss;
    space.lowestLoss = problem_->inDataUnits(rss + best_.penalty);
    space.weight = std::ldexp(problem_->weight.hi, scaling.weightExponent);
    const double noise = std::sqrt(space.lowestLoss / space.weight);
    space.largestToleranceBase = std::min(300 * scaling.yRange, noise > 0 ? 1e4 * noise : infinity);
    space.spread = std::ldexp(sqrt(problem_->tss / problem_->weight).hi, scaling.y.exponent);
  }

  const Problem* problem_;
  Model model_;
  TermProblem terms_;
  DoubleDouble root_;
  Solution best_;
  WideVector bestTerms_;
};

}  // namespace

bool measureCurvature(DescentSpace& space, Index rank) {
  space.hessian = curvatureOf(space.factor);
  if (!space.hessian.allFinite()) return false;
  const Eigen::SelfAdjointEigenSolver<Matrix> solver(space.hessian, Eigen::EigenvaluesOnly);
  const Vector& ascending = solver.eigenvalues();
  space.steepest = ascending[space.size() - 1];
  space.flattest =
      std::max(ascending[space.size() - std::max<Index>(1, rank)], epsilon * space.steepest);
  return rank == 0 || std::isnormal(space.steepest);
}

Vector DescentSpace::positionOf(const Vector& coefficients) const {
  WideVector wide = WideVector::Zero(size());
  for (Index j = 0; j < size(); ++j) wide[j] = coefficients[j] / shrinkage(j, coefficients);
  return narrow(multiply(fromCoefficients, wide));
}

DescentSpace makeDescentSpace(const Problem& problem, const Model& model, Basis basis) {
  if (problem.design.freeTerms() == 0) throw Error("nothingFree", "fixed");
  const SpaceBuilder builder(problem, model);
  if (basis == Basis::orthogonal && builder.hasL1()) throw Error("orthogonalL1", "basis");
  const Basis own = model.standardize ? Basis::standardized : Basis::raw;
  const bool automatic = basis == Basis::automatic;
  std::optional<DescentSpace> space = builder.build(automatic || basis == Basis::raw ? own : basis);
  // Where many curves fit equally well, descent has to end at the one that `fit` picks. It does if
  // the redundant terms never move: when they are orthogonalised, or constant and centred.
  const bool tied = !problem.redundant.empty() && !model.hasRidge();
  const bool onlyTheMean = problem.design.hasFreeIntercept() && problem.rank() == 1;
  const auto unsuitable = [&] {
    return automatic && (!space || convergesSlowly(*space) ||
                         (tied && (space->basis == Basis::raw || !onlyTheMean)));
  };
  if (unsuitable() && !model.standardize) space = builder.build(Basis::standardized);
  if (unsuitable() && !builder.hasL1()) space = builder.build(Basis::orthogonal);
  if (!space) throw Error("descentRange", "x");
  return std::move(*space);
}

}  // namespace lsq
