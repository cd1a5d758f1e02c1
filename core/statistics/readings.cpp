#include "statistics/readings.hpp"

#include "numerics/dense.hpp"

namespace lsq {
namespace {

constexpr int evenSteps = 2048;
constexpr std::size_t mostAnswers = 200;

Band bandAt(const Estimate& estimate, std::span<const double> places) {
  Matrix x(std::ssize(places), 1);
  std::ranges::copy(places, x.data());
  return estimate.at(Table(x, filled(x.rows(), 0)));
}

/// Places in a row, with the curve at each.
struct Sweep {
  Sweep(const Estimate& estimate, std::vector<double> at)
      : places(std::move(at)), values(bandAt(estimate, places).fitted) {}

  std::vector<double> places;
  Vector values;
};

/// Even steps, and some of the data's own places, which follow them where they crowd together.
std::vector<double> within(const std::vector<double>& data) {
  std::vector<double> places{data.back()};
  for (int k = 0; k < evenSteps; ++k) {
    places.push_back(data.front() + (data.back() - data.front()) * k / evenSteps);
    places.push_back(data[static_cast<std::size_t>(1.0 * k / evenSteps * data.size())]);
  }
  return distinctValues(places);
}

/// Ever longer steps from `edge`, to about a million times `width` away.
std::vector<double> beyond(double edge, double width) {
  std::vector<double> places{edge};
  double step = width / evenSteps;
  for (int k = 0; k < 900; ++k, step *= 1.02) places.push_back(places.back() + step);
  return places;
}

struct Place {
  double x;
  double miss;  ///< The curve there, less y.

  [[nodiscard]] bool besides(const Place& other) const {
    return std::isfinite(miss) && (other.miss < 0 ? miss < 0 : miss > 0);
  }
};

/// Bisects to the first place past `near` that is not on its side: a crossing, a pole or an edge.
Place bisect(const Estimate& estimate, double y, Place near, Place far) {
  for (int step = 0; step < 120 && far.miss != 0; ++step) {
    const double x = near.x / 2 + far.x / 2;
    if (x == near.x || x == far.x) break;
    const Place middle{.x = x, .miss = bandAt(estimate, {&x, 1}).fitted[0] - y};
    (middle.besides(near) ? near : far) = middle;
  }
  return far;
}

/// Adds the places where the curve crosses y. With `unbroken`, stops at a pole or a gap.
void addCrossings(const Estimate& estimate, const Sweep& sweep, double y, bool unbroken,
                  std::size_t room, std::vector<double>& found) {
  for (Index k = 0; k + 1 < sweep.values.size() && found.size() < room; ++k) {
    Place near{.x = sweep.places[k], .miss = sweep.values[k] - y};
    Place far{.x = sweep.places[k + 1], .miss = sweep.values[k + 1] - y};
    // From the end that is defined, since a crossing may lie just short of where the curve ends.
    if (!std::isfinite(near.miss)) std::swap(near, far);
    if (near.miss == 0 && far.miss != 0) found.push_back(near.x);
    if (near.miss == 0 || !std::isfinite(near.miss) || far.besides(near)) continue;
    const Place end = bisect(estimate, y, near, far);
    const bool crosses = std::abs(end.miss) <= std::abs(near.miss);
    if (crosses) found.push_back(end.x);
    if (!crosses && unbroken) return;
  }
}

}  // namespace

std::vector<Matrix> readBackwards(const Estimate& estimate, const Matrix& x, const Vector& ys,
                                  const Vector& newPoints) {
  const std::vector<double> data = distinctValues(cellsOf(x, 0));
  const double width = data.size() > 1 ? data.back() - data.front() : std::abs(data[0]) + 1;
  const Sweep inside(estimate, within(data));
  const Sweep below(estimate, beyond(data.front(), -width));
  const Sweep above(estimate, beyond(data.back(), width));
  std::vector<Matrix> readings;
  for (const double y : cellsOf(ys)) {
    const double newPoint = newPoints[std::ssize(readings)];
    std::vector<double> found;
    addCrossings(estimate, inside, y, false, mostAnswers, found);
    const bool lookFurther = !estimate.periodic || found.empty();
    for (const Sweep* side : {&below, &above}) {
      const std::size_t room = estimate.periodic ? found.size() + 1 : mostAnswers;
      if (lookFurther) addCrossings(estimate, *side, y, true, room, found);
    }
    found = distinctValues(found);
    const Band band = bandAt(estimate, found);
    Matrix& answers = readings.emplace_back(3, std::ssize(found));
    for (Index k = 0; k < answers.cols(); ++k) {
      answers(0, k) = found[k];
      answers(1, k) =
          std::hypot(band.errors[k], newPoint) / std::abs(estimate.slopeAt(found[k], width));
      answers(2, k) = found[k] < data.front() || found[k] > data.back() ? 1 : 0;
    }
  }
  return readings;
}

}  // namespace lsq
