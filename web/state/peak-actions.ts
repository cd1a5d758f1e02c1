// Edits of the peaks. Adding or removing one pins the others where they were last fitted.
import { limits } from "../../wasm/library/limits.js";
import type { Peaks } from "../domain/scene/peak-setting.js";
import { snap } from "../format/numbers.js";
import { changeModel } from "./actions.js";
import type { Parts } from "./state.js";

type PeakState = Parts<"doc" | "view" | "results">;

export function changePeaks(state: Parts<"doc" | "view">, change: Partial<Peaks>): void {
  const { peaks } = state.doc.settings;
  if (peaks) changeModel(state, { peaks: { ...peaks, ...change } });
}

/** The centres of the peaks on show, in their order, to a hundredth of their widths. */
function fittedCentres({ results }: PeakState): number[] {
  const { formula, fit } = results.overview ?? {};
  const value = (name: string) => fit?.coefficients[fit.terms.indexOf(name)] ?? 0;
  return (formula?.peaks?.peaks ?? []).map(({ numbers }) =>
    snap(value(numbers.centre), Math.abs(value(numbers.width)) / 100),
  );
}

function placeAt(state: PeakState, centres: number[]): void {
  const [low, high] = state.doc.sample.inputs[0].range;
  // Rounding could take a centre past the end of the data.
  const within = centres.map((centre) => Math.min(high, Math.max(low, centre)));
  changePeaks(state, { count: centres.length, centres: within.sort((a, b) => a - b) });
}

/** Adds a peak, or else returns why it cannot. */
export function addPeak(state: PeakState, centre: number): "outside" | "tooMany" | undefined {
  const { doc, results } = state;
  const [low, high] = doc.sample.inputs[0].range;
  const pinned = doc.settings.peaks?.centres ?? [];
  // A second click may come before the fit has followed the first.
  const isAhead = !results.isCurrent("overview") && pinned.length > 0;
  const centres = isAhead ? pinned : fittedCentres(state);
  if (!(centre >= low && centre <= high)) return "outside";
  if (centres.length >= limits.peaks) return "tooMany";
  placeAt(state, [...centres, centre]);
}

export function removePeak(state: PeakState, index: number): void {
  if (state.results.isCurrent("overview")) placeAt(state, fittedCentres(state).toSpliced(index, 1));
}
