// A very wide table shows a page of its columns at a time, since every cell is a field of its own.

import { html, nothing } from "lit/html.js";
import { type Dataset, isComputed } from "../../domain/table/dataset.js";
import { errorColumnOf } from "../../domain/table/deviations.js";
import { cellsOfPoint } from "../../domain/table/points.js";
import type { Parts } from "../../state/state.js";
import { labelled, select } from "../../ui/fields.js";
import { viewportOf } from "./viewport.js";
import { sheetWords } from "./words.js";

/** The first column, which is usually x, is on every page besides these. */
const pageWidth = 24;
const mostOnOnePage = 50;

const pageIn = ({ columns }: Dataset, column: number) =>
  columns.length > mostOnOnePage ? Math.floor(Math.max(0, column - 1) / pageWidth) : 0;

/** The columns that are on every page. */
function alwaysShown(dataset: Dataset): unknown[] {
  const { inputs, weights, group, y, series } = dataset.roles;
  return [0, inputs[0], errorColumnOf(dataset, inputs[0]), weights, group, !series && y];
}

class Pages {
  page = 0;
  /** The y column and the selected point's column, as they were at the last drawing. */
  followed: (number | undefined)[] = [];
}

/** The columns to draw. It turns to a newly chosen y, a newly selected point or the cell to focus. */
export function shownColumns({ doc: { dataset }, view }: Parts<"doc" | "view">): number[] {
  const pages = view.stateOf(Pages);
  const viewport = viewportOf(view);
  const { columns, roles } = dataset;
  const pageOf = (column: number) => pageIn(dataset, column);
  const always = alwaysShown(dataset);
  const isSelected = roles.series && view.selected !== null;
  const now = [roles.y, isSelected ? cellsOfPoint(dataset, view.selected ?? 0).y : undefined];
  const changed = now.find((column, k) => column !== undefined && column !== pages.followed[k]);
  pages.followed = now;
  // A selection that was made in the table is in sight already.
  const isMine = changed !== roles.y && viewport.hasFocus;
  if (changed !== undefined && !isMine && !viewport.target) {
    pages.page = pageOf(changed);
    viewport.sought = changed;
  }
  const target = viewport.target?.[1] ?? -1;
  if (target >= 0 && !always.includes(target)) pages.page = pageOf(target);
  pages.page = Math.min(pages.page, pageOf(columns.length - 1));
  return [...columns.keys()].filter(
    (j) => pageOf(j) === pages.page || always.includes(j) || isComputed(columns[j]),
  );
}

export function pageChoice({ doc, view, host, t }: Parts<"doc" | "view" | "host" | "t">) {
  const { columns } = doc.dataset;
  const count = pageIn(doc.dataset, columns.length - 1) + 1;
  if (count === 1) return nothing;
  const pages = view.stateOf(Pages);
  const choices = Array.from({ length: count }, (_, page): [number, string] => {
    const own = columns.slice(1 + page * pageWidth, 1 + (page + 1) * pageWidth);
    return [page, `${own[0].name} … ${own.at(-1)?.name}`];
  });
  const turn = (page: number) => {
    pages.page = page;
    viewportOf(view).sought = 1 + page * pageWidth;
    host.redraw();
  };
  const label = sheetWords(t).columnsShown;
  return html`<div class="note pages">${labelled(label, select(label, choices, pages.page, turn))}</div>`;
}
