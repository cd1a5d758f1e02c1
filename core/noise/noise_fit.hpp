#pragma once

#include "model/model.hpp"
#include "noise/observations.hpp"

namespace lsq {

/// Throws if the model cannot be fitted under the data's noise.
void requireCompatible(const Data& data, const Model& model);

struct NoiseFit {
  Vector parameters;
  double loss = 0;
  SettledRows settled;
  double scatter = 1;  ///< As in NoiseModel.
};

/// Minimises the loss of `observations`, going downhill from a fit to their `firstRows`. `first`
/// has the residuals of those rows.
NoiseFit fitWithNoise(Observations& observations, const Residuals& first, const Vector& start);

/// For every row of the data: its errors under a curve, and its place in the settled problem.
/// A row of weight 0 has NaN for its errors, and so has one whose y the curve cannot give.
struct RowErrors {
  Vector yDeviations;
  Vector deviations;  ///< With the effect of the error in x.
  Vector standardizedResiduals;
  Vector x;  ///< The first input, as in SettledRows.
  Vector y;

  static RowErrors of(const SettledRows& settled, Index dataRows);
};

}  // namespace lsq
