#include "formula/removable_singularity.hpp"

#include <algorithm>
#include <numbers>

#include "formula/functions.hpp"
#include "formula/laurent_series.hpp"

namespace lsq {
namespace {

using Series = LaurentSeries;

/// Of a function whose second derivative is `sign` times itself: exp, sin, cos, sinh or cosh.
Series exponential(const Series& u, double value, double slope, double sign) {
  Series::Terms taylor{value, slope};
  for (int n = 2; n < Series::mostTerms; ++n) taylor[n] = sign * taylor[n - 2] / (n * (n - 1));
  return u.compose(taylor);
}

Series expOf(const Series& u) {
  return exponential(u, std::exp(u.limit()), std::exp(u.limit()), 1);
}
Series sinOf(const Series& u) {
  return exponential(u, std::sin(u.limit()), std::cos(u.limit()), -1);
}
Series cosOf(const Series& u) {
  return exponential(u, std::cos(u.limit()), -std::sin(u.limit()), -1);
}
Series sinhOf(const Series& u) {
  return exponential(u, std::sinh(u.limit()), std::cosh(u.limit()), 1);
}
Series coshOf(const Series& u) {
  return exponential(u, std::cosh(u.limit()), std::sinh(u.limit()), 1);
}
Series lnOf(const Series& u) { return u.integrate(std::log(u.limit()), Series::line(1) / u); }

Series powerOf(const Series& u, double exponent) {
  if (exponent == std::round(exponent) && std::abs(exponent) <= Series::mostTerms) {
    Series result = Series::line(1);
    for (int k = 0; k < std::abs(exponent); ++k) result = exponent > 0 ? result * u : result / u;
    return u.defined() ? result : Series();
  }
  Series::Terms binomial{std::pow(u.limit(), exponent)};
  for (int n = 1; n < Series::mostTerms; ++n)
    binomial[n] = binomial[n - 1] * (exponent - n + 1) / (n * u.limit());
  return u.compose(binomial);
}

/// The series of an operation that tends to `value`. Undefined if it has no expansion here.
Series expand(Op op, double value, const Series& u, const Series& v, bool constantV) {
  const Series one = Series::line(1);
  switch (op) {
    case Op::add:
      return u + v;
    case Op::subtract:
      return u - v;
    case Op::multiply:
      return u * v;
    case Op::divide:
      return u / v;
    case Op::power:
      return constantV ? powerOf(u, v.limit()) : expOf(v * lnOf(u));
    case Op::negate:
      return u * Series::line(-1);
    case Op::exp:
      return expOf(u);
    case Op::ln:
      return lnOf(u);
    case Op::log10:
      return lnOf(u) / Series::line(std::numbers::ln10);
    case Op::log2:
      return lnOf(u) / Series::line(std::numbers::ln2);
    case Op::sqrt:
      return powerOf(u, 0.5);
    case Op::sin:
      return sinOf(u);
    case Op::cos:
      return cosOf(u);
    case Op::tan:
      return sinOf(u) / cosOf(u);
    case Op::asin:
    case Op::acos:
      return u.integrate(value, powerOf(one - u * u, -0.5) * Series::line(op == Op::asin ? 1 : -1));
    case Op::atan:
      return u.integrate(value, one / (one + u * u));
    case Op::sinh:
      return sinhOf(u);
    case Op::cosh:
      return coshOf(u);
    case Op::tanh:
      return sinhOf(u) / coshOf(u);
    case Op::coth:
      return coshOf(u) / sinhOf(u);
    case Op::sech:
      return one / coshOf(u);
    case Op::erf:
    case Op::erfc: {
      const Series height = Series::line((op == Op::erf ? 2 : -2) * std::numbers::inv_sqrtpi);
      return u.integrate(value, height / expOf(u * u));
    }
    case Op::sinc:
      return sinOf(u) / u;
    case Op::sincSlope:
      return (cosOf(u) - sinOf(u) / u) / u;
    default:
      return {};
  }
}

/// Expands the nodes up to `last` along the line on which input j changes by `ratio`^j times t.
std::vector<Series> expandAll(const Expression& expression, int last, const Matrix& x, Index row,
                              const Vector& parameters, double ratio) {
  std::vector<Series> series;
  series.reserve(last + 1);
  const Series absent = Series::line(0);
  const auto operand = [&](int k) -> const Series& { return k < 0 ? absent : series[k]; };
  const auto seriesOf = [&](const Node& node) {
    if (node.op == Op::input)
      return Series::line(x(row, static_cast<Index>(node.value)), std::pow(ratio, node.value));
    if (node.left < 0) return Series::line(leafValue(node, parameters));
    const Series& u = operand(node.left);
    const Series& v = operand(node.right);
    const double value = operate(node, u.limit(), v.limit(), operand(node.condition).limit());
    if (!node.usesInput()) return Series::line(value);
    const bool constantV = node.right >= 0 && !expression.nodes[node.right].usesInput();
    const Series expanded = expand(node.op, value, u, v, constantV);
    // A part such as sqrt(x) or abs(x) has no series at 0, but it can still be added or multiplied.
    return expanded.defined() ? expanded : Series::tendingTo(value);
  };
  for (int k = 0; k <= last; ++k) series.push_back(seriesOf(expression.nodes[k]));
  return series;
}

Vector limitsForParameters(const Expression& expression, const Matrix& x, Index row,
                           const Vector& parameters, std::span<const int> outputs) {
  const int last = std::ranges::max(outputs);
  const auto along = [&](double ratio) {
    const std::vector<Series> series = expandAll(expression, last, x, row, parameters, ratio);
    Vector limits(std::ssize(outputs));
    for (Index k = 0; k < limits.size(); ++k) limits[k] = series[outputs[k]].limit();
    return limits;
  };
  Vector limits = along(std::numbers::ln2);
  if (x.cols() == 1) return limits;
  // u/v has no limit at u = v = 0, which shows as another value along another line.
  const Vector others = along(std::numbers::egamma);
  for (Index k = 0; k < limits.size(); ++k) {
    const bool agree = std::abs(limits[k] - others[k]) <= 1e-9 * std::abs(limits[k]);
    if (!agree) limits[k] = noValue;
  }
  return limits;
}

}  // namespace

Vector limitsAt(const Expression& expression, const Matrix& x, Index row, const Vector& parameters,
                std::span<const int> outputs) {
  // The pole of a/x vanishes when a is exactly 0, but a fit could not move from there. So the limit
  // also has to exist when each parameter is changed by a different small amount.
  Vector nearby = parameters;
  for (Index j = 0; j < nearby.size(); ++j) {
    const double change = 1e-6 * std::sqrt(j + 2);
    nearby[j] = parameters[j] == 0 ? change : parameters[j] * (1 + change);
  }
  if (std::isnan(limitsForParameters(expression, x, row, nearby, outputs.last(1))[0]))
    return Vector::Constant(std::ssize(outputs), noValue);
  return limitsForParameters(expression, x, row, parameters, outputs);
}

}  // namespace lsq
