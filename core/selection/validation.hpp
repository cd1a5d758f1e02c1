#pragma once

#include <cstdint>
#include <vector>

#include "data/data.hpp"
#include "model/model.hpp"

namespace lsq {

struct Split {
  std::vector<int> train;
  std::vector<int> test;
};

/// Holds out ceil(testFraction rows) rows, as scikit-learn does. Both lists are ascending.
Split splitRows(int rows, double testFraction, std::uint32_t seed);

struct FoldOptions {
  int folds = 5;
  bool shuffle = false;
  std::uint32_t seed = 0;
};

/// Mean squared errors, one entry or column for each model. NaN marks one that a double cannot
/// hold.
struct Validation {
  Vector mse;  ///< The mean over the folds.
  Matrix foldMse;
  Vector trainMse;  ///< Of the fit to all the rows.
  int best = 0;     ///< The first with the lowest `mse`.
  bool converged = true;
};

/// k-fold cross-validation. A formula or a robust loss is fitted afresh for each fold. Otherwise
/// the models may differ only in degree and penalty. The rows are read once, into a summary for
/// each fold. A training set is a merge of summaries, and means and scales come from that alone, so
/// nothing leaks from the held-out fold.
Validation crossValidate(const Data& data, const std::vector<Model>& models,
                         const FoldOptions& options = {}, const Progress& progress = {});

struct Path {
  Vector alphas;
  Matrix coefficients;  ///< A column for each alpha.
  Matrix standardized;  ///< Each times its term's standard deviation, so that they compare.
  bool converged = true;
};

/// Fits at each alpha, starting from the fit before. With no alphas, takes `count` that suit the
/// data.
Path penaltyPath(const Data& data, const Model& model, const Vector& alphas, int count,
                 const Progress& progress = {});

Vector suitableAlphas(const Data& data, const Model& model, int count);

struct AlphaSuggestion {
  double alpha = 0;  ///< Enough to see a line move, or to calm a curve without flattening it.
  double weakest = 0;
  double strongest = 0;
};

AlphaSuggestion suggestAlpha(const Data& data, const Model& model);

/// The degrees worth comparing: up to 10, or fewer where several inputs multiply the terms.
std::vector<int> suggestDegrees(int inputs, bool interactionOnly);

/// Those of them that suit this model and data: none too low to have the terms that are fixed, and
/// without a penalty, none above the degree that passes through every value of a single x.
std::vector<int> suitableDegrees(const Data& data, const Model& model);

}  // namespace lsq
