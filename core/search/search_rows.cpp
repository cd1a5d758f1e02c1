#include "search/search_rows.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "numerics/dense.hpp"

namespace lsq {

Rows inOrderOfX(const Rows& rows, std::vector<int> indexes) {
  const auto firstInput = [&](int row) { return rows.x(row, 0); };
  // Heapsort is a tenth of the code of std::sort.
  std::ranges::make_heap(indexes, {}, firstInput);
  std::ranges::sort_heap(indexes, {}, firstInput);
  return rows.pick(indexes);
}

/// A large table is sampled by strata, one row from each. The row is random, since every kth row
/// would alias a wave. The rows with the lowest and highest y are always taken, since they may be
/// all there is of a peak.
Rows searchedRows(const Rows& rows, std::span<const int> required) {
  std::vector<int> indexes(required.begin(), required.end());
  Random random(0);
  const Index count = std::min<Index>(rows.size(), 800);
  const double* y = rows.y.data();
  const auto [low, high] = std::minmax_element(y, y + rows.size());
  for (Index k = 0; k < count; ++k) {
    const auto first = static_cast<Index>(std::int64_t{k} * rows.size() / count);
    const auto end = static_cast<Index>(std::int64_t{k + 1} * rows.size() / count);
    Index row = first + random.below(end - first);
    for (const Index extreme : {low - y, high - y}) {
      if (extreme >= first && extreme < end) row = extreme;
    }
    indexes.push_back(static_cast<int>(row));
  }
  return inOrderOfX(rows, std::move(indexes));
}

void discountSpikes(Rows& rows) {
  const Index width = std::min<Index>(5, rows.size());
  const Vector equal = Vector::Ones(width);
  Vector distances(rows.size());

  for (Index i = 0; i < rows.size(); ++i) {
    const Index first = std::clamp<Index>(i - 2, 0, rows.size() - width);
    distances[i] = std::abs(rows.y[i] - median(rows.y.segment(first, width), equal));
  }
  // On a smooth slope most distances are 0, so the scale comes from the steps between rows.
  Vector steps = rows.y;
  for (Index i = 0; i < rows.size(); ++i)
    steps[i] = std::abs(rows.y[i] - rows.y[i == 0 ? width / 2 : i - 1]);
  const double usual = 3 * median(steps, rows.weights);
  for (Index i = 0; i < rows.size(); ++i) {
    if (usual > 0 && distances[i] > usual) rows.weights[i] *= std::pow(usual / distances[i], 4);
  }
}

Rows withoutSpikes(const Rows& all) {
  Rows rows = searchedRows(all);
  discountSpikes(rows);
  return rows;
}

bool showsPattern(const Rows& rows, const Vector& residuals) {
  double products = 0;
  for (Index i = 1; i < rows.size(); ++i)
    products += std::sqrt(rows.weights[i] * rows.weights[i - 1]) * residuals[i] * residuals[i - 1];
  return products * std::sqrt(rows.size()) > rows.squares(residuals);
}

}  // namespace lsq
