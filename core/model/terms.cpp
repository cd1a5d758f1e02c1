#include "model/terms.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace lsq {
namespace {

Index lastInputOf(const Powers& powers, Index term) {
  Index input = powers.rows() - 1;
  while (input > 0 && powers(input, term) == 0) --input;
  return input;
}

/// How many terms each indicator brings, when the other inputs make `plain` of them.
double termsPerIndicator(double plain, const Model& model) {
  if (model.groups && !model.groups->parallel) return plain;
  return model.fitIntercept ? 1 : 0;
}

double countPlainTerms(Index inputs, const Model& model) {
  double total = model.fitIntercept ? 1 : 0;
  double ofDegree = 1;
  for (int k = 0; k < model.degree; ++k) {
    const Index choices = model.interactionOnly ? std::max<Index>(0, inputs - k) : inputs + k;
    ofDegree = std::round(ofDegree * static_cast<double>(choices) / (k + 1));
    total += ofDegree;
  }
  return total;
}

Powers plainTerms(Index inputs, const Model& model) {
  Powers powers = Powers::Zero(inputs, static_cast<Index>(countPlainTerms(inputs, model)));
  Index next = model.fitIntercept ? 1 : 0;
  Index parent = next;
  for (Index input = 0; input < inputs && model.degree > 0; ++input) powers(input, next++) = 1;
  // Each term, in turn, is multiplied by its last input and all the later ones.
  for (; next < powers.cols(); ++parent) {
    const Index first = lastInputOf(powers, parent) + (model.interactionOnly ? 1 : 0);
    for (Index input = first; input < inputs; ++input) {
      std::copy_n(&powers(0, parent), inputs, &powers(0, next));
      ++powers(input, next++);
    }
  }
  return powers;
}

/// Puts the indicators' terms among the `plain` ones, a degree at a time.
Powers withIndicators(const Powers& plain, Index inputs, const Model& model) {
  Powers powers = Powers::Zero(inputs, static_cast<Index>(countTerms(inputs, model)));
  Index next = 0;
  Index first = 0;
  for (Model lower = {.fitIntercept = model.fitIntercept, .interactionOnly = model.interactionOnly};
       first < plain.cols(); ++lower.degree) {
    const auto end =
        std::min(plain.cols(), static_cast<Index>(countPlainTerms(plain.rows(), lower)));
    const auto shared = static_cast<Index>(termsPerIndicator(static_cast<double>(end), model));
    for (Index term = first; term < end; ++term)
      std::copy_n(plain.col(term).data(), plain.rows(), &powers(0, next++));
    for (Index term = first; term < shared; ++term) {
      for (Index indicator = plain.rows(); indicator < inputs; ++indicator) {
        std::copy_n(plain.col(term).data(), plain.rows(), &powers(0, next));
        powers(indicator, next++) = 1;
      }
    }
    first = end;
  }
  return powers;
}

void validateFixedAndCenter(Index inputs, const Model& model) {
  if (model.center && (inputs - model.indicators() != 1 || !model.fitIntercept))
    throw Error("centerNeedsOneInput", "center");
  if (!model.fixed) return;
  const auto& [terms, values] = *model.fixed;
  if (values.size() != std::ssize(terms))
    throw Error("length", "fixed", values.size(), terms.size());
  for (const int term : terms) requireRange("fixed", term, 0, countTerms(inputs, model) - 1);
}

}  // namespace

double countTerms(Index inputs, const Model& model) {
  const double plain = countPlainTerms(inputs - model.indicators(), model);
  return plain + model.indicators() * termsPerIndicator(plain, model);
}

Powers polynomialTerms(Index inputs, const Model& model) {
  model.validate();
  if (model.formula) throw Error("needsPolynomial", "formula");
  requireRange("indicators", model.indicators(), 0, inputs);
  requireRange("terms", countTerms(inputs, model), 1, infinity);
  requireWithinLimit("terms", countTerms(inputs, model), limits::terms);
  requireWithinLimit("inputs", inputs, limits::terms);
  validateFixedAndCenter(inputs, model);
  Powers plain = plainTerms(inputs - model.indicators(), model);
  if (model.indicators() == 0) return plain;
  return withIndicators(plain, inputs, model);
}

Matrix expandTerms(const Data& data, const Model& model) {
  const Powers powers = polynomialTerms(data.inputs(), model);
  requireWithinLimit("termCells", static_cast<double>(powers.cols() * data.rows()), limits::cells);
  Matrix features(powers.cols(), data.rows());
  BlockReader reader(data, BlockReader::Mode::checked);
  while (const auto block = reader.next()) {
    for (Index i = 0; i < block->rows; ++i) {
      for (Index term = 0; term < powers.cols(); ++term) {
        double value = 1;
        for (Index input = 0; input < powers.rows(); ++input) {
          const double x = block->x(input)[i] - (input == 0 ? model.center.value_or(0) : 0);
          for (int k = 0; k < powers(input, term); ++k) value *= x;
        }
        if (!std::isfinite(value)) throw Error("resultRange", "x");
        features(term, block->first + i) = value;
      }
    }
  }
  return features;
}

}  // namespace lsq
