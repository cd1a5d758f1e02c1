#pragma once

#include <vector>

#include "data/data.hpp"
#include "fit/exact_number.hpp"
#include "model/model.hpp"

namespace lsq {

using ExactNumbers = std::vector<ExactNumber>;

struct WorkedRow {
  int row = 0;
  ExactNumbers terms;
  ExactNumber y;
  ExactNumber weight;
  ExactNumber xSquared;  ///< These two are weighted, and x is the last of `terms`.
  ExactNumber xy;
};

/// The fit as it is worked by hand. Setting each partial derivative of the loss to zero gives
///   (X'UX + diag(ridge)) w = X'Uy - l1 sign(w),
/// where a term that L1 has set to zero needs only |X'U(y - Xw)| <= l1.
/// Only the first `shownTerms` terms are worked; the solution of a larger model comes from `fit`.
struct Derivation {
  static constexpr int shownTerms = 5;
  /// Up to `rowsByHand` rows are all shown, and of more only `shownRows`.
  static constexpr int rowsByHand = 20;
  static constexpr int shownRows = 6;

  int rows = 0;
  int terms = 0;
  std::vector<WorkedRow> firstRows;  ///< The first few rows of the data, and then its last.
  std::vector<ExactNumbers> gram;    ///< X'UX
  ExactNumbers moments;              ///< X'Uy
  ExactNumber sumYY;
  ExactNumber weight;
  ExactNumbers ridge;
  ExactNumbers l1;
  std::vector<ExactNumbers> left;  ///< The two sides of the equations above.
  ExactNumbers right;
  ExactNumbers solution;
  ExactNumbers pulls;  ///< X'U(y - Xw)
  ExactNumber rss;
  bool unique = true;
  /// How many digits of each rounded number it takes for the equations to give the solution to 5.
  int digits = 6;

  /// For the formula with means. x is the last term.
  ExactNumber meanX;
  ExactNumber meanY;
  ExactNumber centredXX;
  ExactNumber centredXY;
};

Derivation derive(const Data& data, const Model& model = {});

}  // namespace lsq
