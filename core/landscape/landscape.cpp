#include "landscape/landscape.hpp"

#include <algorithm>

#include "common/error.hpp"

namespace lsq {
namespace {

constexpr Index rays = 96;

struct Point {
  double across = 0;
  double up = 0;
};

/// The unit vector one ray further round. A fixed rotation needs no sine or cosine for each ray.
Point turned(Point p) {
  static_assert(rays == 96);
  constexpr double cosine = 0.99785892323860350674;
  constexpr double sine = 0.06540312923014306682;
  return {.across = cosine * p.across - sine * p.up, .up = sine * p.across + cosine * p.up};
}

/// A convex function of two coordinates that is 0 at `centre`:
///   d'Hd / 2 + slope . d + sum kink_i (|p_i| - |centre_i|),  where d = p - centre.
struct ConvexSlice {
  Point centre;
  Point curvature;
  double cross = 0;
  Point slope;
  Point kink;

  [[nodiscard]] double at(Point d) const {
    const auto linear = [](double from, double by, double gradient, double threshold) {
      const double sign = from < 0 ? -1 : 1;
      const bool crosses = (from + by) * sign < 0;
      return (gradient + threshold * sign) * by +
             (crosses ? 2 * threshold * std::abs(from + by) : 0);
    };
    return (curvature.across * d.across * d.across + curvature.up * d.up * d.up) / 2 +
           cross * d.across * d.up + linear(centre.across, d.across, slope.across, kink.across) +
           linear(centre.up, d.up, slope.up, kink.up);
  }

  [[nodiscard]] double atPoint(Point p) const {
    return std::max(0.0, at({.across = p.across - centre.across, .up = p.up - centre.up}));
  }

  /// Rays spread evenly around the ellipse, not the plane, each ending where d'Hd = 1.
  [[nodiscard]] Point ray(Point heading) const {
    const double fallback = std::max(curvature.across, curvature.up) > 0
                                ? 1e-8 * std::max(curvature.across, curvature.up)
                                : 1;
    const double across = curvature.across > 0 ? curvature.across : fallback;
    const double shear = cross / across;
    const double up =
        curvature.up > 0 ? std::max(curvature.up - shear * cross, 1e-14 * curvature.up) : fallback;
    const double y = heading.up / std::sqrt(up);
    return {.across = heading.across / std::sqrt(across) - shear * y, .up = y};
  }

  [[nodiscard]] Matrix ring(double height) const {
    Matrix points(2, rays);
    Point heading{.across = 1};
    for (Index k = 0; k < rays; ++k, heading = turned(heading)) {
      const Point d = ray(heading);
      const double reach = reachOf(d, height);
      points(0, k) = centre.across + reach * d.across;
      points(1, k) = centre.up + reach * d.up;
    }
    return points;
  }

  /// Kinks only add height, so they can only pull a contour in. Bisection finds how far.
  [[nodiscard]] double reachOf(Point d, double height) const {
    double high = std::sqrt(2 * height);
    if (kink.across == 0 && kink.up == 0) return high;
    const auto above = [&](double reach) {
      return at({.across = reach * d.across, .up = reach * d.up}) >= height;
    };
    for (int i = 0; i < 100 && !above(high); ++i) high *= 2;
    double low = 0;
    for (int i = 0; i < 30; ++i) {
      const double middle = (low + high) / 2;
      (above(middle) ? high : low) = middle;
    }
    return high;
  }
};

ConvexSlice sliceOf(const Matrix& hessian, int across, int up) {
  if (hessian.size() == 0) return {};
  return {.curvature = {.across = hessian(across, across), .up = hessian(up, up)},
          .cross = hessian(across, up)};
}

void addPenaltyViews(const Surface& surface, const ConvexSlice& loss, int across, int up,
                     Landscape& landscape) {
  ConvexSlice penalty = sliceOf(surface.ridgeHessian, across, up);
  penalty.kink = loss.kink;
  const auto ridgeSlope = [&](int j) {
    return surface.ridgeHessian.size() == 0 ? 0 : surface.ridgeHessian.col(j).dot(surface.optimum);
  };
  const Point slope{.across = loss.slope.across - ridgeSlope(across),
                    .up = loss.slope.up - ridgeSlope(up)};
  ConvexSlice rss{.curvature = {.across = loss.curvature.across - penalty.curvature.across,
                                .up = loss.curvature.up - penalty.curvature.up},
                  .cross = loss.cross - penalty.cross};
  const double determinant = rss.curvature.across * rss.curvature.up - rss.cross * rss.cross;
  if (determinant > 1e-12 * loss.curvature.across * loss.curvature.up) {
    rss.centre = {.across = loss.centre.across -
                            (rss.curvature.up * slope.across - rss.cross * slope.up) / determinant,
                  .up = loss.centre.up -
                        (rss.curvature.across * slope.up - rss.cross * slope.across) / determinant};
    landscape.unpenalized = Vector{{rss.centre.across, rss.centre.up}};
    landscape.rssContour = rss.ring(rss.atPoint(loss.centre));
  }
  const bool bothPenalized = penalty.curvature.across + penalty.kink.across > 0 &&
                             penalty.curvature.up + penalty.kink.up > 0;
  if (bothPenalized && penalty.cross == 0)
    landscape.budget = penalty.ring(penalty.atPoint(loss.centre));
}

void validate(const Surface& surface, int across, int up, const Matrix& points, int contours) {
  const Index size = surface.optimum.size();
  const auto square = [&](const Matrix& m) { return m.rows() == size && m.cols() == size; };
  if (!square(surface.hessian) ||
      (surface.ridgeHessian.size() > 0 && !square(surface.ridgeHessian)) ||
      surface.thresholds.size() != size || surface.optimumGradient.size() != size ||
      (points.size() > 0 && points.rows() != 2)) {
    throw Error("notResult", "run");
  }
  for (const int axis : {across, up}) requireRange("axes", axis, 0, size - 1);
  if (across == up) throw Error("sameAxes", "axes");
  requireRange("contours", contours, 0, 200);
}

}  // namespace

Landscape traceLandscape(const Surface& surface, int across, int up, const Matrix& points,
                         int contours) {
  validate(surface, across, up, points, contours);
  const auto pair = [&](const Vector& values) {
    return Point{.across = values[across], .up = values[up]};
  };
  ConvexSlice loss = sliceOf(surface.hessian, across, up);
  loss.centre = pair(surface.optimum);
  loss.slope = pair(surface.optimumGradient);
  loss.kink = pair(surface.thresholds);

  Landscape landscape{.gaps = Vector(contours), .pointGaps = Vector(points.cols())};
  double highest = 0;
  for (Index k = 0; k < points.cols(); ++k) {
    const double height = loss.atPoint({.across = points(0, k), .up = points(1, k)});
    landscape.pointGaps[k] = height * surface.weight;
    highest = std::max(highest, height);
  }
  if (!std::isfinite(highest * surface.weight)) throw Error("resultRange", "points");
  for (int k = 0; k < contours; ++k) {
    const double share = (k + 1.0) / contours;
    landscape.gaps[k] = highest * share * share * surface.weight;
    landscape.contours.push_back(loss.ring(highest * share * share));
  }
  if (surface.ridgeHessian.size() > 0 || surface.thresholds.any())
    addPenaltyViews(surface, loss, across, up, landscape);
  return landscape;
}

}  // namespace lsq
