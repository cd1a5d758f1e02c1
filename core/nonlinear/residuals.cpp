#include "nonlinear/residuals.hpp"

#include "numerics/kernels/products.hpp"
#include "numerics/quick_factor.hpp"

namespace lsq {
namespace {

/// A few milliseconds of work.
constexpr Index cellsPerTick = 1 << 18;

/// The factor of the same problem once the unknowns are fixed wherever `fixed` is not NaN.
Factor withFixed(const Factor& factor, const Vector& fixed) {
  Matrix columns = factor.upper;
  for (Index j = 0; j < factor.size(); ++j) {
    const bool isFree = std::isnan(fixed[j]);
    const double length = factor.lengths[j];
    if (!isFree) columns.col(factor.size()) -= fixed[j] * length * columns.col(j);
    columns.col(j) *= isFree ? length : 0;
  }
  return orthogonalize(columns);
}

}  // namespace

Residuals::Residuals(const Predictor& predictor, const Rows& rows, const Progress& progress)
    : bounds(predictor.bounds()),
      predictor_(&predictor),
      rows_(&rows),
      progress_(&progress),
      yNorm_(std::sqrt(rows.squares(rows.y))) {
  if ((rows.weights.array() != 1).any()) weightRoots_ = rows.weights.cwiseSqrt();
}

Residuals Residuals::withRows(const Rows& rows) const {
  Residuals other(*predictor_, rows, *progress_);
  other.bounds = bounds;
  other.done = done;
  return other;
}

Residuals Residuals::withPredictor(const Predictor& predictor) const {
  Residuals other(predictor, *rows_, *progress_);
  other.done = done;
  return other;
}

Residuals Residuals::withBlocks(std::vector<const ResidualBlock*> blocks) const {
  Residuals other = withRows(*rows_);
  other.blocks_ = std::move(blocks);
  return other;
}

double Residuals::evaluate(const Vector& parameters, std::span<const int> by) {
  const double loss =
      blocks_.empty() ? evaluateRows(parameters, by) : evaluateBlocks(parameters, by);
  cellsSinceTick_ += columns_.size();
  if (cellsSinceTick_ > cellsPerTick) {
    cellsSinceTick_ = 0;
    tick();
  }
  return std::isfinite(loss) ? loss : infinity;
}

double Residuals::evaluateRows(const Vector& parameters, std::span<const int> by) {
  predictor_->evaluate(rows_->x, parameters, by, columns_);
  auto residuals = columns_.col(std::ssize(by));
  residuals = rows_->y - residuals;
  for (Index j = 0; j < columns_.cols() && weightRoots_.size() > 0; ++j)
    columns_.col(j).array() *= weightRoots_.array();
  return kernels::dot(residuals.data(), residuals.data(), residuals.size());
}

double Residuals::evaluateBlocks(const Vector& parameters, std::span<const int> by) {
  double loss = blocks_.front()->evaluate(parameters, by, columns_);
  for (const ResidualBlock* block : std::span(blocks_).subspan(1)) {
    Matrix added;
    loss += block->evaluate(parameters, by, added);
    Matrix stacked(columns_.rows() + added.rows(), added.cols());
    stacked.middleRows(0, columns_.rows()) = columns_;
    stacked.middleRows(columns_.rows(), added.rows()) = added;
    columns_ = std::move(stacked);
  }
  return loss;
}

Candidate Residuals::project(Vector parameters) {
  parameters = bounds.clamp(std::move(parameters));
  for (const int j : linear()) parameters[j] = 0;
  const double loss = evaluate(parameters, linear());
  if (loss == infinity || linear().empty())
    return {.parameters = bounds.clamp(std::move(parameters)), .rss = loss};
  const Factor factor = factorizeQuickly(columns_);
  const Vector solution = factor.solve();
  Candidate best{.parameters = moved(std::move(parameters), linear(), solution)};
  if (!solution.allFinite()) return best;
  if (!bounds.contains(best.parameters))
    return projectWithinBounds(std::move(best.parameters), factor);
  best.rss = factor.rest;
  return best;
}

Candidate Residuals::projectWithinBounds(Vector parameters, const Factor& factor) const {
  const Index size = factor.size();
  Bounds own = Bounds::unlimited(size);
  for (Index k = 0; k < size; ++k) {
    own.lows[k] = bounds.low(linear()[k]);
    own.highs[k] = bounds.high(linear()[k]);
  }
  double added = 0;
  const SolveWithFixed solve = [&](const Vector& fixed) {
    const Factor reduced = withFixed(factor, fixed);
    added = reduced.rest;
    return overlaid(reduced.solve(), fixed);
  };
  const Vector solution = solve(activeBounds(own, solve));
  for (Index k = 0; k < size; ++k) parameters[linear()[k]] = solution[k];
  return {.parameters = std::move(parameters),
          .rss = ifFinite(factor.rest + added).value_or(infinity)};
}

Linearization Residuals::linearize(const Vector& parameters, std::optional<double> tolerance) {
  const double rss = evaluate(parameters, free());
  const Index size = std::ssize(free());
  for (Index k = 0; k < size && !bounds.empty(); ++k) {
    const int j = free()[k];
    if (!bounds.isAtBound(j, parameters[j])) continue;
    const double downhill = kernels::dot(&columns_(0, k), &columns_(0, size), columns_.rows());
    if (parameters[j] == (downhill > 0 ? bounds.high(j) : bounds.low(j))) columns_.col(k) *= 0;
  }
  Linearization result{tolerance ? orthogonalize(columns_, *tolerance) : factorizeQuickly(columns_),
                       rss, epsilon * yNorm_};
  for (Index k = 0; k < size; ++k)
    result.rounding += epsilon * std::abs(parameters[free()[k]]) * result.lengths[k];
  return result;
}

Vector residualsAt(const Predictor& predictor, const Rows& rows, const Vector& parameters) {
  return rows.y - predictor.values(rows.x, parameters);
}

Vector moved(Vector parameters, std::span<const int> which, const Vector& step, double share) {
  for (Index k = 0; k < step.size(); ++k) parameters[which[k]] += share * step[k];
  return parameters;
}

}  // namespace lsq
