// What the main plot points out: the point that pulls, influential points, the cursor, predictions.
import { frameAt, traceAt } from "../../../domain/fit/frames.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import { customMark, type Mark, type Point } from "../../../plot/figure.js";
import type { Pen } from "../../../plot/pen.js";
import { largeRadius } from "../../../plot/points.js";
import type { Parts } from "../../../state/state.js";
import { plotWords } from "./words.js";

/** In a run of single updates, the point that is about to pull the line towards itself. */
export function pullMarks(
  { doc, view, results, playback, t }: Parts<"doc" | "view" | "results" | "playback" | "t">,
  { train, shown, descent }: Overview,
): Mark[] {
  const frame = results.run && frameAt(results.run, playback.epoch);
  const isStepping = doc.settings.everyUpdate && !view.guessing && !playback.atEnd;
  if (!frame || frame.row === null || !isStepping) return [];
  const index = train?.[frame.row] ?? frame.row;
  const { inputs, y } = results.sample;
  const point: Point = [inputs[0].values[index], y.values[index]];
  // Of very many rows, only some have the descent's height worked out.
  const height = descent && traceAt(descent.atPoints, frame.epoch)[shown.indexOf(index)];
  const onLine: Point = [point[0], height ?? Number.NaN];
  return [
    { kind: "segments", paths: [[onLine, point]], ink: { stroke: "descent", width: 3 } },
    { kind: "dots", at: [point], radius: 11, ink: { stroke: "descent", width: 2.5 } },
    { kind: "label", text: plotWords(t).pulling, at: point, color: "descent", gap: 16 },
  ];
}

function drawInfluential({ doc: { sample }, results }: Parts<"doc" | "results">, pen: Pen): void {
  const found = results.isCurrent("fittedValues") ? results.of("fittedValues") : undefined;
  if (!found) return;
  pen.dots(
    found.influential.map((index) =>
      pen.at(sample.inputs[0].values[index], sample.y.values[index]),
    ),
    largeRadius(pen, sample.rows.length) + 8,
    { stroke: "danger", width: 1.5, dash: [3, 3] },
  );
}

function drawCursor({ view: { selected, cursor } }: Parts<"view">, pen: Pen): void {
  if (selected !== null || !cursor) return;
  const [x, y] = pen.at(...cursor);
  pen.shape({ stroke: "ink", width: 1.5 }, (path) => {
    path.moveTo(x - 12, y);
    path.lineTo(x + 12, y);
    path.moveTo(x, y - 12);
    path.lineTo(x, y + 12);
  });
}

export function annotationMarks(state: Parts<"doc" | "view" | "results">): Mark[] {
  const answers = state.results.of("predictions")?.answers.flat() ?? [];
  const intervals = answers.map(
    ({ at: [x], interval }) => interval?.map((y): Point => [x, y]) ?? [],
  );
  const values = answers.map(({ at: [x], value }): Point => [x, value]);
  return [
    customMark((pen) => drawInfluential(state, pen)),
    customMark((pen) => drawCursor(state, pen)),
    { kind: "segments", paths: intervals, ink: { stroke: "exact", width: 2 } },
    { kind: "dots", at: values, radius: 5, ink: { fill: "card", stroke: "exact", width: 2.5 } },
  ];
}
