#pragma once

#include "formula/evaluator.hpp"
#include "formula/formula.hpp"
#include "model/bounds.hpp"

namespace lsq {

/// y as a function of a row's inputs and some parameters: what an iterative fit adjusts.
class Predictor {
 public:
  virtual ~Predictor() = default;

  /// `out` gets a column of derivatives for each parameter in `by`, and then one of values.
  virtual void evaluate(const Matrix& x, const Vector& parameters, std::span<const int> by,
                        Matrix& out) const = 0;

  [[nodiscard]] Vector values(const Matrix& x, const Vector& parameters) const;

  /// The parameters that are not fixed, starting with those in which y is jointly linear.
  [[nodiscard]] std::span<const int> free() const { return free_; }
  [[nodiscard]] std::span<const int> linear() const { return free().first(linearCount_); }
  [[nodiscard]] std::span<const int> nonlinear() const { return free().subspan(linearCount_); }
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }

 protected:
  Bounds bounds_;
  std::vector<int> free_;
  std::size_t linearCount_ = 0;
};

/// Each input is a term, with a coefficient of its own.
class LinearPredictor final : public Predictor {
 public:
  explicit LinearPredictor(Index terms);

  void evaluate(const Matrix& x, const Vector& parameters, std::span<const int> by,
                Matrix& out) const override;
};

class FormulaPredictor final : public Predictor {
 public:
  /// A parameter is free if `fixed` is NaN there, or ends before it.
  FormulaPredictor(Formula formula, const Vector& fixed, Bounds bounds = {});

  /// The free parameters that are at a bound, ascending.
  [[nodiscard]] std::vector<int> atBound(const Vector& parameters) const;
  /// The same formula with these parameters fixed too, and no bounds.
  [[nodiscard]] FormulaPredictor withFixed(std::span<const int> parameters) const;

  void evaluate(const Matrix& x, const Vector& parameters, std::span<const int> by,
                Matrix& out) const override;

  [[nodiscard]] const Formula& formula() const { return formula_; }
  [[nodiscard]] Index size() const { return std::ssize(formula_.parameters); }

 private:
  Formula formula_;
  mutable Evaluator evaluator_;
  mutable std::vector<int> outputs_;
};

}  // namespace lsq
