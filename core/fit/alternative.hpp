#pragma once

#include <cstdint>
#include <optional>

#include "data/data.hpp"
#include "model/model.hpp"

namespace lsq {

class FormulaFit;

enum class AlternativeKind : std::uint8_t {
  lower,    ///< Its loss is lower than the fit's.
  similar,  ///< It fits about as well, as a wave's alias does.
};

/// Another true minimum of a formula's loss, which is a different curve from the fit.
struct Alternative {
  AlternativeKind kind = AlternativeKind::similar;
  Vector coefficients;
  double loss = 0;
};

/// The alternative that the search for `fitted` met, if any. Where a start took the place of that
/// search, `searchForLower` makes one now.
std::optional<Alternative> findAlternative(const Data& data, const Model& model,
                                           const FormulaFit& fitted, bool searchForLower,
                                           const Progress& progress);

}  // namespace lsq
