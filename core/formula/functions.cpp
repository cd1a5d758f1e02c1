#include "formula/functions.hpp"

#include <algorithm>
#include <numbers>
#include <unsupported/Eigen/SpecialFunctions>

namespace lsq {
namespace {

double indicator(bool holds) { return holds ? 1 : 0; }

/// (cos u - sin u / u) / u cancels near 0, so there it is summed as -u/3 + u³/30 - u⁵/840 + ….
double sincSlope(double u) {
  if (std::abs(u) > 0.5) return (std::cos(u) - std::sin(u) / u) / u;
  double term = -u / 3;
  double sum = 0;
  for (int n = 1; n <= 8; ++n) {
    sum += term;
    term *= -u * u / (2 * n * (2 * n + 3));
  }
  return sum;
}

double polygamma(double order, double u) {
  // Eigen counts up from a negative argument one at a time. Gamma has underflowed long before this.
  return u < -1000 ? noValue : Eigen::numext::polygamma(order, u);
}

}  // namespace

double leafValue(const Node& node, const Vector& parameters) {
  if (node.op == Op::parameter) return parameters[static_cast<Index>(node.value)];
  return node.op == Op::pi ? std::numbers::pi : node.value;
}

double operate(const Node& node, double u, double v, double condition) {
  if (node.op == Op::conditional && !std::isnan(condition)) return condition != 0 ? u : v;
  // As in IEEE arithmetic, u == u tells a value from a missing one.
  if (node.op == Op::equal && node.left == node.right) return indicator(!std::isnan(u));
  if (std::isnan(u) || std::isnan(v)) return noValue;
  switch (node.op) {
    case Op::add:
      return u + v;
    case Op::subtract:
      return u - v;
    case Op::multiply:
    case Op::both:
      return u * v;
    case Op::divide:
      return u / v;
    case Op::power:
      return std::isnan(simplePower(1, v)) ? std::pow(u, v) : simplePower(u, v);
    case Op::min:
      return std::min(u, v);
    case Op::max:
      return std::max(u, v);
    case Op::less:
      return indicator(u < v);
    case Op::lessEqual:
      return indicator(u <= v);
    case Op::greater:
      return indicator(u > v);
    case Op::greaterEqual:
      return indicator(u >= v);
    case Op::equal:
      return indicator(u == v);
    case Op::notEqual:
      return indicator(u != v);
    case Op::negate:
      return -u;
    case Op::exp:
      return std::exp(u);
    case Op::ln:
      return std::log(u);
    case Op::log10:
      return std::log10(u);
    case Op::log2:
      return std::log2(u);
    case Op::sqrt:
      return std::sqrt(u);
    case Op::abs:
      return std::abs(u);
    case Op::sin:
      return std::sin(u);
    case Op::cos:
      return std::cos(u);
    case Op::tan:
      return std::sin(u) / std::cos(u);
    case Op::asin:
      return std::asin(u);
    case Op::acos:
      return std::acos(u);
    case Op::atan:
      return std::atan(u);
    case Op::sinh:
      return std::sinh(u);
    case Op::cosh:
      return std::cosh(u);
    case Op::tanh:
      return std::tanh(u);
    case Op::coth:
      return 1 / std::tanh(u);
    case Op::sech:
      return 1 / std::cosh(u);
    case Op::erf:
      return std::erf(u);
    case Op::erfc:
      return std::erfc(u);
    case Op::gamma:
      return std::tgamma(u);
    case Op::sinc:
      return u == 0 ? 1 : std::sin(u) / u;
    case Op::sign:
      return indicator(u > 0) - indicator(u < 0);
    case Op::step:
      return indicator(u >= 0);
    case Op::sincSlope:
      return sincSlope(u);
    case Op::digamma:
      return polygamma(node.value, u);
    case Op::number:
    case Op::pi:
    case Op::input:
    case Op::parameter:
    case Op::conditional:
      break;
  }
  return noValue;
}

}  // namespace lsq
