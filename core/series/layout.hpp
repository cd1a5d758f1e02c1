#pragma once

#include <string>
#include <vector>

#include "model/model.hpp"

namespace lsq {

/// The terms of one formula on several series. A shared parameter is one term, and any other is a
/// term for each series. They go by parameter and then by series: Vmax, Km[none], Km[low].
class SeriesLayout {
 public:
  SeriesLayout(Index parameters, const SeriesModel& model);

  [[nodiscard]] int parameters() const { return static_cast<int>(firstTerms_.size()) - 1; }
  [[nodiscard]] int series() const { return series_; }
  [[nodiscard]] int terms() const { return firstTerms_.back(); }
  [[nodiscard]] bool isShared(int parameter) const { return shared_[parameter] != 0; }
  [[nodiscard]] int term(int parameter, int series) const {
    return firstTerms_[parameter] + (isShared(parameter) ? 0 : series);
  }
  [[nodiscard]] int parameterOf(int term) const;
  /// It is 0 for a shared term.
  [[nodiscard]] int seriesOf(int term) const { return term - firstTerms_[parameterOf(term)]; }

  /// One series' parameters, from a value for each term. They are NaN where `terms` is too short.
  [[nodiscard]] Vector of(const Vector& terms, int series) const;
  [[nodiscard]] Bounds of(const Bounds& bounds, int series) const;
  void set(Vector& terms, int series, const Vector& parameters) const;

 private:
  int series_;
  std::vector<int> shared_;      ///< 1 or 0 for each parameter.
  std::vector<int> firstTerms_;  ///< One for each parameter, and then the number of terms.
};

/// The series of a row of `x`, whose last column says which it is.
inline int seriesAt(const Matrix& x, Index row) { return static_cast<int>(x(row, x.cols() - 1)); }

/// The rows of `x` that are in each of `count` series.
std::vector<std::vector<int>> rowsBySeries(const Matrix& x, int count);

}  // namespace lsq
