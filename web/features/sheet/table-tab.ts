// The Table tab: the reader's table, with what the fit makes of each row.

import { html, nothing } from "lit/html.js";
import { rowCount } from "../../domain/table/dataset.js";
import { cellsOfPoint, pointAt } from "../../domain/table/points.js";
import { indexOfPoint } from "../../domain/table/sample.js";
import { digitsFor, short } from "../../format/numbers.js";
import type { Parts, State } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { goTo } from "./keys.js";
import { dataTable } from "./table.js";
import { sheetWords } from "./words.js";

/** With several y columns, the fitted values are those of the selected one. */
const shownY = ({ doc, view }: Parts<"doc" | "view">) =>
  cellsOfPoint(doc.dataset, view.selected ?? 0).y;

function fittedCells(state: Parts<"doc" | "view" | "results" | "t">, row: number) {
  const { doc, results, t } = state;
  const isNew = row === rowCount(doc.dataset);
  const point = pointAt(doc.dataset, row, shownY(state));
  const words = sheetWords(t).table;
  const outcome = results.outcomes.fittedValues;
  const index = outcome?.result && !isNew ? indexOfPoint(outcome.sample, point) : -1;
  const { fitted, residuals, influential } = outcome?.result ?? {};
  const [low, high] = doc.sample.y.range;
  const isFlagged = influential?.includes(index);
  const heldOut = results.overview?.heldOut[index] ? words.heldOut : "";
  return html`<td class="computed">${isNew ? nothing : short(fitted?.[index], Math.max(5, digitsFor(high, (high - low) / 1e4)))}</td>
    <td class="computed">${isNew ? nothing : short(residuals?.[index])}</td>
    <td class="computed flag danger" title=${isFlagged ? words.influentialText : nothing}>${isFlagged ? `⚑ ${t.fit.influential}` : heldOut}</td>`;
}

function nextInfluential(state: Parts<"doc" | "view" | "results" | "t">) {
  const { view, results, t } = state;
  const words = sheetWords(t).table;
  const outcome = results.outcomes.fittedValues;
  const flagged = outcome?.result?.influential.map((index) => outcome.sample.points[index]) ?? [];
  if (flagged.length === 0) return nothing;
  const next = () => {
    const point = flagged.find((each) => each > (view.selected ?? -1)) ?? flagged[0];
    const { row, y } = cellsOfPoint(state.doc.dataset, point);
    goTo(state, row, state.doc.dataset.roles.series ? y : -1);
  };
  return html`${button(words.nextInfluential(flagged.length), next, "link")}<span class="note">${words.influentialText}</span>`;
}

export function panel(state: State) {
  const words = sheetWords(state.t).table;
  const { columns, roles } = state.doc.dataset;
  const fitted = roles.series ? `${words.fitted}: ${columns[shownY(state)].name}` : words.fitted;
  return dataTable(state, {
    extras: {
      headings: [fitted, words.residual, words.flags],
      cells: (row) => fittedCells(state, row),
    },
    tools: nextInfluential(state),
    dependsOn: state.results.of("fittedValues"),
  });
}
