#pragma once

#include <vector>

#include "descent/descent.hpp"

namespace lsq {

/// The loss over two coordinates, with the others held at the optimum.
/// A ring is a closed curve, with a column (across, up) for each of its points.
struct Landscape {
  Vector gaps;                   ///< How far above the lowest loss each contour is.
  std::vector<Matrix> contours;  ///< Point k of every contour lies on the same ray.
  Vector pointGaps;              ///< The height of the surface at each of `points`.

  /// With a penalty: where the RSS alone is lowest, and its contour through the optimum.
  Vector unpenalized;
  Matrix rssContour;
  /// If both coordinates are penalised, all that costs the same penalty as the optimum: ridge's
  /// circle or lasso's diamond. It touches `rssContour` there.
  Matrix budget;
};

/// The loss is convex, so a ray from the optimum crosses each contour once. Following rays draws
/// a valley of any narrowness smoothly, where a grid would break it into islands.
/// The contours are evenly spaced in the root of the gap, up to the highest of `points`.
Landscape traceLandscape(const Surface& surface, int across, int up, const Matrix& points,
                         int contours);

}  // namespace lsq
