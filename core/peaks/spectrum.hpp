#pragma once

#include "data/rows.hpp"

namespace lsq {

/// The rows that peaks are searched for in.
struct Spectrum {
  /// With `robust`, isolated spikes get little weight. Throws if x has only one value.
  Spectrum(const Data& data, bool robust);

  /// In order of x. Of more than 2,000, neighbours that differ only by noise are averaged, so that
  /// a narrow peak keeps its points.
  Rows rows;
  Index measured;  ///< How many rows there were before that.
  double low;      ///< The range of x.
  double high;
  double spacing;  ///< Between values of x, where they are closest.
};

}  // namespace lsq
