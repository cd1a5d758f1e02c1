#pragma once

#include "selection/validation.hpp"

namespace lsq {

/// The fold in which crossValidate holds out each row, counted from 0.
std::vector<int> foldsOf(const Data& data, const Model& model, const FoldOptions& options);

}  // namespace lsq
