#pragma once

#include "linear/least_squares.hpp"

namespace lsq {

/// Penalties speak of the terms' own coefficients, so here the problem is written in those:
///   loss(u) = constant + |factor u - target|^2 + 2 sum l1_j |u_j|.
/// Ridge is least squares with one more row for each term, so it is already in `factor`.
/// Each column is scaled by a power of two to a length near 1; u_j is the coefficient of that.
struct TermProblem {
  WideMatrix factor;
  WideVector target;
  WideMatrix unpenalized;  ///< `factor` without the ridge rows.
  WideVector ridge;        ///< The ridge penalty is sum (ridge_j u_j)^2.
  WideVector l1;
  WideVector means;            ///< Of each scaled column; 0 without an intercept.
  WideVector scales;           ///< Standard deviations; 0 for a constant column.
  std::vector<int> shifts;     ///< Column j is the term of x' times 2^-shift.
  std::vector<int> exponents;  ///< Column j is the data's term times 2^-exponent.
  WideMatrix toCentred;        ///< From u to the coefficients of the design.
  Index firstPenalized = 0;
  bool hasL1 = false;
};

TermProblem writeInTerms(const Problem& problem, const Model& model);

struct TermSolution {
  WideVector values;  ///< u, which is 0 for a fixed term.
  Solution solution;
};

/// `warmStart` is the `values` of a nearby lasso, or empty.
TermSolution solvePenalized(const Problem& problem, const TermProblem& terms,
                            const WideVector& warmStart = {});

/// Solves `model`, plain or penalised. Its terms must be the problem's.
/// `warmStart` carries a lasso's solution from one alpha to the next.
Solution solve(const Problem& problem, const Model& model, WideVector* warmStart = nullptr);

/// Alphas on a log scale, from one that flattens the curve to one that hardly changes it.
Vector alphaGrid(const Problem& problem, const Model& model, Index count);

}  // namespace lsq
