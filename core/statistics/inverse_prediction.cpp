#include "statistics/inverse_prediction.hpp"

#include <algorithm>
#include <utility>

#include "numerics/dense.hpp"

namespace lsq {
namespace {

constexpr int evenSteps = 2048;
constexpr std::size_t mostCrossings = 200;

Band bandAt(const Estimate& estimate, std::span<const double> places) {
  Matrix x(std::ssize(places), 1);
  std::ranges::copy(places, x.data());
  return estimate.at(Table(x, Vector::Zero(x.rows())));
}

/// The curve's values at a sequence of x.
struct Sweep {
  Sweep(const Estimate& estimate, std::vector<double> at)
      : places(std::move(at)), values(bandAt(estimate, places).fitted) {}

  std::vector<double> places;
  Vector values;
};

/// Even steps across the data, and quantiles of their x, which add places where they are dense.
std::vector<double> placesWithin(const std::vector<double>& data) {
  std::vector<double> places{data.back()};
  for (int k = 0; k < evenSteps; ++k) {
    places.push_back(data.front() + (data.back() - data.front()) * k / evenSteps);
    places.push_back(data[static_cast<std::size_t>(1.0 * k / evenSteps * data.size())]);
  }
  return distinctValues(places);
}

/// Ever longer steps from `edge`, to about a million times `width` away. They start a step before
/// it, so that a turning point at the edge has a place on each side.
std::vector<double> placesBeyond(double edge, double width) {
  double step = width / evenSteps;
  std::vector<double> places{edge - step, edge};
  for (int k = 0; k < 900; ++k, step *= 1.02) places.push_back(places.back() + step);
  return places;
}

struct CurvePoint {
  double x;
  double miss;  ///< The curve there, less y.

  [[nodiscard]] bool onSideOf(const CurvePoint& other) const {
    return std::isfinite(miss) && (other.miss < 0 ? miss < 0 : miss > 0);
  }
};

/// Collects the places where the curve has one value of y.
class Crossings {
 public:
  Crossings(const Estimate& estimate, double y) : estimate_(&estimate), y_(y) {}

  /// Goes on until there are `room` in all. With `unbroken`, it stops at a pole, a jump or a gap.
  void addFrom(const Sweep& sweep, Index first, bool unbroken, std::size_t room) {
    const auto at = [&](Index k) {
      const bool exists = k >= 0 && k < sweep.values.size();
      return exists ? CurvePoint{.x = sweep.places[k], .miss = sweep.values[k] - y_}
                    : CurvePoint{.x = 0, .miss = noValue};
    };
    unbroken_ = unbroken;
    stopped_ = false;
    for (Index k = first; k < sweep.values.size() && found.size() < room && !stopped_; ++k) {
      const CurvePoint here = at(k);
      // A stretch that is level at y, as a decay is once it underflows to 0, has no one x.
      if (here.miss == 0 && at(k - 1).miss != 0 && at(k + 1).miss != 0) add(here.x);
      if (isNearest(at(k - 1), here, at(k + 1))) followTurn(at(k - 1), here, at(k + 1));
      if (k + 1 < sweep.values.size()) bisect(here, at(k + 1));
    }
  }

  std::vector<double> found;

 private:
  [[nodiscard]] CurvePoint pointAt(double x) const {
    return {.x = x, .miss = bandAt(*estimate_, {&x, 1}).fitted[0] - y_};
  }

  /// Sweeps overlap at the ends of the data, where they may find the same crossing.
  void add(double x) {
    const auto isSame = [&](double other) {
      return std::abs(other - x) <= 4 * epsilon * std::abs(x);
    };
    if (std::ranges::none_of(found, isSame)) found.push_back(x);
  }

