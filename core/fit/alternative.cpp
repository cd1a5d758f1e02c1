#include "fit/alternative.hpp"

#include <string_view>

#include "common/error.hpp"
#include "fit/formula_fit.hpp"
#include "robust/reweighted.hpp"
#include "search/rivals.hpp"

namespace lsq {

std::optional<Alternative> findAlternative(const Data& data, const Model& model,
                                           const FormulaFit& fitted, bool searchForLower,
                                           const Progress& progress) {
  const bool searchesNow = searchForLower && fitted.fromStart;
  if (!searchesNow && !fitted.rival) return std::nullopt;

  // The fit has reported its progress, so this work reports only that it is going on.
  const Progress ticking = progress ? Progress([&](double) { progress(0.99); }) : Progress();
  const auto fitFrom = [&](const Vector& start) {
    if (ticking) ticking(0);
    Model same = model;
    same.delta = fitted.model.delta;     // Losses with different deltas cannot be compared.
    same.formula.value().start = start;  // NOLINT(*-unchecked-optional-access)
    return FormulaFit(data, same, ticking);
  };
  const Rows rows =
      takesDelta(model.loss)
          ? secantRows(fitted.rows, residualsAt(fitted.predictor, fitted.rows, fitted.parameters),
                       fitted.cost)
          : fitted.rows;
  Residuals residuals(fitted.predictor, rows, ticking);
  const auto describe = [&](const FormulaFit& other) -> std::optional<Alternative> {
    const double against = evidence(fitted.predictor, fitted.rows, other.loss, fitted.loss);
    const bool isMinimum =
        other.check.outcome == Outcome::found || other.check.outcome == Outcome::notUnique;
    if (!isMinimum || against > similarFit) return std::nullopt;
    if (against > -similarFit && !areDistinct(residuals, fitted.parameters, other.parameters))
      return std::nullopt;
    // A search passes over a fast wave that is only a little lower, so that one is merely similar.
    const bool lower = against < (fitted.fromStart ? -1e-3 : -2 * similarFit);
    return Alternative{.kind = lower ? AlternativeKind::lower : AlternativeKind::similar,
                       .coefficients = other.parameters,
                       .loss = other.loss};
  };
  if (!searchesNow && fitted.rival) return describe(fitFrom(*fitted.rival));
  try {
    const FormulaFit lowest = fitFrom({});
    std::optional<Alternative> found = describe(lowest);
    if (found || !lowest.rival) return found;
    return describe(fitFrom(*lowest.rival));
  } catch (const Error& error) {
    // The start may lie where no random one gives the formula a value at every row.
    if (std::string_view(error.code) == "cancelled") throw;
    return std::nullopt;
  }
}

}  // namespace lsq
