// A typed formula that has the tree of a preset gets that preset's meanings and quantities.
import type { Engine } from "../../../../wasm/library/engine.js";
import type { Expression, ParsedFormula } from "../../../../wasm/library/formula.js";
import { type ChosenShape, presetText } from "../../../domain/fit/chosen-shape.js";
import { lineFormula, presets } from "../../../domain/fit/shapes.js";
import { childrenOf } from "../../../domain/formula/expression.js";
import { writeExpression } from "../../../domain/formula/write-expression.js";

/** The a of the first x − a or x + (−a) in the formula. */
function originIn(node: Expression): number | undefined {
  if (node.op === "add" || node.op === "subtract") {
    if (node.left.op === "input" && node.right.op === "number")
      return node.op === "add" ? -node.right.value : node.right.value;
  }
  return childrenOf(node)
    .map(originIn)
    .find((origin) => origin !== undefined);
}

/**
 * Gives equal text for two formulas of one input whose trees are equal, whatever the input is
 * called.
 */
const canonicalText = (expression: Expression) =>
  writeExpression(expression, { name: ({ op, name }) => (op === "input" ? "x" : name) });

/** Finds the preset that matches a formula of a single input. */
export function recognisePreset(
  lsq: Engine,
  { expression, parameters }: ParsedFormula,
): Pick<ChosenShape, "preset" | "origin"> {
  for (const preset of [lineFormula, ...Object.values(presets)]) {
    // A formula that is typed has no parameter that comes from the series' names.
    if (preset.seriesValue) continue;
    // Comparing the parameters' names first avoids parsing most presets.
    if (!parameters.every((name) => Object.hasOwn(preset.parameters, name))) continue;
    const origin = (preset.centred && originIn(expression)) || 0;
    const matches = (text?: string) =>
      text && canonicalText(lsq.parseFormula(text).expression) === canonicalText(expression);
    if (matches(presetText(preset, origin)) || matches(preset.rising)) return { preset, origin };
  }
  return { preset: null, origin: 0 };
}
