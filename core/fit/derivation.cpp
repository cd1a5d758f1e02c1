#include "fit/derivation.hpp"

#include <algorithm>
#include <numbers>

#include "common/error.hpp"
#include "fit/fit.hpp"
#include "model/terms.hpp"

namespace lsq {
namespace {

void readRow(const Block& block, Index i, const Powers& powers, double center, WorkedRow& row) {
  row.row = static_cast<int>(block.first + i);
  row.y = ExactNumber::typed(block.y()[i]);
  row.weight = ExactNumber::typed(block.weights()[i]);
  std::ranges::fill(row.terms, ExactNumber::typed(1));
  // The first few terms use only the first few inputs.
  for (Index input = 0; input < std::min<Index>(block.inputs, Derivation::shownTerms); ++input) {
    ExactNumber x = ExactNumber::typed(block.x(input)[i]);
    if (input == 0 && center != 0) x = x - ExactNumber::typed(center);
    for (Index term = 0; term < std::ssize(row.terms); ++term) {
      for (int k = 0; k < powers(input, term); ++k) row.terms[term] = row.terms[term] * x;
    }
  }
}

/// Returns the weighted sum of each term.
ExactNumbers addUp(const Data& data, const Powers& powers, double center, int shownRows,
                   Derivation& work) {
  const Index size = std::min<Index>(powers.cols(), Derivation::shownTerms);
  ExactNumbers sums(size);
  work.gram.assign(size, sums);
  work.moments = sums;
  WorkedRow row{.terms = sums};
  ExactNumber sumY;
  BlockReader reader(data, BlockReader::Mode::unchecked);
  while (const auto block = reader.next()) {
    for (Index i = 0; i < block->rows; ++i) {
      if (block->weights()[i] == 0) continue;
      readRow(*block, i, powers, center, row);
      for (Index j = 0; j < size; ++j) {
        const ExactNumber weighted = row.weight * row.terms[j];
        for (Index k = 0; k <= j; ++k) {
          work.gram[j][k].addProduct(weighted, row.terms[k]);
          work.gram[k][j] = work.gram[j][k];
        }
        work.moments[j].addProduct(weighted, row.y);
        sums[j] = sums[j] + weighted;
      }
      sumY = sumY + row.weight * row.y;
      work.sumYY = work.sumYY + row.weight * row.y * row.y;
      work.weight = work.weight + row.weight;
      if (work.rows++ < shownRows) work.firstRows.emplace_back();
      work.firstRows.back() = row;
    }
  }
  for (WorkedRow& shown : work.firstRows) {
    shown.xSquared = shown.weight * shown.terms.back() * shown.terms.back();
    shown.xy = shown.weight * shown.terms.back() * shown.y;
  }
  work.meanX = sums.back() / work.weight;
  work.meanY = sumY / work.weight;
  work.centredXX = work.gram.back().back() - sums.back() * work.meanX;
  work.centredXY = work.moments.back() - sums.back() * work.meanY;
  return sums;
}

void addPenalty(const Model& model, const Fit& fitted, const ExactNumbers& sums, Derivation& work) {
  const ExactNumber one = ExactNumber::typed(1);
  const ExactNumber alpha = model.penalized() ? ExactNumber::typed(model.alpha) : ExactNumber{};
  const ExactNumber share = ExactNumber::typed(model.l1Share());
  const ExactNumber ridge =
      model.penalty == Penalty::ridge ? alpha : work.weight * alpha * (one - share);
  work.left = work.gram;
  work.right = work.moments;
  work.ridge = work.l1 = ExactNumbers(sums.size());
  for (std::size_t j = model.fitIntercept && !model.penalizeIntercept ? 1 : 0; j < sums.size();
       ++j) {
    const auto term = static_cast<Index>(j);
    ExactNumber variance = one;
    if (model.standardize) {
      variance = (work.gram[j][j] - sums[j] * sums[j] / work.weight) / work.weight;
      if (!variance.exact())
        variance = ExactNumber::rounded(fitted.termScales[term] * fitted.termScales[term]);
      if (variance.value() == 0) variance = one;
    }
    work.ridge[j] = ridge * variance;
    work.l1[j] = work.weight * alpha * share * variance.root();
    const double coefficient = fitted.coefficients[term];
    work.left[j][j] = work.left[j][j] + work.ridge[j];
    if (coefficient != 0)
      work.right[j] = work.right[j] - work.l1[j] * ExactNumber::typed(coefficient < 0 ? -1 : 1);
  }
}

/// Gauss-Jordan elimination over the terms that are in the fit. Only an exact result is kept:
/// the normal equations lose digits that `fit` does not.
void solveExactly(const Fit& fitted, Derivation& work) {
  std::vector<ExactNumbers> left = work.left;
  ExactNumbers right = work.right;
  const Index size = std::ssize(right);
  const auto isOut = [&](Index j) {
    return fitted.coefficients[j] == 0 &&
           (work.l1[j].value() > 0 || std::ranges::count(fitted.redundantTerms, j) > 0);
  };
  for (Index pivot = 0; pivot < size; ++pivot) {
    for (Index row = 0; row < size && !isOut(pivot); ++row) {
      if (row == pivot) continue;
      const ExactNumber multiple = left[row][pivot] / left[pivot][pivot];
      for (Index k = 0; k < size; ++k) left[row][k] = left[row][k] - multiple * left[pivot][k];
      right[row] = right[row] - multiple * right[pivot];
    }
  }
  for (Index j = 0; j < size; ++j) {
    const ExactNumber value = isOut(j) ? ExactNumber{} : right[j] / left[j][j];
    const bool whole = size == work.terms || isOut(j);
    work.solution.push_back(value.exact() && whole ? value
                                                   : ExactNumber::rounded(fitted.coefficients[j]));
    // Elimination cancels digits on both sides: far from x = 0 on the left, and y = 0 on the right.
    const double pivot = left[j][j].value();
    const double onRight = work.right[j].value() / (pivot * fitted.coefficients[j]);
    const double cancellation = std::max(std::abs(work.left[j][j].value() / pivot),
                                         std::isfinite(onRight) ? std::abs(onRight) : 0);
    if (!isOut(j) && cancellation > 1) {
      work.digits = std::max(
          work.digits,
          static_cast<int>(std::min(15.0, 6 + std::log(cancellation) / std::numbers::ln10)));
    }
  }
}

}  // namespace

Derivation derive(const Data& data, const Model& model) {
  if (!model.quadratic()) throw Error("needsPolynomial", model.formula ? "formula" : "loss");
  if (model.fixed) throw Error("notWithFixed", "fixed");
  const Fit fitted = fit(data, model);
  const Powers powers = polynomialTerms(data.inputs(), model);
  Derivation work{.terms = static_cast<int>(powers.cols()),
                  .unique = fitted.redundantTerms.empty()};
  const int shownRows = fitted.rows > Derivation::rowsByHand ? Derivation::shownRows : fitted.rows;
  const ExactNumbers sums = addUp(data, powers, model.center.value_or(0), shownRows, work);
  const bool vanished = work.gram.back().back().value() == 0 && sums.back().value() != 0;
  if (!std::isfinite(work.gram.back().back().value() + work.sumYY.value()) || vanished)
    throw Error("resultRange", "x");
  addPenalty(model, fitted, sums, work);
  for (std::size_t j = 0; j < sums.size(); ++j) {
    if (!std::isfinite(work.left[j][j].value() + work.l1[j].value()))
      throw Error("resultRange", "alpha");
  }
  solveExactly(fitted, work);

  // RSS = y'Uy - w . (X'Uy + pulls)
  work.pulls = work.moments;
  work.rss = work.sumYY;
  for (std::size_t j = 0; j < sums.size(); ++j) {
    for (std::size_t k = 0; k < sums.size(); ++k)
      work.pulls[j] = work.pulls[j] - work.gram[j][k] * work.solution[k];
    work.rss = work.rss - work.solution[j] * (work.moments[j] + work.pulls[j]);
  }
  if (work.terms > Derivation::shownTerms) work.pulls.clear();
  if (!work.rss.exact() || work.pulls.empty())
    work.rss = ExactNumber::rounded(fitted.rss.value_or(0));
  return work;
}

}  // namespace lsq
