#pragma once

#include "data/rows.hpp"

namespace lsq {

/// The rows of one series as data of their own, without the input that names the series.
class SeriesData final : public Data {
 public:
  /// `noise` is that of the whole data, or null.
  SeriesData(const Rows& rows, const Noise* noise);

  void read(Slice slice, Matrix& out) const override { table_.read(slice, out); }
  [[nodiscard]] const Noise* noise() const override { return noise_ ? &*noise_ : nullptr; }

 private:
  Table table_;
  std::optional<Noise> noise_;
};

}  // namespace lsq
