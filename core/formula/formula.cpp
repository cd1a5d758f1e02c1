#include "formula/formula.hpp"

#include <algorithm>
#include <span>

#include "common/error.hpp"
#include "formula/parser.hpp"

namespace lsq {

bool Formula::hasCorners() const {
  return std::ranges::any_of(std::span(nodes).first(root + 1), [](const Node& node) {
    return node.jumps() || node.op == Op::abs || node.op == Op::min || node.op == Op::max;
  });
}

ParameterSet Formula::atJumps() const {
  ParameterSet found;
  for (int k = 0; k <= root; ++k) {
    if (nodes[k].jumps()) found |= nodes[k].parameters;
  }
  return found;
}

std::vector<int> Formula::linearAmong(const std::vector<int>& free) const {
  const ParameterSet neverLinear = atJumps();
  std::vector<int> best;
  for (std::size_t first = 0; first < free.size(); ++first) {
    std::vector<int> set;
    ParameterSet members;
    ParameterSet used = neverLinear;
    for (std::size_t k = first; k < free.size(); ++k) {
      const ParameterSet joined = ParameterSet(members).set(free[k]);
      const ParameterSet uses = used | nodes[derivative(free[k])].parameters;
      if ((joined & uses).any()) continue;
      set.push_back(free[k]);
      members = joined;
      used = uses;
    }
    if (set.size() > best.size()) best = set;
  }
  return best;
}

const Formula& readFormula(const std::string& text, const std::vector<std::string>& inputs) {
  // The inputs and then the text. It is empty while `formula` is being replaced.
  thread_local std::vector<std::string> source;
  thread_local Formula formula;
  std::vector<std::string> asked = inputs;
  asked.push_back(text);
  if (asked == source) return formula;
  source.clear();
  formula = Parser(text, inputs, true).parse();
  formula.isCurve = true;
  for (int j = 0; j < std::ssize(formula.parameters); ++j)
    formula.slopes.push_back(formula.differentiate(formula.root, Op::parameter, j));
  source.swap(asked);
  return formula;
}

Formula parseFormula(const std::string& text, const std::vector<std::string>& inputs) {
  const Formula& formula = readFormula(text, inputs);
  // In a*t + b for an input called x, t would pass for a third parameter.
  if (!formula.nodes[formula.root].usesInput() && formula.parameters.size() != 1)
    throw Error("formulaInput", "formula");
  return formula;
}

Formula parseQuantity(const std::string& text, const std::vector<std::string>& names) {
  return Parser(text, names, false).parse();
}

}  // namespace lsq
