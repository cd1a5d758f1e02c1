#include "linear/structure.hpp"

namespace lsq {
namespace {

Kind kindOf(const Design& design) {
  if (design.inputs() > 1 || design.model().groups) return Kind::multiple;
  return design.model().degree == 1 ? Kind::line : Kind::polynomial;
}

}  // namespace

Obstacle findObstacle(const Problem& problem) {
  if (problem.design.model().penalized()) return Obstacle::penalized;
  if (!problem.redundant.empty()) return Obstacle::notUnique;
  return problem.rows > problem.rank() ? Obstacle::none : Obstacle::noDegreesOfFreedom;
}

Structure structureOf(const Problem& problem) {
  const Design& design = problem.design;
  const Model& model = design.model();
  const Kind kind = kindOf(design);
  const bool isPlainQuadratic = model.quadratic() && !design.hasFixed();
  Structure structure{.kind = kind,
                      .powers = design.powers().cast<double>(),
                      .degrees = std::vector<int>(design.size()),
                      .roles = std::vector<Role>(design.size(), Role::intercept),
                      .supports = {.curve = kind != Kind::multiple,
                                   .landscape = design.freeTerms() > 1,
                                   .contours = model.quadratic(),
                                   .gridSearch = kind == Kind::line && model.fitIntercept &&
                                                 !model.standardize && isPlainQuadratic,
                                   .derivation = isPlainQuadratic,
                                   .standardErrors = findObstacle(problem) == Obstacle::none,
                                   .orthogonalBasis = !model.hasL1()}};
  for (Index term = 0; term < design.size(); ++term) {
    for (const int power : std::span(&design.powers()(0, term), design.inputs())) {
      if (power == 0) continue;
      const Role alone = power == 1 ? Role::slope : Role::power;
      structure.roles[term] = structure.degrees[term] == 0 ? alone : Role::product;
      structure.degrees[term] += power;
    }
    if (design.isFixed(term)) structure.roles[term] = Role::fixed;
  }
  return structure;
}

}  // namespace lsq
