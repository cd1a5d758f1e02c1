#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "common/types.hpp"
#include "data/noise.hpp"

namespace lsq {

/// Rows first, first + stride, ..., `count` of them.
struct Slice {
  Index first = 0;
  Index count = 0;
  Index stride = 1;
};

/// Rows that are read a cache-sized piece at a time, so that a fit never holds a copy of them.
class Data {
 public:
  Data(Index rows, Index inputs, bool weighted);
  virtual ~Data() = default;

  /// Fills the top of `out`: a column for each input, then y, then the weights if there are any.
  virtual void read(Slice slice, Matrix& out) const = 0;

  /// Null if the weights say all that is known of the errors.
  [[nodiscard]] virtual const Noise* noise() const { return nullptr; }

  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index inputs() const { return inputs_; }
  [[nodiscard]] bool weighted() const { return weighted_; }

 private:
  Index rows_;
  Index inputs_;
  bool weighted_;
};

/// Throws "limit" if so many inputs on so many rows are more than may be copied or fitted.
void requireCellsWithinLimit(Index rows, Index inputs);

/// Data held in memory.
class Table final : public Data {
 public:
  Table(const Matrix& x, const Vector& y, const Vector& weights = {});
  /// A checked copy of `data` in which row i has moved to `places[i]`.
  Table(const Data& data, std::span<const int> places);

  void read(Slice slice, Matrix& out) const override;

 private:
  Matrix cells_;
};

/// Some of the rows of other data, which must outlive it.
class Subset final : public Data {
 public:
  Subset(const Data& whole, Slice slice);

  void read(Slice slice, Matrix& out) const override;

 private:
  const Data* whole_;
  Slice slice_;
};

/// A few hundred rows, by column. Weights are 1 where the data have none.
/// An odd number of rows is followed by a copy of the last with weight 0, for loops that take two.
struct Block {
  const double* cells;
  Index columnStride;
  Index inputs;
  Index first;  ///< Where the block starts in the data, unless rows were left out.
  Index rows;

  [[nodiscard]] const double* x(Index input) const { return cells + input * columnStride; }
  [[nodiscard]] const double* y() const { return x(inputs); }
  [[nodiscard]] const double* weights() const { return x(inputs + 1); }
};

class BlockReader {
 public:
  enum class Mode : std::uint8_t {
    unchecked,     ///< For a caller that will notice a bad value in its sums.
    checked,       ///< Throws at a cell that is not finite, or a negative weight.
    weightedRows,  ///< Checked, and without the rows of weight 0.
  };
  static constexpr Index blockRows = 256;

  BlockReader(const Data& data, Mode mode);

  /// The block is valid until the next call.
  std::optional<Block> next();

 private:
  void refill();
  void check() const;
  [[noreturn]] void blame(Index row, Index column) const;
  void dropUnweighted();
  void copyRow(Index from, Index to);

  const Data* data_;
  Mode mode_;
  Matrix buffer_;
  Index bufferFirst_ = 0;
  Index buffered_ = 0;
  Index served_ = 0;
  Index read_ = 0;
};

}  // namespace lsq
