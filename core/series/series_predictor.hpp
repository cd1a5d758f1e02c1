#pragma once

#include "nonlinear/predictor.hpp"
#include "series/layout.hpp"

namespace lsq {

/// One formula on several series. Its parameters are the layout's terms, and the last input is each
/// row's series.
class SeriesPredictor final : public Predictor {
 public:
  /// `model` must have a formula and series.
  explicit SeriesPredictor(const Model& model);

  /// The same, with these terms fixed too.
  [[nodiscard]] SeriesPredictor withFixed(std::span<const int> terms) const;

  /// A column for each term in `by` is mostly zeros, so many series need `evaluateByParameter`.
  void evaluate(const Matrix& x, const Vector& terms, std::span<const int> by,
                Matrix& out) const override;
  /// `by` lists the formula's parameters, and each row's derivative is by its own series' term.
  void evaluateByParameter(const Matrix& x, const Vector& terms, std::span<const int> by,
                           Matrix& out) const;

  /// The formula for any one series.
  [[nodiscard]] const FormulaPredictor& single() const { return single_; }
  [[nodiscard]] const SeriesLayout& layout() const { return layout_; }
  [[nodiscard]] bool isFree(int term) const { return std::isnan(fixed_[term]); }
  /// The values that the model fixes, and NaN for a free term.
  [[nodiscard]] const Vector& fixed() const { return fixed_; }

 private:
  void listFreeTerms();

  FormulaPredictor single_;
  SeriesLayout layout_;
  Vector fixed_;
};

}  // namespace lsq
