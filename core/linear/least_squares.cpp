#include "linear/least_squares.hpp"

#include <algorithm>
#include <ranges>

#include "common/error.hpp"

namespace lsq {
namespace {

/// Below this share of what went into it, a result is double-double rounding noise.
constexpr double noiseShare = 1e-29;
/// A pivot that has cancelled this far would leave too few of the 32 digits.
constexpr double smallestPivot = 1e-24;
/// Columns that agree to 13 digits are taken to be one column saved twice.
constexpr double savedPrecision = 1e-13;

/// Passes rows through, and reports progress as they are read. How many passes a summary will take
/// is not known beforehand, so each pass covers two thirds of the way that is left.
class ReportingData final : public Data {
 public:
  ReportingData(const Data& data, const Progress& progress)
      : Data(data.rows(), data.inputs(), data.weighted()), data_(&data), progress_(&progress) {}

  void read(Slice slice, Matrix& out) const override {
    data_->read(slice, out);
    rowsRead_ += static_cast<double>(slice.count);
    constexpr double cellsPerReport = 2e6;
    if (!*progress_ || (rowsRead_ - rowsReported_) * inputs() < cellsPerReport) return;
    rowsReported_ = rowsRead_;
    (*progress_)(1 - std::pow(3, -rowsRead_ / rows()));
  }

