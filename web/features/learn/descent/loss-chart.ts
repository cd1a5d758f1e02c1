import { html, nothing } from "lit/html.js";
import type { Run } from "../../../../wasm/library/descent.js";
import { along, type Span } from "../../../domain/box.js";
import { frameAt, frameIndex, lastFrame } from "../../../domain/fit/frames.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { count, short } from "../../../format/numbers.js";
import type { Strings } from "../../../locales/en.js";
import { penOf, pixelOf, plot } from "../../../plot/directive.js";
import { follow } from "../../../plot/drag.js";
import { runColors, runDashes } from "../../../plot/palette.js";
import type { Pen, Pixel } from "../../../plot/pen.js";
import type { Figure } from "../../../plot/plot.js";
import type { Parts } from "../../../state/state.js";
import { cardHead } from "../../../ui/card-head.js";
import { simulationViews } from "../simulation/load.js";
import { descentWords } from "./words.js";

/**
 * A gap of exactly 0 has no place on a log scale, so the axis ends 14 powers below the start.
 * Its ends are whole powers of ten, which hold still while a point is dragged.
 */
function gapSpan(runs: Run[]): Span {
  const [low, high] = rangeOf(runs.flatMap(({ frames }) => frames.map(({ gap }) => gap)));
  if (!(high > 1e-280)) return [1e-8, 10];
  const floor = Math.max(low, (runs[0].frames[0].gap || high) * 1e-14, 1e-290);
  const lowest = Math.floor(Math.log10(Math.min(floor / 1.2, high / 10)));
  return [10 ** lowest, 10 ** Math.min(308, Math.ceil(Math.log10(high * 1.2)))];
}

/** From 0 to the start. A run that climbs gets some room to be seen climbing. */
function lossSpan(runs: Run[]): Span {
  const [, high] = rangeOf(runs.flatMap(({ frames }) => frames.map(({ loss }) => loss)));
  const top = Math.min(high, 4 * (runs[0]?.frames[0].loss || high), 1e300);
  return [0, top > 1e-280 ? top * 1.05 : 1];
}

/** The curve ends where it leaves the top for good, and as steeply as it does. */
export function lossPixels(pen: Pen, { frames }: Run, height: "loss" | "gap"): Pixel[] {
  const [low, high] = pen.box.y;
  const leaves = frames.findLastIndex((frame) => frame[height] <= high) + 1;
  const pixels = frames
    .slice(0, leaves + 1)
    .map((frame) => pen.at(frame.epoch, Math.max(low, frame[height])));
  const [from, to] = [pixels[leaves - 1], pixels[leaves]];
  if (from && to) {
    const share = (pen.area.top - from[1]) / (to[1] - from[1]) || 0;
    pixels[leaves] = [along([from[0], to[0]], share), pen.area.top];
  }
  return pixels.map((pixel) => pen.inside(pixel));
}

function drawRun(
  { view, playback, t }: Parts<"view" | "playback" | "t">,
  pen: Pen,
  run: Run,
  k: number,
  racing: boolean,
): void {
  const pixels = lossPixels(pen, run, view.display.lossChart);
  const now = Math.min(frameIndex(run, playback.epoch), pixels.length - 1);
  const ink = { stroke: runColors[k], dash: runDashes[k], width: 2 };
  if (view.showsFuture) pen.path(pixels, { ...ink, alpha: 0.3 });
  pen.path(pixels.slice(0, now + 1), ink);
  pen.dots([pixels[now]], 4.5, { fill: runColors[k], stroke: "card" });
  if (now < frameIndex(run, playback.epoch)) pen.label("↑", pixels[now], runColors[k], 8);
  if (racing && (view.showsFuture || now > 0))
    pen.label(
      descentWords(t).methodsShort[run.method],
      pixels[Math.floor((pixels.length - 1) * (0.75 - 0.12 * k))],
      runColors[k],
      6,
    );
}

