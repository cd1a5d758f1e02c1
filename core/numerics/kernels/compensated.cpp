// Row loops in double-double for additive designs. They work in plain powers of x - centre, which
// take one product each, and leave the change to Chebyshev's polynomials to the small results.
#include <array>
#include <bit>
#include <cstdint>

#include "numerics/kernels/kernels.hpp"
#include "numerics/kernels/tile.hpp"

namespace lsq::kernels {
namespace {

using Column = std::array<WidePair, BlockReader::blockRows / 2>;

/// Halving by a mask takes one addition in place of three, and additions set these loops' pace.
[[gnu::always_inline]] inline WidePair maskedHalves(Pair a) {
  using Bits = std::uint64_t __attribute__((vector_size(16)));
  const auto high = std::bit_cast<Pair>(std::bit_cast<Bits>(a) & (~std::uint64_t{0} << 27U));
  return {high, a - high};
}

/// These two leave out the step that keeps the low part small, which a few in a row do not need.
[[gnu::always_inline]] inline WidePair times(const WidePair& a, const WidePair& b) {
  const WidePair product = WidePair::product(a.hi, maskedHalves(a.hi), b.hi);
  return {product.hi, product.lo + (a.hi * b.lo + a.lo * b.hi)};
}
[[gnu::always_inline]] inline WidePair plus(const WidePair& a, const WidePair& b) {
  const WidePair total = WidePair::sum(a.hi, b.hi);
  return {total.hi, total.lo + (a.lo + b.lo)};
}

DoubleDouble joined(const WidePair& total) {
  return DoubleDouble::sum(total.hi[0], total.lo[0]) + DoubleDouble::sum(total.hi[1], total.lo[1]);
}

/// A block's worth of u = (x' - centre) 2^k, which is about as large as t and has no rounding.
class PowerSums {
 public:
  explicit PowerSums(const Design& design) : design_(&design) {}

  /// From the design's coefficients to those of the powers of u.
  [[nodiscard]] WideMatrix fromDesign() const {
    Scaling scaling = design_->scaling();
    for (Axis& axis : scaling.inputs) axis = {.stretch = axis.stretch / roundStretch(axis)};
    return Design(scaling, design_->model()).toTerms();
  }

  void start(const Block& block) {
    block_ = block;
    pairs_ = (block.rows + 1) / 2;
    input_ = -1;
  }

  void select(Index input) {
    if (input == input_) return;
    const Axis& axis = design_->scaling().inputs[input_ = input];
    centre(block_.x(input), axis.unit(), axis.centre, roundStretch(axis), u_);
  }

  [[gnu::flatten, gnu::noinline]] void centre(const double* values, double unit,
                                              const DoubleDouble& centre, double stretch,
                                              Column& out) const {
    const WidePair level = both(-centre);
    for (Index i = 0; i < pairs_; ++i) {
      const WidePair value = WidePair::sum(loadPair(values + 2 * i) * unit, level.hi);
      out[i] = {value.hi * stretch, (value.lo + level.lo) * stretch};
    }
  }

  /// r -= c_1 u + c_2 u^2 + ..., by Horner's rule.
  [[gnu::flatten, gnu::noinline]] void subtract(std::span<const DoubleDouble> c, Column& r) {
    const WidePair top = both(-c.back());
    if (c.size() == 1) {
      for (Index i = 0; i < pairs_; ++i) r[i] = plus(r[i], times(u_[i], top));
      return;
    }
    std::fill_n(work_.begin(), pairs_, top);
    std::size_t k = c.size() - 1;
    // Two steps at a time share the halving of u.
    for (; k >= 2; k -= 2) {
      const WidePair first = both(-c[k - 1]);
      const WidePair second = both(-c[k - 2]);
      for (Index i = 0; i < pairs_; ++i)
        work_[i] = plus(times(plus(times(work_[i], u_[i]), first), u_[i]), second);
    }
    if (k == 1) {
      const WidePair next = both(-c[0]);
      for (Index i = 0; i < pairs_; ++i) work_[i] = plus(times(work_[i], u_[i]), next);
    }
    for (Index i = 0; i < pairs_; ++i) r[i] = plus(r[i], times(work_[i], u_[i]));
  }

  /// Multiplies `values` by the weights, and adds their sum and that of the weighted squares.
  template <bool wideSquares = false>
  [[gnu::flatten, gnu::noinline]] void weigh(Column& values, bool weighted, DoubleDouble& sum,
                                             DoubleDouble& squares) const {
    const Pair unit = both(design_->scaling().weightUnit());
    const bool plain = !weighted && block_.rows % 2 == 0;
    WidePair total{};
    WidePair squared{};
    for (Index i = 0; i < pairs_; ++i) {
      const WidePair value = WidePair::sum(values[i].hi, values[i].lo);
      values[i] = plain ? WidePair{value.hi * unit, value.lo * unit}
                        : times(value, loadPair(block_.weights() + 2 * i) * unit);
      total = plus(total, values[i]);
      if constexpr (wideSquares) {
        squared = plus(squared, times(values[i], value));
      } else {
        squared.hi += values[i].hi * value.hi;
      }
    }
    sum += joined(total);
    squares += joined(squared);
  }

