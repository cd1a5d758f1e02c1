#pragma once

#include "linear/curve.hpp"

namespace lsq {

/// Places that differ from `centre` in two coordinates: a formula's parameters, or a polynomial
/// run's position.
struct Plane {
  Vector centre;
  int across = 0;
  int up = 1;
  Vector xs;
  Vector ys;
  bool paired = false;  ///< Each x goes with one y, and not with all of them.
};

/// The loss at each place, from every row. There is a column for each y or, if paired, just one.
Matrix mapLoss(const Data& data, const Curve& curve, const Plane& plane);

}  // namespace lsq
