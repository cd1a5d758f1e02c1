// When the descent has become the best fit, and the two are shown as one.
import type { Run } from "../../../../wasm/library/descent/run.js";
import { blend, frameAt, lastFrame, traceAt } from "../../../domain/fit/frames.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import type { Parts } from "../../../state/state.js";

type Shown = Parts<"view" | "results" | "playback">;

/** Where many fits are equally good, the descent may end on one that is not the one on show. */
export function endsOnTheFit({ results }: Parts<"results">, run: Run): boolean {
  const { curves = [], mesh, descent } = results.overview ?? {};
  const traces = descent?.surface ? [descent.surface] : (descent?.curves[0] ?? []);
  const [low, high] = results.sample.y.range;
  const best = mesh?.heights ?? curves.flatMap(({ ys }) => ys);
  const scaleAt = (i: number) =>
    Math.max(high - low || Math.abs(high) || 1, Math.abs(best[i] - low));
  const isApart = (height: number, i: number) => Math.abs(height - best[i]) > 0.01 * scaleAt(i);
  return !traces.flatMap((trace) => traceAt(trace, lastFrame(run).epoch)).some(isApart);
}

function restsOnTheFit(state: Shown, overview: Overview, run: Run): boolean {
  const { playback } = state;
  const { epoch, loss } = lastFrame(run);
  const lowest = overview.lowestLoss ?? Number.NaN;
  // A run can converge above the lowest loss, under a loose tolerance or in another minimum.
  const isAsLow = loss - lowest <= 1e-6 * lowest + 1e-12 * run.frames[0].loss;
  // A run that zigzags is called so whether or not it arrives.
  const mayRest = ["converged", "zigzagging"].includes(run.diagnosis);
  return mayRest && playback.epoch >= epoch && isAsLow && endsOnTheFit(state, run);
}

/** Whether the reader's own run has come to rest on the best fit, so that there is one equation. */
export function isAtTheFit(state: Shown): boolean {
  const { overview, run } = state.results;
  if (state.view.guessing || !overview || !run) return false;
  return restsOnTheFit(state, overview, run);
}

/** Whether that run is at the fit and races no other, so that there is one line to draw. */
export const hasArrived = (state: Shown) =>
  state.results.overview?.descent?.runs.length === 1 && isAtTheFit(state);

/** A formula can give the same curve with other parameters, such as a phase a whole turn away. */
export function endsOnEquivalentParameters(run: Run): boolean {
  const { centre, radii } = run.extent;
  const isElsewhere = (value: number, j: number) =>
    Math.abs(value - centre[j]) > 0.1 * (radii[j] ?? Number.POSITIVE_INFINITY);
  return run.structure.kind === "formula" && lastFrame(run).coefficients.some(isElsewhere);
}

/**
 * The descent's numbers at the epoch on show. On arrival they are the best fit's, since what the
 * tolerance leaves over would read as a loss of 1e-13 or a term of 8e-7 where there is none.
 */
export function descentNow(state: Shown, overview: Overview, run: Run) {
  const { fit, center, descent, lowestLoss } = overview;
  const { epoch, loss, coefficients, position } = frameAt(run, state.playback.epoch);
  const arrived = restsOnTheFit(state, overview, run);
  const isTheFit =
    arrived && fit.unique && fit.outcome === "found" && !endsOnEquivalentParameters(run);
  const equation = center === 0 || !descent ? coefficients : blend(descent.equation, position);
  return {
    epoch,
    loss: arrived ? lowestLoss : loss,
    coefficients: isTheFit ? fit.coefficients : coefficients,
    /** The coefficients in powers of (x − `Overview.center`). */
    equation: isTheFit ? overview.equation : equation,
  };
}
