#include "numerics/grouped_summary.hpp"

#include <algorithm>
#include <cstdint>

#include "common/limits.hpp"
#include "numerics/kernels/kernels.hpp"

namespace lsq {
namespace {

/// A key lists the indicators that are 1, as digits in this base. It has room for seven.
constexpr std::uint64_t keyBase = limits::terms + 1;
constexpr std::uint64_t fullKey = UINT64_MAX / keyBase - 1;

/// The rows that have the same indicators set.
class Group final : public Data {
 public:
  /// `cells` holds one row after another: the numeric inputs, y and the weight.
  Group(const std::vector<double>& cells, Index inputs)
      : Data(std::ssize(cells) / (inputs + 2), inputs, true), cells_(&cells) {}

  void read(Slice slice, Matrix& out) const override {
    for (Index i = 0; i < slice.count; ++i) {
      const double* row = cells_->data() + (slice.first + i * slice.stride) * out.cols();
      for (Index j = 0; j < out.cols(); ++j) out(i, j) = row[j];
    }
  }

 private:
  const std::vector<double>* cells_;
};

struct SortedRows {
  std::vector<std::uint64_t> keys;         ///< Ascending.
  std::vector<std::vector<double>> cells;  ///< For each key, as a Group takes them.

  std::vector<double>& groupOf(std::uint64_t key) {
    const auto place = std::ranges::lower_bound(keys, key) - keys.begin();
    if (place == std::ssize(keys) || keys[place] != key) {
      keys.insert(keys.begin() + place, key);
      cells.emplace(cells.begin() + place);
    }
    return cells[place];
  }
};

/// Empty if an indicator is neither 0 nor 1, or a row has too many of them set.
std::vector<std::uint64_t> keysOf(const Block& block, Index numeric) {
  std::vector<std::uint64_t> keys(block.rows);
  for (Index input = numeric; input < block.inputs; ++input) {
    const double* values = block.x(input);
    for (Index i = 0; i < block.rows; ++i) {
      if (values[i] == 0) continue;
      if (values[i] != 1 || keys[i] > fullKey) return {};
      keys[i] = keys[i] * keyBase + (input - numeric + 1);
    }
  }
  return keys;
}

std::optional<SortedRows> sortIntoGroups(const Data& data, Index numeric, Index mostGroups) {
  SortedRows sorted;
  BlockReader reader(data, BlockReader::Mode::weightedRows);
  while (const auto block = reader.next()) {
    const std::vector<std::uint64_t> keys = keysOf(*block, numeric);
    if (keys.empty() || std::ssize(sorted.keys) > mostGroups) return std::nullopt;
    for (Index i = 0; i < block->rows; ++i) {
      std::vector<double>& cells = sorted.groupOf(keys[i]);
      for (Index input = 0; input < numeric; ++input) cells.push_back(block->x(input)[i]);
      cells.push_back(block->y()[i]);
      cells.push_back(block->weights()[i]);
    }
  }
  return sorted;
}

/// For each column of the whole summary, the column of the numeric one that it is a multiple of.
std::vector<int> numericColumns(const Design& design, const Design& numeric) {
  std::vector<int> columns;
  for (Index term = 0; term < design.size(); ++term) {
    const std::span own(&design.powers()(0, term), numeric.inputs());
    int match = 0;
    while (!std::equal(own.begin(), own.end(), numeric.powers().data() + match * own.size()))
      ++match;
    columns.push_back(match);
  }
  for (auto j = static_cast<int>(numeric.size()); j < numeric.summaryColumns(); ++j)
    columns.push_back(j);
  return columns;
}

/// What a column of the whole summary is multiplied by in a group: its indicator, once scaled.
DoubleDouble multiplierOf(const Design& design, Index column, Index numeric, std::uint64_t key) {
  for (Index input = numeric; input < design.inputs() && column < design.size(); ++input) {
    if (design.powers()(input, column) == 0) continue;
    while (key != 0 && key % keyBase != static_cast<std::uint64_t>(input - numeric) + 1)
      key /= keyBase;
    const Axis& axis = design.scaling().inputs[input];
    return (DoubleDouble(key != 0 ? axis.unit() : 0) - axis.centre) * axis.stretch;
  }
  return 1;
}

}  // namespace

std::optional<Summary> summarizeByGroup(const Design& design, const Data& data) {
  const Index inputs = design.inputs() - design.model().indicators();
  Scaling scaling = design.scaling();
  scaling.inputs.resize(inputs);
  Model ungrouped = design.model();
  ungrouped.groups.reset();
  const Design numeric(std::move(scaling), ungrouped);
  // A row of a factor, in double-double, costs as much as ten or more rows of sums in doubles.
  const Index height = numeric.summaryColumns();
  const auto sorted = sortIntoGroups(data, inputs, data.rows() / (10 * height));
  if (!sorted) return std::nullopt;

  const std::vector<int> columns = numericColumns(design, numeric);
  Summary whole{.factor = WideMatrix::Zero(design.summaryColumns(), design.summaryColumns())};
  WideMatrix widened(height, design.summaryColumns());
  for (std::size_t k = 0; k < sorted->keys.size(); ++k) {
    const Summary group = kernels::refinedSummary(numeric, Group(sorted->cells[k], inputs));
    for (Index j = 0; j < widened.cols(); ++j) {
      const DoubleDouble multiplier = multiplierOf(design, j, inputs, sorted->keys[k]);
      for (Index i = 0; i < height; ++i) widened(i, j) = group.factor(i, columns[j]) * multiplier;
    }
    absorbRows(whole.factor, widened);
    whole.rows += group.rows;
    whole.weight += group.weight;
  }
  return whole;
}

}  // namespace lsq
