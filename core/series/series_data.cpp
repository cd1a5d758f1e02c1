#include "series/series_data.hpp"

#include <algorithm>

namespace lsq {
namespace {

Matrix withoutLastColumn(const Matrix& x) {
  Matrix inputs(x.rows(), x.cols() - 1);
  std::copy_n(x.data(), inputs.size(), inputs.data());
  return inputs;
}

}  // namespace

SeriesData::SeriesData(const Rows& rows, const Noise* noise)
    : Data(rows.size(), rows.x.cols() - 1, true),
      table_(withoutLastColumn(rows.x), rows.y, rows.weights) {
  if (noise == nullptr) return;
  Vector xDeviations(noise->xDeviations.size() > 0 ? rows.size() : 0);
  for (Index i = 0; i < xDeviations.size(); ++i)
    xDeviations[i] = noise->xDeviations[rows.places[i]];
  noise_ = {.yErrors = noise->yErrors, .share = noise->share, .xDeviations = xDeviations};
}

}  // namespace lsq
