#pragma once

#include "noise/noise_fit.hpp"

namespace lsq {

/// Turns a polynomial under a noise model or bounds into an ordinary weighted problem with the same
/// solution, so that the fit and its statistics come from the usual, more accurate, code.
class SettledPolynomial {
 public:
  /// `data` must outlive this.
  SettledPolynomial(const Data& data, const Model& given, const Progress& progress);

  /// Whether there is anything to settle.
  static bool isNeeded(const Data& data, const Model& model) {
    return data.noise() != nullptr || model.bounds.has_value();
  }

  /// The settled rows under a noise model, and otherwise the given data.
  [[nodiscard]] const Data& data() const { return table_ ? *table_ : *given_; }

  Model unbounded;  ///< The given model without its bounds.
  Model model;      ///< The same, with the terms that are at a bound fixed there.
  std::vector<int> atBound;
  std::optional<NoiseFit> noise;
  bool converged = true;

 private:
  void fitNoise(const Bounds& bounds, const Progress& progress);

  const Data* given_;
  std::optional<Table> table_;
};

}  // namespace lsq
