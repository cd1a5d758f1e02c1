#include "series/series_predictor.hpp"

#include <algorithm>

#include "common/random.hpp"

namespace lsq {

// NOLINTBEGIN(*-unchecked-optional-access)
SeriesPredictor::SeriesPredictor(const Model& model)
    : single_(parseFormula(model.formula.value().text, model.formula->inputs), {}),
      layout_(single_.size(), model.series.value()),
      fixed_(overlaid(Vector::Constant(layout_.terms(), noValue), model.formula->fixed)) {
  bounds_ = model.bounds.value_or(Bounds());
  listFreeTerms();
}
// NOLINTEND(*-unchecked-optional-access)

SeriesPredictor SeriesPredictor::withFixed(std::span<const int> terms) const {
  SeriesPredictor other = *this;
  for (const int j : terms) other.fixed_[j] = 0;
  other.listFreeTerms();
  return other;
}

void SeriesPredictor::listFreeTerms() {
  std::vector<int> parameters;
  for (int j = 0; j < layout_.terms(); ++j) {
    const int parameter = layout_.parameterOf(j);
    if (isFree(j) && !std::ranges::contains(parameters, parameter)) parameters.push_back(parameter);
  }
  const std::vector<int> linear = single_.formula().linearAmong(parameters);
  free_.clear();
  for (const bool wantsLinear : {true, false}) {
    linearCount_ = free_.size();
    for (int j = 0; j < layout_.terms(); ++j) {
      if (isFree(j) && std::ranges::contains(linear, layout_.parameterOf(j)) == wantsLinear)
        free_.push_back(j);
    }
  }
}

void SeriesPredictor::evaluateByParameter(const Matrix& x, const Vector& terms,
                                          std::span<const int> by, Matrix& out) const {
  out.resize(x.rows(), std::ssize(by) + 1);
  const std::vector<std::vector<int>> members = rowsBySeries(x, layout_.series());
  Matrix inputs;
  Matrix part;
  for (int series = 0; series < layout_.series(); ++series) {
    const std::vector<int>& rows = members[series];
    if (rows.empty()) continue;
    inputs.resize(std::ssize(rows), x.cols());
    for (Index i = 0; i < inputs.rows(); ++i) {
      for (Index j = 0; j < x.cols(); ++j) inputs(i, j) = x(rows[i], j);
    }
    single_.evaluate(inputs, layout_.of(terms, series), by, part);
    for (Index i = 0; i < part.rows(); ++i) {
      for (Index j = 0; j < part.cols(); ++j) out(rows[i], j) = part(i, j);
    }
  }
}

void SeriesPredictor::evaluate(const Matrix& x, const Vector& terms, std::span<const int> by,
                               Matrix& out) const {
  Matrix compact;
  evaluateByParameter(x, terms, countTo(by.empty() ? 0 : layout_.parameters()), compact);
  out.resize(x.rows(), std::ssize(by) + 1);
  for (Index k = 0; k < std::ssize(by); ++k) {
    const int parameter = layout_.parameterOf(by[k]);
    for (Index i = 0; i < x.rows(); ++i)
      out(i, k) = layout_.term(parameter, seriesAt(x, i)) == by[k] ? compact(i, parameter) : 0;
  }
  out.col(std::ssize(by)) = compact.col(compact.cols() - 1);
}

}  // namespace lsq
