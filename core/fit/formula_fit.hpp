#pragma once

#include "linear/curve.hpp"
#include "linear/structure.hpp"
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
  Rows rows;
  Vector parameters;
  MinimumCheck check;
  LossFunction cost;
  double rss = 0;
  double loss = 0;
  bool searched = false;
  bool startFailed = false;
};

}  // namespace lsq
