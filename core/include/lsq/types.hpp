#pragma once

#include <Eigen/Core>
#include <functional>
#include <limits>

#include "lsq/double_double.hpp"

template <>
struct Eigen::NumTraits<lsq::DoubleDouble> : Eigen::GenericNumTraits<lsq::DoubleDouble> {};

namespace lsq {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using WideVector = Eigen::VectorX<DoubleDouble>;
using WideMatrix = Eigen::MatrixX<DoubleDouble>;

/// Told now and then what share of a long job is done. May be empty.
using Progress = std::function<void(double)>;

inline constexpr double epsilon = std::numeric_limits<double>::epsilon();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

}  // namespace lsq
