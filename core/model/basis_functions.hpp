#pragma once

#include "data/data.hpp"

/// Functions of one x that each cover a part of its range. The model y = w0 + sum of w_j B_j(x) is
/// linear in the w, so it is fitted as a model of degree 1 whose inputs are the values B_j(x).
namespace lsq {

/// The lowest and the highest x among the rows that have any weight.
Vector spanOf(const Data& data);

/// A column for each of the knots + degree - 1 B-splines on evenly spaced knots, the first at
/// `from` and the last at `to`. They add up to 1, and beyond the ends each keeps its last value.
Matrix splineValues(const Data& x, double from, double to, int knots, int degree);

/// A column for each bump exp(-(x - c)^2 / 2 s^2), with centres c spaced as knots are, s apart.
Matrix bumpValues(const Data& x, double from, double to, int bumps);

}  // namespace lsq
