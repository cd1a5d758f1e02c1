// The formula that the reader types for the model. Its tokens come from the core, in the worker.

import { type Failure, toFailure } from "../domain/failure.js";
import { constraintsFor } from "../domain/fit/model-spec.js";
import { findColumns } from "../domain/formula/column-formula.js";
import { symbolsOf } from "../domain/formula/column-symbols.js";
import { withConcentrations, withDegrees } from "../domain/formula/implied-notation.js";
import { inputChange, inputsOf } from "../domain/formula/input-names.js";
import { sidesOf, textOf } from "../domain/formula/lexemes.js";
import type { RunJob } from "./results.js";
import type { Parts } from "./state.js";

/**
 * The formula for the model or, with a `mistake`, the text that the mistake's position refers to.
 */
export type CheckedFormula = { text: string; mistake?: Failure };

/**
 * Adds what the table implies, such as degrees, and has the core check the formula.
 * Any left side, such as "y =", is dropped.
 */
export async function checkTypedFormula(
  { doc }: Parts<"doc">,
  runJob: RunJob,
  typed: string,
): Promise<CheckedFormula> {
  const { dataset, sample } = doc;
  let text = typed;
  try {
    const found = findColumns(await runJob("lexemes", { text }), dataset, dataset.columns.length);
    const completed = withDegrees(withConcentrations(found, dataset), dataset);
    text = textOf(completed);
    await runJob("checkFormula", { text, symbols: symbolsOf(sample.inputs) });
    return { text: textOf(sidesOf(completed).right).trim() };
  } catch (error) {
    return { text, mistake: toFailure(error) };
  }
}

/**
 * Rewrites the formula for the current inputs, in the same undo step as the edit that changed them.
 */
export async function followInputs({ doc }: Parts<"doc">, runJob: RunJob): Promise<void> {
  const { work } = doc;
  if (!work.formulaInputs) return;
  const change = inputChange(work.formulaInputs, inputsOf(work.dataset));
  const { text, parameters } = await runJob("followInputs", {
    text: work.settings.formula,
    ...change,
  });
  if (doc.work !== work) return;
  const names = new Map(parameters);
  const newName = (name: string) => names.get(name) ?? name;
  const constraints = constraintsFor(
    doc.model.parameters.map((each) => ({ ...each, name: newName(each.name) })),
  );
  const shared = work.settings.shared?.map(newName) ?? null;
  doc.edit(work.dataset, { formula: text, ...constraints, shared }, false);
}
