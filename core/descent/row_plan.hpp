#pragma once

#include "descent/plan.hpp"

/// Planning a descent on a formula or a robust loss, where no Hessian holds everywhere.
namespace lsq {

/// Finds the optimum, and sets the plan's space, objective and points around it. Returns starts
/// that suit a formula, the boldest first, or none for a polynomial.
std::vector<Vector> prepareRowObjective(DescentPlan& plan, const Data& data, const Model& model,
                                        const DescentOptions& options, const Progress& progress);

/// Takes the first of `starts` from which a trial of plain descent gets most of the way.
/// Returns the share of the usual rate at which that trial was steady.
double chooseStart(DescentPlan& plan, const std::vector<Vector>& starts, const Progress& progress);

/// Chooses a rate whose first steps cover a fair share of the distance to the optimum, and a decay
/// under which all the steps add up to several times that distance.
void chooseRobustRate(DescentPlan& plan, const UpdateRule& rule, double rateFactor,
                      std::optional<double> decay);

}  // namespace lsq
