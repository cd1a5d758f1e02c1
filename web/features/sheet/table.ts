// The reader's table, as the Table tab and "Fit my data" both show it.

import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { html, nothing } from "lit/html.js";
import { type Dataset, isComputed, rowCount } from "../../domain/table/dataset.js";
import { errorColumnOf } from "../../domain/table/deviations.js";
import { splitCells } from "../../format/cell.js";
import type { State } from "../../state/state.js";
import { inputOf } from "../../ui/fields.js";
import { columnMenu } from "./column-menu.js";
import { formulaForm } from "./formula-form.js";
import { tableHead } from "./head.js";
import { onKey, onPress, selectedRow, shownRows } from "./keys.js";
import { menuOf } from "./menus.js";
import { pasteBlock } from "./paste.js";
import { tableRemarks } from "./remarks.js";
import { type Extras, tableRow } from "./rows.js";
import { tableTools } from "./tools.js";
import { placeOf, viewportOf } from "./viewport.js";
import { sheetWords } from "./words.js";

const mostColumns = 40;

/** The first columns, and any later one that is in use or was added by the reader. */
function shownColumns(dataset: Dataset): number[] {
  const { columns, roles } = dataset;
  const xErrors = errorColumnOf(dataset, roles.inputs[0]);
  const used = [roles.y, roles.weights, roles.group, roles.inputs[0], xErrors, columns.length - 1];
  return [...columns.keys()].filter(
    (index) => index < mostColumns || used.includes(index) || isComputed(columns[index]),
  );
}

function onPaste(state: State, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const place = placeOf(inputOf(event));
  if (state.host.readonly || !(place[1] >= 0) || splitCells(text).flat().length === 1) return;
  event.preventDefault();
  pasteBlock(state, text, place);
}

function cells(state: State, columns: number[], extras?: Extras) {
  const { view, host, t } = state;
  const viewport = viewportOf(view);
  const scroll = (event: Event) => {
    viewport.scrolled(event.target as Element);
    host.redraw();
  };
  const settle = (scroller?: Element) =>
    scroller && queueMicrotask(() => viewport.settle(scroller, host.redraw));
  return html`<div class="sheet" @scroll=${scroll} @mousedown=${(event: MouseEvent) => onPress(state, event)} @paste=${(event: ClipboardEvent) => onPaste(state, event)} @keydown=${(event: KeyboardEvent) => onKey(state, columns, event)} ${ref(settle)}>
    <table role="grid" .style=${`--digits:${String(shownRows(state)).length}`} aria-label=${t.tabs.table} aria-describedby="table-keys" aria-rowcount=${shownRows(state) + 1}>
      ${tableHead(state, columns, extras)}
      ${repeat(
        viewport.shown,
        (row) => row,
        (row) => tableRow(state, row, columns, extras),
      )}
    </table>
    <div .style=${`height:${viewport.spacerHeight}px`}></div>
  </div>`;
}

function openMenuOf(state: State) {
  const menu = menuOf(state.view);
  if (menu?.draft) return formulaForm(state, menu, menu.draft);
  const isThere = menu?.column !== undefined && menu.column < state.doc.dataset.columns.length;
  return isThere ? columnMenu(state, menu, menu.column as number) : nothing;
}

export interface Additions {
  extras?: Extras;
  tools?: unknown;
  /**
   * The table is redrawn when this changes, so it should be whatever the extras are computed from.
   */
  dependsOn?: unknown;
}

export function dataTable(state: State, { extras, tools, dependsOn }: Additions = {}) {
  const { doc, view, host, t } = state;
  const { dataset } = doc;
  const words = sheetWords(t);
  const viewport = viewportOf(view);
  viewport.follow(shownRows(state), selectedRow(state));
  const columns = shownColumns(dataset);
  const hidden = dataset.columns.length - columns.length;
  const { first, room, target } = viewport;
  const drawn = [dataset, view.selected, host.readonly, t];
  const isEmpty = rowCount(dataset) === 0 && !host.readonly;
  return html`<div class="table-parts">
    ${guard([...drawn, first, room, target, dependsOn, state.results.overview?.deviations], () => cells(state, columns, extras))}
    <p id="table-keys" class=${isEmpty ? "note" : "hidden"}>${isEmpty ? words.empty : words.keys}</p>
    ${hidden > 0 ? html`<p class="note">${words.moreColumns(hidden)}</p>` : nothing}
    ${guard(drawn, () => tableRemarks(state))}
    ${tableTools(state, tools)}
    ${openMenuOf(state)}
  </div>`;
}
