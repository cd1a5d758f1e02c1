// Changes that touch more than one setting, so that the result still makes sense.
import { corners } from "../domain/box.js";
import type { Parameter } from "../domain/fit/model-spec.js";
import { constraintsFor } from "../domain/fit/model-spec.js";
import { classicDescent } from "../domain/scene/examples.js";
import { type Display, defaults, type WorkSettings, workPart } from "../domain/scene/settings.js";
import { type Dataset, rolesOf } from "../domain/table/dataset.js";
import type { Parts } from "./state.js";

/** An edit on the plot, which must not move its axes. */
export function editOnPlot({ doc, view }: Parts<"doc" | "view">, dataset: Dataset): void {
  view.setDisplay({ window: corners(view.box) });
  doc.edit(dataset);
}

/** The diabetes example's bmi against progression, with the classic tutorials' descent. */
export function chooseClassic({ doc, view }: Parts<"doc" | "view">): void {
  const dataset = { ...doc.dataset, roles: rolesOf([2], 10), excluded: [] };
  doc.edit(dataset, { ...workPart(defaults), ...classicDescent });
  view.setDisplay({ overlay: "points", showDescent: true, bands: false, tab: "descent" });
}

export function changeModel(
  { doc, view }: Parts<"doc" | "view">,
  given: Partial<WorkSettings>,
): void {
  const before = doc.settings;
  // Only a polynomial has a degree, so choosing one clears the formula.
  const patch = { ...("degree" in given && { formula: "" }), ...given };
  const after = { ...before, ...patch };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  const beyondLine = ({ degree }: WorkSettings) => degree > (doc.sample.x ? 1 : 0);
  // A penalty on terms in different units would mostly measure the units.
  const mixesUnits = (settings: WorkSettings) =>
    settings.penalty !== "none" && beyondLine(settings);
  const keepsStart =
    !before.startInBasis &&
    after.fitIntercept === before.fitIntercept &&
    after.formula === before.formula;
  doc.set({
    ...(mixesUnits(after) && !mixesUnits(before) && { standardize: true }),
    ...(after.penalty === "none" && before.penalty !== "none" && { standardize: false }),
    ...((after.penalty !== before.penalty || after.standardize !== before.standardize) && {
      alpha: null,
    }),
    ...(!after.fitIntercept && after.degree === 0 && { degree: 1 }),
    // Under another loss the rate decays by another rule.
    ...(after.loss !== before.loss && { decay: null }),
    learningRate: null,
    basis: "auto",
    start: keepsStart ? before.start : null,
    startInBasis: false,
    ...patch,
  });
  const endsGuess =
    (doc.model.kind === "formula" || beyondLine(after)) && view.display.overlay === "guess";
  view.setDisplay({ axes: null, ...(endsGuess && { overlay: "points" }) });
}

/** Also pins the basis, because a learning rate suits only the basis that it was chosen in. */
export function setRate(
  { doc, results }: Parts<"doc" | "results">,
  learningRate: number | null,
): void {
  const basis = (learningRate !== null && results.run?.basis) || doc.settings.basis;
  doc.set({ learningRate, basis });
}

export function setBasis(
  { doc, results }: Parts<"doc" | "results">,
  basis: WorkSettings["basis"],
): void {
  const { start, startInBasis } = doc.settings;
  const inDataUnits = startInBasis ? (results.run?.frames[0].coefficients ?? null) : start;
  doc.set({ basis, learningRate: null, start: inDataUnits, startInBasis: false });
}

/** Entering Learn replays the descent, which was hidden until then. */
export function setMode(
  { view, playback, host }: Parts<"view" | "playback" | "host">,
  mode: Display["mode"],
): void {
  if (mode === view.display.mode) return;
  host.retry();
  view.setDisplay({ mode });
  if (mode === "learn" && host.animates && !playback.pausedByReader) playback.restart();
}

export function setOverlay({ view }: Parts<"view">, overlay: Display["overlay"]): void {
  view.setDisplay(overlay === "guess" ? { overlay, revealed: false } : { overlay });
}

/** Changes these parameters' constraints, and keeps those that `changes` does not mention. */
export function constrain(state: Parts<"doc" | "view">, ...changes: Parameter[]): void {
  const parameters = new Map(state.doc.model.parameters.map((each) => [each.name, each]));
  for (const change of changes)
    parameters.set(change.name, { ...parameters.get(change.name), ...change });
  changeModel(state, constraintsFor([...parameters.values()]));
}
