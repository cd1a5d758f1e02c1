import { frameAt, traceAt } from "../../../domain/fit/frames.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import type { Pen } from "../../../plot/pen.js";
import type { Parts } from "../../../state/state.js";
import { pointRadius } from "./cloud.js";
import { placeOfRow } from "./places.js";
import { plotWords } from "./words.js";

/** In a run of single updates, the point that is about to pull the line towards itself. */
export function drawPull(
  { doc, view, results, playback, t }: Parts<"doc" | "view" | "results" | "playback" | "t">,
  pen: Pen,
  overview: Overview,
): void {
  const { run } = results;
  const { settings } = doc;
  const frame = run && frameAt(run, playback.epoch);
  if (!frame || frame.row === null || !settings.everyUpdate || view.guessing || playback.atEnd)
    return;
  const index = overview.train?.[frame.row] ?? frame.row;
  const { inputs, y } = results.sample;
  const point = pen.at(inputs[0].values[index], y.values[index]);
  const shown = overview.shown.indexOf(index);
  if (shown >= 0 && overview.descent) {
    const [, from] = pen.at(0, traceAt(overview.descent.atPoints, frame.epoch)[shown]);
    pen.path([[point[0], from], point], { stroke: "descent", width: 3 });
  }
  pen.dots([point], 11, { stroke: "descent", width: 2.5 });
  pen.label(plotWords(t).pulling, point, "descent", 16);
}

export function drawExcluded(state: Parts<"doc">, pen: Pen): void {
  const { doc } = state;
  pen.shape({ stroke: "muted", width: 2 }, (context) => {
    for (const row of doc.dataset.excluded) {
      const [x, y] = pen.at(...placeOfRow(state, row));
      if (!pen.contains([x, y], -5)) continue;
      for (const lean of [-5, 5]) {
        context.moveTo(x - 5, y - lean);
        context.lineTo(x + 5, y + lean);
      }
    }
  });
}

export function drawMarks(state: Parts<"doc" | "view" | "results">, pen: Pen): void {
  const { doc, view, results } = state;
  const { selected, cursor } = view;
  const { sample } = doc;
  const radius = pointRadius(pen, sample.rows.length);
  for (const index of results.isCurrent("fittedValues")
    ? (results.of("fittedValues")?.influential ?? [])
    : []) {
    pen.dots([pen.at(sample.inputs[0].values[index], sample.y.values[index])], radius + 8, {
      stroke: "danger",
      width: 1.5,
      dash: [3, 3],
    });
  }
  if (selected !== null)
    pen.dots([pen.at(...placeOfRow(state, selected))], radius + 4, { stroke: "ink", width: 2 });
  if (selected === null && cursor) {
    const [x, y] = pen.at(...cursor);
    pen.path(
      [
        [x - 12, y],
        [x + 12, y],
        [x, y],
        [x, y - 12],
        [x, y + 12],
      ],
      { stroke: "ink", width: 1.5 },
    );
  }
  for (const answer of results.of("predictions")?.answers.flat() ?? []) {
    const [x] = answer.at;
    const ends = answer.interval?.map((end) => pen.at(x, end));
    if (ends) pen.path(ends, { stroke: "exact", width: 2 });
    pen.dots([pen.at(x, answer.value)], 5, { fill: "card", stroke: "exact", width: 2.5 });
  }
}
