#pragma once

#include "numerics/summary.hpp"

/// The loops that touch every row, tuned for SIMD. Everything else works on their small results.
namespace lsq::kernels {

/// Householder QR of [Z y] in double-double, a block at a time.
Summary refinedSummary(const Design& design, const Data& data);

/// [Z r]'[Z r] in doubles, in the upper triangle of `factor`, and no levels. r is y - Z pilot, or
/// y if `pilot` is empty. Cells are not checked: a bad one makes a sum NaN or infinite.
Summary quickSums(const Design& design, const Data& data, const Vector& pilot);

/// For an additive design: Z'r and then r'r, where r = y - Z pilot. r is in double-double. With
/// `wideMoments`, which a degree above 1 needs, so is Z'r, and r'r if there is no pilot to make it
/// small. Cells are not checked.
WideVector residualSums(const Design& design, const Data& data, const WideVector& pilot,
                        bool wideMoments);

/// For an additive design in one input: Z'Z in double-double, laid out as by quickSums.
Summary accurateSums(const Design& design, const Data& data);

/// [Z y] designMap for the block's rows, unweighted, in double-double and then rounded.
/// The map may leave out the row for y.
Matrix applyDesign(const Design& design, const Block& block, const WideMatrix& designMap);

}  // namespace lsq::kernels
