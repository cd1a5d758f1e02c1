// The row loops in doubles. Each block is summed on its own and then added in double-double, so
// the rounding error does not grow with the number of rows.
#include <array>

#include "numerics/kernels/kernels.hpp"
#include "numerics/kernels/products.hpp"
#include "numerics/kernels/tile.hpp"

namespace lsq::kernels {
namespace {

constexpr Index blockPairs = BlockReader::blockRows / 2;

[[gnu::flatten, gnu::noinline]] void accumulate(DoubleDouble& total, Pair sum) {
  total += sum[0] + sum[1];
}

/// Any model.
class ProductSums {
 public:
  ProductSums(const Design& design, const Vector& pilot)
      : evaluator_(design),
        pilot_(&pilot),
        rootUnit_(std::ldexp(1.0, -design.scaling().weightExponent / 2)) {}

  void add(const Block& block, bool weighted, Summary& sums) {
    std::array<Pair, blockPairs> roots{};
    Pair weight{};
    const Index pairs = (block.rows + 1) / 2;
    for (Index i = 0; i < pairs; ++i) {
      // The root comes before the scaling, which could round a negative weight to 0.
      const Pair u = loadPair(block.weights() + 2 * i);
      roots[i] = (weighted ? Pair{std::sqrt(u[0]), std::sqrt(u[1])} : u) * rootUnit_;
      weight += roots[i] * roots[i];
      sums.rows += (u[0] > 0 ? 1 : 0) + (u[1] > 0 ? 1 : 0);
    }
    accumulate(sums.weight, weight);
    Tile<Pair>& tile = evaluator_.evaluate(block, std::span(roots).first(pairs));
    for (Index j = 0; j < pilot_->size(); ++j)
      subtract(tile[pilot_->size()], (*pilot_)[j], tile[j]);
    for (Index i = 0; i < sums.factor.cols(); i += 2) {
      for (Index j = i; j < sums.factor.cols(); j += 4) addPatch(tile, i, j, sums.factor);
    }
  }

 private:
  static void subtract(std::span<Pair> from, double multiple, std::span<const Pair> column) {
    for (std::size_t i = 0; i < from.size(); ++i) from[i] -= multiple * column[i];
  }

  [[gnu::noinline]] static void addPatch(Tile<Pair>& tile, Index top, Index left,
                                         WideMatrix& gram) {
    const Index last = gram.cols() - 1;
    const std::array sums =
        patchOfProducts(reinterpret_cast<double*>(tile[0].data()), tile.pairs(), top, left, last);
    for (int k = 0; k < 8; ++k) {
      const Index row = top + k / 4;
      if (row <= last && left + k % 4 <= last) accumulate(gram(row, left + k % 4), sums[k]);
    }
  }

  DesignEvaluator<Pair> evaluator_;
  const Vector* pilot_;
  double rootUnit_;
};

/// A polynomial in one input, with an intercept and no weights. Since
/// T_i T_j = (T_(i+j) + T_|i-j|) / 2, all its sums follow from about 3 x degree of them.
class MomentSums {
 public:
  /// Only a line may have a pilot.
  MomentSums(const Design& design, const Vector& pilot)
      : degree_(design.model().degree),
        x_(design.scaling().inputs[0]),
        y_(design.scaling().y),
        xUnit_(x_.unit()),
        yUnit_(y_.unit()),
        pilotLevel_(pilot.size() == 2 ? pilot[0] : 0),
        pilotSlope_(pilot.size() == 2 ? pilot[1] : 0),
        sums_(WideMatrix::Zero(degree_ + 2, 3)) {}

  /// The block must be full.
  void add(const Block& block) {
    if (degree_ == 1) {
      addFirstDegree<false>(block);
    } else {
      addFirstDegree<true>(block);
    }
    for (int k = 2; k <= degree_; ++k) addDegree(k);
    sums_(0, square) += static_cast<double>(block.rows);
  }

  void addTo(Summary& sums) const {
    for (int i = 0; i <= degree_; ++i) {
      for (int j = i; j <= degree_; ++j) sums.factor(i, j) += (moment(i + j) + moment(j - i)) * 0.5;
    }
    for (int i = 0; i <= degree_ + 1; ++i) sums.factor(i, degree_ + 1) += sums_(i, withY);
    sums.weight += sums_(0, square);
    sums.rows += static_cast<Index>(sums_(0, square).hi);
  }

