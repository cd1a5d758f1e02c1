#include "search/proposals.hpp"

#include <algorithm>
#include <utility>

namespace lsq {

void Shortlist::offer(Candidate candidate) {
  if (!(candidate.rss < infinity)) return;
  std::size_t place = 0;
  while (place < items.size() && items[place].rss < candidate.rss * (1 - 1e-5)) ++place;
  if (place < items.size() && items[place].rss <= candidate.rss * (1 + 1e-5)) {
    if (candidate.rss < items[place].rss) items[place] = std::move(candidate);
    return;
  }
  if (items.size() < room_) items.emplace_back();
  for (std::size_t k = place; k < items.size(); ++k) std::swap(items[k], candidate);
}

Proposals::Proposals(const FormulaPredictor& predictor, Residuals& sample, const Rows& all,
                     const Vector& fixed)
    : predictor_(&predictor),
      sample_(&sample),
      all_(&all),
      fixed_(overlaid(Vector::Ones(fixed.size()), fixed)),
      balances_(predictor),
      sampler_(predictor, balances_, sample.rows(), random_),
      waves_(balances_, all, anyDraw(), predictor.bounds()) {
  findComponents();
}

Vector Proposals::anyDraw() {
  Vector parameters = fixed_;
  sampler_.redraw(parameters, predictor_->nonlinear());
  return parameters;
}

void Proposals::findComponents() {
  const Formula& formula = predictor_->formula();
  for (int k = 0; k < std::ssize(predictor_->linear()); ++k) {
    const Node& term = formula.nodes[formula.derivative(predictor_->linear()[k])];
    std::vector<int> own;
    for (const int j : predictor_->nonlinear()) {
      if (term.usesParameter(j)) own.push_back(j);
    }
    if (own.empty() || std::ranges::contains(components_, own)) continue;
    components_.push_back(std::move(own));
    amplitudes_.push_back(k);
  }
}

/// A peak may be a harmonic of the angle's own frequency, as it always is in sin^2.
void Proposals::tune(Vector& parameters, const Waves::Wave& wave, const SpectralPeak& peak) {
  const double harmonic = random_.chance(0.5) ? 1 : std::floor(random_.logUniform(2, 4.5));
  waves_.tune(parameters, wave, peak, 1 / harmonic);
  for (const int phase : waves_.phases) {
    const auto sharesAngle = [&](const Balance& balance) {
      return std::ranges::contains(balance.needs, wave.parameter);
    };
    if (std::ranges::any_of(balances_.ofParameter[phase], sharesAngle))
      sampler_.redraw(parameters, {&phase, 1});
  }
}

Vector Proposals::redrawn(Vector parameters, std::span<const int> which) {
  sampler_.redraw(parameters, which);
  for (const Waves::Wave& wave : waves_.all) {
    const Index count = std::min<Index>(std::ssize(wave.peaks), 8);
    if (count == 0 || !std::ranges::contains(which, wave.parameter) || random_.chance(0.35))
      continue;
    const auto anyPeak = [&] { return wave.peaks[random_.below(1 + random_.below(count))]; };
    SpectralPeak peak = anyPeak();
    // A product of two waves has peaks at the sum and the difference of their frequencies.
    if (waves_.all.size() > 1 && random_.chance(0.4))
      peak.cycles += (random_.chance(0.6) ? -1 : 1) * anyPeak().cycles;
    tune(parameters, wave, peak);
  }
  return parameters;
}

/// A random run of parameters that are adjacent in the formula. Those tend to describe one feature,
/// as a peak's position and width do.
std::vector<int> Proposals::neighbours(Index count) {
  const std::span<const int> all = predictor_->nonlinear();
  const Index first = random_.below(std::ssize(all));
  std::vector<int> which;
  for (Index k = 0; k < std::min(count, std::ssize(all)); ++k)
    which.push_back(all[(first + k) % std::ssize(all)]);
  return which;
}

void Proposals::aimAt(const Vector& parameters) {
  sampler_.aimAt(residualsAt(*predictor_, sample_->rows(), parameters));
}

void Proposals::aimWavesAt(const Vector& parameters, bool demodulated) {
  Vector residuals = residualsAt(*predictor_, *all_, parameters);
  const double mean = all_->y.mean();
  for (Index i = 0; demodulated && i < residuals.size(); ++i)
    residuals[i] *= all_->y[i] - residuals[i] - mean;
  if (std::isfinite(residuals.sum())) waves_.aimAt(residuals);
}

/// Moves each component in turn to where it best explains what the others leave.
void Proposals::placeComponents(Candidate& candidate) {
  for (const std::vector<int>& component : components_) {
    aimAt(candidate.parameters);
    for (std::size_t k = 0; k < 8 * component.size(); ++k) {
      Candidate trial = sample_->project(redrawn(candidate.parameters, component));
      if (trial.rss < candidate.rss) candidate = std::move(trial);
    }
  }
}

std::vector<Candidate> Proposals::fresh(std::size_t count) {
  const Rows& rows = sample_->rows();
  const Index size = std::ssize(predictor_->nonlinear());
  const Index trials = 12 * std::min<Index>(size, 4);
  sampler_.aimAt(rows.y.array() - rows.y.mean());
  Shortlist best(count);
  // Some formulas are defined in only a small part of the space.
  for (Index k = 0; k < trials || (best.items.empty() && k < 200 * trials); ++k)
    best.offer(sample_->project(redrawn(fixed_, neighbours(size))));
  if (components() > 1 && !best.items.empty()) placeComponents(best.items[0]);
  return std::move(best.items);
}

std::vector<Candidate> Proposals::atPeaks(const Vector* base) {
  std::vector<Candidate> starts;
  const Index size = std::ssize(predictor_->nonlinear());
  for (const Waves::Wave& wave : waves_.all) {
    for (const SpectralPeak& peak : wave.peaks) {
      if (peak.power < 0.6 * wave.peaks[0].power) break;
      Shortlist best(1);
      for (Index k = 0; k < 6 * std::min<Index>(size, 4); ++k) {
        Vector trial =
            base == nullptr ? redrawn(fixed_, neighbours(size)) : redrawn(*base, neighbours(k % 2));
        tune(trial, wave, peak);
        best.offer(sample_->project(trial));
      }
      if (!best.items.empty()) starts.push_back(std::move(best.items[0]));
    }
  }
  return starts;
}

/// The component whose amplitude is the fewest standard errors from 0.
std::size_t Proposals::weakestComponent(const Vector& parameters) {
  const Matrix root = sample_->linearize(parameters).inverseRoot();
  std::size_t weakest = 0;
  double lowest = infinity;
  for (std::size_t k = 0; k < amplitudes_.size(); ++k) {
    const double error = safeNorm(Vector(root.row(amplitudes_[k])));
    const double amplitude = std::abs(parameters[predictor_->linear()[amplitudes_[k]]]);
    const double strength = error > 0 ? amplitude / error : 0;
    if (strength < std::exchange(lowest, std::min(lowest, strength))) weakest = k;
  }
  return weakest;
}

std::vector<Candidate> Proposals::near(const Vector& base) {
  std::vector<int> which = neighbours(1 + random_.below(3));
  if (components() > 1 && random_.chance(0.8))
    which = components_[random_.chance(0.5) ? weakestComponent(base) : random_.below(components())];
  aimAt(base);
  // The best of many trials tends to lead back to the base, so some starts are the best of few.
  const auto trials =
      static_cast<int>(random_.logUniform(2, 12) * static_cast<double>(which.size()));
  Shortlist best(1);
  for (int k = 0; k < trials; ++k) best.offer(sample_->project(redrawn(base, which)));
  return std::move(best.items);
}

Candidate Proposals::stepOverCorners(Residuals& residuals, Candidate best) {
  for (const int j : predictor_->nonlinear()) {
    double step =
        std::abs(redrawn(best.parameters, {&j, 1})[j] - redrawn(best.parameters, {&j, 1})[j]);
    const double shortest = step / (30 * static_cast<double>(residuals.rows().size()));
    for (int k = 0; k < 200 && step > shortest; ++k) {
      Vector parameters = best.parameters;
      parameters[j] += k % 2 == 0 ? step : -step;
      Candidate trial = residuals.project(parameters);
      const bool improves = trial.rss < best.rss;
      if (improves) best = std::move(trial);
      step *= improves ? 1.2 : 0.75;
    }
  }
  return best;
}

}  // namespace lsq
