#include "numerics/design.hpp"

#include <algorithm>
#include <utility>

#include "common/error.hpp"

namespace lsq {
namespace {

/// Column k holds T_k(t) in powers of x':  T_(k+1) = 2 t T_k - T_(k-1).
WideMatrix chebyshevInPowers(const Axis& axis, int degree) {
  WideMatrix table = WideMatrix::Zero(degree + 1, degree + 1);
  table(0, 0) = 1;
  for (int k = 0; k < degree; ++k) {
    const double slope = (k == 0 ? 1 : 2) * axis.stretch;
    for (int i = 0; i <= k; ++i) {
      table(i + 1, k + 1) += table(i, k) * slope;
      table(i, k + 1) -= table(i, k) * slope * axis.centre;
      if (k > 0) table(i, k + 1) -= table(i, k - 1);
    }
  }
  return table;
}

/// Column k holds x'^k in Chebyshev polynomials:  t T_i = (T_(i+1) + T_|i-1|) / 2.
WideMatrix powersInChebyshev(const Axis& axis, int degree) {
  WideMatrix table = WideMatrix::Zero(degree + 1, degree + 1);
  table(0, 0) = 1;
  for (int k = 0; k < degree; ++k) {
    for (int i = 0; i <= k; ++i) {
      const DoubleDouble half = table(i, k) / (2 * axis.stretch);
      table(i, k + 1) += table(i, k) * axis.centre;
      table(i + 1, k + 1) += half;
      table(std::abs(i - 1), k + 1) += half;
    }
  }
  return table;
}

}  // namespace

Axis Axis::spanning(double low, double high) {
  Axis axis;
  std::frexp(std::max(std::abs(low), std::abs(high)), &axis.exponent);
  axis.exponent = std::clamp(axis.exponent, -1020, 1020);  // so that unit() is a normal double
  const double from = low * axis.unit();
  const double to = high * axis.unit();
  axis.centre = from + (to - from) / 2;
  // Stretching a range of one rounding error would turn that error into a signal.
  if (to - from > epsilon * std::abs(axis.centre)) axis.stretch = 2 / (to - from);
  return axis;
}

Scaling measureScaling(const Data& data, bool fitIntercept) {
  const Index y = data.inputs();
  std::vector<std::pair<double, double>> ranges(y + 2, {infinity, -infinity});
  BlockReader reader(data, BlockReader::Mode::weightedRows);
  while (const auto block = reader.next()) {
    for (Index column = 0; column < y + 2; ++column) {
      auto [low, high] = ranges[column];
      for (const double value : std::span(block->x(column), block->rows)) {
        low = std::min(low, value);
        high = std::max(high, value);
      }
      ranges[column] = {low, high};
    }
  }
  if (ranges[y].first == infinity) throw Error("empty", data.rows() == 0 ? "x" : "weights");

  const auto axisOf = [&](Index column) {
    return Axis::spanning(ranges[column].first, ranges[column].second);
  };
  Scaling scaling{.inputs = std::vector<Axis>(y), .y = axisOf(y)};
  for (Index input = 0; input < y; ++input) scaling.inputs[input] = axisOf(input);
  scaling.yRange = ranges[y].second - ranges[y].first;
  scaling.y.stretch = 1;
  if (!fitIntercept) scaling.y.centre = 0;
  scaling.weightExponent = axisOf(y + 1).exponent / 2 * 2;
  return scaling;
}

Design::Design(Scaling scaling, const Model& model)
    : scaling_(std::move(scaling)),
      model_(model),
      powers_(polynomialTerms(std::ssize(scaling_.inputs), model)),
      fixedValues_(Vector::Constant(size(), noValue)) {
  if (!model.fixed || model.fixed->terms.empty()) return;
  for (Index k = 0; k < model.fixed->values.size(); ++k)
    fixedValues_[model.fixed->terms[k]] = model.fixed->values[k];
  separateFixedTerms();
}

/// Factorises the terms, written in Chebyshev polynomials, as B U by Gaussian elimination on the
/// free columns. Far from x = 0 the rows differ in size by many orders of magnitude. Elimination
/// never adds one row to another, so unlike orthogonalisation it loses no digits to that.
void Design::separateFixedTerms() {
  WideMatrix basis = fromTerms();
  termsInBasis_ = WideMatrix::Zero(size(), size());
  for (Index j = 0; j < size(); ++j) {
    const auto magnitude = [](const DoubleDouble& value) { return std::abs(value.hi); };
    const std::span column(&basis(0, j), j + 1);
    const Index pivot = std::ranges::max_element(column, {}, magnitude) - column.begin();
    const DoubleDouble scale = termsInBasis_(j, j) = column[pivot];
    if (!std::isnormal(scale.hi)) throw Error("coefficientRange", "x");
    for (DoubleDouble& value : column) value = value / scale;
    for (Index later = j + 1; later < size() && !isFixed(j); ++later) {
      if (isFixed(later) || basis(pivot, later).hi == 0) continue;
      const DoubleDouble multiple = termsInBasis_(j, later) = basis(pivot, later);
      for (Index i = 0; i <= j; ++i) basis(i, later) -= multiple * column[i];
      basis(pivot, later) = 0;
    }
  }
  basis_ = std::move(basis);
}

Index Design::freeTerms() const { return fixedValues_.array().isNaN().count(); }

WideVector Design::fixedCoefficients() const {
  // A term this much larger than y would leave y fewer than 12 of the 32 digits.
  constexpr double largest = 1e20;
  WideVector coefficients = WideVector::Zero(size());
  for (Index j = 0; j < size(); ++j) {
    if (!isFixed(j)) continue;
    const double scaled = std::ldexp(fixedValue(j), termExponent(j) - scaling_.y.exponent);
    if (std::abs(scaled * termsInBasis_(j, j).hi) > largest)
      throw Error("fixedRange", "fixed", fixedValue(j));
    coefficients[j] = termsInBasis_(j, j) * scaled;
  }
  return coefficients;
}

WideMatrix Design::toChebyshev(WideMatrix coefficients) const {
  for (Index k = 0; k < coefficients.cols() && hasFixed(); ++k)
    std::ranges::copy(multiply(basis_, WideVector(coefficients.col(k).head(size()))),
                      &coefficients(0, k));
  return coefficients;
}

Index Design::anchor(Index term) const {
  if (model_.fitIntercept) return -1;
  Index input = 0;
  while (powers_(input, term) == 0) ++input;
  return input;
}

int Design::termExponent(Index term) const {
  int exponent = 0;
  for (Index input = 0; input < inputs(); ++input) {
    exponent += powers_(input, term) * scaling_.inputs[input].exponent;
  }
  return exponent;
}

Index Design::summaryColumns() const {
  return size() + (model_.standardize && !model_.fitIntercept ? 2 : 1);
}

WideMatrix Design::toTerms() const {
  return hasFixed() ? invertUpper(termsInBasis_) : tensorProduct(chebyshevInPowers);
}

WideMatrix Design::fromTerms() const {
  if (hasFixed()) return termsInBasis_;
  // Anchors change from term to term, which the product below cannot follow backwards.
  if (!model_.fitIntercept && inputs() > 1) return invertUpper(toTerms());
  return tensorProduct(powersInChebyshev);
}

WideMatrix Design::tensorProduct(WideMatrix (*table)(const Axis&, int degree)) const {
  std::vector<WideMatrix> perInput(inputs());
  const int highest = std::max(1, model_.degree);  // an indicator is there even at degree 0
  for (Index i = 0; i < inputs(); ++i) {
    Axis axis = scaling_.inputs[i];
    if (i == 0 && model_.center) axis.centre -= *model_.center * axis.unit();
    perInput[i] = table(axis, highest);
  }
  WideMatrix product = WideMatrix::Zero(size(), size());
  for (Index term = 0; term < size(); ++term) {
    const Index anchored = anchor(term);
    for (Index part = 0; part <= term; ++part) {
      DoubleDouble entry = 1;
      for (Index input = 0; input < inputs() && entry.hi != 0; ++input) {
        const int kept = input == anchored ? 1 : 0;
        const int from = powers_(input, term) - kept;
        const int to = powers_(input, part) - kept;
        if (from != 0 || to != 0) entry = to < 0 ? 0 : entry * perInput[input](to, from);
      }
      product(part, term) = entry;
    }
  }
  return product;
}

}  // namespace lsq
