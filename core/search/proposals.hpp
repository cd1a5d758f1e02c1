#pragma once

#include "nonlinear/residuals.hpp"
#include "search/start_sampler.hpp"
#include "search/waves.hpp"

namespace lsq {

/// The few lowest candidates, in order. Two with the same RSS count as one.
class Shortlist {
 public:
  explicit Shortlist(std::size_t room) : room_(room) {}

  /// Keeps the candidate if it is among the lowest.
  void offer(Candidate candidate);

  std::vector<Candidate> items;

 private:
  std::size_t room_;
};

/// The places from which the search descends. A trial costs a small part of a descent, so each
/// start is the best of many trials.
class Proposals {
 public:
  /// `sample` has the searched rows, in order of x. All but `fixed` must outlive this.
  Proposals(const FormulaPredictor& predictor, Residuals& sample, const Rows& all,
            const Vector& fixed);

  /// Starts with every parameter drawn anew.
  std::vector<Candidate> fresh(std::size_t count);
  /// A start at each of the strong peaks of the periodogram. With `base`, only the wave is new.
  std::vector<Candidate> atPeaks(const Vector* base);
  /// Keeps most of a minimum, and looks for a better place for the rest.
  std::vector<Candidate> near(const Vector& base);

  /// A derivative cannot see past a jump or a corner. This tries ever shorter steps in each
  /// parameter instead, down to a fraction of the gap between two rows: a compass search.
  Candidate stepOverCorners(Residuals& residuals, Candidate best);

  /// Takes the periodogram of what these parameters leave unexplained.
  /// `demodulated` multiplies it by the curve first, which shows a wave that modulates another.
  void aimWavesAt(const Vector& parameters, bool demodulated);

  [[nodiscard]] const Waves& waves() const { return waves_; }
  /// The number of components: separate terms with non-linear parameters, such as the peaks of a
  /// spectrum.
  [[nodiscard]] Index components() const { return std::ssize(components_); }

 private:
  Vector anyDraw();
  void findComponents();
  void tune(Vector& parameters, const Waves::Wave& wave, const SpectralPeak& peak);
  Vector redrawn(Vector parameters, std::span<const int> which);
  std::vector<int> neighbours(Index count);
  void placeComponents(Candidate& candidate);
  std::size_t weakestComponent(const Vector& parameters);
  void aimAt(const Vector& parameters);

  const FormulaPredictor* predictor_;
  Residuals* sample_;
  const Rows* all_;
  Vector fixed_;  ///< With 1 for each free parameter.
  Random random_{0};
  Balances balances_;
  StartSampler sampler_;
  Waves waves_;
  /// For each component, its non-linear parameters.
  std::vector<std::vector<int>> components_;
  /// For each component, the index of its amplitude among the linear parameters.
  std::vector<int> amplitudes_;
};

}  // namespace lsq
