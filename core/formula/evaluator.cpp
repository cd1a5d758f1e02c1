#include "formula/evaluator.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formula/functions.hpp"
#include "formula/removable_singularity.hpp"
#include "numerics/kernels/pair.hpp"

namespace lsq {
namespace {

/// An even number of rows, and fewer where a very long formula would need over 8 MB for them.
Index rowsPerBlock(Index slots, Index rows) {
  return 2 * std::clamp<Index>(std::min((1 << 19) / (slots + 1), (rows + 1) / 2), 1, 64);
}

/// A node that does not depend on an input is one pair of equal values, read with a stride of 0.
struct Operand {
  static constexpr std::array absent{0.0, 0.0};

  const double* values = absent.data();
  Index stride = 0;

  double operator[](Index i) const { return values[i * stride]; }
  [[nodiscard]] kernels::Pair pairAt(Index i) const {
    return kernels::loadPair(values + i * stride);
  }
  void copyTo(double* out, Index count) const {
    if (stride == 0) std::fill_n(out, count, *values);
    if (stride == 1) std::copy_n(values, count, out);
  }
};

/// Arithmetic goes two rows at a time, so it may run on to one past `count`.
void combine(const Node& node, Operand u, Operand v, Operand condition, Index count, double* out) {
  Op op = node.op;
  const auto inPairs = [&](auto work) {
    for (Index i = 0; i < count; i += 2)
      kernels::storePair(out + i, work(u.pairAt(i), v.pairAt(i)));
  };
  // The commonest functions are spared the choice that `operate` makes for each row.
  const auto each = [&](auto function) {
    for (Index i = 0; i < count; ++i) out[i] = function(u[i]);
  };
  if (op == Op::power && v.stride == 0 && v[0] == 2) {
    op = Op::multiply;
    v = u;
  }
  if (op == Op::negate) {
    static constexpr std::array minusOne{-1.0, -1.0};
    op = Op::multiply;
    v = {.values = minusOne.data()};
  }
  switch (op) {
    case Op::add:
      inPairs(std::plus());
      break;
    case Op::subtract:
      inPairs(std::minus());
      break;
    case Op::multiply:
      inPairs(std::multiplies());
      break;
    case Op::divide:
      inPairs(std::divides());
      break;
    case Op::power:
      for (Index i = 0; i < count; ++i) {
        // In a derivative, dividing the next higher power saves a call of pow.
        out[i] = std::isnormal(condition[i]) ? condition[i] / u[i] : toPower(u[i], v[i]);
      }
      break;
    case Op::exp:
      each([](double value) { return std::exp(value); });
      break;
    case Op::ln:
      each([](double value) { return std::log(value); });
      break;
    case Op::sin:
      each([](double value) { return std::sin(value); });
      break;
    case Op::cos:
      each([](double value) { return std::cos(value); });
      break;
    default:
      for (Index i = 0; i < count; ++i) out[i] = operate(node, u[i], v[i], condition[i]);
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
      std::copy_n(&x(first, static_cast<Index>(node.value)), count, values);
    } else if (node.left < 0) {
      values[0] = leafValue(node, parameters);
    } else {
      combine(node, operand(node.left), operand(node.right), operand(node.condition),
              node.usesInput() ? count : 1, values);
    }
    if (!node.usesInput()) values[1] = values[0];
  };
  for (Index first = 0; first < x.rows(); first += blockRows_) {
    const Index count = std::min(blockRows_, x.rows() - first);
    for (int k = 0; k < std::ssize(nodes); ++k) {
      if (slots_[k] >= 0) compute(nodes[k], first, count, valuesOf(k));
    }
    for (Index k = 0; k < out.cols(); ++k) operand(outputs[k]).copyTo(&out(first, k), count);
    if (expression.takesLimits) takeLimits(expression, x, parameters, outputs, first, out);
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