  /// Narrows a change of side down to a crossing, or else to a pole, a jump or an edge.
  void bisect(CurvePoint near, CurvePoint far) {
    // From the end that is defined, since a crossing may lie just short of where the curve ends.
    if (!std::isfinite(near.miss)) std::swap(near, far);
    if (stopped_ || near.miss == 0 || far.miss == 0 || !std::isfinite(near.miss) ||
        far.onSideOf(near))
      return;
    const double firstMiss = std::abs(near.miss);
    const double firstGap = std::abs(far.miss - near.miss);
    for (int step = 0; step < 120 && far.miss != 0; ++step) {
      const double x = near.x / 2 + far.x / 2;
      if (x == near.x || x == far.x) break;
      const CurvePoint middle = pointAt(x);
      (middle.onSideOf(near) ? near : far) = middle;
    }
    const bool jumps = far.miss != 0 && std::abs(far.miss - near.miss) > firstGap / 2;
    if (std::abs(far.miss) <= firstMiss && !jumps) {
      add(far.x);
    } else {
      stopped_ = unbroken_;
    }
  }

  /// Whether the curve comes nearer to y at a place than at its neighbours, by more than rounding.
  [[nodiscard]] bool isNearest(const CurvePoint& before, const CurvePoint& here,
                               const CurvePoint& after) const {
    const double miss = std::abs(here.miss);
    return here.miss != 0 && before.onSideOf(here) && after.onSideOf(here) &&
           miss < std::abs(before.miss) && miss <= std::abs(after.miss) &&
           riseOf(before, here, after) > 1e-13 * std::abs(here.miss + y_);
  }

  static double riseOf(const CurvePoint& before, const CurvePoint& here, const CurvePoint& after) {
    return std::max(std::abs(before.miss), std::abs(after.miss)) - std::abs(here.miss);
  }

  /// Between two places the curve may cross y and come back, around a turning point or through a
  /// pole. This closes in on its nearest approach, until it crosses or has levelled off short of y.
  void followTurn(CurvePoint before, CurvePoint here, CurvePoint after) {
    const double firstRise = riseOf(before, here, after);
    for (int step = 0; step < 100; ++step) {
      const double rise = riseOf(before, here, after);
      if (rise < firstRise / 10 && std::abs(here.miss) > 10 * rise) return;
      const bool goesBack = std::abs(here.x - before.x) > std::abs(after.x - here.x);
      CurvePoint& end = goesBack ? before : after;
      const CurvePoint middle = pointAt(here.x / 2 + end.x / 2);
      if (middle.miss == 0) add(middle.x);
      if (!middle.onSideOf(here)) {
        bisect(before, middle);
        bisect(middle, after);
        return;
      }
      if (std::abs(middle.miss) < std::abs(here.miss)) {
        (goesBack ? after : before) = std::exchange(here, middle);
      } else {
        end = middle;
      }
    }
  }

  const Estimate* estimate_;
  double y_;
  bool unbroken_ = false;
  bool stopped_ = false;
};

}  // namespace

InversePredictions predictInversely(const Estimate& estimate, const Matrix& x, const Vector& ys,
                                    const Vector& newPoints) {
  const std::vector<double> data = distinctValues({x.data(), x.data() + x.rows()});
  const double width = data.size() > 1 ? data.back() - data.front() : std::abs(data[0]) + 1;
  const Sweep inside(estimate, placesWithin(data));
  const Sweep below(estimate, placesBeyond(data.front(), -width));
  const Sweep above(estimate, placesBeyond(data.back(), width));
  InversePredictions predictions;
  for (int i = 0; i < ys.size(); ++i) {
    Crossings crossings(estimate, ys[i]);
    std::vector<double>& found = crossings.found;
    crossings.addFrom(inside, 0, false, mostCrossings + 1);
    const bool lookFurther = !estimate.periodic || found.empty();
    for (const Sweep* side : {&below, &above}) {
      const std::size_t room = estimate.periodic ? found.size() + 1 : mostCrossings + 1;
      if (lookFurther) crossings.addFrom(*side, 1, true, room);
    }
    if (found.size() > mostCrossings) {
      found.resize(mostCrossings);
      predictions.truncated.push_back(i);
    }
    found = distinctValues(found);
    const Band band = bandAt(estimate, found);
    Matrix& answers = predictions.answers.emplace_back(3, std::ssize(found));
    for (Index k = 0; k < answers.cols(); ++k) {
      answers(0, k) = found[k];
      answers(1, k) =
          std::hypot(band.errors[k], newPoints[i]) / std::abs(estimate.slopeAt(found[k], width));
      answers(2, k) = found[k] < data.front() || found[k] > data.back() ? 1 : 0;
    }
  }
  return predictions;
}

}  // namespace lsq
