#pragma once

#include <span>

#include "common/types.hpp"
#include "formula/expression.hpp"

namespace lsq {

/// Works out an expression a node at a time over a block of rows, so that the choice of operation
/// is made once for hundreds of values. Where it is undefined, a value is not finite.
class Evaluator {
 public:
  /// Column k of `out` gets node `outputs[k]` at each row of `x`. A curve's limits are taken
  /// for every output at the rows where the last one is undefined.
  void run(const Expression& expression, const Matrix& x, const Vector& parameters,
           std::span<const int> outputs, Matrix& out);

 private:
  double* valuesOf(int node) { return &values_[slots_[node] * blockRows_]; }
  /// Among the first `count` rows of the block that was last worked out.
  std::vector<Index> rowsDividedByZero(const std::vector<Node>& nodes, Index count);
  /// Fills in the outputs at any removable singularities in the block that starts at row `first`.
  void takeLimits(const Expression& expression, const Matrix& x, const Vector& parameters,
                  std::span<const int> outputs, Index first, Matrix& out);

  Index blockRows_ = 0;
  std::vector<int> slots_;  ///< Each node's column of `values_`, or -1 if no output needs it.
  Vector values_;
};

/// One node at each row of `x`.
Vector evaluate(const Expression& expression, int node, const Matrix& x, const Vector& parameters);

}  // namespace lsq
