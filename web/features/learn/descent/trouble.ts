// Explains why a run has not converged, and offers remedies. It loads only when there is such a
// run.

import type { Run } from "../../../../wasm/library/descent/run.js";
import { lastFrame } from "../../../domain/fit/frames.js";
import { takesDelta } from "../../../domain/fit/losses.js";
import { takesRate } from "../../../domain/fit/methods.js";
import type { Remedy } from "../../../engine/jobs/remedies.js";
import { apart, count, roughly, short } from "../../../format/numbers.js";
import type { Parts } from "../../../state/state.js";
import { button } from "../../../ui/fields.js";
import { descentWords } from "./words.js";

function hovering({ results, t }: Parts<"results" | "t">, run: Run): string {
  const words = descentWords(t).trouble;
  const exact = results.overview?.fit.coefficients ?? [];
  const ends = lastFrame(run).coefficients.map((value, j) => apart(value, exact[j], 4));
  const onePoint = run.batchSize === 1;
  const forEver = run.decay === 0 && run.lowestLoss > 0;
  return (
    (forEver ? words.neverSettles(onePoint) : words.notFalling(onePoint)) +
    (run.structure.kind === "line" && ends.length === 2 ? words.stopsAt(ends[1], ends[0]) : "") +
    words.fullStop
  );
}

export function trouble(state: Parts<"results" | "t">, run: Run): string {
  const words = descentWords(state.t).trouble;
  const { diagnosis, learningRate, rateLimit, decay } = run;
  const last = lastFrame(run);
  const gap = short(last.gap, 2);
  const [rate, limit] = apart(learningRate, rateLimit ?? 0, 3);
  const share = rateLimit ? learningRate / rateLimit : 0;
  const { loss } = run.curve.model;
  if (diagnosis === "stuck") return words.stuck(gap);
  if (diagnosis === "hovering" && run.fullBatch) return words.crossesBottom(gap);
  if (diagnosis === "hovering") return hovering(state, run);
  if (diagnosis === "crawling") return words.narrowValley(roughly(run.condition));
  if (diagnosis === "onItsWay") {
    if (!run.fullBatch) return words.noisy(gap, decay > 0);
    const decayed = decay * last.epoch > 5 && takesRate(run.method) && !takesDelta(loss);
    if (loss !== "squared" && !decayed) return words.closingIn(count(last.epoch), gap);
    return decayed ? words.decayed(gap) : words.outOfEpochs(count(last.epoch), gap);
  }
  if (share > 1) return words.aboveLimit(rate, limit);
  if (diagnosis === "diverging" && takesRate(run.method)) return words.tooLarge(rate);
  return share > 0.8 ? words.nearLimit(limit) : words.overshoots;
}

export function remedyButtons(
  { doc, playback, t }: Parts<"doc" | "playback" | "t">,
  remedies: Remedy[],
) {
  const words = descentWords(t).remedies;
  return remedies.map(({ kind, patch }) =>
    button(words[kind === "standardize" && doc.model.kind === "formula" ? "rescale" : kind], () => {
      playback.release();
      doc.set(patch);
    }),
  );
}
