#include "formula/evaluator.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formula/functions.hpp"
#include "formula/removable_singularity.hpp"
#include "numerics/kernels/elementary.hpp"
#include "numerics/kernels/pair.hpp"

namespace lsq {
namespace {

/// A multiple of four rows, and fewer where a very long formula would need over 8 MB for them.
Index rowsPerBlock(Index slots, Index rows) {
  const Index fours = std::min((1 << 18) / (slots + 1), (rows + 3) / 4);
  return 4 * std::clamp<Index>(fours, 1, kernels::mostLogarithms / 4);
}

/// A node that does not depend on an input is four equal values, read with a stride of 0.
struct Operand {
  static constexpr std::array absent{0.0, 0.0, 0.0, 0.0};

  const double* values = absent.data();
  Index stride = 0;

  double operator[](Index i) const { return values[i * stride]; }
  /// By hand, since in WebAssembly std::copy_n is a call out of the module.
  [[gnu::noinline]] void copyTo(double* out, Index count) const {
    for (Index i = 0; i + 1 < count; i += 2)
      kernels::storePair(out + i, kernels::loadPair(values + i * stride));
    out[count - 1] = (*this)[count - 1];
  }
};

/// Goes four rows at a time, so it may run on past `count`. False if `op` is not arithmetic.
bool doArithmetic(Op op, Operand u, Operand v, Index count, double* out) {
  const auto inFours = [&](auto work) {
    using kernels::loadPair;
    for (const double* end = out + count; out < end; out += 4) {
      kernels::storePair(out, work(loadPair(u.values), loadPair(v.values)));
      kernels::storePair(out + 2, work(loadPair(u.values + 2), loadPair(v.values + 2)));
      u.values += 4 * u.stride;
      v.values += 4 * v.stride;
    }
    return true;
  };
  if (op == Op::power && v.stride == 0 && v[0] == 2) {
    op = Op::multiply;
    v = u;
  }
  if (op == Op::negate) {
    static constexpr std::array minusOne{-1.0, -1.0, -1.0, -1.0};
    op = Op::multiply;
    v = {.values = minusOne.data()};
  }
  switch (op) {
    case Op::add:
      return inFours(std::plus());
    case Op::subtract:
      return inFours(std::minus());
    case Op::multiply:
      return inFours(std::multiplies());
    case Op::divide:
      return inFours(std::divides());
    default:
      return false;
  }
}

void raiseQuickly(const Node& node, Operand u, Operand v, Operand condition, Index count,
                  double* out) {
  if (node.condition >= 0) {
    // In a derivative, dividing the next higher power saves working out another.
    for (Index i = 0; i < count; ++i)
      out[i] = std::isnormal(condition[i]) ? condition[i] / u[i] : noValue;
  } else if (v.stride == 0 && !std::isnan(simplePower(1, v[0]))) {
    for (Index i = 0; i < count; ++i) out[i] = simplePower(u[i], v[0]);
  } else {
    kernels::power(u.values, u.stride, v.values, v.stride, count, out);
  }
}

/// Leaves NaN at any row that needs `operate`. False if all of them do.
bool doQuickly(const Node& node, Operand u, Operand v, Operand condition, Index count,
               double* out) {
  switch (node.op) {
    case Op::exp:
      kernels::exp(u.values, count, out);
      return true;
    case Op::cosh:
    case Op::sech:
      kernels::exp(u.values, count, out);
      for (Index i = 0; i < count; ++i) {
        const double mean = std::isnormal(out[i]) ? (out[i] + 1 / out[i]) / 2 : noValue;
        out[i] = node.op == Op::cosh ? mean : 1 / mean;
      }
      return true;
    case Op::ln:
      kernels::ln(u.values, count, out);
      return true;
    case Op::sin:
    case Op::cos:
      kernels::sin(u.values, node.op == Op::cos ? 1 : 0, count, out);
      return true;
    case Op::power:
      raiseQuickly(node, u, v, condition, count, out);
      return true;
    default:
      return false;
  }
}

void combine(const Node& node, Operand u, Operand v, Operand condition, bool isCurve, Index count,
             double* out) {
  if (!node.usesInput()) count = 1;
  if (doArithmetic(node.op, u, v, count, out)) return;
  const bool begun = isCurve && doQuickly(node, u, v, condition, count, out);
  for (Index i = 0; i < count; ++i) {
    if (!begun || std::isnan(out[i])) out[i] = operate(node, u[i], v[i], condition[i]);
  }
}

/// The operand whose zero can be a pole of the node, or -1.
int divisorOf(const std::vector<Node>& nodes, const Node& node) {
  if (node.op == Op::divide) return node.right;
  // A number as it is typed has no sign, so x^2 has no pole.
  const bool mayBeReciprocal = node.op == Op::power && nodes[node.right].op != Op::number;
  return mayBeReciprocal || node.op == Op::coth ? node.left : -1;
}

/// Gives a slot to each node that an output needs. Returns how many those are.
int assignSlots(const std::vector<Node>& nodes, std::span<const int> outputs,
                std::vector<int>& slots) {
  slots.resize(nodes.size());
  std::ranges::fill(slots, -1);
  for (const int output : outputs) slots[output] = 0;
  int count = 0;
  for (Index k = std::ssize(nodes) - 1; k >= 0; --k) {
    if (slots[k] < 0) continue;
    slots[k] = count++;
    for (const int operand : {nodes[k].left, nodes[k].right, nodes[k].condition}) {
      if (operand >= 0) slots[operand] = 0;
    }
  }
  return count;
}

}  // namespace

void Evaluator::run(const Expression& expression, const Matrix& x, const Vector& parameters,
                    std::span<const int> outputs, Matrix& out) {
  const std::vector<Node>& nodes = expression.nodes;
  const Index slots = assignSlots(nodes, outputs, slots_);
  blockRows_ = rowsPerBlock(slots, x.rows());
  if (values_.size() < slots * blockRows_) values_.resize(slots * blockRows_);
  out.resize(x.rows(), std::ssize(outputs));
  const auto operand = [&](int k) -> Operand {
    if (k < 0) return {};
    return {.values = valuesOf(k), .stride = nodes[k].usesInput() ? 1 : 0};
  };
  const auto compute = [&](const Node& node, Index first, Index count, double* values) {
    if (node.op == Op::input) {
      Operand{.values = &x(first, static_cast<Index>(node.value)), .stride = 1}.copyTo(values,
                                                                                       count);
    } else if (node.left < 0) {
      values[0] = leafValue(node, parameters);
    } else {
      combine(node, operand(node.left), operand(node.right), operand(node.condition),
              expression.isCurve, count, values);
    }
    if (!node.usesInput()) values[1] = values[2] = values[3] = values[0];
  };
  for (Index first = 0; first < x.rows(); first += blockRows_) {
    const Index count = std::min(blockRows_, x.rows() - first);
    for (int k = 0; k < std::ssize(nodes); ++k) {
      const bool isDue = slots_[k] >= 0 && (first == 0 || nodes[k].usesInput());
      if (isDue) compute(nodes[k], first, count, valuesOf(k));
    }
    for (Index k = 0; k < out.cols(); ++k) operand(outputs[k]).copyTo(&out(first, k), count);
    if (expression.isCurve) takeLimits(expression, x, parameters, outputs, first, out);
  }
}

std::vector<Index> Evaluator::rowsDividedByZero(const std::vector<Node>& nodes, Index count) {
  std::vector<Index> rows;
  for (int k = 0; k < std::ssize(nodes); ++k) {
    const int divisor = slots_[k] < 0 ? -1 : divisorOf(nodes, nodes[k]);
    if (divisor < 0 || !nodes[divisor].usesInput()) continue;
    const double* divisors = valuesOf(divisor);
    for (Index i = 0; i < count; ++i) {
      if (divisors[i] == 0 && !std::isfinite(valuesOf(k)[i])) rows.push_back(i);
    }
  }
  return rows;
}

void Evaluator::takeLimits(const Expression& expression, const Matrix& x, const Vector& parameters,
                           std::span<const int> outputs, Index first, Matrix& out) {
  const Index count = std::min(blockRows_, x.rows() - first);
  const auto last = out.col(out.cols() - 1);
  if (!std::isnan(last.segment(first, count).sum())) return;
  // A divisor that is 0 at many rows has underflowed or is 0 throughout, as often happens in a
  // search. Expanding each of those rows would only waste time.
  int failuresLeft = 3;
  for (const Index i : rowsDividedByZero(expression.nodes, count)) {
    const Index row = first + i;
    if (!std::isnan(last[row])) continue;
    const Vector limits = limitsAt(expression, x, row, parameters, outputs);
    for (Index k = 0; k < out.cols(); ++k) {
      if (std::isnan(out(row, k))) out(row, k) = limits[k];
    }
    if (std::isnan(last[row]) && --failuresLeft == 0) return;
  }
}

Vector evaluate(const Expression& expression, int node, const Matrix& x, const Vector& parameters) {
  Matrix values;
  Evaluator().run(expression, x, parameters, {&node, 1}, values);
  return values.col(0);
}

}  // namespace lsq
