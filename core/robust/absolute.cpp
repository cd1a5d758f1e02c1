#include "robust/absolute.hpp"

#include "common/random.hpp"

namespace lsq {
namespace {

class Simplex {
 public:
  Simplex(Residuals& squared, const Vector& start)
      : squared_(&squared),
        rows_(&squared.rows()),
        residuals_(residualsAt(squared.predictor(), *rows_, start)),
        size_(std::sqrt(rows_->squares(residuals_) / rows_->weight())) {
    const Predictor& predictor = squared.predictor();
    predictor.evaluate(rows_->x, start, predictor.free(), terms_);
    const Linearization factor = squared.linearize(start);
    edges_ = factor.inverseRoot();
    for (Index k = 0; k < factor.size(); ++k) basis_.push_back(factor.kept(k) ? open : unused);
    // More points than that on one curve would give steps of no length, which can go in circles.
    Random random(0);
    for (double& r : residuals_) r += 1e-12 * size_ * (random.uniform() - 0.5);
  }

  Outcome run() {
    for (Index step = 0; step < 1000 + 200 * edges_.cols(); ++step) {
      squared_->tick();
      const Vector excess = excesses();
      Index edge = 0;
      if (excess.size() == 0 || excess.maxCoeff(&edge) <= 1e-10 || !slide(edge))
        return isTied(excess) ? Outcome::tied : Outcome::found;
    }
    return Outcome::notConverged;
  }

  /// Moves the parameters so that the curve passes through the basis points.
  [[nodiscard]] Vector throughBasis(const Vector& parameters) const {
    const Vector residuals = residualsAt(squared_->predictor(), *rows_, parameters);
    Vector misses(edges_.cols());
    for (Index k = 0; k < misses.size(); ++k) misses[k] = basis_[k] < 0 ? 0 : residuals[basis_[k]];
    return moved(parameters, squared_->predictor().free(), edges_.lazyProduct(misses));
  }

 private:
  static constexpr int open = -1;    ///< An edge that holds no point yet.
  static constexpr int unused = -2;  ///< That of a redundant term.

  /// For each edge, by what share the pull of the free points outweighs the point that holds it.
  Vector excesses() {
    Vector signs = rows_->weights;
    for (Index i = 0; i < signs.size(); ++i) signs[i] = std::copysign(signs[i], residuals_[i]);
    for (const int row : basis_) {
      if (row >= 0) signs[row] = 0;
    }
    Vector gradient(edges_.cols());
    for (Index j = 0; j < gradient.size(); ++j) gradient[j] = terms_.col(j).dot(signs);
    Vector excess = pulls_ = gradient;
    for (Index k = 0; k < excess.size(); ++k) {
      pulls_[k] = edges_.col(k).dot(gradient);
      excess[k] = basis_[k] == open ? infinity : -1;
      if (basis_[k] >= 0) excess[k] = std::abs(pulls_[k]) / rows_->weights[basis_[k]] - 1;
    }
    return excess;
  }

  /// How fast the curve moves at each row along an edge. At the basis points it is exactly 0 or 1.
  [[nodiscard]] Vector speedsAlong(Index edge) const {
    Vector speeds = Vector::Zero(terms_.rows());
    for (Index j = 0; j < edges_.rows(); ++j) speeds += edges_(j, edge) * terms_.col(j);
    for (Index k = 0; k < edges_.cols(); ++k) {
      if (basis_[k] >= 0) speeds[basis_[k]] = k == edge ? 1 : 0;
    }
    return speeds;
  }

  /// Along an edge the loss is the sum of weight |speed| |r / speed - t|, lowest at a weighted
  /// median.
  bool slide(Index edge) {
    const Vector speeds = speedsAlong(edge);
    std::vector<Weighted> crossings;
    for (int i = 0; i < speeds.size(); ++i) {
      if (speeds[i] == 0) continue;
      crossings.push_back({.value = residuals_[i] / speeds[i],
                           .weight = rows_->weights[i] * std::abs(speeds[i]),
                           .row = i});
    }
    if (crossings.empty()) return false;
    const Weighted met = weightedMedian(crossings);
    if (met.row == basis_[edge]) return false;
    residuals_ -= met.value * speeds;
    residuals_[met.row] = 0;
    basis_[edge] = met.row;

    const Vector terms = terms_.row(met.row).head(edges_.cols());
    edges_.col(edge) /= speeds[met.row];
    for (Index k = 0; k < edges_.cols(); ++k) {
      if (k == edge) continue;
      edges_.col(k) -= edges_.col(k).dot(terms) * edges_.col(edge);
    }
    return true;
  }

  /// Whether the loss is level along some edge, for a stretch before the next point is met.
  [[nodiscard]] bool isTied(const Vector& excess) const {
    for (Index k = 0; k < excess.size(); ++k) {
      if (excess[k] < -1e-10) continue;
      const Vector speeds = speedsAlong(k);
      double nearest = infinity;
      for (Index i = 0; i < speeds.size(); ++i) {
        const double reach = residuals_[i] / speeds[i] * std::copysign(1.0, pulls_[k]);
        if (reach > 0 && std::abs(speeds[i]) > 1e-10) nearest = std::min(nearest, reach);
      }
      if (nearest > 1e-9 * size_ && size_ > 0) return true;
    }
    return false;
  }

  Residuals* squared_;
  const Rows* rows_;
  Vector residuals_;
  double size_;  ///< Of a typical residual at the start.
  Matrix terms_;
  /// Column k changes the parameters so as to lift the curve by 1 at point `basis_[k]`, and by 0 at
  /// the other basis points.
  Matrix edges_;
  std::vector<int> basis_;
  Vector pulls_;
};

}  // namespace

AbsoluteFit fitAbsolute(Residuals& squared, const Vector& start) {
  Simplex simplex(squared, start);
  const Outcome outcome = simplex.run();
  // The second time takes out the rounding of the first.
  return {.parameters = simplex.throughBasis(simplex.throughBasis(start)), .outcome = outcome};
}

}  // namespace lsq