function figureOf(state: Parts<"view" | "results" | "playback" | "t">, runs: Run[]): Figure {
  const { view, results, playback, t } = state;
  const log = view.display.lossChart === "gap";
  const lowest = results.overview?.lowestLoss ?? undefined;
  const longest = playback.run && runs.length > 0 ? lastFrame(playback.run).epoch : 100;
  return {
    x: {
      title: descentWords(t).loss.epoch,
      span: [0, Math.max(longest, 1)],
      whole: true,
      spacing: 60,
    },
    y: {
      title: log ? descentWords(t).loss.gap : descentWords(t).loss.axis,
      span: log ? gapSpan(runs) : lossSpan(runs),
      log,
      spacing: 26,
    },
    over(pen) {
      if (log || lowest === undefined || runs.length === 0) return;
      const ends = pen.box.x.map((epoch) => pen.at(epoch, lowest));
      pen.path(ends, { stroke: "exact", dash: [7, 5], width: 2 });
      if (runs.length === 1) pen.label(descentWords(t).loss.lowest, ends[1], "exact", 4, "above");
    },
    outside(pen) {
      for (const [k, run] of runs.entries()) drawRun(state, pen, run, k, runs.length > 1);
    },
  };
}

/** The epoch at which each run arrives, the quickest first. */
function standings(t: Strings, runs: Run[]) {
  const arrives = (run: Run) => run.stop === "converged" || run.diagnosis === "converged";
  const endOf = ({ stop, diagnosis }: Run) =>
    stop === "diverged" ? stop : diagnosis === "stuck" ? diagnosis : "epochs";
  const epochOf = (run: Run) => (arrives(run) ? lastFrame(run).epoch : Number.MAX_VALUE);
  const result = (run: Run) =>
    arrives(run) ? count(epochOf(run)) : descentWords(t).loss.unfinished[endOf(run)];
  const places = runs
    .toSorted((a, b) => epochOf(a) - epochOf(b))
    .map((run) => `${descentWords(t).methodsShort[run.method]} ${result(run)}`);
  return html`<p class="note standings">${descentWords(t).loss.standings}${places.join(" · ")}</p>`;
}

export function lossCard(state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">) {
  const { view, results, playback, t } = state;
  if (view.showsResamples) return simulationViews(state)?.tradeoffCard(state);
  const runs = view.answerHidden ? [] : (results.overview?.descent?.runs ?? []);
  const scrub = (event: PointerEvent) => {
    const pen = penOf(event);
    const { run } = playback;
    if (!pen || !run) return;
    const seek = (pixel: Pixel) => playback.pauseAt(frameAt(run, pen.valueAt(pixel)[0]).epoch);
    const pressed = pixelOf(event);
    follow(event, { move: seek, tap: () => seek(pressed) });
  };
  const [run] = runs;
  const onLog = view.display.lossChart === "gap";
  const height = onLog ? "gap" : "loss";
  const toggle = html`<button type="button" class="chip" aria-pressed=${onLog} @click=${() => view.look({ lossChart: onLog ? "loss" : "gap" })}>${descentWords(t).loss.logGap}</button>`;
  const text = run
    ? descentWords(t).loss[onLog ? "describe" : "describePlain"](
        short(run.frames[0][height], 3),
        short(lastFrame(run)[height], 3),
        count(lastFrame(run).epoch),
      )
    : descentWords(t).loss.title;
  return html`<section class="card loss" part="card loss">
    ${cardHead(state, "loss", onLog ? descentWords(t).loss.title : descentWords(t).loss.titlePlain)}
    ${view.answerHidden ? html`<p class="note empty">${t.tabs.afterGuess}</p>` : nothing}
    <div class="canvas" ?hidden=${view.answerHidden}><canvas part="loss-plot" role="img" aria-label=${text} @pointerdown=${scrub} ${plot(figureOf(state, runs))}></canvas>${toggle}</div>
    ${runs.length > 1 && view.showsFuture ? standings(t, runs) : nothing}
  </section>`;
}
