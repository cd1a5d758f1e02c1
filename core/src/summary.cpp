#include "lsq/summary.hpp"

#include <algorithm>
#include <optional>

#include "kernels/kernels.hpp"
#include "lsq/error.hpp"
#include "lsq/error_estimate.hpp"
#include "lsq/triangular.hpp"

namespace lsq {
namespace {

constexpr Index sampleRows = 256;

/// Values one rounding error apart, such as 0.3 and 0.1 + 0.2, are one level.
void addLevel(Summary& summary, double value) {
  if (std::ssize(summary.levels) >= summary.factor.cols()) return;
  const bool known = std::ranges::any_of(summary.levels, [&](double level) {
    return std::abs(level - value) <= epsilon * std::abs(level);
  });
  if (!known) summary.levels.push_back(value);
}

Window partOf(const Data& data, Index part, Index parts) {
  const Index size = data.rows() / parts;
  const Index longer = data.rows() % parts;
  return {data,
          {.first = part * size + std::min(part, longer), .count = size + (part < longer ? 1 : 0)}};
}

Window sampleOf(const Data& data) {
  const Index count = std::min(sampleRows, data.rows());
  return {data, {.count = count, .stride = (data.rows() - 1) / std::max<Index>(1, count - 1)}};
}

std::vector<double> sampleLevels(const Basis& basis, const Data& data) {
  Summary sample;
  if (basis.inputs() > 1) return {};
  sample.factor = zeroMatrix(0, basis.summaryColumns());
  const Window window = sampleOf(data);
  BlockReader reader(window, BlockReader::Mode::weightedRows);
  while (const auto block = reader.next()) tally(basis, *block, sample);
  return sample.levels;
}

/// One pass in doubles, with the ranges guessed from a sample. A bad guess or a bad cell spoils
/// the error estimate, which is the only check that this pass needs.
std::optional<Summaries> summarizeQuickly(const Data& data, const Model& model, Index parts) {
  try {
    Summaries result{.basis = Basis(measureScaling(sampleOf(data), model.fitIntercept), model),
                     .parts = std::vector<Summary>(parts),
                     .refined = false};
    const Basis& basis = result.basis;
    // Inputs that no term uses would go unchecked, and variances without an intercept cancel.
    if (model.degree == 0 || basis.summaryColumns() > basis.size() + 1) return std::nullopt;
    for (Index part = 0; part < parts; ++part) {
      const Window window = partOf(data, part, parts);
      Summary& summary = result.parts[part];
      summary = kernels::quickSums(basis, window);
      summary.factor = cholesky(summary.factor);
      summary.levels = sampleLevels(basis, window);
      const bool fullRank = basis.inputs() > 1 || std::ssize(summary.levels) >= basis.size();
      if (!fullRank || estimateError(basis, summary) > acceptedError) return std::nullopt;
    }
    return result;
  } catch (const Error&) {
    return std::nullopt;  // The full pass names the first bad row, not the sample's.
  }
}

}  // namespace

void Summary::merge(const Summary& other) {
  absorbRows(factor, other.factor);
  rows += other.rows;
  weight += other.weight;
  for (const double level : other.levels) addLevel(*this, level);
}

void tally(const Basis& basis, const Block& block, Summary& summary) {
  summary.rows += block.rows;
  if (block.inputs > 1) return;
  for (const double x : std::span(block.x(0), block.rows)) {
    if (basis.model().fitIntercept || x != 0) addLevel(summary, x);
  }
}

Summaries summarize(const Data& data, const Model& model, Index parts) {
  polynomialTerms(data.inputs(), model);  // refuses too many terms before any row is read
  if (data.rows() / parts > alwaysRefinedRows) {
    if (auto quick = summarizeQuickly(data, model, parts)) return std::move(*quick);
  }
  Summaries result{.basis = Basis(measureScaling(data, model.fitIntercept), model),
                   .parts = std::vector<Summary>(parts),
                   .refined = true};
  for (Index part = 0; part < parts; ++part) {
    result.parts[part] = kernels::refinedSummary(result.basis, partOf(data, part, parts));
  }
  return result;
}

}  // namespace lsq
