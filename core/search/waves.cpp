#include "search/waves.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

namespace lsq {

Waves::Waves(const Balances& balances, const Rows& rows, const Vector& typical,
             const Bounds& bounds)
    : expression_(&balances.expression), rows_(&rows) {
  for (int parameter = 0; parameter < typical.size(); ++parameter) {
    for (const Balance& balance : balances.ofParameter[parameter]) {
      if (!balance.periodic) continue;
      if (balance.kind == Balance::Kind::offset) phases.push_back(parameter);
      if (balance.exact && expression_->nodes[balance.term].usesInput())
        add(parameter, balance.term, typical);
    }
  }
  for (const Node& node : expression_->nodes) {
    if (node.periodic()) findChirp(node);
  }
  for (Wave& wave : all) narrowToBounds(wave, typical, bounds);
  aimAt(rows.y);
}

/// Pairs the first two waves that are separate terms of this function's angle.
void Waves::findChirp(const Node& function) {
  Wave* first = nullptr;
  for (Wave& wave : all) {
    if (!function.usesParameter(wave.parameter)) continue;
    if (first == nullptr) first = &wave;
    if (first->second >= 0 || expression_->nodes[first->term].usesParameter(wave.parameter))
      continue;
    first->second = static_cast<int>(&wave - all.data());
    wave.isSecond = true;
    // The two terms must rise together, whatever signs the typical parameters have.
    const Vector centred = wave.times.array() - wave.times.mean();
    if (centred.dot(first->times) > 0) continue;
    wave.times *= -1;
    wave.ends.row(0).swap(wave.ends.row(1));
  }
}

/// Bounds also overrule the limits of the sampling, since they may be there to choose an alias.
void Waves::narrowToBounds(Wave& wave, Vector parameters, const Bounds& bounds) const {
  const auto cyclesAt = [&](double value) {
    parameters[wave.parameter] = std::clamp(value, 1e-150, 1e150);
    return std::abs(cyclesOf(wave, parameters));
  };
  if (bounds.low(wave.parameter) < 0) return;
  const double atLow = cyclesAt(bounds.low(wave.parameter));
  const double atHigh = cyclesAt(bounds.high(wave.parameter));
  if (!std::isfinite(std::min(atLow, atHigh)) || std::isnan(atHigh)) return;
  FrequencyLimits& limits = wave.limits;
  limits.lowest = std::min(atLow, atHigh);
  limits.usual += limits.lowest;
  limits.highest = std::min(limits.highest + limits.lowest, std::max(atLow, atHigh));
}

void Waves::add(int parameter, int term, const Vector& typical) {
  Wave wave{.parameter = parameter,
            .term = term,
            .times = evaluate(*expression_, term, rows_->x, typical)};
  const double* first = wave.times.data();
  const auto [low, high] = std::minmax_element(first, first + wave.times.size());
  if (!std::isfinite(wave.times.sum()) || !std::isnormal(*high - *low)) return;

  wave.ends =
      rows_->pick(std::array{static_cast<int>(low - first), static_cast<int>(high - first)}).x;
  const bool isHarmonic = !all.empty() && all.back().parameter == parameter;
  if (isHarmonic && cyclesOf(wave, typical) >= cyclesOf(all.back(), typical)) return;
  if (isHarmonic) all.pop_back();
  wave.limits = frequencyLimits(wave.times);
  all.push_back(std::move(wave));
}

void Waves::aimAt(const Vector& values) {
  for (Wave& wave : all) {
    if (wave.isSecond) continue;
    wave.peaks = wave.second < 0
                     ? strongestFrequencies(wave.times, values, rows_->weights, wave.limits)
                     : strongestChirps(wave.times, all[wave.second].times, values,
                                       std::min(2 * wave.limits.usual, wave.limits.highest));
  }
}

double Waves::cyclesOf(const Wave& wave, const Vector& parameters) const {
  const Vector angles = evaluate(*expression_, wave.term, wave.ends, parameters);
  return (angles[1] - angles[0]) / (2 * std::numbers::pi);
}

void Waves::setCycles(Vector& parameters, const Wave& wave, double cycles) const {
  double& value = parameters[wave.parameter];
  const double before = std::exchange(value, 2);
  const double doubled = cyclesOf(wave, parameters);
  value = 1;
  const double unit = cyclesOf(wave, parameters);
  value = std::pow(std::abs(cycles / unit), 1 / std::log2(doubled / unit));
  // Only in a chirp can the sign of a frequency change the curve.
  if (wave.second >= 0 || wave.isSecond) value = std::copysign(value, cycles / unit);
  if (!std::isnormal(value)) value = before;
}

void Waves::tune(Vector& parameters, const Wave& wave, const SpectralPeak& peak,
                 double multiple) const {
  setCycles(parameters, wave, multiple * peak.cycles);
  if (wave.second >= 0)
    setCycles(parameters, all[wave.second], multiple * peak.secondCycles + 1e-3);
}

double Waves::excess(const Vector& parameters) const {
  double most = 0;
  for (const Wave& wave : all) {
    if (wave.isSecond) continue;
    // The two terms of a chirp may be large and cancel, so their sum is what counts.
    const double cycles = std::abs(cyclesOf(wave, parameters) +
                                   (wave.second < 0 ? 0 : cyclesOf(all[wave.second], parameters)));
    if (cycles > wave.limits.highest * (1 + 1e-6)) return infinity;
    most = std::max(most, cycles / wave.limits.usual);
  }
  return most;
}

}  // namespace lsq
