// Changes that touch more than one setting, so that the result still makes sense.
import { corners } from "../domain/box.js";
import type { Parameter } from "../domain/fit/model-spec.js";
import { constraintsFor } from "../domain/fit/model-spec.js";
import { isPreset, presets } from "../domain/fit/shapes.js";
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

/** How the rate and the basis came to be what they are. */
class RateOrigin {
  /** The rate that the reader last typed. */
  typed?: number | null;
  /** The basis that the page fixed by itself, which is no choice of the reader's. */
  pinned?: WorkSettings["basis"];
}

/**
 * A typed rate is a number from a course or a book, so it outlasts a change of model or method.
 * One from the slider suits only the run that it was tuned on. The slider always pins the basis.
 */
function hasTypedRate({ doc, view }: Parts<"doc" | "view">): boolean {
  const { learningRate, basis } = doc.settings;
  if (learningRate === null) return false;
  const isFromReader = basis === "auto" && doc.work.piece.origin !== "author";
  return isFromReader || view.stateOf(RateOrigin).typed === learningRate;
}

export function changeModel(
  { doc, view }: Parts<"doc" | "view">,
  given: Partial<WorkSettings>,
): void {
  const before = doc.settings;
  // A formula has no degree, knots or bumps, so choosing one of those replaces the others.
  const choosesBasis = Boolean(given.knots || given.bumps);
  const shaped = {
    ...(("degree" in given || choosesBasis) && { formula: "" }),
    ...(("formula" in given || choosesBasis) && { knots: 0, bumps: 0 }),
    ...given,
  };
  const patch = { ...("formula" in shaped && { peaks: null }), ...shaped };
  const after = { ...before, ...patch };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  const beyondLine = ({ degree }: WorkSettings) => degree > (doc.sample.x ? 1 : 0);
  const hasBasis = ({ knots, bumps }: WorkSettings) => knots + bumps > 0;
  // A penalty on terms in different units would mostly measure the units.
  const mixesUnits = (settings: WorkSettings) =>
    settings.penalty !== "none" && beyondLine(settings) && !hasBasis(settings);
  const changesTerms = after.knots !== before.knots || after.bumps !== before.bumps;
  const keepsStart =
    !before.startInBasis &&
    !changesTerms &&
    after.fitIntercept === before.fitIntercept &&
    after.formula === before.formula &&
    !before.peaks &&
    !after.peaks;
  // What a preset shares by default is part of its meaning, and of no other shape's.
  const hasOwnSharing = ({ formula }: WorkSettings) => isPreset(formula) && presets[formula].shared;
  const resetsSharing = after.formula !== before.formula && [before, after].some(hasOwnSharing);
  doc.set({
    ...(resetsSharing && { shared: null }),
    ...(mixesUnits(after) && !mixesUnits(before) && { standardize: true }),
    ...(after.penalty === "none" && before.penalty !== "none" && { standardize: false }),
    ...((after.penalty !== before.penalty || after.standardize !== before.standardize) && {
      alpha: null,
    }),
    // Basis functions share one scale, which is not that of the powers of x.
    ...(hasBasis(after) && !hasBasis(before) && { standardize: false }),
    ...(hasBasis(after) !== hasBasis(before) && after.penalty !== "none" && { alpha: null }),
    ...(!after.fitIntercept && after.degree === 0 && { degree: 1 }),
    // Under another loss the rate decays by another rule.
    ...(after.loss !== before.loss && { decay: null }),
    ...(!hasTypedRate({ doc, view }) && { learningRate: null, basis: "auto" }),
    start: keepsStart ? before.start : null,
    startInBasis: false,
    ...patch,
  });
  const endsGuess =
    (doc.model.kind !== "polynomial" || beyondLine(after)) && view.display.overlay === "guess";
  view.setDisplay({ axes: null, ...(endsGuess && { overlay: "points" }) });
}

type Descending = Parts<"doc" | "view" | "results">;

/** The basis of the run on show, for a rate or a start that has meaning only in that basis. */
export function pinBasis({ doc, view, results }: Descending): Pick<WorkSettings, "basis"> {
  const basis = results.run?.basis ?? doc.settings.basis;
  if (doc.settings.basis === "auto") view.stateOf(RateOrigin).pinned = basis;
  return { basis };
}

/** The settings for another basis, with the start where it was. */
function inBasis({ doc, view, results }: Descending, basis: WorkSettings["basis"]) {
  const { start, startInBasis } = doc.settings;
  view.stateOf(RateOrigin).pinned = undefined;
  const inDataUnits = startInBasis ? (results.run?.frames[0].coefficients ?? null) : start;
  return { basis, start: inDataUnits, startInBasis: false };
}

/** The slider's range is that of the run on show, so its rate is in that run's basis. */
export function slideRate(state: Descending, learningRate: number): void {
  state.view.stateOf(RateOrigin).typed = undefined;
  state.doc.set({ learningRate, ...pinBasis(state) });
}

/** A typed rate is for the raw terms, unless the reader has chosen others. Null is automatic. */
export function typeRate(state: Descending, learningRate: number | null): void {
  const { doc, view } = state;
  const origin = view.stateOf(RateOrigin);
  origin.typed = learningRate;
  doc.set({ learningRate, ...(origin.pinned === doc.settings.basis && inBasis(state, "auto")) });
}

export function setBasis(state: Descending, basis: WorkSettings["basis"]): void {
  const learningRate = hasTypedRate(state) ? state.doc.settings.learningRate : null;
  state.view.stateOf(RateOrigin).typed = learningRate;
  state.doc.set({ ...inBasis(state, basis), learningRate });
}

export function setMethod(state: Parts<"doc" | "view">, method: WorkSettings["method"]): void {
  state.doc.set({ method, ...(!hasTypedRate(state) && { learningRate: null }) });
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
