// The reader's table, as the Table tab and "Fit my data" both show it.

import { classMap } from "lit/directives/class-map.js";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { html, nothing } from "lit/html.js";
import { rowCount } from "../../domain/table/dataset.js";
import { splitCells } from "../../format/cell.js";
import type { State } from "../../state/state.js";
import { inputOf } from "../../ui/fields.js";
import { columnMenu } from "./column-menu.js";
import { formulaForm } from "./formula-form.js";
import { headRows, tableHead } from "./head.js";
import { onKey, onPress, selectedRow, shownRows } from "./keys.js";
import { menuOf } from "./menus.js";
import { pageChoice, shownColumns } from "./pages.js";
import { pasteBlock } from "./paste.js";
import { tableRemarks } from "./remarks.js";
import { type Extras, tableRow } from "./rows.js";
import { seriesMenu, seriesNote } from "./series-menu.js";
import { tableTools } from "./tools.js";
import { placeOf, viewportOf } from "./viewport.js";
import { sheetWords } from "./words.js";

/** In a wider table, x stays in sight as the columns scroll. */
const mostUnpinned = 12;

function onPaste(state: State, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const place = placeOf(inputOf(event));
  if (state.host.readonly || !(place[1] >= 0) || splitCells(text).flat().length === 1) return;
  event.preventDefault();
  pasteBlock(state, text, place);
}

/** The header and each row are drawn again only when `contents` or their own selection change. */
function cells(state: State, columns: number[], contents: unknown[], extras?: Extras) {
  const { view, host, t } = state;
  const viewport = viewportOf(view);
  const scroll = (event: Event) => {
    viewport.scrolled(event.target as Element);
    host.redraw();
  };
  const { roles } = state.doc.dataset;
  const kind = classMap({
    sheet: true,
    continues: viewport.hasMoreBelow,
    several: roles.series !== undefined,
    pinned: columns.length > mostUnpinned && roles.inputs[0] === 0,
  });
  const layout = { columns, extras, above: headRows(state) };
  const settle = (scroller?: Element) =>
    scroller && queueMicrotask(() => viewport.settle(scroller, host.redraw));
  return html`<div class=${kind} @scroll=${scroll} @mousedown=${(event: MouseEvent) => onPress(state, event)} @paste=${(event: ClipboardEvent) => onPaste(state, event)} @keydown=${(event: KeyboardEvent) => onKey(state, event)} ${ref(settle)}>
    <table role="grid" .style=${`--digits:${String(shownRows(state)).length}`} aria-label=${t.tabs.table} aria-describedby="table-keys" aria-rowcount=${shownRows(state) + headRows(state)}>
      ${guard(contents, () => tableHead(state, columns, extras))}
      ${repeat(
        viewport.shown,
        (row) => row,
        (row) =>
          guard([...contents, row === selectedRow(state)], () => tableRow(state, row, layout)),
      )}
    </table>
    <div .style=${`height:${viewport.spacerHeight}px`}></div>
  </div>`;
}

function openMenuOf(state: State) {
  const menu = menuOf(state.view);
  if (menu?.series) return seriesMenu(state);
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
  const columns = shownColumns(state);
  const { first, room, target } = viewport;
  const drawn = [dataset, view.selected, host.readonly, t];
  const headings = JSON.stringify([columns, extras?.headings]);
  const { deviations } = state.results.overview ?? {};
  const contents = [dataset, doc.sample, host.readonly, t, headings, dependsOn, deviations];
  const isEmpty = rowCount(dataset) === 0 && !host.readonly;
  return html`<div class="table-parts">
    ${guard([...contents, view.selected, first, room, target, viewport.sought], () => cells(state, columns, contents, extras))}
    <p id="table-keys" class=${isEmpty ? "note" : "hidden"}>${isEmpty ? words.empty : words.keys}</p>
    ${pageChoice(state)}
    ${guard([dataset.columns, dataset.roles, host.readonly, t], () => seriesNote(state))}
    ${guard(drawn, () => tableRemarks(state))}
    ${tableTools(state, tools)}
    ${openMenuOf(state)}
  </div>`;
}
