import type { JobResult } from "../../../engine/jobs/index.js";
import { type Block, decimal, equals, tex } from "./latex.js";
import type { WorkingWords } from "./words.js";

/** Where the penalty's numbers come from, and how it and the RSS make up the loss on the plot. */
export function penaltyWorking(
  words: WorkingWords,
  { model, derivation, weighted, fit: { loss, scaling } }: JobResult<"working">,
): Block {
  const n = weighted ? "U" : "n";
  const size = model.standardize ? "s_j w_j" : "w_j";
  const [squares, sizes] = [tex`\sum_j (${size})^2`, tex`\sum_j |${size}|`];
  const rules = {
    none: "0",
    ridge: tex`\alpha ${squares}`,
    lasso: tex`2\, {${n}}\, \alpha ${sizes}`,
    elasticNet: tex`{${n}}\, \alpha (1 - \rho) ${squares} + 2\, {${n}}\, \alpha \rho ${sizes}`,
  };
  const numbers = [
    tex`\alpha = ${decimal(model.alpha, 15)}`,
    ...(model.penalty === "elasticNet" ? [tex`\rho = ${decimal(model.l1Ratio, 15)}`] : []),
    ...(model.penalty === "ridge"
      ? []
      : [`${weighted ? tex`U = \sum u` : n} ${equals(derivation.weight, 6)}`]),
  ];
  const spreads = derivation.solution.flatMap((_, j) =>
    scaling && (j > 0 || !model.fitIntercept)
      ? [tex`s_{${j}} \approx ${decimal(scaling.scales[j], 6)}`]
      : [],
  );
  if (scaling && derivation.terms.length > derivation.solution.length) spreads.push(tex`\ldots`);
  return {
    parts: ["penalty"],
    heading: words.penalty,
    text: words.penaltyText + (model.standardize ? words.standardizedText : ""),
    formulas: [
      tex`L = \mathrm{RSS} + ${rules[model.penalty]}${loss === null ? "" : tex` \approx ${decimal(loss, 6)}`}`,
      ...[numbers, spreads].flatMap((list) => list.join(tex`, \quad `) || []),
    ],
  };
}
