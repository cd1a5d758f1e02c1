#include "data/data.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace lsq {
namespace {

/// Small enough to be summed while it is still in cache.
constexpr Index bufferCells = 16384;

Index bufferRows(const Data& data) {
  // Wide data still get a few blocks, since each column of each piece costs a call.
  const Index blocks =
      std::max<Index>(4, bufferCells / (data.inputs() + 2) / BlockReader::blockRows);
  return std::min(data.rows() + data.rows() % 2, blocks * BlockReader::blockRows);
}

}  // namespace

void requireCellsWithinLimit(Index rows, Index inputs) {
  requireWithinLimit("cells", static_cast<double>(rows) * static_cast<double>(inputs),
                     limits::cells);
}

Data::Data(Index rows, Index inputs, bool weighted)
    : rows_(rows), inputs_(inputs), weighted_(weighted) {
  requireWithinLimit("rows", rows, limits::rows);
}

Table::Table(const Matrix& x, const Vector& y, const Vector& weights)
    : Data(x.rows(), x.cols(), weights.size() > 0), cells_(x.rows(), x.cols() + 2) {
  const auto requireLength = [&](const char* field, const Vector& column) {
    if (column.size() == rows()) return;
    throw Error("length", field, column.size(), rows());
  };
  requireLength("y", y);
  if (weighted()) requireLength("weights", weights);
  cells_ << x, y, (weighted() ? weights : Vector::Ones(rows()));
}

Table::Table(const Data& data, std::span<const int> places)
    : Data(data.rows(), data.inputs(), data.weighted()) {
  requireCellsWithinLimit(rows(), inputs());
  cells_.resize(rows(), inputs() + 2);
  BlockReader reader(data, BlockReader::Mode::checked);
  while (const auto block = reader.next()) {
    for (Index column = 0; column < cells_.cols(); ++column) {
      for (Index i = 0; i < block->rows; ++i) {
        cells_(places[block->first + i], column) = block->x(column)[i];
      }
    }
  }
}

void Table::read(Slice slice, Matrix& out) const {
  for (Index column = 0; column < cells_.cols(); ++column) {
    for (Index i = 0; i < slice.count; ++i) {
      out(i, column) = cells_(slice.first + i * slice.stride, column);
    }
  }
}

Subset::Subset(const Data& whole, Slice slice)
    : Data(slice.count, whole.inputs(), whole.weighted()), whole_(&whole), slice_(slice) {}

void Subset::read(Slice slice, Matrix& out) const {
  whole_->read({.first = slice_.first + slice.first * slice_.stride,
                .count = slice.count,
                .stride = slice.stride * slice_.stride},
               out);
}

BlockReader::BlockReader(const Data& data, Mode mode)
    : data_(&data), mode_(mode), buffer_(bufferRows(data), data.inputs() + 2) {
  std::fill_n(buffer_.data() + buffer_.size() - buffer_.rows(), buffer_.rows(), 1.0);
}

std::optional<Block> BlockReader::next() {
  while (served_ == buffered_) {
    if (read_ == data_->rows()) return std::nullopt;
    refill();
  }
  const Block block{.cells = buffer_.data() + served_,
                    .columnStride = buffer_.rows(),
                    .inputs = data_->inputs(),
                    .first = bufferFirst_ + served_,
                    .rows = std::min(+blockRows, buffered_ - served_)};
  served_ += block.rows;
  return block;
}

void BlockReader::refill() {
  bufferFirst_ = read_;
  buffered_ = std::min(buffer_.rows(), data_->rows() - read_);
  data_->read({.first = read_, .count = buffered_}, buffer_);
  read_ += buffered_;
  served_ = 0;
  if (mode_ != Mode::unchecked) check();
  if (mode_ == Mode::weightedRows && data_->weighted()) dropUnweighted();
  if (buffered_ % 2 == 0) return;
  copyRow(buffered_ - 1, buffered_);
  buffer_(buffered_, buffer_.cols() - 1) = 0;
}

void BlockReader::check() const {
  Index badRow = buffered_;
  Index badColumn = 0;
  for (Index column = 0; column < data_->inputs() + (data_->weighted() ? 2 : 1); ++column) {
    constexpr double largest = std::numeric_limits<double>::max();
    const double lowest = column > data_->inputs() ? 0 : -largest;
    const double* cells = buffer_.data() + column * buffer_.rows();
    Index row = 0;
    while (row < badRow && cells[row] >= lowest && cells[row] <= largest) ++row;
    if (row < badRow) badColumn = column;
    badRow = row;
  }
  if (badRow < buffered_) blame(badRow, badColumn);
}

void BlockReader::blame(Index row, Index column) const {
  const double value = buffer_(row, column);
  const char* lastColumns = column == data_->inputs() ? "y" : "weights";
  Error error(std::isfinite(value) ? "negativeWeight" : "notNumber",
              column < data_->inputs() ? "x" : lastColumns, value);
  error.row = static_cast<int>(bufferFirst_ + row);
  error.input = static_cast<int>(column);
  throw Error(error);
}

void BlockReader::dropUnweighted() {
  Index kept = 0;
  for (Index row = 0; row < buffered_; ++row) {
    if (buffer_(row, buffer_.cols() - 1) != 0) copyRow(row, kept++);
  }
  buffered_ = kept;
}

void BlockReader::copyRow(Index from, Index to) {
  for (Index column = 0; column < buffer_.cols(); ++column)
    buffer_(to, column) = buffer_(from, column);
}

}  // namespace lsq
