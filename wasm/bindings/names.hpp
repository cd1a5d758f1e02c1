#pragma once

// What each enum's values are called in JavaScript.
#include <array>
#include <cstdlib>

#include "descent/descent.hpp"
#include "fit/alternative.hpp"
#include "fit/derivation.hpp"
#include "formula/expression.hpp"
#include "formula/tokens.hpp"
#include "model/outcome.hpp"
#include "peaks/peak_options.hpp"
#include "selection/comparison.hpp"
#include "statistics/inference.hpp"

/// Expands to `macro(owner, item)` for each of up to 55 items.
#define LSQ_EACH(...) \
  LSQ_RESCAN(LSQ_RESCAN(LSQ_RESCAN(LSQ_RESCAN(LSQ_RESCAN(LSQ_RESCAN(LSQ_STEP(__VA_ARGS__)))))))
#define LSQ_STEP(macro, owner, item, ...) \
  macro(owner, item) __VA_OPT__(LSQ_NEXT LSQ_CALL(macro, owner, __VA_ARGS__))
#define LSQ_NEXT() LSQ_STEP
#define LSQ_CALL ()
#define LSQ_RESCAN(...) \
  LSQ_SAME(LSQ_SAME(LSQ_SAME(LSQ_SAME(LSQ_SAME(LSQ_SAME(LSQ_SAME(LSQ_SAME(__VA_ARGS__))))))))
#define LSQ_SAME(...) __VA_ARGS__

namespace lsq::js {

template <class Enum>
struct Named {
  Enum value;
  const char* name;
};

template <class Enum>
inline constexpr std::array<Named<Enum>, 0> names{};

#define LSQ_NAMED(Enum, item) Named<Enum>{Enum::item, #item},
#define LSQ_ENUM(Enum, ...)                 \
  template <>                               \
  inline constexpr std::array names<Enum> { \
    LSQ_EACH(LSQ_NAMED, Enum, __VA_ARGS__)  \
  }

LSQ_ENUM(Penalty, none, ridge, lasso, elasticNet);
LSQ_ENUM(Kind, line, polynomial, multiple, formula);
LSQ_ENUM(Role, intercept, slope, power, product, parameter, fixed);
LSQ_ENUM(Obstacle, none, penalized, notUnique, noDegreesOfFreedom, atInfinity, notConverged);
LSQ_ENUM(YErrors, scatter, known, counts, relative);
LSQ_ENUM(Loss, squared, absolute, huber);
LSQ_ENUM(Outcome, found, notUnique, atInfinity, notConverged, tied);
LSQ_ENUM(SeriesOutcome, found, tooFewRows, flat, undefined, notUnique, atInfinity, notConverged);
LSQ_ENUM(Agreement, untested, far, doubtful, agrees, close);
LSQ_ENUM(ChoiceReason, lowestScore, leadTooSmall, parabola, noneFits, tooFewRows);
LSQ_ENUM(Op, number, pi, input, parameter, add, subtract, multiply, divide, power, min, max, less,
         lessEqual, greater, greaterEqual, equal, notEqual, both, conditional, negate, exp, ln,
         log10, log2, sqrt, abs, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, coth, sech, erf,
         erfc, gamma, sinc, sign, step, sincSlope, digamma);
LSQ_ENUM(TokenKind, end, number, name, quoted, superscript, symbol, unknown);
LSQ_ENUM(AlternativeKind, lower, similar);
LSQ_ENUM(Stop, converged, epochs, diverged, stuck);
LSQ_ENUM(Diagnosis, converged, onItsWay, zigzagging, crawling, diverging, hovering, stuck);
LSQ_ENUM(PeakSign, same, positive, negative, free);
template <>
inline constexpr std::array names<PeakShape>{
    LSQ_EACH(LSQ_NAMED, PeakShape, gaussian, lorentzian)
        Named<PeakShape>{.value = PeakShape::pseudoVoigt, .name = "pseudo-voigt"}};
/// `auto` is taken in C++.
template <>
inline constexpr std::array names<Basis>{
    LSQ_EACH(LSQ_NAMED, Basis, raw, standardized, orthogonal)
        Named<Basis>{.value = Basis::automatic, .name = "auto"}};

template <class Enum>
const char* nameOf(Enum value) {
  for (const auto& entry : names<Enum>) {
    if (entry.value == value) return entry.name;
  }
  std::abort();
}

}  // namespace lsq::js
