// The loss as a bar that shrinks toward the lowest.

import { html, nothing } from "lit/html.js";
import { frameAt } from "../../../domain/fit/frames.js";
import type { Parts } from "../../../state/state.js";
import { term } from "../../../ui/glossary-term.js";
import { descentWords } from "../descent/words.js";

type Shown = Parts<"view" | "results" | "playback">;

/** The moving line's loss and the lowest, as shares of the bar's whole length. */
export function lossShares({ view, results, playback }: Shown): number[] | undefined {
  const { overview, run } = results;
  if (!overview || overview.lowestLoss === null) return undefined;
  const lowest = overview.lowestLoss;
  const { rSquared } = overview.fit;
  const now = view.guessing
    ? overview.descent?.guess?.loss
    : run && view.display.showDescent && view.display.showFit
      ? frameAt(run, playback.epoch).loss
      : undefined;
  if (now === undefined) return undefined;
  // A guess starts level, and a level line's loss is the lowest over 1 − R².
  const first = view.guessing ? (1.5 * lowest) / (1 - (rSquared ?? 0)) : run?.frames[0].loss;
  const whole = Math.max(Number.isFinite(first) ? Number(first) : 0, now);
  const share = (loss: number) => (loss === whole ? Math.sign(loss) : loss / whole || 0);
  return [share(now), view.answerHidden ? 0 : share(lowest)];
}

export function lossBar(state: Shown & Parts<"doc" | "t">) {
  const { doc, view, t } = state;
  // An empty bar keeps its space, or adding the first point would move the axes under the pointer.
  const shares = doc.sample.rows.length === 0 ? [0, 0] : lossShares(state);
  if (!shares) return nothing;
  const kinds = [view.guessing ? "guess" : "descent", "exact"];
  // The readouts give the same two numbers to a screen reader.
  return html`<div class="loss-bar note" part="loss-bar">${term(t, "loss", descentWords(t).loss.name)}
    <div>${shares.map((share, k) => html`<i class=${kinds[k]} .style=${`scale:${share && Math.max(share, 0.01)} 1`}></i>`)}</div>
  </div>`;
}