 private:
  // Row k of sums_ holds the sums of T_k T_k, T_k T_(k-1) and T_k y; the last row that of y y.
  static constexpr Index square = 0;
  static constexpr Index withPrevious = 1;
  static constexpr Index withY = 2;

  /// The sum of T_k.
  [[nodiscard]] DoubleDouble moment(int k) const {
    const int odd = k % 2;
    return sums_((k + 1) / 2, odd) * 2.0 - sums_(odd, odd);
  }

  template <bool keep>
  [[gnu::noinline]] void addFirstDegree(const Block& block) {
    const double* xs = block.x(0);
    const double* ys = block.y();
    const std::array constants{both(xUnit_),    both(x_.centre),   both(x_.stretch), both(yUnit_),
                               both(y_.centre), both(pilotLevel_), both(pilotSlope_)};
    Pair sumT{};
    Pair sumTT{};
    Pair sumY{};
    Pair sumTY{};
    Pair sumYY{};
#pragma GCC unroll 2
    for (Index i = 0; i < blockPairs; ++i) {
      const Pair t = (loadPair(xs + 2 * i) * constants[0] - constants[1]) * constants[2];
      const Pair y =
          loadPair(ys + 2 * i) * constants[3] - constants[4] - constants[5] - constants[6] * t;
      sumT += t;
      sumTT += t * t;
      sumY += y;
      sumTY += t * y;
      sumYY += y * y;
      if constexpr (keep) {
        twiceT_[i] = t + t;
        ys_[i] = y;
        chebyshev_[0][i] = both(1.0);
        chebyshev_[1][i] = t;
      }
    }
    accumulate(sums_(0, withY), sumY);
    accumulate(sums_(degree_ + 1, withY), sumYY);
    record(1, sumTT, sumT, sumTY);
  }

  [[gnu::noinline]] void addDegree(int k) {
    auto& older = chebyshev_[k % 2];
    const auto& previous = chebyshev_[1 - k % 2];
    Pair squares{};
    Pair previousProducts{};
    Pair yProducts{};
#pragma GCC unroll 4
    for (Index i = 0; i < blockPairs; ++i) {
      const Pair value = twiceT_[i] * previous[i] - older[i];
      squares += value * value;
      previousProducts += value * previous[i];
      yProducts += value * ys_[i];
      older[i] = value;
    }
    record(k, squares, previousProducts, yProducts);
  }

  void record(int k, Pair squares, Pair previousProducts, Pair yProducts) {
    accumulate(sums_(k, square), squares);
    accumulate(sums_(k, withPrevious), previousProducts);
    accumulate(sums_(k, withY), yProducts);
  }

  int degree_;
  Axis x_;
  Axis y_;
  double xUnit_;
  double yUnit_;
  double pilotLevel_;
  double pilotSlope_;
  WideMatrix sums_;
  std::array<Pair, blockPairs> twiceT_{};
  std::array<Pair, blockPairs> ys_{};
  std::array<std::array<Pair, blockPairs>, 2> chebyshev_{};
};

}  // namespace

Summary quickSums(const Design& design, const Data& data, const Vector& pilot) {
  Summary sums;
  sums.factor = WideMatrix::Zero(design.summaryColumns(), design.summaryColumns());
  const Model& model = design.model();
  const bool polynomial = data.inputs() == 1 && model.fitIntercept && !data.weighted() &&
                          model.degree > 0 && design.size() == model.degree + 1 &&
                          pilot.size() <= 2;
  ProductSums products(design, pilot);
  MomentSums moments(design, pilot);
  BlockReader reader(data, BlockReader::Mode::unchecked);
  while (const auto block = reader.next()) {
    if (polynomial && block->rows == BlockReader::blockRows) {
      moments.add(*block);
    } else {
      products.add(*block, data.weighted(), sums);
    }
  }
  if (polynomial) moments.addTo(sums);
  return sums;
}

}  // namespace lsq::kernels
