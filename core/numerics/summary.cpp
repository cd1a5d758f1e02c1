#include "numerics/summary.hpp"

#include <algorithm>
#include <optional>

#include "common/error.hpp"
#include "numerics/dense.hpp"
#include "numerics/error_estimate.hpp"
#include "numerics/grouped_summary.hpp"
#include "numerics/kernels/kernels.hpp"

namespace lsq {
namespace {

constexpr Index sampleRows = 256;
/// With fewer indicators than this, sums of products are quicker than sorting the rows into groups.
constexpr int manyIndicators = 10;

/// Values one rounding error apart, such as 0.3 and 0.1 + 0.2, are one level.
void addLevel(Summary& summary, double value) {
  if (std::ssize(summary.levels) >= summary.factor.cols()) return;
  const bool known = std::ranges::any_of(summary.levels, [&](double level) {
    return std::abs(level - value) <= epsilon * std::abs(level);
  });
  if (!known) summary.levels.push_back(value);
}

Subset partOf(const Data& data, Index part, Index parts) {
  const Index size = data.rows() / parts;
  const Index longer = data.rows() % parts;
  return {data,
          {.first = part * size + std::min(part, longer), .count = size + (part < longer ? 1 : 0)}};
}

Subset sampleOf(const Data& data) {
  const Index count = std::min(sampleRows, data.rows());
  return {data, {.count = count, .stride = (data.rows() - 1) / std::max<Index>(1, count - 1)}};
}

std::vector<double> sampleLevels(const Design& design, const Data& data) {
  Summary sample;
  if (design.inputs() > 1) return {};
  sample.factor = WideMatrix::Zero(0, design.summaryColumns());
  const Subset subset = sampleOf(data);
  BlockReader reader(subset, BlockReader::Mode::weightedRows);
  while (const auto block = reader.next()) countRowsAndLevels(design, *block, sample);
  return sample.levels;
}

/// Where a curve explains nearly all of y, the RSS would cancel out of the sums of y. Summing the
/// residuals of a sample's fit, the pilot, avoids that. Empty if the sample shows no need.
Vector pilotFit(const Design& design, const Data& data) {
  const WideMatrix factor = cholesky(kernels::quickSums(design, sampleOf(data), {}).factor);
  const WideVector target = factor.col(design.size()).head(design.size());
  const bool cancels = length(target).hi > 30 * factor(design.size(), design.size()).hi;
  return cancels && 2 * design.size() < sampleRows ? narrow(solveUpper(factor, target)) : Vector{};
}

/// From the factor of [Z, y - Z pilot] to that of [Z y].
void addPilot(WideMatrix& factor, const WideVector& pilot) {
  const Index size = std::ssize(pilot);
  for (Index j = 0; j < size; ++j) {
    for (Index i = 0; i <= j; ++i) factor(i, size) += factor(i, j) * pilot[j];
  }
}

/// Iterative refinement. While the error estimate rejects the fit, the fit becomes the pilot, and
/// another pass sums what it leaves. Z'Z is kept, so it has to be good enough from the start.
std::optional<Summary> summaryFromSums(const Design& design, const Data& data, const Vector& first,
                                       Accuracy accuracy) {
  const Index size = design.size();
  const std::vector<double> levels = sampleLevels(design, data);
  if (design.inputs() == 1 && std::ssize(levels) < size) return std::nullopt;
  WideVector pilot = WideVector::Zero(size);
  std::ranges::copy(first, pilot.begin());
  Summary sums = accuracy.design ? kernels::accurateSums(design, data)
                                 : kernels::quickSums(design, data, first);
  for (int pass = 0; pass < (design.additive() ? 4 : 2); ++pass) {
    if (accuracy.residuals) {
      std::ranges::copy(kernels::residualSums(design, data, pilot, accuracy.moments),
                        &sums.factor(0, size));
    } else if (pass > 0) {
      sums = kernels::quickSums(design, data, narrow(pilot));
    }
    Summary summary = sums;
    WideMatrix& factor = summary.factor = cholesky(sums.factor);
    const ErrorEstimate error = estimateError(design, summary, pilot, accuracy);
    if (!std::isfinite(sums.factor(size, size).hi) || error.standardErrors > acceptedError) break;
    addPilot(factor, pilot);
    summary.levels = levels;
    if (error.solution <= acceptedError) return summary;
    pilot = solveUpper(factor, factor.col(size).head(size));
    // At degree 1 the residuals of a good pilot can usually be summed in doubles.
    accuracy.moments = design.additive() && (accuracy.residuals || design.model().degree > 1);
    accuracy.residuals = design.additive();
    for (DoubleDouble& value : pilot) value.lo = accuracy.residuals ? value.lo : 0;
  }
  return std::nullopt;
}

std::optional<Summaries> summariesFromSums(const Design& design, const Data& data, Index parts,
                                           Accuracy accuracy) {
  // Inputs that no term uses would go unchecked, and variances without an intercept cancel.
  if (design.model().degree == 0 || design.summaryColumns() > design.size() + 1)
    return std::nullopt;
  Summaries result{.design = design, .parts = std::vector<Summary>(parts), .refined = false};
  // A pilot would cost a polynomial its quickest sums, and as much as a pass of refinement.
  const bool polynomial = design.additive() && design.model().degree > 1;
  const Vector pilot = accuracy.design || polynomial ? Vector() : pilotFit(design, data);
  for (Index part = 0; part < parts; ++part) {
    auto summary = summaryFromSums(design, partOf(data, part, parts), pilot, accuracy);
    if (!summary) return std::nullopt;
    result.parts[part] = std::move(*summary);
  }
  return result;
}

/// The ranges are guessed from a sample. A bad guess or a bad cell spoils the error estimate, which
/// is the only check that these passes need.
std::optional<Summaries> summarizeQuickly(const Data& data, const Model& model, Index parts) {
  try {
    const Design design(measureScaling(sampleOf(data), model.fitIntercept), model);
    return summariesFromSums(design, data, parts, {});
  } catch (const Error&) {
    return std::nullopt;  // The full pass names the first bad row, not the sample's.
  }
}

std::optional<Summaries> summarizeGroups(const Data& data, const Model& model, Index parts) {
  Summaries result{.design = Design(measureScaling(data, model.fitIntercept), model),
                   .parts = std::vector<Summary>(parts),
                   .refined = true};
  for (Index part = 0; part < parts; ++part) {
    auto summary = summarizeByGroup(result.design, partOf(data, part, parts));
    if (!summary) return std::nullopt;
    result.parts[part] = std::move(*summary);
  }
  return result;
}

}  // namespace

void Summary::merge(const Summary& other) {
  absorbRows(factor, other.factor);
  rows += other.rows;
  weight += other.weight;
  for (const double level : other.levels) addLevel(*this, level);
}

void countRowsAndLevels(const Design& design, const Block& block, Summary& summary) {
  summary.rows += block.rows;
  if (block.inputs > 1) return;
  for (const double x : std::span(block.x(0), block.rows)) {
    if (design.model().fitIntercept || x != 0) addLevel(summary, x);
  }
}

Summaries summarize(const Data& data, Model model, Index parts) {
  polynomialTerms(data.inputs(), model);  // refuses too many terms before any row is read
  // Indicators are never stored, and a category is only one column of the caller's.
  requireCellsWithinLimit(data.rows(), data.inputs() - model.indicators());
  model.fixed.reset();
  const bool large = data.rows() / parts > alwaysRefinedRows;
  if (large && model.indicators() >= manyIndicators) {
    if (auto grouped = summarizeGroups(data, model, parts)) return std::move(*grouped);
  }
  if (large) {
    if (auto quick = summarizeQuickly(data, model, parts)) return std::move(*quick);
  }
  Summaries result{.design = Design(measureScaling(data, model.fitIntercept), model),
                   .parts = std::vector<Summary>(parts),
                   .refined = true};
  // On skewed x even Chebyshev's polynomials are too nearly parallel for sums in doubles.
  if (large && data.inputs() == 1 && result.design.additive()) {
    const Accuracy all{.design = true, .residuals = true, .moments = true};
    if (auto sums = summariesFromSums(result.design, data, parts, all)) return std::move(*sums);
  }
  for (Index part = 0; part < parts; ++part) {
    result.parts[part] = kernels::refinedSummary(result.design, partOf(data, part, parts));
  }
  return result;
}

}  // namespace lsq
