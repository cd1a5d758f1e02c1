import { html, nothing } from "lit/html.js";
import type { Run } from "../../../../wasm/library/descent/run.js";
import { along, type Span } from "../../../domain/box.js";
import { frameAt, frameIndex, lastFrame } from "../../../domain/fit/frames.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { count, short } from "../../../format/numbers.js";
import type { Strings } from "../../../locales/en.js";
import { paneOf, pixelOf, plot } from "../../../plot/directive.js";
import { follow } from "../../../plot/drag.js";
import type { Axis, Figure, Mark, Point } from "../../../plot/figure.js";
import { horizontalLine } from "../../../plot/figure.js";
import { runColors, runDashes } from "../../../plot/palette.js";
import { shareOf } from "../../../plot/pen.js";
import type { Pixel } from "../../../plot/surface.js";
import type { Parts } from "../../../state/state.js";
import { cardHead } from "../../../ui/card-head.js";
import { plotWords } from "../plot/words.js";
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

/** The axis runs from 0 to the starting loss, with extra room if a run's loss rises. */
function lossSpan(runs: Run[]): Span {
  const [, high] = rangeOf(runs.flatMap(({ frames }) => frames.map(({ loss }) => loss)));
  const top = Math.min(high, 4 * (runs[0]?.frames[0].loss || high), 1e300);
  return [0, top > 1e-280 ? top * 1.05 : 1];
}

/**
 * A run's loss or gap at each frame. The curve is cut where it last leaves the top of the chart.
 */
export function lossCurve({ frames }: Run, height: "loss" | "gap", { span, log }: Axis) {
  const [low, high] = span;
  const exit = frames.findLastIndex((frame) => frame[height] <= high) + 1;
  const xs = frames.slice(0, exit + 1).map(({ epoch }) => epoch);
  const ys = xs.map((_, i) => Math.max(low, frames[i][height]));
  if (exit > 0 && exit < xs.length) {
    const share = shareOf(high, [ys[exit - 1], ys[exit]], log) || 0;
    xs[exit] = along([xs[exit - 1], xs[exit]], share);
    ys[exit] = high;
  }
  return { xs, ys: ys.map((y) => Math.min(high, y)) };
}

/**
 * The marks of run `k`: the part that has been played, the rest faintly, and a dot at the current
 * epoch.
 */
function runMarks(
  { view, playback, t }: Parts<"view" | "playback" | "t">,
  runs: Run[],
  k: number,
  y: Axis,
): Mark[] {
  const run = runs[k];
  const color = runColors[k];
  const { xs, ys } = lossCurve(run, view.display.lossChart, y);
  const frame = frameIndex(run, playback.epoch);
  const now = Math.min(frame, xs.length - 1);
  const at = (i: number): Point => [xs[i], ys[i]];
  const ink = { stroke: color, dash: runDashes[k], width: 2 };
  const marks: Mark[] = [];
  if (view.showsFuture) marks.push({ kind: "curve", xs, ys, ink: { ...ink, alpha: 0.3 } });
  marks.push(
    { kind: "curve", xs: xs.slice(0, now + 1), ys: ys.slice(0, now + 1), ink },
    { kind: "dots", at: [at(now)], radius: 4.5, ink: { fill: color, stroke: "card" } },
  );
  if (now < frame) marks.push({ kind: "label", text: "↑", at: at(now), color, gap: 8 });
  if (runs.length > 1 && (view.showsFuture || now > 0)) {
    const text = plotWords(t).methodsShort[run.method];
    const place = at(Math.floor((xs.length - 1) * (0.75 - 0.12 * k)));
    marks.push({ kind: "label", text, at: place, color, gap: 6 });
  }
  // The marks may overhang the axes, where a run starts and ends, or they would be cut in half.
  return marks.map((mark) => ({ ...mark, overhang: 8 }));
}

