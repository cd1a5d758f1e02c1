#include "series/joint_problem.hpp"

#include <algorithm>

#include "nonlinear/levenberg_marquardt.hpp"

namespace lsq {
namespace {

/// A series that is on its way to infinity gets only so many steps for each trial of the shared
/// parameters. The next trial goes on from there.
Vector descendBriefly(Residuals& residuals, const Vector& start, double tolerance) {
  if (tolerance > 0) return levenbergMarquardt(residuals, start, 15, tolerance / 10).parameters;
  const Candidate quick = refine(residuals, residuals.project(start).parameters, 10);
  if (quick.atMinimum) return quick.parameters;
  const Candidate near = levenbergMarquardt(residuals, quick.parameters, 40, 0);
  return refine(residuals, near.parameters, 20).parameters;
}

}  // namespace

JointProblem::Restricted::Restricted(const FormulaPredictor& whole, const std::vector<int>& first,
                                     std::span<const int> last, Bounds bounds)
    : whole_(&whole) {
  bounds_ = std::move(bounds);
  free_ = whole.formula().linearAmong(first);
  linearCount_ = free_.size();
  for (const int k : first) {
    if (!std::ranges::contains(free_, k)) free_.push_back(k);
  }
  for (const int k : last) free_.push_back(k);
}

/// A parameter that is shared has to keep within the bounds of every series.
JointProblem::Restricted JointProblem::sharedPart(const SeriesPredictor& predictor,
                                                  const Rows& rows, int alsoShared) {
  const SeriesLayout& layout = predictor.layout();
  Bounds bounds = Bounds::unlimited(layout.parameters());
  std::vector<int> shared;
  for (int k = 0; k < layout.parameters(); ++k) {
    if (k != alsoShared && !(layout.isShared(k) && predictor.isFree(layout.term(k, 0)))) continue;
    shared.push_back(k);
    for (Index i = 0; i < rows.size(); ++i) {
      const int term = layout.term(k, seriesAt(rows.x, i));
      bounds.lows[k] = std::max(bounds.lows[k], predictor.bounds().low(term));
      bounds.highs[k] = std::min(bounds.highs[k], predictor.bounds().high(term));
    }
  }
  return {predictor.single(), {}, shared, bounds};
}

JointProblem::JointProblem(const SeriesPredictor& predictor, const Rows& rows,
                           const Options& options, const Progress& progress)
    : predictor_(&predictor),
      rows_(&rows),
      options_(options),
      progress_(&progress),
      shared_(sharedPart(predictor, rows, options.alsoShared)) {
  const SeriesLayout& layout = predictor.layout();
  const std::vector<std::vector<int>> indexes = rowsBySeries(rows.x, layout.series());
  for (int series = 0; series < layout.series(); ++series) {
    if (indexes[series].empty()) continue;
    Bounds bounds = layout.of(predictor.bounds(), series);
    std::vector<int> own;
    for (int k = 0; k < layout.parameters(); ++k) {
      if (predictor.isFree(layout.term(k, series)) && !std::ranges::contains(shared_.free(), k)) {
        own.push_back(k);
      } else if (!bounds.empty()) {
        bounds.lows[k] = -infinity;
        bounds.highs[k] = infinity;
      }
    }
    members_.push_back({.series = series,
                        .rows = rows.pick(indexes[series]),
                        .own = {predictor.single(), own, {}, bounds},
                        .ownThenShared = {predictor.single(), own, shared_.free(), bounds}});
  }
}

Vector JointProblem::startAt(const Vector& terms) {
  const SeriesLayout& layout = predictor_->layout();
  best_.resize(layout.parameters(), std::ssize(members_));
  for (Index m = 0; m < best_.cols(); ++m) best_.col(m) = layout.of(terms, members_[m].series);
  lowest_ = infinity;
  return best_.col(0);
}

Residuals JointProblem::sharedResiduals() const {
  return Residuals(shared_, *rows_, *progress_).withBlocks({this});
}

Linearization JointProblem::solve(const Member& member, Vector& parameters) const {
  std::optional<Observations> observations;
  std::vector<const ResidualBlock*> blocks;
  if (options_.noise != nullptr) {
    blocks.push_back(&observations.emplace(member.own, member.rows, *options_.noise));
    observations->model().scatter = options_.scatter;
    observations->model().stiffness = stiffness_;
  }
  Residuals own = Residuals(member.own, member.rows, *progress_).withBlocks(blocks);
  if (!onlyLinearize_) parameters = descendBriefly(own, parameters, options_.tolerance);
  return own.withPredictor(member.ownThenShared)
      .withBlocks(blocks)
      .linearize(parameters, rankTolerance);
}

double JointProblem::evaluate(const Vector& parameters, std::span<const int> by,
                              Matrix& out) const {
  if (*progress_) (*progress_)(0);
  const Index count = std::ssize(by);
  out = Matrix::Zero(count * best_.cols(), count + 1);
  Matrix trial = best_;
  double loss = 0;
  for (Index m = 0; m < trial.cols() && loss < infinity; ++m) {
    Vector values = trial.col(m);
    for (const int k : shared_.free()) values[k] = parameters[k];
    const Linearization here = solve(members_[m], values);
    trial.col(m) = values;
    loss += here.rss;
    const Index first = here.size() - count;
    for (Index i = 0; i < count; ++i) {
      out(m * count + i, count) = here.upper(first + i, here.size());
      for (Index j = i; j < count; ++j) {
        // Rounding is all that is left of a column that the series' own parameters explain.
        const double share = here.upper(first + i, first + j);
        if (std::abs(share) > rankTolerance)
          out(m * count + i, j) = share * here.lengths[first + j];
      }
    }
  }
  if (loss < lowest_) {
    lowest_ = loss;
    best_ = std::move(trial);
  }
  return loss;
}

double JointProblem::descend(Vector& terms) {
  Vector parameters = shared_.bounds().clamp(startAt(terms));
  Residuals residuals = sharedResiduals();
  // As in Observations::descendWith, the penalty that keeps counts from going below 0 starts soft.
  const bool hasZeroCount = options_.noise != nullptr &&
                            options_.noise->yErrors == YErrors::counts &&
                            std::ranges::contains(rows_->y, 0.0);
  stiffness_ = (hasZeroCount ? NoiseModel::softest : NoiseModel::stiffest) / NoiseModel::stiffening;
  while (stiffness_ < NoiseModel::stiffest) {
    stiffness_ *= NoiseModel::stiffening;
    lowest_ = infinity;
    parameters = options_.tolerance > 0
                     ? levenbergMarquardt(residuals, parameters, 50, options_.tolerance).parameters
                     : minimize(residuals, parameters).parameters;
  }
  // The last steps change the loss by less than its rounding, so they may not have been kept.
  lowest_ = infinity;
  const double loss = residuals.project(parameters).rss;
  for (Index m = 0; m < best_.cols(); ++m)
    predictor_->layout().set(terms, members_[m].series, best_.col(m));
  return loss;
}

/// Were the model linear, each step would raise the loss by `expected`. On the way to a limit it
/// stays level.
Outcome JointProblem::probe(Residuals& residuals, const Linearization& here,
                            const Vector& parameters, Index j) const {
  const double expected = probeRise(here, *rows_);
  const Matrix root = here.inverseRoot();
  const Vector row = root.row(j);
  for (const double side : {-1.0, 1.0}) {
    const Vector step = root * Vector(row * (side * std::sqrt(expected) / safeNorm(row)));
    const Vector there = moved(parameters, shared_.free(), step);
    if (!shared_.bounds().contains(there)) continue;
    const double rise = (residuals.project(there).rss - here.rss) / expected;
    const bool faint = isFaintProbe(step[j], parameters[shared_.free()[j]], rise);
    if (faint || rise < 0.01)
      return rise < -1 && !faint ? Outcome::notConverged : Outcome::atInfinity;
  }
  return Outcome::found;
}

MinimumCheck JointProblem::check(const Vector& terms) {
  const Vector parameters = startAt(terms);
  Residuals residuals = sharedResiduals();
  const Linearization here = residuals.linearize(parameters, rankTolerance);
  MinimumCheck check{.rank = here.rank()};
  for (const Member& member : members_) check.rank += std::ssize(member.own.free());
  const bool isLinear = predictor_->nonlinear().empty();
  for (Index j = 0; j < here.size(); ++j) {
    Outcome outcome = here.kept(j) ? Outcome::found : Outcome::notUnique;
    if (here.kept(j) && !isLinear) outcome = probe(residuals, here, parameters, j);
    if (outcome == Outcome::found) continue;
    if (check.outcome != Outcome::notUnique) check.outcome = outcome;
    check.undetermined.push_back(shared_.free()[j]);
  }
  return check;
}

/// With [R11 R12] the series' own rows of its factor, and z independent errors of variance 1,
///   own = R11^-1 (z - R12 shared).
Matrix JointProblem::compactRoot(const Vector& terms) {
  const SeriesLayout& layout = predictor_->layout();
  const Index count = sharedCount();
  onlyLinearize_ = true;
  const Matrix sharedRoot =
      sharedResiduals().linearize(startAt(terms), rankTolerance).inverseRoot();
  Matrix root = Matrix::Zero(layout.parameters(), layout.terms());
  for (Index j = 0; j < count; ++j) {
    for (Index k = 0; k < count; ++k) root(k, layout.term(shared_.free()[j], 0)) = sharedRoot(j, k);
  }
  for (const Member& member : members_) {
    Vector parameters = layout.of(terms, member.series);
    const Linearization here = solve(member, parameters);
    const Matrix inverse = here.inverseRoot();
    const Index own = here.size() - count;
    for (Index i = 0; i < own; ++i) {
      auto column = root.col(layout.term(member.own.free()[i], member.series));
      for (Index k = 0; k < own; ++k) {
        column[count + k] = inverse(i, k);
        for (Index j = 0; j < count; ++j) {
          column -= inverse(i, k) * here.upper(k, own + j) * here.lengths[own + j] *
                    root.col(layout.term(shared_.free()[j], 0));
        }
      }
    }
  }
  onlyLinearize_ = false;
  return root;
}

}  // namespace lsq
