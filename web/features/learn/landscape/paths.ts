// What the map and the bowl both draw on their surface.

import type { Run } from "../../../../wasm/library/descent/run.js";
import { frameIndex } from "../../../domain/fit/frames.js";
import { runColors, runDashes } from "../../../plot/palette.js";
import type { Pen } from "../../../plot/pen.js";
import type { Pixel } from "../../../plot/surface.js";
import { distance } from "../../../plot/surface.js";
import type { Parts } from "../../../state/state.js";
import { plotWords } from "../plot/words.js";
import { landscapeWords } from "./words.js";

/** `paths` holds the pixel of every frame of every run. */
export function drawPaths(
  { view, playback, t }: Parts<"view" | "playback" | "t">,
  pen: Pen,
  runs: Run[],
  paths: Pixel[][],
  startText: string,
): void {
  const { epoch } = playback;
  const heads = runs.map((run, k) => {
    const path = paths[k];
    const index = frameIndex(run, epoch);
    const [from, to] = [run.frames[index], run.frames[index + 1]];
    const share = to ? (epoch - from.epoch) / (to.epoch - from.epoch) : 0;
    const now = path[index].map(
      (value, axis) => value + ((path[index + 1] ?? path[index])[axis] - value) * share,
    ) as Pixel;
    // A dash over a path that has flown far off the map takes seconds to draw.
    const ink = {
      stroke: runColors[k],
      dash: run.stop === "diverged" ? [] : runDashes[k],
      width: 2,
    };
    if (view.showsFuture) pen.path(path.slice(index), { ...ink, width: 1.5, alpha: 0.35 });
    pen.path([...path.slice(0, index + 1), now], ink);
    pen.dots(path.slice(1, Math.min(index + 1, 40)), 2.2, { fill: runColors[k] });
    return now;
  });
  pen.dots([paths[0][0]], 8, { fill: "card", stroke: "descent", width: 3 });
  heads.forEach((now, k) => {
    pen.dots([now], 5.5, { fill: runColors[k], stroke: "card", width: 1.5 });
  });
  pen.keepClear([paths[0][0]]);
  pen.label(startText, paths[0][0], "ink", 11, "above");
  if (runs.length === 1 || (!view.showsFuture && epoch === 0)) return;
  paths.forEach((path, k) => {
    pen.label(
      plotWords(t).methodsShort[runs[k].method],
      pen.inside(mostIsolated(path, paths.toSpliced(k, 1))),
      runColors[k],
      7,
    );
  });
}

/** The early place on a path that is furthest from the other paths, where a label is unmistakable. */
function mostIsolated(path: Pixel[], others: Pixel[][]): Pixel {
  const crowd = others.flatMap((other) => other.slice(0, 60));
  const early = path.slice(0, 40);
  const room = early.map((place) => Math.min(...crowd.map((other) => distance(place, other))));
  return early[room.indexOf(Math.max(...room))];
}

export function drawOptimum({ t }: Parts<"t">, pen: Pen, at: Pixel): void {
  pen.dots([at], 6.5, { stroke: "exact", width: 2.5 });
  pen.label(landscapeWords(t).optimum, at, "exact", 11);
}

export function drawGuess({ t }: Parts<"t">, pen: Pen, at: Pixel): void {
  pen.dots([pen.inside(at)], 7, { fill: "guess", stroke: "card", width: 2 });
  pen.label(landscapeWords(t).yourLine, pen.inside(at), "guess", 12);
}

/** The label of a start that can be dragged. A thumbnail has room only for the short one. */
export const startLabel = ({ t }: Parts<"t">, pen: Pen) =>
  landscapeWords(t)[pen.width < 136 ? "startPlain" : "start"];
