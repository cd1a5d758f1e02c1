// The parser, the search and the robust fits under the sanitizers, on input that nobody would type.
#include "formula/formula.hpp"

#include <array>

#include "common/random.hpp"
#include "descent/descent.hpp"
#include "examples.hpp"
#include "fit/fit.hpp"
#include "formula/evaluator.hpp"
#include "statistics/inference.hpp"

namespace lsq::test {
namespace {

constexpr std::array pieces{
    "if(",  "max(", "<",    "<=",     "≠",    "X",  "y",    "gamma",    "x",   "a", "b1", "e", "pi",
    "2",    "0.5",  "1e",   "1e-400", ".",    "+",  "-",    "*",        "**",  "/", "^",  "(", ")",
    "exp(", "ln(",  "sin(", "log",    "Asin", " ",  "=",    ",",        "\"",  "²", "⁻",  "π", "ω",
    "√",    "−",    "（",   "ｘ",     "₁",    "😀", "\xC3", "\xE2\x81", "\x80"};

template <class List>
const char* anyOf(const List& list, Random& random) {
  return list[random.next() % list.size()];
}

// NOLINTNEXTLINE(misc-no-recursion)
std::string wellFormed(Random& random, int depth) {
  if (depth == 0) return anyOf(std::array{"x", "x", "a", "b", "c", "2", "0", "pi"}, random);
  const std::string left = wellFormed(random, depth - 1);
  if (random.next() % 3 == 0)
    return anyOf(std::array{"exp(", "ln(", "sin(", "sqrt(", "abs(", "tan(", "-(", "sinc(", "gamma(",
                            "coth(", "step(", "max(0,", "if(x<a,b,"},
                 random) +
           left + ")";
  const std::string operation = anyOf(std::array{"+", "-", "*", "*", "/", "^"}, random);
  return "(" + left + operation + wellFormed(random, static_cast<int>(random.next() % depth)) + ")";
}

std::string garbled(Random& random) {
  std::string text = random.next() % 2 == 0 ? wellFormed(random, 3) : "";
  for (std::uint64_t edits = random.next() % 8; edits > 0; --edits) {
    const std::size_t at = random.next() % (text.size() + 1);
    const std::string piece = random.next() % 8 == 0
                                  ? std::string(1, static_cast<char>(random.next()))
                                  : anyOf(pieces, random);
    text.replace(at, random.next() % 2, piece);
  }
  return text;
}

/// Returns the share of the texts that parsed.
double fuzzParser(int count) {
  Random random(count);
  const Matrix x = Matrix::Constant(3, 1, 0.5);
  double parsed = 0;
  for (int k = 0; k < count; ++k) {
    const std::string text = garbled(random);
    try {
      const Formula formula = parseFormula(text, {"x"});
      const Vector parameters = Vector::Ones(std::ssize(formula.parameters));
      for (int j = 0; j < parameters.size(); ++j)
        EXPECT_EQ(evaluate(formula, formula.derivative(j), x, parameters).size(), 3);
      parsed += 1.0 / count;
    } catch (const Error& error) {
      EXPECT_TRUE(std::string_view(error.code).starts_with("formula")) << text;
      EXPECT_LE(error.value + error.limit, text.size() + 1) << text;
    }
  }
  return parsed;
}

/// Returns the share of the formulas that were fitted, given errors and descended.
double fuzzFits(int count) {
  Random random(count);
  const std::array tables{points({1, 2, 3, 4, 5, 7}, {2, 3, 5, 4, 8, 7}, {1, 2, 0, 1, 1, 3}),
                          points({-1, 0, 0, 1}, {0, 0, 0, 0}), points({3}, {1e100})};
  double completed = 0;
  for (int k = 0; k < count; ++k) {
    const Table& data = tables[k % 5 % 3];
    const Model model{.loss = k % 4 == 0 ? Loss::huber : Loss::squared,
                      .formula = FormulaModel{.text = wellFormed(random, 3), .inputs = {"x"}}};
    SCOPED_TRACE(model.formula.value_or(FormulaModel{}).text);
    try {
      const Fit result = fit(data, model);
      EXPECT_TRUE(result.coefficients.allFinite());
      EXPECT_TRUE(std::isfinite(result.loss.value_or(noValue)));
      const Inference inference = infer(data, model, {.readings = Vector{{4.5}}});
      EXPECT_EQ(inference.coefficients.size(), result.coefficients.size());
      EXPECT_TRUE(
          descend(data, model, {.epochs = 5, .basis = Basis::automatic}).losses.allFinite());
      completed += 1.0 / count;
    } catch (const Error& error) {
      EXPECT_STRNE(error.code, "formulaSyntax");
    }
  }
  return completed;
}

TEST(Formula, AnyTextIsParsedOrRefusedWithinItself) { EXPECT_GT(fuzzParser(5'000), 0.05); }
TEST(LongFormula, AnyTextIsParsedOrRefusedWithinItself) { EXPECT_GT(fuzzParser(300'000), 0.05); }
TEST(Formula, AnyFormulaIsFittedInFiniteNumbersOrRefused) { EXPECT_GT(fuzzFits(60), 0.3); }
TEST(LongFormula, AnyFormulaIsFittedInFiniteNumbersOrRefused) { EXPECT_GT(fuzzFits(1500), 0.3); }

TEST(Robust, ALevelUnderAbsoluteLossIsTheMedian) {
  const Table data = points({1, 2, 3, 4, 5}, {3, 100, 4, 1, 9});
  EXPECT_NEAR(fit(data, {.degree = 0, .loss = Loss::absolute}).coefficients[0], 4, 1e-12);
  EXPECT_NEAR(fit(data, {.degree = 0, .loss = Loss::huber, .delta = 1.5}).coefficients[0], 4.25,
              1e-9);
}

}  // namespace
}  // namespace lsq::test
