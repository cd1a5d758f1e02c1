// Changes that touch more than one setting, so that the result still makes sense.
import { corners } from "../domain/box.js";
import type { Parameter } from "../domain/fit/model-spec.js";
import { constraintsFor } from "../domain/fit/model-spec.js";
import { classicDescent } from "../domain/scene/examples.js";
import { type Display, defaults, type WorkSettings, workPart } from "../domain/scene/settings.js";
import { type Dataset, type Roles, rolesOf } from "../domain/table/dataset.js";
import type { Parts } from "./state.js";

/**
 * Resets the learning rate, start and guess, which suit one problem and mean nothing in another.
 */
export const forOtherData = {
  learningRate: null,
  decay: null,
  basis: "auto",
  start: null,
  startInBasis: false,
  guess: null,
  epochs: null,
} satisfies Partial<WorkSettings>;

/** Resets the titles, predictions and comparison curves, which belong to one pair of columns. */
const forOtherAxes = {
  figureTitle: null,
  xTitle: "",
  yTitle: "",
  readX: null,
  readY: null,
  truth: "",
  kept: [],
} satisfies Partial<WorkSettings>;

/** An edit on the plot, which must not move its axes. */
export function editOnPlot({ doc, view }: Parts<"doc" | "view">, dataset: Dataset): void {
  view.setDisplay({ window: corners(view.box) });
  doc.edit(dataset);
}

/** The diabetes example's bmi against progression, with the classic tutorials' descent. */
export function chooseClassic({ doc, view }: Parts<"doc" | "view">): void {
  const dataset = { ...doc.dataset, roles: rolesOf([2], 10), excluded: [] };
  doc.edit(dataset, { ...workPart(defaults), ...classicDescent });
  view.setDisplay({ overlay: "points", showDescent: true, bands: false });
}

/** Changes the columns' roles. `edited` is the new table, if the table has changed too. */
export function setRoles(
  { doc, view }: Parts<"doc" | "view">,
  patch: Partial<Roles>,
  edited = doc.dataset,
): void {
  const { dataset, settings } = doc;
  const roles = { ...edited.roles, ...patch };
  const degree = roles.inputs.length > dataset.roles.inputs.length ? 1 : settings.degree;
  const alpha = settings.penalty === "none" ? settings.alpha : null;
  const axesOf = ({ columns }: Dataset, { inputs, y }: Roles) =>
    JSON.stringify([y, ...inputs].map((index) => columns[index].name));
  const sameAxes = axesOf(edited, roles) === axesOf(dataset, dataset.roles);

  // The notice about the import stays, since it may matter more for the columns now in use.
  const hasNewBars = roles.deviations && roles.y !== dataset.roles.y;
  if (!view.notice || !("imported" in view.notice))
    view.show({ notice: hasNewBars ? { imported: true } : null });
  doc.edit(
    { ...edited, roles },
    { ...forOtherData, ...(!sameAxes && forOtherAxes), degree, alpha },
  );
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
