#pragma once

#include <vector>

#include "lsq/data.hpp"
#include "lsq/model.hpp"
#include "lsq/quantity.hpp"

namespace lsq {

using Quantities = std::vector<Quantity>;

struct WorkedRow {
  int row = 0;
  Quantities terms;
  Quantity y;
  Quantity weight;
  Quantity xSquared;  ///< These two are weighted, and x is the last of `terms`.
  Quantity xy;
};

/// The fit as it is worked by hand. Setting each partial derivative of the loss to zero gives
///   (X'UX + diag(ridge)) w = X'Uy - l1 sign(w),
/// where a term that L1 has set to zero needs only |X'U(y - Xw)| <= l1.
/// Only the first `shownTerms` terms are worked; the solution of a larger model comes from `fit`.
struct Derivation {
  static constexpr int shownTerms = 5;
  static constexpr int shownRows = 6;

  int rows = 0;
  int terms = 0;
  std::vector<WorkedRow> firstRows;  ///< With the last row in the last place.
  std::vector<Quantities> gram;      ///< X'UX
  Quantities moments;                ///< X'Uy
  Quantity sumYY;
  Quantity weight;
  Quantities ridge;
  Quantities l1;
  std::vector<Quantities> left;  ///< The two sides of the equations above.
  Quantities right;
  Quantities solution;
  Quantities pulls;  ///< X'U(y - Xw)
  Quantity rss;
  bool unique = true;
  /// How many digits of each rounded number it takes for the equations to give the solution to 5.
  int digits = 6;

  /// For the formula with means. x is the last term.
  Quantity meanX;
  Quantity meanY;
  Quantity centredXX;
  Quantity centredXY;
};

Derivation derive(const Data& data, const Model& model = {});

}  // namespace lsq
