#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "descent/update_rules.hpp"
#include "linear/structure.hpp"

namespace lsq {

struct DescentOptions {
  std::string method = "gd";
  std::optional<double> learningRate;  ///< Left out: chosen so that the run converges.
  std::optional<int> batchSize;        ///< Left out: all the points.
  std::optional<int> epochs;           ///< Left out: 10,000, or fewer for many batches.
  /// The rate in epoch k is rate / (1 + decay k). Left out: 0, except that batches at a rate of
  /// our choosing get the decay that they need in order to settle. Under a robust loss the rate is
  /// rate / (1 + decay)^k, and one of our choosing always decays.
  std::optional<double> decay;
  double momentum = 0.9;
  double tolerance = 1e-12;  ///< Of the first gap to the lowest loss. 0 never stops early.
  bool shuffle = true;
  /// The highest term first and the intercept last, each seeing the ones before.
  bool sequential = false;
  std::uint32_t seed = 0;
  Basis basis = Basis::raw;
  Vector start;  ///< Coefficients in the data's units; empty for zeros or, for a formula, a start
                 ///< that leads to the optimum.
  bool startInBasis = false;  ///< `start` is a position instead.
  Vector optimum;  ///< A formula's coefficients at its fit, if known. Empty: it is searched for.
  int frameEvery = 1;
  bool everyUpdate = false;  ///< A frame for each update, not for each epoch.
};

enum class Stop : std::uint8_t { converged, epochs, diverged, stuck };

enum class Diagnosis : std::uint8_t {
  converged,
  onItsWay,
  zigzagging,
  crawling,
  diverging,
  hovering,
  stuck  ///< In another valley than the lowest, or on a plateau.
};

/// Where a picture of the landscape shows the most. A formula's is drawn over its parameters, and a
/// polynomial's over the position.
struct Extent {
  /// Across and up: slope and intercept, a curve's first two powers, or the two terms that have
  /// furthest to go. Empty for a single term.
  std::vector<int> axes;
  /// How far from the optimum each coordinate alone takes the loss up by as much as the start does,
  /// or doubles it if that is further. Not finite where the loss is flat.
  Vector radii;
  Vector centre;  ///< The optimum.
};

/// Frames are the entries of the vectors and the columns of the matrices. Frame 0 is the start.
struct Run {
  Vector epochs;
  Vector losses;
  Vector gaps;  ///< Loss minus the lowest loss, free of cancellation.
  Matrix coefficients;
  Matrix positions;
  std::vector<int> rows;  ///< The single row that pulls next, or -1.

  Stop stop = Stop::epochs;
  Diagnosis diagnosis = Diagnosis::onItsWay;
  Basis basis = Basis::raw;
  double learningRate = 0;
  double decay = 0;
  int batchSize = 0;
  bool fullBatch = true;
  double updates = 0;
  double lowestLoss = 0;
  double condition = 1;
  double stableLearningRate = 0;    ///< 2 / steepest: for plain simultaneous full-batch steps.
  std::optional<double> rateLimit;  ///< The same for this run's own settings, where it is known.
  Structure structure;
  Surface surface;
  Extent extent;
  Curve curve;
};

/// Goes down loss / total weight. Divergence is a result, with the finite frames kept.
Run descend(const Data& data, const Model& model = {}, const DescentOptions& options = {},
            const Progress& progress = {});

/// One coordinate's part in an update, with every number that went into it.
struct CoordinateStep {
  double before = 0;
  Vector slopes;  ///< gradient = slopes . position - pull, on this batch
  double pull = 0;
  double gradient = 0;
  double feature = 0;   ///< With a single point: its value of this term,
  double residual = 0;  ///< and its residual as this coordinate sees it.
  Move move;
  double threshold = 0;
  double after = 0;
};

struct Step {
  double epoch = 0;
  int row = -1;
  double learningRate = 0;  ///< After decay.
  std::optional<double> damping;
  double update = 0;  ///< Counted from 1.
  std::vector<CoordinateStep> coordinates;
};

/// Replays the run as far as `epoch`, and writes out the update that it takes from there.
Step explainStep(const Data& data, const Model& model, const DescentOptions& options, double epoch);

}  // namespace lsq
