#pragma once

#include "descent/descent.hpp"
#include "fit/formula_fit.hpp"

namespace lsq {

/// Coordinates from the derivatives at the optimum, which play the part of a polynomial's terms.
/// `automatic` takes the first basis whose condition number is at most `condition`.
DescentSpace makeFormulaSpace(const FormulaFit& fitted, Basis basis, double condition);

/// The non-linear parameters come first for the axes, since they are what bends the landscape.
Extent extentOf(const FormulaFit& fitted);

/// Starts whose curve is visibly wrong but still on the plot: flatter and lower than the fit. Each
/// one moves the non-linear parameters by less than the one before.
std::vector<Vector> suggestStarts(const FormulaFit& fitted);

}  // namespace lsq