  /// Adds the sums of `values` times u, u^2, ...
  [[gnu::flatten, gnu::noinline]] void addMoments(const Column& values,
                                                  std::span<DoubleDouble> sums) {
    const Column* from = &values;
    std::size_t k = 0;
    // Three powers at a time share the loads, and the halving of u.
    for (; k + 3 <= sums.size(); k += 3, from = &work_) {
      WidePair first{};
      WidePair second{};
      WidePair third{};
      for (Index i = 0; i < pairs_; ++i) {
        const WidePair u = u_[i];
        WidePair power = times((*from)[i], u);
        first = plus(first, power);
        second = plus(second, power = times(power, u));
        third = plus(third, work_[i] = times(power, u));
      }
      sums[k] += joined(first);
      sums[k + 1] += joined(second);
      sums[k + 2] += joined(third);
    }
    for (; k < sums.size(); ++k, from = &work_) {
      WidePair total{};
      for (Index i = 0; i < pairs_; ++i) total = plus(total, work_[i] = times((*from)[i], u_[i]));
      sums[k] += joined(total);
    }
  }

  /// At degree 1: adds the weighted sums of r, of r times each input's u, and of r^2.
  [[gnu::noinline]] void addInDoubles(Column& r, WideVector& moments, DoubleDouble& squares) {
    const Pair unit = both(design_->scaling().weightUnit());
    Pair total{};
    Pair squared{};
    for (Index i = 0; i < pairs_; ++i) {
      const Pair value = r[i].hi + r[i].lo;
      total += r[i].hi = value * (loadPair(block_.weights() + 2 * i) * unit);
      squared += r[i].hi * value;
    }
    moments[0] += total[0] + total[1];
    squares += squared[0] + squared[1];
    for (Index input = 0; input < block_.inputs; ++input) {
      select(input);
      Pair moment{};
      for (Index i = 0; i < pairs_; ++i) moment += r[i].hi * u_[i].hi;
      moments[1 + input] += moment[0] + moment[1];
    }
  }

 private:
  static double roundStretch(const Axis& axis) {
    return axis.stretch > 0 ? std::ldexp(1.0, std::ilogb(axis.stretch)) : 1;
  }

  const Design* design_;
  Block block_{};
  Index pairs_ = 0;
  Index input_ = -1;
  Column u_{};
  Column work_{};
};

}  // namespace

WideVector residualSums(const Design& design, const Data& data, const WideVector& pilot,
                        bool wideMoments) {
  PowerSums powers(design);
  const WideMatrix change = powers.fromDesign();
  const WideVector c = multiply(change, pilot);
  const bool hasPilot = length(pilot).hi > 0;
  const auto degree = static_cast<std::size_t>(design.model().degree);
  const Axis& y = design.scaling().y;
  WideVector moments = WideVector::Zero(design.size());
  WideVector sums = WideVector::Zero(design.size() + 1);
  Column r{};
  BlockReader reader(data, BlockReader::Mode::unchecked);
  while (const auto block = reader.next()) {
    powers.start(*block);
    powers.centre(block->y(), y.unit(), c[0] + y.centre, 1, r);
    for (Index input = 0; input < block->inputs && hasPilot; ++input) {
      powers.select(input);
      powers.subtract({&c[1 + input], degree}, r);
    }
    if (!wideMoments) {
      powers.addInDoubles(r, moments, sums[design.size()]);
      continue;
    }
    if (hasPilot) {
      powers.weigh(r, data.weighted(), moments[0], sums[design.size()]);
    } else {
      powers.weigh<true>(r, data.weighted(), moments[0], sums[design.size()]);
    }
    for (Index input = 0; input < block->inputs; ++input) {
      powers.select(input);
      powers.addMoments(r, {&moments[1 + input], degree});
    }
  }
  for (Index j = 0; j < design.size(); ++j) sums[j] = change.col(j).dot(moments);
  return sums;
}

Summary accurateSums(const Design& design, const Data& data) {
  const Index size = design.size();
  PowerSums powers(design);
  WideVector moments = WideVector::Zero(2 * size - 1);
  Summary summary{.factor = WideMatrix::Zero(size + 1, size + 1)};
  Column weights{};
  DoubleDouble unused;
  BlockReader reader(data, BlockReader::Mode::weightedRows);
  while (const auto block = reader.next()) {
    powers.start(*block);
    powers.select(0);
    weights.fill(both(1.0));
    powers.weigh(weights, data.weighted(), moments[0], unused);
    powers.addMoments(weights, {&moments[1], static_cast<std::size_t>(2 * size - 2)});
    summary.rows += block->rows;
  }
  summary.weight = moments[0];
  WideMatrix products = WideMatrix::Zero(size, size);
  for (Index i = 0; i < products.size(); ++i) products(i) = moments[i % size + i / size];
  const WideMatrix change = powers.fromDesign();
  products = multiply(products, change);
  for (Index j = 0; j < size; ++j) {
    for (Index i = 0; i <= j; ++i) summary.factor(i, j) = change.col(i).dot(products.col(j));
  }
  return summary;
}

}  // namespace lsq::kernels
