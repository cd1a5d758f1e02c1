#include "search/start_sampler.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "search/periodogram.hpp"

namespace lsq {
namespace {

/// Where the lowest and the highest are.
std::vector<int> extremesOf(std::span<const double> values) {
  const auto [low, high] = std::ranges::minmax_element(values);
  return {static_cast<int>(low - values.begin()), static_cast<int>(high - values.begin())};
}

}  // namespace

Draws::Draws(const FormulaPredictor& predictor, const Rows& rows)
    : formula_(&predictor.formula()),
      rows_(&rows),
      ranges_(2, rows.x.cols()),
      hints_(predictor.size(), Guess::number) {
  for (int k = 0; k <= formula_->root; ++k) {
    const Node& node = formula_->nodes[k];
    if (node.op == Op::input) inputs_.push_back(static_cast<int>(node.value));
    if (node.right >= 0) takeHint(node);
    if (!node.periodic()) continue;
    for (const int parameter : predictor.nonlinear()) findWave(node.left, parameter);
  }
  if (inputs_.empty()) inputs_.push_back(0);
  for (const int input : inputs_) {
    const std::vector<int> ends = extremesOf(cellsOf(rows.x, input));
    for (Index end = 0; end < 2; ++end) ranges_(end, input) = rows.x(ends[end], input);
  }
  aimAt(rows.y);
}

Vector Draws::ordinary() const { return filled(std::ssize(formula_->parameters), 1); }

void Draws::findWave(int argument, int parameter) {
  if (!formula_->nodes[formula_->slopes[parameter][argument]].usesInput()) return;
  Vector parameters = ordinary();
  const Vector times = evaluate(*formula_, argument, rows_->x, parameters);
  if (!std::isfinite(length(cellsOf(times)))) return;
  Wave wave{.parameter = parameter,
            .argument = argument,
            .ends = rows_->pick(extremesOf(cellsOf(times))).x};
  const auto logCycles = [&](double value) {
    parameters[parameter] = value;
    return std::log(cyclesOf(wave, parameters));
  };
  wave.exponent = (logCycles(2) - logCycles(1)) / std::numbers::ln2;
  const double further = (logCycles(4) - logCycles(2)) / std::numbers::ln2;
  if (std::abs(further - wave.exponent) < 1e-3 && std::abs(further) > 0.1) {
    wave.mostCycles = mostCycles(times);
    waves_.push_back(std::move(wave));
  }
}

void Draws::aimAt(const Vector& values) {
  extremes_ = extremesOf(cellsOf(values));
  for (Wave& wave : waves_) {
    const Vector times = evaluate(*formula_, wave.argument, rows_->x, ordinary());
    wave.peaks = strongestCycles(times, values, wave.mostCycles);
  }
}

double Draws::cyclesOf(const Wave& wave, const Vector& parameters) const {
  const Vector angles = evaluate(*formula_, wave.argument, wave.ends, parameters);
  return std::abs(angles[1] - angles[0]) / (2 * std::numbers::pi);
}

bool Draws::aliased(const Vector& parameters) const {
  // A parameter's slowest wave counts, since its harmonics come with it.
  return std::ranges::any_of(waves_, [&](const Wave& wave) {
    return std::ranges::all_of(waves_, [&](const Wave& other) {
      return other.parameter != wave.parameter ||
             cyclesOf(other, parameters) > other.mostCycles * (1 + 1e-6);
    });
  });
}

Index Draws::oneOf(Index count) { return static_cast<Index>(random_.next() % count); }

double Draws::decades(double low, double high) {
  return std::exp(std::numbers::ln10 * (low + (high - low) * random_.uniform()));
}

int Draws::tellingRow() {
  return oneOf(2) == 0 ? extremes_[oneOf(2)] : static_cast<int>(oneOf(rows_->size()));
}

double Draws::fromScales(Guess guess) {
  const int input = inputs_[oneOf(std::ssize(inputs_))];
  const double x = rows_->x(tellingRow(), input);
  const double width = ranges_(1, input) - ranges_(0, input);
  const double size = std::max(-ranges_(0, input), ranges_(1, input));
  const double sign = oneOf(3) == 0 ? -1 : 1;
  const double y = std::abs(rows_->y[tellingRow()]);
  // A parameter may carry y's unit too, where no linear one does.
  const std::array units{y, 1 / y, y * y};
  const double unit = sign * (oneOf(6) == 0 ? units[oneOf(3)] : 1);
  switch (guess) {
    case Guess::place:
      return x * decades(-1e-6, 1e-6);
    case Guess::edge:
      return sign *
             (ranges_(oneOf(2), input) + width * decades(-3, 0.5) * (oneOf(2) == 0 ? -1 : 1));
    case Guess::width:
      return unit * width * decades(-2.3, 0.7);
    case Guess::rate:
      return unit / width * decades(-1, 2);
    case Guess::curvature:
      return unit / std::pow(width, oneOf(3) == 0 ? 3 : 2) * decades(-1, 3);
    case Guess::size:
      return unit * (oneOf(2) == 0 ? x : 1 / x) * decades(-1, 1);
    case Guess::offset:
      return unit * (oneOf(2) == 0 ? size * size / width : size / width) * decades(-1, 1.5);
    case Guess::anything:
      return unit * decades(-12, 12);
    default:
      return unit * decades(-1, 1);
  }
}

/// x - p makes p look like a place, f(x) / p like a width, and p f(x) like a rate.
void Draws::takeHint(const Node& node) {
  for (const bool second : {false, true}) {
    const Node& own = formula_->nodes[second ? node.right : node.left];
    const Node& other = formula_->nodes[second ? node.left : node.right];
    if (own.usesInput() || own.parameters.count() != 1 || !other.usesInput()) continue;
    int parameter = 0;
    while (!own.usesParameter(parameter)) ++parameter;
    Guess& hint = hints_[parameter];
    if (node.op == Op::subtract && other.op == Op::input) hint = Guess::place;
    if (hint != Guess::number) continue;
    if (node.op == Op::divide && second) hint = Guess::width;
    if (node.op == Op::multiply) hint = Guess::rate;
  }
}

/// Moves the argument of some function to near 0 at some row, by one step of Newton's method.
/// That is how a in exp(a + b x) finds its 600 when x is in years.
void Draws::centre(Vector& parameters, int which) {
  std::vector<int> arguments;
  for (int k = 0; k <= formula_->root; ++k) {
    const Node& node = formula_->nodes[k];
    if (node.op >= Op::exp && formula_->nodes[node.left].usesParameter(which))
      arguments.push_back(node.left);
  }
  if (arguments.empty()) return;
  const int argument = arguments[oneOf(std::ssize(arguments))];
  const Matrix x = rows_->pick(std::array{tellingRow()}).x;
  const double y = std::abs(rows_->y[tellingRow()]);
  const double target = oneOf(4) == 0 ? std::log(y) : 2 * random_.uniform() - 1;
  parameters[which] += (target - evaluate(*formula_, argument, x, parameters)[0]) /
                       evaluate(*formula_, formula_->slopes[which][argument], x, parameters)[0];
}

void Draws::redraw(Vector& parameters, int which) {
  const auto wave = std::ranges::find(waves_, which, &Wave::parameter);
  if (wave != waves_.end()) {
    const Index rank = std::min(oneOf(std::ssize(wave->peaks)), oneOf(std::ssize(wave->peaks)));
    const double cycles = oneOf(4) == 0 ? decades(-1, std::log10(wave->mostCycles))
                                        : wave->peaks[rank] + 0.4 * (random_.uniform() - 0.5);
    parameters[which] = 1;
    parameters[which] = std::pow(cycles / cyclesOf(*wave, parameters), 1 / wave->exponent);
  } else {
    // The likelier guesses come round twice.
    const auto any = static_cast<Guess>(oneOf(13) % 9);
    const bool hinted = hints_[which] != Guess::number && oneOf(2) == 0;
    parameters[which] = fromScales(hinted ? hints_[which] : any);
    if (!hinted && oneOf(5) == 0) centre(parameters, which);
  }
  if (!std::isnormal(parameters[which])) parameters[which] = decades(-1, 1);
}

}  // namespace lsq
