#pragma once

#include "linear/curve.hpp"
#include "linear/structure.hpp"
#include "noise/noise_fit.hpp"
#include "search/minimum_check.hpp"

namespace lsq {

/// A formula's fit, with all that inference and descent go on to use.
class FormulaFit {
 public:
  FormulaFit(const Data& data, const Model& given, const Progress& progress);

  [[nodiscard]] Structure structure() const;
  [[nodiscard]] Curve curve() const;
  [[nodiscard]] Obstacle obstacle() const;

  Model model;
  FormulaPredictor predictor;
  Rows rows;  ///< Under a noise model, the settled ones.
  Vector parameters;
  std::vector<int> atBound;
  std::optional<NoiseFit> noise;
  MinimumCheck check;
  LossFunction cost;
  double rss = 0;
  double loss = 0;
  bool searched = false;
  bool startFailed = false;
  bool fromStart = false;  ///< This and `rival` are as in FormulaMinimum.
  std::optional<Vector> rival;

 private:
  /// Goes on from the fit to the first rows, and replaces those by the settled ones.
  void fitNoise(const Data& data, const Residuals& first);
};

}  // namespace lsq
