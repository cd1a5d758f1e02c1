// Runs at build time. It prints the core's limits, defaults and choices as a JavaScript module, so
// that a page has them without loading the engine. Given an argument, it prints their types.
#include <cstdio>
#include <ranges>
#include <string>

#include "common/limits.hpp"
#include "names.hpp"
#include "selection/validation.hpp"
#include "statistics/inference.hpp"

namespace lsq::js {
namespace {

/// A value in a form that JavaScript reads as itself, and TypeScript as its type.
std::string literal(const std::string& text) { return '"' + text + '"'; }
std::string literal(const Vector& /*empty*/) { return "[]"; }

template <class T>
  requires std::is_scalar_v<T>
std::string literal(T value) {
  if constexpr (std::is_enum_v<T>) {
    return literal(std::string(nameOf(value)));
  } else if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.15g", static_cast<double>(value));
    return digits.data();
  }
}

template <class T>
std::string literal(const std::optional<T>& value) {
  return value ? literal(*value) : "undefined";
}

std::string listOfNames(auto&& entries) {
  std::string list;
  for (const auto& entry : entries) list += literal(std::string(entry.name)) + ", ";
  return "[" + list + "]";
}

std::string methodsWhere(auto holds) { return listOfNames(methods() | std::views::filter(holds)); }

#define LSQ_ENTRY(owner, name) +(#name ": " + literal(owner name) + ", ")  // NOLINT(*-parentheses)
#define LSQ_OBJECT(owner, ...) ("{ " LSQ_EACH(LSQ_ENTRY, owner, __VA_ARGS__) + "}")

void printConstants(const char* format) {
  const auto print = [&](const char* name, const std::string& value) {
    std::printf(format, name, value.c_str());
  };
  print("coreLimits",
        LSQ_OBJECT(limits::, rows, cells, degree, terms, robustTerms, formulaLength, formulaNesting,
                   parameters, series, epochs, frames, gridCells, resamples, resampledRows));
  print("peakLimits", LSQ_OBJECT(limits::, peaks, baselineDegree));
  print("peakDefaults", LSQ_OBJECT(PeakOptions()., shape, baseline, sign));
  print("peakShapes", listOfNames(names<PeakShape>));
  print("peakSigns", listOfNames(names<PeakSign>));
  print("mostMomentum", literal(limits::momentum));
  print("modelDefaults", LSQ_OBJECT(Model()., degree, fitIntercept, interactionOnly, standardize,
                                    penalty, alpha, l1Ratio, penalizeIntercept, loss));
  print("descentDefaults", LSQ_OBJECT(DescentOptions()., method, learningRate, batchSize, epochs,
                                      decay, momentum, tolerance, shuffle, sequential, seed, basis,
                                      start, startInBasis, frameEvery, everyUpdate));
  print("foldDefaults", LSQ_OBJECT(FoldOptions()., folds, shuffle, seed));
  print("inferenceDefaults",
        LSQ_OBJECT(InferenceOptions()., level, influence, profile, diagnostics, differences));
  print("methods", listOfNames(methods()));
  print("ratedMethods",
        methodsWhere([](const Method& m) { return m.scope == UpdateScope::batch; }));
  print("momentumMethods", methodsWhere(&Method::takesMomentum));
  print("normalizingMethods", methodsWhere(&Method::normalizes));
  std::string lossMethods;
  for (const auto& [loss, name] : names<Loss>) {
    const auto suits = [&](const Method& m) { return loss <= m.mostRobust; };
    lossMethods += name + (": " + methodsWhere(suits)) + ", ";
  }
  print("methodsFor", "{ " + lossMethods + "}");
  print("penalties", listOfNames(names<Penalty>));
  print("losses", listOfNames(names<Loss>));
  const auto hasDelta = [](const Named<Loss>& each) { return takesDelta(each.value); };
  print("deltaLosses", listOfNames(names<Loss> | std::views::filter(hasDelta)));
  print("bases", listOfNames(names<Basis>));
}

}  // namespace
}  // namespace lsq::js

// NOLINTNEXTLINE(bugprone-exception-escape): it would fail the build, as it should
int main(int argc, char** /*argv*/) {
  lsq::js::printConstants(argc > 1 ? "export declare const %s: Readonly<%s>;\n"
                                   : "export const %s = %s;\n");
}
