#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "numerics/design.hpp"
#include "numerics/kernels/pair.hpp"

namespace lsq::kernels {

using WidePair = Wide<Pair>;

inline WidePair both(const DoubleDouble& value) { return {both(value.hi), both(value.lo)}; }

/// A block of rows by column, as Pair or WidePair.
template <class Number>
class Tile {
 public:
  [[gnu::noinline]] void resize(Index rows, Index columns) {
    pairs_ = (rows + 1) / 2;
    const auto size = static_cast<std::size_t>(pairs_ * columns);
    if (cells_.size() < size) cells_ = std::vector<Number>(size);
  }
  [[nodiscard]] Index pairs() const { return pairs_; }
  std::span<Number> operator[](Index column) {
    return {cells_.data() + column * pairs_, static_cast<std::size_t>(pairs_)};
  }

 private:
  std::vector<Number> cells_;
  Index pairs_ = 0;
};

/// Evaluates the columns of a summary: the design's columns, then y, then ones.
template <class Number>
class DesignEvaluator {
 public:
  explicit DesignEvaluator(const Design& design) : design_(&design) {}

  /// Each row is multiplied by its entry in `rowScales`.
  Tile<Number>& evaluate(const Block& block, std::span<const Number> rowScales) {
    const Index size = design_->size();
    if (design_->model().degree > 1) tabulateChebyshev(block);
    tile_.resize(block.rows, design_->summaryColumns());
    for (Index term = 0; term < size; ++term) fillTerm(block, term, rowScales);
    mapColumn(block.y(), design_->scaling().y, rowScales.data(), tile_[size]);
    if (design_->summaryColumns() > size + 1) std::ranges::copy(rowScales, tile_[size + 1].begin());
    return tile_;
  }

 private:
  /// `scales` may be null.
  [[gnu::flatten, gnu::noinline]] static void mapColumn(const double* values, const Axis& axis,
                                                        const Number* scales,
                                                        std::span<Number> out) {
    const Pair unit = both(axis.unit());
    const Number centre = both(axis.centre);
    const Number stretch = both(axis.stretch);
    for (std::size_t i = 0; i < out.size(); ++i) {
      const Number t = (Number(loadPair(values + 2 * i) * unit) - centre) * stretch;
      out[i] = scales == nullptr ? t : t * scales[i];
    }
  }

  [[gnu::flatten, gnu::noinline]] static void multiply(std::span<const Number> a,
                                                       std::span<const Number> b,
                                                       std::span<Number> out) {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = a[i] * b[i];
  }

  [[nodiscard]] int highestPower() const {
    return design_->model().interactionOnly ? 1 : design_->model().degree;
  }
  std::span<Number> chebyshev(Index input, int k) { return table_[input * highestPower() + k - 1]; }

  void tabulateChebyshev(const Block& block) {
    table_.resize(block.rows, block.inputs * highestPower());
    for (Index input = 0; input < block.inputs; ++input) {
      const auto t = chebyshev(input, 1);
      mapColumn(block.x(input), design_->scaling().inputs[input], nullptr, t);
      for (int k = 2; k <= highestPower(); ++k) {
        const auto next = chebyshev(input, k);
        const auto before = chebyshev(input, std::max(1, k - 2));
        multiply(t, chebyshev(input, k - 1), next);
        for (std::size_t i = 0; i < t.size(); ++i) {
          next[i] = next[i] + next[i] - (k == 2 ? Number(both(1.0)) : before[i]);
        }
      }
    }
  }

  void fillTerm(const Block& block, Index term, std::span<const Number> rowScales) {
    const auto out = tile_[term];
    const Index anchor = design_->anchor(term);
    std::span<const Number> product = rowScales;
    if (anchor >= 0) {
      mapColumn(block.x(anchor), {.exponent = design_->scaling().inputs[anchor].exponent},
                product.data(), out);
      product = out;
    }
    for (Index input = 0; input < block.inputs; ++input) {
      const int k = design_->powers()(input, term) - (input == anchor ? 1 : 0);
      if (k == 0) continue;
      if (design_->model().degree > 1) {
        multiply(chebyshev(input, k), product, out);
      } else {
        mapColumn(block.x(input), design_->scaling().inputs[input], product.data(), out);
      }
      product = out;
    }
    if (product.data() != out.data()) std::ranges::copy(product, out.begin());
  }

  const Design* design_;
  Tile<Number> table_;
  Tile<Number> tile_;
};

}  // namespace lsq::kernels
