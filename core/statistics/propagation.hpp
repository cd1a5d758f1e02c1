#pragma once

#include <string>
#include <vector>

#include "common/types.hpp"
#include "formula/formula.hpp"

/// Errors carried through a formula to first order: var f = g'Cg, where g is f's gradient and C the
/// covariance of what goes in.
namespace lsq {

struct Measured {
  double value;
  double error;
};

/// A formula of known values, with its derivative by each one that it uses.
struct Differentiated {
  Differentiated(const std::string& text, const std::vector<std::string>& names);

  /// For each row of `x`: the derivative by each of `inputs`, then the value, or NaN if undefined.
  [[nodiscard]] Matrix at(const Matrix& x) const;

  Formula formula;
  std::vector<int> inputs;   ///< Indexes into the names.
  std::vector<int> outputs;  ///< The nodes of the derivatives, then that of the value.
};

/// The low halves of numbers that are known to 32 digits.
struct Remainders {
  Vector coefficients;
  Matrix root;
};

/// A formula of a fit's coefficients.
class Quantity {
 public:
  /// Name k is coefficient k modulo `coefficients`.
  Quantity(const std::string& text, const std::vector<std::string>& names, Index coefficients);

  /// Its value. `gradient` gets its derivative by each coefficient.
  double at(const Vector& coefficients, Vector& gradient) const;
  [[nodiscard]] bool uses(int coefficient) const;
  /// For coefficients whose covariance is root' root. It works in 32 digits, since far from x = 0 a
  /// polynomial's coefficients are huge and cancel, as they do in the height of a vertex.
  [[nodiscard]] Measured propagate(const Vector& coefficients, const Matrix& root,
                                   const Remainders& remainders) const;
  /// How much rounding the coefficients to doubles can change the value.
  [[nodiscard]] double rounding(const Vector& coefficients) const;

 private:
  Differentiated function_;
  Index names_;
  Index coefficients_;
};

struct DerivedColumn {
  Vector values;  ///< NaN where the formula is undefined, or a cell that it uses is NaN.
  Vector errors;
};

/// A formula of columns, row by row. `errors` are those of the same cells, and independent.
DerivedColumn deriveColumn(const std::string& formula, const std::vector<std::string>& names,
                           const Matrix& columns, const Matrix& errors);

}  // namespace lsq
