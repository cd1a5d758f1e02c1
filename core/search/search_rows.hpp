#pragma once

#include "data/rows.hpp"

namespace lsq {

/// The rows with these indexes, in order of the first input.
Rows inOrderOfX(const Rows& rows, std::vector<int> indexes);

/// The rows that a search runs on: at most 800, and those in `required`, in order of the first
/// input.
Rows searchedRows(const Rows& rows, std::span<const int> required = {});

/// Gives little weight to any of some ordered rows whose y is far from the median of the five
/// around it, as in Hampel's filter.
void discountSpikes(Rows& rows);

/// The searched rows, with their spikes discounted.
Rows withoutSpikes(const Rows& all);

/// Whether neighbouring residuals of searched rows are alike, as they are around a wrong minimum.
/// This is a lenient test of their lag-1 autocorrelation, which for noise is 0 +- 1/sqrt(n).
bool showsPattern(const Rows& rows, const Vector& residuals);

}  // namespace lsq
