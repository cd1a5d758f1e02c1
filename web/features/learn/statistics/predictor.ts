import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { toCell } from "../../../domain/table/dataset.js";
import { mostSideBySide } from "../../../domain/table/groups.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import { parseCell, splitCells, writeCell } from "../../../format/cell.js";
import { digitsFor, short } from "../../../format/numbers.js";
import { notReadable } from "../../../locales/not-readable.js";
import { reportWords } from "../../../report/words.js";
import type { Parts } from "../../../state/state.js";
import { inputOf, labelled } from "../../../ui/fields.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { rowsInView } from "../../../ui/rows-in-view.js";
import { shapeWords } from "../../shapes/words.js";
import { writeEnds } from "./interval.js";
import { statisticsWords } from "./words.js";

type Answer = JobResult<"predictions">["answers"][number][number];

const mostRows = 50;

/**
 * Writes a block of cells from `row` and column `first`, down and to the right, as in a
 * spreadsheet.
 */
function fill(
  { doc, view }: Parts<"doc" | "view">,
  row: number,
  first: number,
  cells: string[][],
): void {
  const { inputs } = doc.sample;
  const width = inputs.length;
  // With one input, a row of values can only mean several places.
  const block = width === 1 ? cells.flat().map((cell) => [cell]) : cells;
  if (row + block.length > mostRows) {
    view.show({ notice: { text: (t) => statisticsWords(t).tooManyPlaces(mostRows) } });
    return;
  }
  const rows = Array.from({ length: Math.max(view.predictAt.length, row + block.length) }, (_, i) =>
    inputs.map((input, j) => {
      const text = block[i - row]?.[j - first] ?? view.predictAt[i]?.[j]?.text ?? "";
      return { text, value: parseCell(input, text) ?? Number.NaN };
    }),
  );
  const last = Math.max(
    row,
    rows.findLastIndex((typed) => typed.some(({ text }) => text)),
  );
  view.show({ predictAt: rows.slice(0, last + 1) });
}

function describe(
  { doc, t }: Parts<"doc" | "t">,
  { value, interval, confidence, outside, group }: Answer,
) {
  const words = statisticsWords(t);
  const { name, range } = doc.sample.y;
  if (!Number.isFinite(value)) return shapeWords(t).noValue;
  return html`<b>${group && html`<bdi>${group}</bdi>: `}${name} = ${short(value, Math.max(6, digitsFor(value, (range[1] - range[0]) / 1e4)))}</b><br />
    ${interval ? words.newPoint(...writeEnds(interval)) : nothing} ${confidence ? words.mean(...writeEnds(confidence)) : nothing}
    ${outside ? html`<br /><b class="danger">⚠ ${words.outside}</b>` : nothing}`;
}

/** One answer for each series. */
function describeAll(state: Parts<"doc" | "t">, answers: Answer[]) {
  if (answers.length <= mostSideBySide)
    return answers.map(
      (each, k) => html`${k > 0 ? html`<br />` : nothing}${describe(state, each)}`,
    );
  const row = (k: number) => html`<tr><td>${describe(state, answers[k])}</td></tr>`;
  return html`<table role="presentation"><tbody>${rowsInView(answers.length, row)}</tbody></table>`;
}

function predictionRow(
  state: Parts<"doc" | "view" | "results" | "t">,
  typed: string[],
  row: number,
) {
  const { doc, view, results, t } = state;
  const { sample } = doc;
  const fields = sample.inputs.map((input, j) => {
    const type = (event: Event) => fill(state, row, j, [[inputOf(event).value]]);
    const paste = (event: ClipboardEvent) => {
      const cells = splitCells(event.clipboardData?.getData("text/plain") ?? "");
      if (cells.flat().length === 1) return;
      event.preventDefault();
      fill(state, row, j, cells);
    };
    const example = input.calendar ? writeCell(input, toCell(input, input.range[1])) : "";
    return labelled(
      input.name,
      html`<input type="text" autocomplete="off" placeholder=${example} .value=${live(typed[j] ?? "")} @input=${type} @paste=${paste} />`,
    );
  });
  const unreadable = sample.inputs.find(
    (input, j) => parseCell(input, typed[j] ?? "") === undefined,
  );
  const { answers, reason } = results.of("predictions") ?? {};
  const answer = answers?.[row]?.length ? answers[row] : undefined;
  const waiting = results.outcomes.predictions?.failure
    ? placeholderFor(state, "predictions")
    : html`<span class="note">${unreadable ? notReadable(t, unreadable) : statisticsWords(t).typeAnX}</span>`;
  const caveat = reason
    ? reportWords(t).obstacles[reason]
    : sample.weights && statisticsWords(t)[sample.deviations ? "typicalError" : "typicalWeight"];
  return html`<div class="tools">${fields}</div>
    <div role="status" class="prediction">${answer ? describeAll(state, answer) : waiting} ${answer && row === view.predictAt.length - 1 ? caveat : nothing}</div>`;
}

export function predictor(state: Parts<"doc" | "view" | "results" | "t">) {
  const { view } = state;
  return view.predictAt.map((typed, row) =>
    predictionRow(
      state,
      typed.map(({ text }) => text),
      row,
    ),
  );
}
