#include "noise/noise_model.hpp"

#include <algorithm>
#include <cmath>

#include "common/error.hpp"

namespace lsq {
namespace {

/// ln(y / f), with all of its digits where y is near f.
double logRatio(double y, double f) {
  return y > f / 2 ? std::log1p((y - f) / f) : std::log(y / f);
}

/// Normal errors that do not depend on the curve: loss = ((y - f) / sigma)^2.
class NormalNoise final : public NoiseModel {
 public:
  [[nodiscard]] Term at(double y, double f, double weight) const override {
    const double sigma = deviation(f, weight);
    const double residual = (y - f) / sigma;
    return {.loss = residual * residual, .residual = residual, .scale = sigma};
  }

  [[nodiscard]] double deviation(double /*f*/, double weight) const override {
    return scatter / std::sqrt(weight);
  }
};

/// Counts have variance equal to their mean, so the variance is the fitted value f:
///   loss = 2 (y ln(y / f) - y + f).
/// Weighting by the observed y would favour the rows that happened to fall low.
class PoissonNoise final : public NoiseModel {
 public:
  [[nodiscard]] Term at(double y, double f, double /*weight*/) const override {
    if (y == 0) return atZeroCount(f);
    if (!(f > 0)) return {};
    // The curvature is Newton's y / f^2, but at least half of its expected value, 1 / f.
    const double root = std::sqrt(std::max(y, f / 2));
    return {.loss = std::max(2 * (y * logRatio(y, f) - (y - f)), 0.0),
            .residual = (y - f) / root,
            .scale = f / root};
  }

  /// Where the curve reaches 0, a tiny variance pins it there.
  [[nodiscard]] double deviation(double f, double /*weight*/) const override {
    return std::sqrt(std::max(f, 1 / stiffest));
  }

  /// The added counts keep rows that fell to 0 or 1 from outweighing the rest.
  [[nodiscard]] double firstDeviation(double y, double /*weight*/, double meanY) const override {
    return std::sqrt(y + std::clamp(meanY, 0.1, 10.0));
  }

  void requirePossible(double y, int row) const override {
    if (y < 0) refuseRow(row, "negativeCount", "y", y);
  }

  [[nodiscard]] bool isPenalized(double y, double f) const override { return y == 0 && f < 0; }

 private:
  /// The loss 2f is a straight line, so only the penalty stops f at 0. The constant 1 / stiffness
  /// keeps the sum of the two from going negative.
  [[nodiscard]] Term atZeroCount(double f) const {
    const double below = std::min(f, 0.0);
    const double scale = std::sqrt(f < 0 ? 1 / stiffness : 2 * (1 + f));
    return {.loss = 2 * f + stiffness * below * below + 1 / stiffness,
            .residual = -(1 + stiffness * below) * scale,
            .scale = scale};
  }
};

/// The standard deviation is a share s of the fitted value, as in a gamma distribution:
///   loss = 2 (y / f - 1 - ln(y / f)) / s^2.
/// The minimum is where least squares settles if it is reweighted by 1 / (s f)^2.
class RelativeNoise final : public NoiseModel {
 public:
  explicit RelativeNoise(double share) : share_(share) {}

  [[nodiscard]] Term at(double y, double f, double weight) const override {
    const double ratio = y / f;
    if (ratio <= 0 || !std::isfinite(ratio)) return {};
    // The curvature is Newton's, but at least half of its expected value.
    const double root = std::sqrt(std::max(2 * ratio - 1, 0.5));
    const double sigma = deviation(f, weight);
    const double excess = (y - f) / f - logRatio(std::abs(y), std::abs(f));
    return {.loss = 2 * excess / (share_ * share_),
            .residual = (y - f) / (sigma * root),
            .scale = sigma / root};
  }

  [[nodiscard]] double deviation(double f, double /*weight*/) const override {
    return share_ * std::abs(f);
  }

  void requirePossible(double y, int row) const override {
    if (y == 0) refuseRow(row, "relativeOfZero", "y", y);
  }

 private:
  double share_;
};

}  // namespace

std::unique_ptr<NoiseModel> makeNoiseModel(const Noise& noise) {
  if (noise.yErrors == YErrors::counts) return std::make_unique<PoissonNoise>();
  if (noise.yErrors != YErrors::relative) return std::make_unique<NormalNoise>();
  requireRange("relative", noise.share, 1e-15, 1e3);
  return std::make_unique<RelativeNoise>(noise.share);
}

}  // namespace lsq
