// The row loops in double-double.
#include "numerics/kernels/kernels.hpp"
#include "numerics/kernels/tile.hpp"

namespace lsq {
namespace kernels {
namespace {

[[gnu::flatten, gnu::noinline]] DoubleDouble dotColumns(std::span<const WidePair> a,
                                                        std::span<const WidePair> b) {
  // Only the high part carries from one row to the next, which keeps the pipeline full.
  Pair high{};
  Pair low{};
  for (std::size_t i = 0; i < a.size(); ++i) {
    const WidePair product = WidePair::product(a[i].hi, b[i].hi);
    const WidePair total = WidePair::sum(high, product.hi);
    high = total.hi;
    low += total.lo + (product.lo + (a[i].hi * b[i].lo + a[i].lo * b[i].hi));
  }
  return DoubleDouble::sum(high[0], low[0]) + DoubleDouble::sum(high[1], low[1]);
}

[[gnu::flatten, gnu::noinline]] void addMultiple(std::span<WidePair> sum,
                                                 const DoubleDouble& factor,
                                                 std::span<const WidePair> column) {
  const WidePair factors = both(factor);
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += factors * column[i];
}

/// One Householder reflection a column moves the tile into the factor's row for that column.
void absorbTile(WideMatrix& factor, Tile<WidePair>& tile) {
  constexpr double underflows = 1e-280;
  for (Index j = 0; j < factor.cols(); ++j) {
    const DoubleDouble added = dotColumns(tile[j], tile[j]);
    if (added.hi < underflows) continue;
    const DoubleDouble pivot = factor(j, j);
    const DoubleDouble newPivot = sqrt(pivot * pivot + added);
    for (Index k = j + 1; k < factor.cols(); ++k) {
      const DoubleDouble entry = (pivot * factor(j, k) + dotColumns(tile[j], tile[k])) / newPivot;
      addMultiple(tile[k], -(factor(j, k) + entry) / (pivot + newPivot), tile[j]);
      factor(j, k) = entry;
    }
    factor(j, j) = newPivot;
  }
}

void setRow(std::span<WidePair> column, Index row, const DoubleDouble& value) {
  column[row / 2].hi[row % 2] = value.hi;
  column[row / 2].lo[row % 2] = value.lo;
}

}  // namespace

Summary refinedSummary(const Design& design, const Data& data) {
  Summary summary;
  summary.factor = WideMatrix::Zero(design.summaryColumns(), design.summaryColumns());
  DesignEvaluator<WidePair> evaluator(design);
  const double weightUnit = design.scaling().weightUnit();
  BlockReader reader(data, BlockReader::Mode::weightedRows);
  while (const auto block = reader.next()) {
    std::vector<WidePair> roots((block->rows + 1) / 2);
    for (Index i = 0; i < block->rows; ++i) {
      const double weight = block->weights()[i] * weightUnit;
      setRow(roots, i, weight == 1 ? 1 : sqrt(DoubleDouble(weight)));
    }
    absorbTile(summary.factor, evaluator.evaluate(*block, roots));
    summary.weight += dotColumns(roots, roots);
    countRowsAndLevels(design, *block, summary);
  }
  return summary;
}

Matrix applyDesign(const Design& design, const Block& block, const WideMatrix& designMap) {
  const WideMatrix mapped = design.hasFixed() ? design.toChebyshev(designMap) : WideMatrix();
  const WideMatrix& map = design.hasFixed() ? mapped : designMap;
  std::vector<WidePair> sum((block.rows + 1) / 2, both(1.0));
  DesignEvaluator<WidePair> evaluator(design);
  Tile<WidePair>& tile = evaluator.evaluate(block, sum);
  Matrix values(block.rows, map.cols());
  for (Index column = 0; column < map.cols(); ++column) {
    std::ranges::fill(sum, WidePair{});
    for (Index j = 0; j < map.rows(); ++j) {
      if (map(j, column).hi != 0) addMultiple(sum, map(j, column), tile[j]);
    }
    for (Index i = 0; i < block.rows; ++i) values(i, column) = sum[i / 2].hi[i % 2];
  }
  return values;
}

}  // namespace kernels

void absorbRows(WideMatrix& factor, const WideMatrix& rows) {
  kernels::Tile<kernels::WidePair> tile;
  tile.resize(rows.rows(), rows.cols());
  for (Index j = 0; j < rows.cols(); ++j) {
    for (Index i = 0; i < rows.rows(); ++i) kernels::setRow(tile[j], i, rows(i, j));
  }
  kernels::absorbTile(factor, tile);
}

}  // namespace lsq
