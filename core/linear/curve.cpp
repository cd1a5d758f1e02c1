#include "linear/curve.hpp"

#include "common/error.hpp"
#include "numerics/kernels/kernels.hpp"

namespace lsq {
namespace {

/// A curve may come back from storage, so its shape is checked. Each sum is scaled by a power of
/// two to stay clear of overflow; `exponents` gets what undoes that.
WideMatrix mixFunctions(const Curve& curve, const Design& design, const Matrix& mixes,
                        std::vector<int>& exponents) {
  if (curve.high.rows() != design.size() || curve.low.size() != curve.high.size() ||
      mixes.rows() != curve.high.cols()) {
    throw Error("notResult", "fit");
  }
  WideMatrix functions = WideMatrix::Zero(curve.high.rows(), curve.high.cols());
  for (Index i = 0; i < functions.size(); ++i) functions(i) = {curve.high(i), curve.low(i)};
  WideMatrix amounts = WideMatrix::Zero(mixes.rows(), mixes.cols());
  for (Index j = 0; j < mixes.cols(); ++j) {
    int exponent = 0;
    std::frexp(mixes.col(j).cwiseAbs().maxCoeff(), &exponent);
    exponent = exponent > 500 ? exponent - 500 : 0;
    for (Index i = 0; i < mixes.rows(); ++i) amounts(i, j) = std::ldexp(mixes(i, j), -exponent);
    exponents.push_back(exponent + curve.yExponent);
  }
  return multiply(functions, amounts);
}

double inRange(double value, int exponent) {
  const double result = std::ldexp(value, exponent);
  if (!std::isfinite(result)) throw Error("resultRange", "x");
  return result + 0.0;
}

}  // namespace

Curve Curve::of(const Design& design, const WideMatrix& inDesign, int yExponent) {
  const WideMatrix functions = design.toChebyshev(inDesign);
  Curve curve{.model = design.model(),
              .axes = design.scaling().inputs,
              .yExponent = yExponent,
              .high = narrow(functions)};
  curve.model.fixed.reset();
  curve.low = curve.high;
  for (Index i = 0; i < functions.size(); ++i) curve.low(i) = functions(i).lo;
  return curve;
}

Curve curveOf(const Problem& problem, const Solution& solution) {
  return Curve::of(problem.design, solution.centred, problem.design.scaling().y.exponent);
}

Matrix polynomialCurves(const Curve& curve, const Data& x, const Matrix& mixes) {
  const Design design({.inputs = curve.axes}, curve.model);
  std::vector<int> exponents;
  const WideMatrix map = mixFunctions(curve, design, mixes, exponents);
  Matrix values(x.rows(), mixes.cols());
  BlockReader reader(x, BlockReader::Mode::checked);
  while (const auto block = reader.next()) {
    const Matrix part = kernels::applyDesign(design, *block, map);
    for (Index j = 0; j < part.cols(); ++j) {
      for (Index i = 0; i < part.rows(); ++i)
        values(block->first + i, j) = inRange(part(i, j), exponents[j]);
    }
  }
  return values;
}

Matrix expandAround(const Curve& curve, double centre, const Matrix& mixes) {
  if (std::ssize(curve.axes) - curve.model.indicators() != 1 || !curve.model.fitIntercept)
    throw Error("notPolynomial", "fit");
  Model model = curve.model;
  model.center = centre;
  const Design shifted({.inputs = curve.axes}, model);
  std::vector<int> exponents;
  Matrix coefficients =
      narrow(multiply(shifted.toTerms(), mixFunctions(curve, shifted, mixes, exponents)));
  for (Index j = 0; j < coefficients.cols(); ++j) {
    for (Index term = 0; term < coefficients.rows(); ++term) {
      coefficients(term, j) =
          inRange(coefficients(term, j), exponents[j] - shifted.termExponent(term));
    }
  }
  return coefficients;
}

}  // namespace lsq
