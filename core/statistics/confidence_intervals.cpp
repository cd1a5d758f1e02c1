#include "statistics/confidence_intervals.hpp"

#include <algorithm>

#include "statistics/profile.hpp"

namespace lsq {
namespace {

/// The quadratic loss |z|^2, in which the coefficients are the estimate's plus root' z.
SolverView quadraticView(const Matrix& root) {
  const Index size = root.rows();
  return {.predictor = std::make_unique<LinearPredictor>(size),
          .rows = {.x = Matrix::Identity(size, size),
                   .y = Vector::Zero(size),
                   .weights = Vector::Ones(size)},
          .parameters = Vector::Zero(size),
          .toCoefficients = root.transpose()};
}

/// Profiles the coefficients of one view, and functions of them.
class Profiler {
 public:
  /// `noisy` are the data if they have a noise model, and otherwise null.
  Profiler(SolverView view, const Data* noisy, const Estimate& estimate, Vector coefficients,
           const IntervalSettings& settings, const Progress& progress)
      : view_(std::move(view)),
        coefficients_(std::move(coefficients)),
        measured_(noisy != nullptr ? Rows::all(*noisy).pick(view_.rows.places) : Rows()),
        observations_(*view_.predictor, noisy != nullptr ? measured_ : view_.rows,
                      noisy != nullptr ? *noisy->noise() : Noise{.yErrors = YErrors::known}),
        residuals_(*view_.predictor, view_.rows, progress) {
    if (noisy != nullptr) observations_.model().scatter = estimate.scatter;
    profile_ = std::make_unique<Profile>(residuals_, observations_, noisy == nullptr,
                                         view_.parameters, settings.variance, settings.critical);
  }

  void reportDone(double share) { residuals_.done = share; }

  double coefficientEnd(int term, double side, double bound) {
    if (view_.toCoefficients.size() == 0) return profile_->parameterEnd(term, side);
    if (coefficients_[term] == bound) return bound;
    const Target coefficient = [&](const Vector& coefficients, Vector& gradient) {
      gradient = Vector::Unit(coefficients.size(), term);
      return coefficients[term];
    };
    return end(coefficient, side, bound);
  }

  /// `target` is a function of the coefficients.
  double end(const Target& target, double side, double bound) {
    const Matrix& map = view_.toCoefficients;
    if (map.size() == 0) return profile_->targetEnd(target, side, bound);
    const Target ofParameters = [&](const Vector& parameters, Vector& gradient) {
      Vector coefficients = coefficients_;
      for (Index k = 0; k < map.cols(); ++k)
        coefficients += (parameters[k] - view_.parameters[k]) * map.col(k);
      Vector slopes;
      const double value = target(coefficients, slopes);
      gradient = Vector::Zero(map.cols());
      for (Index j = 0; j < map.rows(); ++j) {
        for (Index k = 0; slopes[j] != 0 && k < map.cols(); ++k)
          gradient[k] += slopes[j] * map(j, k);
      }
      return value;
    };
    return profile_->targetEnd(ofParameters, side, bound);
  }

 private:
  SolverView view_;
  Vector coefficients_;
  Rows measured_;
  Observations observations_;
  Residuals residuals_;
  std::unique_ptr<Profile> profile_;
};

/// Estimate +- margin, cut off at the bounds.
Interval withinBounds(double estimate, double margin, double low, double high) {
  const Interval plain = Interval::around(estimate, margin);
  const bool isCut = plain.low < low || plain.high > high;
  if (!isCut) return plain;
  return Interval::between(std::max(plain.low, low), std::min(plain.high, high), estimate, margin);
}

}  // namespace

void addIntervals(const Estimate& estimate, const Data& data, const Model& model,
                  const std::vector<Quantity>& quantities, const IntervalSettings& settings,
                  const Progress& progress, Inference& result) {
  const Bounds bounds = model.bounds.value_or(Bounds());
  const Vector& coefficients = result.coefficients;
  const Vector margins = settings.critical * result.standardErrors;
  for (int j = 0; j < coefficients.size(); ++j) {
    result.intervals.push_back(
        withinBounds(coefficients[j], margins[j], bounds.low(j), bounds.high(j)));
  }
  for (const Quantity& quantity : quantities) {
    const Measured measured = estimate.propagate(quantity);
    result.quantities.push_back(
        {.value = measured.value,
         .error = measured.error,
         .interval = Interval::around(measured.value, settings.critical * measured.error)});
  }

  const bool isQuadratic =
      result.sandwich || (estimate.isLinear && data.noise() == nullptr && bounds.empty());
  if ((isQuadratic && quantities.empty()) || !(settings.variance > 0) || !estimate.canProfile)
    return;
  result.profileSkipped = !settings.profile;
  if (result.profileSkipped) return;
  result.profiled = !isQuadratic;
  IntervalSettings own = settings;
  if (isQuadratic) own.variance = 1;
  Profiler profiler(isQuadratic ? quadraticView(estimate.root) : estimate.solverView(),
                    data.noise() != nullptr ? &data : nullptr, estimate, coefficients, own,
                    progress);

  const auto jobs = static_cast<double>(coefficients.size() + std::ssize(quantities));
  for (int j = 0; j < coefficients.size() && !isQuadratic; ++j) {
    if (margins[j] == 0 || std::ranges::contains(result.undetermined, j)) continue;
    profiler.reportDone(j / jobs);
    const double low = profiler.coefficientEnd(j, -1, bounds.low(j));
    const double high = profiler.coefficientEnd(j, 1, bounds.high(j));
    result.intervals[j] = Interval::between(low, high, coefficients[j], margins[j]);
  }
  for (std::size_t k = 0; k < quantities.size(); ++k) {
    const Quantity& quantity = quantities[k];
    Inferred& inferred = result.quantities[k];
    const auto isUsed = [&](int term) { return quantity.uses(term); };
    const bool hasNoError = inferred.error == 0 || (isQuadratic && std::isnan(inferred.error));
    // A profile is traced in doubles, which may be too coarse for it.
    const bool tooCoarse = quantity.rounding(coefficients) > 1e-4 * inferred.error;
    if (std::isnan(inferred.value) || hasNoError || tooCoarse ||
        std::ranges::any_of(result.undetermined, isUsed))
      continue;
    profiler.reportDone(static_cast<double>(coefficients.size() + k) / jobs);
    const Target target = [&](const Vector& values, Vector& gradient) {
      return quantity.at(values, gradient);
    };
    const double low = profiler.end(target, -1, -infinity);
    const double high = profiler.end(target, 1, infinity);
    inferred.interval =
        Interval::between(low, high, inferred.value, settings.critical * inferred.error);
  }
}

Interval inversePredictionInterval(const Estimate& estimate, const NewPointError& newPoint,
                                   double critical, double y, Measured x, double width) {
  const double margin = critical * x.error;
  if (x.value + margin / 64 == x.value) return Interval::around(x.value, margin);
  const auto endOn = [&](double side) {
    const auto statistic = [&](double distance) {
      const Band band =
          estimate.at(Table(Matrix::Constant(1, 1, x.value + side * distance), Vector::Zero(1)));
      return std::abs(band.fitted[0] - y) / std::hypot(band.errors[0], newPoint(band.fitted[0]));
    };
    const EndSearch search{.statistic = statistic,
                           .critical = critical,
                           .guess = std::fmin(margin, width / 8),
                           .horizon = 1e4 * width};
    return x.value + side * search.run();
  };
  return Interval::between(endOn(-1), endOn(1), x.value, margin);
}

}  // namespace lsq
