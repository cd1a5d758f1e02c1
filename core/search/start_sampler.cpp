#include "search/start_sampler.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

namespace lsq {

StartSampler::StartSampler(const FormulaPredictor& predictor, const Balances& balances,
                           const Rows& rows, Random& random)
    : predictor_(&predictor),
      balances_(&balances),
      rows_(&rows),
      random_(&random),
      probes_(firstExtreme + 2 * rows.x.cols(), rows.x.cols()),
      probeY_(probes_.rows()),
      relaxed_(Vector::Zero(predictor.size())) {
  for (Index input = 0; input < rows.x.cols(); ++input) {
    const double* column = rows.x.col(input).data();
    const auto [low, high] = std::minmax_element(column, column + rows.size());
    setProbe(firstExtreme + 2 * input, low - column);
    setProbe(firstExtreme + 2 * input + 1, high - column);
  }
  aimAt(rows.y.array() - rows.y.mean());
}

void StartSampler::aimAt(const Vector& residuals) {
  cumulativeAim_.clear();
  double total = 0;
  for (Index i = 0; i < residuals.size(); ++i)
    cumulativeAim_.push_back(total += rows_->weights[i] * residuals[i] * residuals[i]);
}

double StartSampler::randomSign(double chanceOfMinus) {
  return random_->chance(chanceOfMinus) ? -1 : 1;
}

void StartSampler::setProbe(Index probe, Index row) {
  for (Index input = 0; input < probes_.cols(); ++input)
    probes_(probe, input) = rows_->x(row, input);
  probeY_[probe] = rows_->y[row];
}

/// The partner is anything from one row to all the rows away from the focus, so that narrow and
/// broad features are both tried.
void StartSampler::moveProbes() {
  const Index size = rows_->size();
  if (!std::exchange(keepFocus_, false)) {
    const double share = random_->uniform() * cumulativeAim_.back();
    const Index aimed = std::ranges::lower_bound(cumulativeAim_, share) - cumulativeAim_.begin();
    focusRow_ = random_->chance(0.6) ? std::min(aimed, size - 1) : random_->below(size);
  }
  const auto rowAt = [&](Index distance) {
    const Index step = random_->chance(0.5) ? distance : -distance;
    const bool fits = focusRow_ + step >= 0 && focusRow_ + step < size;
    return std::clamp<Index>(focusRow_ + (fits ? step : -step), 0, size - 1);
  };
  const auto distance = static_cast<Index>(random_->logUniform(1, static_cast<double>(size)));
  setProbe(focus, focusRow_);
  setProbe(neighbour, rowAt(1));
  setProbe(partner, random_->chance(0.7) ? rowAt(distance) : random_->below(size));
}

/// An exact balance is chosen four times as often as an inexact one.
const Balance* StartSampler::anyBalance(int parameter) {
  const std::vector<Balance>& balances = balances_->ofParameter[parameter];
  while (!balances.empty()) {
    const Balance& balance = balances[random_->below(std::ssize(balances))];
    if (balance.exact || random_->chance(0.25)) return &balance;
  }
  return nullptr;
}

void StartSampler::evaluate(const Vector& parameters, int first, int second) {
  const std::array nodes{first, second < 0 ? first : second};
  evaluator_.run(balances_->expression, probes_, parameters, nodes, values_);
}

/// The two sides are equal among the rows, as at a peak's centre; or just beyond them, as at a
/// threshold or a pole; or are only of like size.
double StartSampler::ratioInSum(const Balance& balance) {
  const bool isSum = balance.kind == Balance::Kind::sum;
  const auto equalAt = [&](Index probe) {
    return (isSum ? -1 : 1) * values_(probe, 1) / values_(probe, 0);
  };
  double low = infinity;
  double high = -infinity;
  for (Index probe = 0; probe < probes_.rows(); ++probe) {
    low = std::min(low, equalAt(probe));
    high = std::max(high, equalAt(probe));
  }
  const double choice = high > low ? random_->uniform() : 1;
  signMatters_ = choice < (isSum ? 0.3 : 0.8);
  if (!signMatters_) {
    const double spread = random_->chance(0.8) ? 10 : 1000;
    return equalAt(partner) * random_->logUniform(1 / spread, spread);
  }
  if (choice < (isSum ? 0.1 : 0.55)) {
    keepFocus_ = true;
    return std::lerp(equalAt(focus), equalAt(neighbour), random_->uniform() / 2);
  }
  // Where x spans decades, a step of the whole range would leap past 0.
  const double edge = random_->chance(0.5) ? low : high;
  const double reach = random_->chance(0.7) ? high - low : std::abs(edge);
  return edge + (edge == low ? -reach : reach) * random_->logUniform(0.003, 3);
}

double StartSampler::ratioInArgument(const Balance& balance) {
  const double change = values_(partner, 0) - values_(focus, 0);
  const bool byChange = change != 0 && (balance.periodic || random_->chance(0.75));
  return random_->logUniform(0.25, 4) / (byChange ? change : values_(partner, 0));
}

/// A wave's crest or trough is often at the focus, which is a row that stands out.
double StartSampler::ratioOfOffset(const Balance& balance) {
  double argument = 2 * random_->uniform() - 1;
  if (balance.periodic && random_->chance(0.5)) argument = std::round(2 * argument) / 2;
  signMatters_ = true;
  return (argument * (balance.periodic ? std::numbers::pi : 1.5) - values_(focus, 1)) /
         values_(focus, 0);
}

/// The term is all of y, or else a part that is as large as y's variation.
double StartSampler::ratioInOutput(const Balance& balance) {
  const auto term = values_.col(0);
  const bool isAlone = predictor_->linear().empty();
  signMatters_ = balance.exact && random_->chance(isAlone ? 0.7 : 0.3);
  if (signMatters_) return term.dot(probeY_) / term.dot(term);
  const double size =
      random_->chance(0.6) ? probeY_.maxCoeff() - probeY_.minCoeff() : probeY_[focus];
  return size / term[partner] * random_->logUniform(0.3, 3);
}

/// The term is t p^e, where t is its value at p = 1. Each kind of balance gives the ratio p^e.
StartSampler::SolvedBalance StartSampler::solve(const Balance& balance, Vector& parameters,
                                                int parameter) {
  moveProbes();
  const double before = std::exchange(parameters[parameter], 2);
  evaluate(parameters, balance.term, -1);
  const double doubled = values_(partner, 0);
  parameters[parameter] = 1;
  evaluate(parameters, balance.term, balance.other);
  parameters[parameter] = before;
  const double power = std::log2(doubled / values_(partner, 0));
  signMatters_ = false;
  double ratio = 0;
  switch (balance.kind) {
    case Balance::Kind::sum:
    case Balance::Kind::difference:
      ratio = ratioInSum(balance);
      break;
    case Balance::Kind::argument:
      ratio = ratioInArgument(balance);
      break;
    case Balance::Kind::offset:
      ratio = ratioOfOffset(balance);
      break;
    case Balance::Kind::logarithm:
      signMatters_ = true;
      ratio = random_->logUniform(1e-6, 1e6) / values_(partner, 0);
      break;
    case Balance::Kind::output:
      ratio = ratioInOutput(balance);
  }
  // People write their formulas so that most parameters are positive.
  const double sign = signMatters_ ? std::copysign(1.0, ratio) : randomSign(0.25);
  const bool isOdd = std::abs(std::fmod(power, 2)) == 1;
  return {.value = (isOdd ? sign : 1) * std::pow(std::abs(ratio), 1 / power), .power = power};
}

/// Moves an exponent's offset until the formula gives y at the focus, as a does in exp(a - E/x).
void StartSampler::matchOutput(Vector& parameters, int parameter) {
  const int term = balances_->outputTerm[parameter];
  const double start = parameters[parameter];
  const double step = 1e-6 * start;
  evaluate(parameters, term, -1);
  const double here = values_(focus, 0);
  parameters[parameter] += step;
  evaluate(parameters, term, -1);
  const double steps = std::log(probeY_[focus] / here) / std::log(values_(focus, 0) / here);
  parameters[parameter] = ifFinite(start + steps * step).value_or(start);
}

bool StartSampler::draw(const Balance& balance, Vector& parameters, int parameter) {
  const double value = solve(balance, parameters, parameter).value;
  if (!std::isnormal(value)) return false;
  parameters[parameter] = value;
  if (balance.kind == Balance::Kind::offset && !balance.periodic &&
      balances_->outputTerm[parameter] >= 0 && random_->chance(0.6))
    matchOutput(parameters, parameter);
  // Narrow bounds may hold few of the draws, so some of those outside are kept, to be moved in.
  return isWithinBounds(parameters[parameter], parameter) || random_->chance(0.3);
}

bool StartSampler::isWithinBounds(double value, int parameter) const {
  const Bounds& bounds = predictor_->bounds();
  return value >= bounds.low(parameter) && value <= bounds.high(parameter);
}

/// Clamping would pile the draws up on a bound.
double StartSampler::movedWithinBounds(double value, int parameter) {
  if (isWithinBounds(value, parameter)) return value;
  const double low = predictor_->bounds().low(parameter);
  const double high = predictor_->bounds().high(parameter);
  if (!std::isfinite(high - low)) return 2 * (value < low ? low : high) - value;
  return low > 0 ? random_->logUniform(low, high) : std::lerp(low, high, random_->uniform());
}

/// For a parameter with no balance: a pure number, or one with the unit of x or of 1/x.
double StartSampler::guess() {
  moveProbes();
  const double x = std::abs(probes_(partner, random_->below(probes_.cols())));
  return x == 0 ? 1 : std::pow(x, static_cast<double>(random_->below(3) - 1));
}

/// In v tanh(g x/v), v and g each need the other. Their balances are linear in ln v and ln g, so
/// Gauss-Seidel sweeps lead to the scales that suit all of them best. Each call goes on from the
/// last, and leaves a value in the first parameter.
void StartSampler::relax(Vector& parameters, std::span<const int> entangled) {
  const int sweeps = relaxed_[entangled[0]] == 0 ? 40 : 1;
  for (const int j : entangled) parameters[j] = relaxed_[j] == 0 ? 1 : relaxed_[j];
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (const int j : entangled) {
      double sum = 0;
      double weights = 0;
      for (const Balance& balance : balances_->ofParameter[j]) {
        const auto [value, power] = solve(balance, parameters, j);
        if (!std::isnormal(value)) continue;
        sum += power * power * std::log(std::abs(value));
        weights += power * power;
      }
      relaxed_[j] = parameters[j] = weights > 0 ? std::exp(sum / weights) : guess();
    }
  }
  parameters[entangled[0]] *= randomSign(0.15) * random_->logUniform(0.3, 3);
}

void StartSampler::redraw(Vector& parameters, std::span<const int> which) {
  std::vector<int> pending(which.begin(), which.end());
  const auto isPending = [&](int j) { return std::ranges::contains(pending, j); };
  keepFocus_ = false;
  std::size_t failures = 0;
  while (!pending.empty()) {
    const int parameter = pending.front();
    const Balance* balance = anyBalance(parameter);
    const bool drawn = balance != nullptr && std::ranges::none_of(balance->needs, isPending) &&
                       draw(*balance, parameters, parameter);
    const bool stuck = !drawn && ++failures > 5 * pending.size() + random_->below(3);
    if (stuck) relax(parameters, pending);
    pending.erase(pending.begin());
    if (drawn || stuck) {
      parameters[parameter] = movedWithinBounds(parameters[parameter], parameter);
      failures = 0;
    } else {
      pending.push_back(parameter);
    }
  }
}

}  // namespace lsq
