// The Table tab: the reader's table, with what the fit makes of each row.

import { html, nothing } from "lit/html.js";
import { rowCount } from "../../domain/table/dataset.js";
import { indexOfPoint } from "../../domain/table/sample.js";
import { digitsFor, short } from "../../format/numbers.js";
import type { Parts, State } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { goTo } from "./keys.js";
import { dataTable } from "./table.js";
import { sheetWords } from "./words.js";

function fittedCells({ doc, results, t }: Parts<"doc" | "results" | "t">, row: number) {
  const words = sheetWords(t).table;
  const outcome = results.outcomes.fittedValues;
  const index = outcome?.result ? indexOfPoint(outcome.sample, row) : -1;
  const { fitted, residuals, influential } = outcome?.result ?? {};
  const [low, high] = doc.sample.y.range;
  const isNew = row === rowCount(doc.dataset);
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
  const flagged = outcome?.result?.influential.map((index) => outcome.sample.rows[index]) ?? [];
  if (flagged.length === 0) return nothing;
  const next = () =>
    goTo(state, flagged.find((row) => row > (view.selected ?? -1)) ?? flagged[0], -1);
  return html`${button(words.nextInfluential(flagged.length), next, "link")}<span class="note">${words.influentialText}</span>`;
}

export function panel(state: State) {
  const words = sheetWords(state.t).table;
  return dataTable(state, {
    extras: {
      headings: [words.fitted, words.residual, words.flags],
      cells: (row) => fittedCells(state, row),
    },
    tools: nextInfluential(state),
    dependsOn: state.results.of("fittedValues"),
  });
}
