#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/types.hpp"
#include "model/bounds.hpp"
#include "model/loss.hpp"

namespace lsq {

/// What is minimised, with scikit-learn's scaling. U is the sum of the weights, rho is l1Ratio.
enum class Penalty : std::uint8_t {
  none,        ///< RSS
  ridge,       ///< RSS + alpha |w|^2
  lasso,       ///< RSS / 2U + alpha |w|_1
  elasticNet,  ///< RSS / 2U + alpha rho |w|_1 + alpha (1 - rho) |w|^2 / 2
};

struct FormulaModel {
  std::string text;
  std::vector<std::string> inputs;  ///< What the formula calls the data's inputs.
  /// Values for the parameters, in order of first appearance. NaN, or a short vector, gives none.
  Vector start;
  Vector fixed;
  /// False for a start that is itself a fit, true minimum or not. No search follows it, and a
  /// series that has no start is left out.
  bool search = true;

  /// Leaves the formula alone, as a fitted curve has it.
  void clearValues() {
    start = fixed = {};
    search = true;
  }
};

/// The data's last inputs are indicators: 1 in the rows of one group, and 0 in the others.
struct Groups {
  int indicators = 0;
  bool parallel = true;  ///< Whether groups differ only in the constant, or in every coefficient.
};

/// One formula for several series. The data's last input is each row's index in `names`. The
/// formula's start, fixed values and bounds then have an entry for each term: see SeriesLayout.
struct SeriesModel {
  std::vector<std::string> names;
  std::vector<int> shared;  ///< The parameters that have one value for all the series.
};

/// Coefficients of a polynomial that are held at given values and not fitted.
struct FixedTerms {
  std::vector<int> terms;  ///< Indexes into polynomialTerms.
  Vector values;           ///< One for each of `terms`, in the data's units.
};

/// A shape, a loss and a penalty. The shape is a polynomial unless there is a formula.
struct Model {
  int degree = 1;
  bool fitIntercept = true;
  bool interactionOnly = false;
  /// Penalise and descend on terms scaled to unit variance. It never changes a plain fit.
  bool standardize = false;
  Penalty penalty = Penalty::none;
  double alpha = 1;
  double l1Ratio = 0.5;
  /// Treat the constant like any other term, as scikit-learn treats a bias column.
  bool penalizeIntercept = false;
  Loss loss = Loss::squared;
  std::optional<double> delta;  ///< Huber's. Left out, it comes from the residuals.
  std::optional<FormulaModel> formula;
  std::optional<Groups> groups;
  std::optional<FixedTerms> fixed;
  /// Makes the terms of a polynomial in one input powers of (x - center).
  std::optional<double> center;
  std::optional<Bounds> bounds;  ///< With an entry for every term or parameter.
  std::optional<SeriesModel> series;

  void validate() const;

  /// Whether the loss is a quadratic of the coefficients, which one summary of the rows describes.
  [[nodiscard]] bool quadratic() const { return !formula && loss == Loss::squared; }

  [[nodiscard]] bool allowsSearch() const { return formula && formula->search; }

  /// How many of the data's inputs only say which group or series a row is in.
  [[nodiscard]] int indicators() const {
    if (series) return 1;
    return groups ? groups->indicators : 0;
  }

  [[nodiscard]] bool penalized() const { return penalty != Penalty::none && alpha > 0; }

  /// The share of alpha that goes to the L1 term.
  [[nodiscard]] double l1Share() const;
  [[nodiscard]] bool hasL1() const { return penalized() && l1Share() > 0; }
  [[nodiscard]] bool hasRidge() const { return penalized() && l1Share() < 1; }
};

}  // namespace lsq