function figureOf(state: Parts<"view" | "results" | "playback" | "t">, runs: Run[]): Figure {
  const { view, results, playback, t } = state;
  const log = view.display.lossChart === "gap";
  const lowest = results.overview?.lowestLoss ?? undefined;
  const longest = playback.run && runs.length > 0 ? lastFrame(playback.run).epoch : 100;
  const words = descentWords(t).loss;
  const x: Axis = { title: words.epoch, span: [0, Math.max(longest, 1)], whole: true, spacing: 60 };
  const span = log ? gapSpan(runs) : lossSpan(runs);
  const y: Axis = { title: log ? words.gap : words.axis, span, log, spacing: 26 };
  const marks: Mark[] = [];
  if (!log && lowest !== undefined && runs.length > 0) {
    marks.push(horizontalLine(x.span, lowest, { stroke: "exact", dash: [7, 5], width: 2 }));
    const at: Point = [x.span[1], lowest];
    if (runs.length === 1)
      marks.push({ kind: "label", text: words.lowest, at, color: "exact", gap: 4, side: "above" });
  }
  return { x, y, marks: [...marks, ...runs.flatMap((_, k) => runMarks(state, runs, k, y))] };
}

/** The epoch at which each run converges, the quickest first. */
function standings(t: Strings, runs: Run[]) {
  const arrives = (run: Run) => run.stop === "converged" || run.diagnosis === "converged";
  const endOf = ({ stop, diagnosis }: Run) =>
    stop === "diverged" ? stop : diagnosis === "stuck" ? diagnosis : "epochs";
  const epochOf = (run: Run) => (arrives(run) ? lastFrame(run).epoch : Number.MAX_VALUE);
  const result = (run: Run) =>
    arrives(run) ? count(epochOf(run)) : descentWords(t).loss.unfinished[endOf(run)];
  const places = runs
    .toSorted((a, b) => epochOf(a) - epochOf(b))
    .map((run) => `${plotWords(t).methodsShort[run.method]} ${result(run)}`);
  return html`<p class="note standings">${descentWords(t).loss.standings}${places.join(" · ")}</p>`;
}

export function lossCard(state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">) {
  const { view, results, playback, t } = state;
  const words = descentWords(t).loss;
  if (view.showsResamples) return simulationViews(state)?.tradeoffCard(state);
  const runs = view.answerHidden ? [] : (results.overview?.descent?.runs ?? []);
  const scrub = (event: PointerEvent) => {
    const pane = paneOf(event);
    const { run } = playback;
    if (!pane || !run) return;
    const seek = (pixel: Pixel) => playback.pauseAt(frameAt(run, pane.valueAt(pixel)[0]).epoch);
    const pressed = pixelOf(event);
    follow(event, { move: seek, tap: () => seek(pressed) });
  };
  const [run] = runs;
  const onLog = view.display.lossChart === "gap";
  const height = onLog ? "gap" : "loss";
  const toggle = html`<button type="button" class="chip" aria-pressed=${onLog} @click=${() => view.setDisplay({ lossChart: onLog ? "loss" : "gap" })}>${words.logGap}</button>`;
  const text = run
    ? words[onLog ? "describe" : "describePlain"](
        short(run.frames[0][height], 3),
        short(lastFrame(run)[height], 3),
        count(lastFrame(run).epoch),
      )
    : words.title;
  return html`<section class="card loss" part="card loss">
    ${cardHead(state, "loss", onLog ? words.title : words.titlePlain)}
    ${view.answerHidden ? html`<p class="note empty">${t.tabs.afterGuess}</p>` : nothing}
    <div class="canvas" ?hidden=${view.answerHidden}><canvas part="loss-plot" role="img" aria-label=${text} @pointerdown=${scrub} ${plot(figureOf(state, runs))}></canvas>${toggle}</div>
    ${runs.length > 1 && view.showsFuture ? standings(t, runs) : nothing}
  </section>`;
}
