#include "data/rows.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/random.hpp"

namespace lsq {
namespace {

Rows withRoomFor(Index count, Index inputs) {
  return {.x = Matrix(count, inputs), .y = Vector(count), .weights = Vector(count)};
}

}  // namespace

Rows Rows::all(const Data& data) {
  requireCellsWithinLimit(data.rows(), data.inputs());
  Rows all = withRoomFor(data.rows(), data.inputs());
  BlockReader reader(data, BlockReader::Mode::checked);
  while (const auto block = reader.next()) {
    for (Index j = 0; j < data.inputs(); ++j)
      std::copy_n(block->x(j), block->rows, &all.x(block->first, j));
    std::copy_n(block->y(), block->rows, &all.y[block->first]);
    std::copy_n(block->weights(), block->rows, &all.weights[block->first]);
  }
  all.places = countTo(static_cast<int>(data.rows()));
  return all;
}

Rows Rows::of(const Data& data) {
  Rows rows = all(data);
  std::vector<int> weighted;
  bool allZero = true;
  for (int i = 0; i < rows.size(); ++i) {
    if (rows.weights[i] == 0) continue;
    weighted.push_back(i);
    allZero = allZero && rows.y[i] == 0;
  }
  if (weighted.empty()) throw Error("empty", rows.size() == 0 ? "x" : "weights");
  if (std::ssize(weighted) < rows.size()) rows = rows.pick(weighted);
  const double squares = rows.squares(rows.y);
  if (!allZero && (squares < 1e-250 || squares > 1e250)) throw Error("descentRange", "y");
  return rows;
}

Rows Rows::pick(std::span<const int> indexes) const {
  Rows part = withRoomFor(std::ssize(indexes), x.cols());
  for (Index i = 0; i < part.size(); ++i) {
    for (Index j = 0; j < x.cols(); ++j) part.x(i, j) = x(indexes[i], j);
    part.y[i] = y[indexes[i]];
    part.weights[i] = weights[indexes[i]];
    part.places.push_back(places[indexes[i]]);
  }
  return part;
}

Table Rows::toTable(Index count) const {
  std::vector<int> sources(count, 0);
  Vector tableWeights = Vector::Zero(count);
  for (int i = 0; i < size(); ++i) {
    sources[places[i]] = i;
    tableWeights[places[i]] = weights[i];
  }
  const Rows spread = pick(sources);
  return {spread.x, spread.y, tableWeights};
}

double Rows::squares(const Vector& a) const {
  double sum = 0;
  for (Index i = 0; i < size(); ++i) sum += weights[i] * a[i] * a[i];
  return sum;
}

double Rows::weight() const {
  double sum = 0;
  for (const double each : weights) sum += each;
  return sum;
}

double Rows::totalSquares() const {
  // From the first y, so that a constant y gives exactly 0.
  Vector centred = y;
  double mean = 0;
  for (Index i = 0; i < size(); ++i) mean += weights[i] * (centred[i] -= y[0]);
  mean /= weight();
  for (double& value : centred) value -= mean;
  return squares(centred);
}

}  // namespace lsq