 private:
  const Data* data_;
  const Progress* progress_;
  mutable double rowsRead_ = 0;
  mutable double rowsReported_ = 0;
};

/// Keeps the first `size` columns of the design, and the columns that follow the design.
WideMatrix truncate(const WideMatrix& factor, Index fullSize, Index size) {
  if (size == fullSize) return factor;
  const Index columns = factor.cols() - fullSize + size;
  WideMatrix rows = WideMatrix::Zero(factor.rows(), columns);
  for (Index j = 0; j < columns; ++j) {
    std::copy_n(&factor(0, j < size ? j : j - size + fullSize), factor.rows(), &rows(0, j));
  }
  WideMatrix truncated = WideMatrix::Zero(columns, columns);
  absorbRows(truncated, rows);
  return truncated;
}

/// From the factor of [Z y] to that of [Z B, y - the fixed terms], with the columns of the fixed
/// terms set to zero. Standardizing needs a column of ones, which goes last if no free term is one.
WideMatrix subtractFixedTerms(const Design& design, const WideMatrix& whole) {
  const Index size = design.size();
  const Model& model = design.model();
  const bool interceptFixed = model.fitIntercept && design.isFixed(0);
  const Index columns = whole.cols() + (interceptFixed && model.standardize ? 1 : 0);
  WideMatrix combinations = WideMatrix::Zero(whole.cols(), columns);
  for (Index j = 0; j < whole.cols(); ++j)
    combinations(j, j) = j < size && design.isFixed(j) ? 0 : 1;
  const WideVector fixed = design.fixedCoefficients();
  for (Index j = 0; j < size; ++j) combinations(j, size) = -fixed[j];
  if (interceptFixed) combinations(0, size) += design.scaling().y.centre;
  if (columns > whole.cols()) combinations(0, columns - 1) = 1;
  WideMatrix factor = WideMatrix::Zero(columns, columns);
  absorbRows(factor, multiply(whole, design.toChebyshev(std::move(combinations))));
  return factor;
}

/// How far a column of the design moves when its inputs are rounded: T_k has slopes up to k^2.
/// One input needs no such allowance, because its distinct values give the rank exactly.
double roundingAllowance(const Design& design, Index term) {
  if (design.inputs() == 1) return smallestPivot;
  double allowance = 0;
  for (Index input = 0; input < design.inputs(); ++input) {
    const int k = design.powers()(input, term);
    const Axis& axis = design.scaling().inputs[input];
    // An anchor that is not also centred carries only its own, relative, rounding error.
    const bool centred = k > (input == design.anchor(term) ? 1 : 0);
    const double shift = centred ? epsilon * std::abs(axis.centre) * axis.stretch : 0;
    allowance += k * k * (savedPrecision + shift);
  }
  return allowance;
}

DoubleDouble squaresFrom(const WideMatrix& factor, Index column, Index firstRow) {
  DoubleDouble total;
  for (Index i = firstRow; i <= column; ++i) total += factor(i, column) * factor(i, column);
  return total;
}

/// Takes the terms in order, and releases each that the earlier ones explain to within rounding.
std::vector<int> releaseRedundant(const Design& design, const Summary& summary,
                                  WideMatrix& factor) {
  const bool oneInput = design.inputs() == 1;
  const double root = std::sqrt(summary.weight.hi);
  Vector noise = Vector::Zero(design.size());
  std::vector<int> redundant;
  Index kept = 0;
  for (int j = 0; j < design.size(); ++j) {
    // With fixed terms, a column may be a combination of all the Chebyshev columns up to its own.
    const double inherited = design.hasFixed() && j > 0 ? noise[j - 1] : 0;
    noise[j] = std::max(inherited, root * roundingAllowance(design, j));
    if (design.isFixed(j)) continue;
    const WideVector combination = solveUpper(factor, factor.col(j).head(j));
    double allowed = noise[j];
    for (Index k = 0; k < j; ++k) allowed += std::abs(combination[k].hi) * noise[k];
    // Among consecutive powers, once one is redundant so are all the higher ones.
    const bool afterRedundant = !redundant.empty() && !design.hasFixed();
    const bool outOfLevels = oneInput && (kept >= std::ssize(summary.levels) || afterRedundant);
    if (outOfLevels || factor(j, j).hi <= allowed) {
      releasePivot(factor, j);
      redundant.push_back(j);
    } else {
      ++kept;
    }
  }
  return redundant;
}

/// Expanding a kept column of the design can touch a redundant term. Moving along that term's null
/// direction puts it back to 0 and leaves the fitted values alone.
void clearRedundant(const Problem& problem, const WideMatrix& toTerms, WideVector& centred) {
  for (const int j : std::views::reverse(problem.redundant)) {
    const DoubleDouble excess = toTerms.row(j).dot(centred) / toTerms(j, j);
    if (excess.hi == 0) continue;
    const WideVector combination = solveUpper(problem.factor, problem.factor.col(j).head(j));
    centred[j] -= excess;
    for (Index k = 0; k < j; ++k) centred[k] += excess * combination[k];
  }
}

/// The size of the rounding error in the residuals at these coefficients.
double residualNoise(const Problem& problem, const WideVector& centred) {
  double size = std::sqrt(problem.tss.hi);
  for (Index j = problem.design.model().fitIntercept ? 1 : 0; j < centred.size(); ++j) {
    size += std::abs(centred[j].hi) * std::sqrt(problem.weight.hi);
  }
  return noiseShare * size;
}

/// A double holds 0.9 only to 16 digits, so y = 0.9 x leaves residuals: the last bit of y, and that
/// of x times the slope. Where they are more than 1e-8 of y's spread, they may as well be real.
double dataRounding(const Problem& problem, const WideVector& centred) {
  const Design& design = problem.design;
  const WideMatrix chebyshev = design.toChebyshev(centred);
  const Scaling& scaling = design.scaling();
  double size = 1;
  for (Index j = 0; j < design.size(); ++j) {
    for (Index input = 0; input < design.inputs(); ++input) {
      const int anchored = input == design.anchor(j) ? 1 : 0;
      const int k = design.powers()(input, j) - anchored;
      size += std::abs(chebyshev(j).hi) * (anchored + k * k * scaling.inputs[input].stretch);
    }
  }
  const double spread = std::sqrt(problem.tss.hi / problem.weight.hi);
  return std::min(epsilon / 2 * size, 1e-8 * std::min(spread, scaling.yRange * scaling.y.unit()));
}

}  // namespace

bool Problem::containsBaseline() const {
  for (Index j = 0; j < size(); ++j) {
    if (design.isFixed(j) && design.fixedValue(j) != 0) return false;
  }
  return design.hasFreeIntercept() || !design.model().fitIntercept;
}

DoubleDouble Problem::rssAt(const WideVector& coefficients) const {
  WideVector residuals = multiply(factor, coefficients);
  for (Index j = 0; j < size(); ++j) residuals[j] -= target[j];
  return rss + residuals.squaredNorm();
}

double Problem::inDataUnits(const DoubleDouble& squares) const {
  return std::ldexp(squares.hi, 2 * design.scaling().y.exponent + design.scaling().weightExponent);
}

double Problem::meanInDataUnits(const DoubleDouble& squares) const {
  return std::ldexp((squares / weight).hi, 2 * design.scaling().y.exponent);
}

Problem revealRank(const Design& design, const Summary& summary, const Model& model) {
  Problem problem{
      .design = Design(design.scaling(), model), .rows = summary.rows, .weight = summary.weight};
  const Index size = problem.size();
  WideMatrix factor = truncate(summary.factor, design.size(), size);
  problem.tss = squaresFrom(factor, size, model.fitIntercept ? 1 : 0);
  if (problem.design.hasFixed()) factor = subtractFixedTerms(problem.design, factor);
  problem.redundant = releaseRedundant(problem.design, summary, factor);
  problem.factor = factor.topLeftCorner(size, size);
  problem.inverse = invertUpper(problem.factor);
  problem.target = factor.col(size).head(size);
  problem.rss = squaresFrom(factor, size, size);
  WideVector centred = multiply(problem.inverse, problem.target);
  centred += problem.design.fixedCoefficients();
  problem.rounding = dataRounding(problem, centred);
  const double noise =
      residualNoise(problem, centred) + problem.rounding * std::sqrt(problem.weight.hi);
  if (problem.rss.hi <= noise * noise) problem.rss = 0;

  if (problem.design.hasFreeIntercept()) {
    problem.target[0] += factor(0, 0) * design.scaling().y.centre;
    problem.ones = factor.col(0).head(size);
  } else if (model.standardize) {
    problem.ones = factor.col(size + 1).head(size);
    problem.onesOutside = squaresFrom(factor, size + 1, size);
  }
  return problem;
}

Problem factorize(const Data& data, const Model& model, const Progress& progress) {
  const Summaries summaries = summarize(ReportingData(data, progress), model);
  Problem problem = revealRank(summaries.design, summaries.parts[0], model);
  problem.refined = summaries.refined;
  return problem;
}

void Solution::setCoefficient(Index term, const DoubleDouble& value, int exponent) {
  const double coefficient = std::ldexp(value.hi, exponent) + 0.0;  // never -0
  // Under this, a subnormal double has fewer than 9 digits left.
  constexpr double smallest = 1e-314;
  if (!std::isfinite(coefficient) || (value.hi != 0 && std::abs(coefficient) < smallest)) {
    representable = false;
  }
  coefficients[term] = coefficient;
}

void Solution::setFixed(const Design& design) {
  const WideVector fixed = design.fixedCoefficients();
  for (Index j = 0; j < design.size(); ++j) {
    if (!design.isFixed(j)) continue;
    centred[j] = fixed[j];
    coefficients[j] = design.fixedValue(j);
  }
}

const Vector& checkedCoefficients(const Solution& solution) {
  if (!solution.representable) throw Error("coefficientRange", "x");
  return solution.coefficients;
}

WideMatrix whiteningMap(const Problem& problem, const Solution& solution) {
  const Index size = problem.size();
  WideMatrix map = WideMatrix::Zero(size + 1, size + 1);
  for (Index j = 0; j < size; ++j) {
    std::copy_n(&problem.inverse(0, j), size, &map(0, j));
    map(j, size) = -solution.centred[j];
  }
  map(0, size) += problem.design.scaling().y.centre;
  map(size, size) = 1;
  return map;
}

Solution solveLeastSquares(const Problem& problem) {
  const Design& design = problem.design;
  const WideMatrix toTerms = design.toTerms();
  Solution solution{.centred = solveUpper(problem.factor, problem.target),
                    .coefficients = Vector(problem.size()),
                    .redundant = problem.redundant};
  solution.setFixed(design);
  clearRedundant(problem, toTerms, solution.centred);
  const WideVector scaled = multiply(toTerms, solution.centred);
  const WideMatrix sensitivity = multiply(toTerms, problem.inverse);
  const double noise = residualNoise(problem, solution.centred);
  const double rounding = problem.rss.hi == 0 ? problem.rounding : 0;
  for (int j = 0; j < problem.size(); ++j) {
    if (design.isFixed(j)) continue;
    // In a perfect fit, a term that only rounding put there gets 0, unless the others lean on it.
    const double gain = length(sensitivity.row(j)).hi;
    const double floor =
        noise * gain + rounding * std::min(gain * std::sqrt(problem.weight.hi), 100.0);
    const bool zero = (std::isfinite(floor) && std::abs(scaled[j].hi) <= floor) ||
                      std::ranges::binary_search(problem.redundant, j);
    solution.setCoefficient(j, zero ? 0 : scaled[j],
                            design.scaling().y.exponent - design.termExponent(j));
  }
  return solution;
}

}  // namespace lsq
