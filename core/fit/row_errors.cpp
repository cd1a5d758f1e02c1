#include "fit/row_errors.hpp"

#include "fit/fit.hpp"

namespace lsq {
namespace {

/// A fitted curve, with its mix for parameters. It has values but no derivatives.
class CurvePredictor final : public Predictor {
 public:
  explicit CurvePredictor(const Curve& curve) : curve_(&curve) {}

  void evaluate(const Matrix& x, const Vector& parameters, std::span<const int> /*by*/,
                Matrix& out) const override {
    out = curves(*curve_, Table(x, Vector::Zero(x.rows())), parameters);
  }

 private:
  const Curve* curve_;
};

}  // namespace

RowErrors rowErrorsUnder(const Curve& curve, const Data& data, const Vector& mix, int parameters) {
  requireCompatible(data, {.groups = curve.model.groups, .series = curve.model.series});
  const Noise noise = data.noise() != nullptr ? *data.noise() : Noise();
  const Rows rows = Rows::of(data);
  const CurvePredictor predictor(curve);
  Observations observations(predictor, rows, noise);
  for (Index i = 0; i < rows.size(); ++i)
    observations.model().requirePossible(rows.y[i], rows.places[i]);
  for (int round = 0; round < 100; ++round) {
    if (observations.estimateScatter(mix, rows.size() - parameters) < 1e-9) break;
  }
  return RowErrors::of(observations.settle(mix), data.rows());
}

}  // namespace lsq
