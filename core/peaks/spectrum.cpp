#include "peaks/spectrum.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/random.hpp"
#include "noise/observations.hpp"
#include "search/search_rows.hpp"

namespace lsq {
namespace {

constexpr Index mostSearchedRows = 2000;

/// Replaces pairs of neighbours by their weighted mean, unless they differ by over three times the
/// noise. For noise, 20 times the median of the squared differences is 9 times their mean.
Rows withPairsAveraged(Rows rows) {
  Vector costs(rows.size() - 1);
  for (Index i = 0; i < costs.size(); ++i) {
    const double step = rows.y[i + 1] - rows.y[i];
    costs[i] = step * step / (1 / rows.weights[i] + 1 / rows.weights[i + 1]);
  }
  const double usual = 20 * median(costs, Vector::Ones(costs.size()));
  std::vector<int> kept;
  for (int i = 0; i < rows.size(); ++i) {
    kept.push_back(i);
    if (i == costs.size() || costs[i] > usual) continue;
    rows.weights[i] += rows.weights[i + 1];
    const double share = rows.weights[i + 1] / rows.weights[i];
    rows.x(i) += share * (rows.x(i + 1) - rows.x(i));
    rows.y[i] += share * (rows.y[i + 1] - rows.y[i]);
    ++i;
  }
  return rows.pick(kept);
}

/// The least mean gap among any 16 in a row, since a single gap may be tiny by chance.
double closestSpacing(const std::vector<double>& xs) {
  const std::size_t gaps = std::min<std::size_t>(16, xs.size() - 1);
  double least = infinity;
  for (std::size_t i = gaps; i < xs.size(); ++i) least = std::min(least, xs[i] - xs[i - gaps]);
  return least / static_cast<double>(gaps);
}

}  // namespace

Spectrum::Spectrum(const Data& data, bool robust) : rows(Rows::of(data)), measured(rows.size()) {
  if (data.noise() != nullptr) rows = Observations::firstRows(std::move(rows), *data.noise());
  rows = inOrderOfX(rows, countTo(static_cast<int>(measured)));
  const std::vector<double> xs = distinctValues({rows.x.data(), rows.places.size()});
  if (xs.size() < 2) throw Error("peaksNeedPoints", "x", xs.size(), 2);
  low = xs.front();
  high = xs.back();
  spacing = closestSpacing(xs);
  if (robust) discountSpikes(rows);
  while (rows.size() > mostSearchedRows) rows = withPairsAveraged(std::move(rows));
}

}  // namespace lsq
