#include "series/layout.hpp"

#include "common/error.hpp"
#include "common/limits.hpp"

namespace lsq {

SeriesLayout::SeriesLayout(Index parameters, const SeriesModel& model)
    : series_(static_cast<int>(model.names.size())), shared_(parameters, 0), firstTerms_{0} {
  requireWithinLimit("series", series_, limits::series);
  for (const int parameter : model.shared) {
    requireRange("shared", parameter, 0, static_cast<double>(parameters - 1));
    shared_[parameter] = 1;
  }
  for (int k = 0; k < parameters; ++k) firstTerms_.push_back(terms() + (isShared(k) ? 1 : series_));
}

int SeriesLayout::parameterOf(int term) const {
  int parameter = 0;
  while (firstTerms_[parameter + 1] <= term) ++parameter;
  return parameter;
}

Vector SeriesLayout::of(const Vector& terms, int series) const {
  Vector values(parameters());
  for (int k = 0; k < parameters(); ++k)
    values[k] = term(k, series) < terms.size() ? terms[term(k, series)] : noValue;
  return values;
}

Bounds SeriesLayout::of(const Bounds& bounds, int series) const {
  if (bounds.empty()) return {};
  return {.lows = of(bounds.lows, series), .highs = of(bounds.highs, series)};
}

void SeriesLayout::set(Vector& terms, int series, const Vector& parameters) const {
  for (int k = 0; k < parameters.size(); ++k) terms[term(k, series)] = parameters[k];
}

std::vector<std::vector<int>> rowsBySeries(const Matrix& x, int count) {
  std::vector<std::vector<int>> rows(count);
  for (int i = 0; i < x.rows(); ++i) {
    requireRange("series", x(i, x.cols() - 1), 0, count - 1);
    rows[seriesAt(x, i)].push_back(i);
  }
  return rows;
}

}  // namespace lsq
