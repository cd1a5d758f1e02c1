import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { roleOf } from "../../domain/table/column-roles.js";
import {
  type Column,
  isComputed,
  isNumeric,
  type NumberColumn,
  rowCount,
} from "../../domain/table/dataset.js";
import { errorColumnOf } from "../../domain/table/deviations.js";
import { excludeRun } from "../../domain/table/edits.js";
import { pointAt } from "../../domain/table/points.js";
import { indexOfPoint } from "../../domain/table/sample.js";
import { writeCell } from "../../format/cell.js";
import { plain } from "../../format/numbers.js";
import { notReadable } from "../../locales/not-readable.js";
import type { Parts } from "../../state/state.js";
import { textField } from "../../ui/fields.js";
import { enterText } from "./edit-cells.js";
import { selectedRow } from "./keys.js";
import { placeOf, viewportOf } from "./viewport.js";
import { sheetWords } from "./words.js";

type Table = Parts<"doc" | "view" | "results" | "host" | "t">;

/** Further columns that a caller shows after the table's own, such as the residuals. */
export interface Extras {
  headings: string[];
  cells(row: number): unknown;
}

/**
 * The error bars of x or y where no column holds them, as with a rule such as 5%. The table shows
 * them in an extra column, for which several y columns leave no room. Those that follow the curve
 * are known only once there is a fit.
 */
export function errorsWithoutColumn({ doc, results }: Parts<"doc" | "results">, column: number) {
  const { dataset, sample } = doc;
  if (dataset.roles.series || errorColumnOf(dataset, column) !== undefined) return undefined;
  if (column !== dataset.roles.y)
    return column === dataset.roles.inputs[0] ? sample.xDeviations : undefined;
  if (!sample.noise) return sample.deviations;
  return (results.sample === sample && results.overview?.deviations) || new Float64Array();
}

function textOf(column: Column, row: number): string {
  if (!isNumeric(column)) return column.texts[row] ?? "";
  const value = column.values[row] ?? Number.NaN;
  if (column.unreadable?.[row]) return column.unreadable[row];
  return column.formula && !Number.isNaN(value) ? plain(value, 5) : writeCell(column, value);
}

function cell({ doc, view, host, t }: Table, row: number, index: number) {
  const column = doc.dataset.columns[index];
  const words = sheetWords(t).table;
  const text = textOf(column, row);
  const accept = (typed: string) => {
    if (!enterText({ doc, view }, row, index, typed))
      return notReadable(t, isNumeric(column) ? column : {});
  };
  const { y, inputs } = doc.dataset.roles;
  const isDerived =
    isComputed(column) || (doc.settings.histogram !== "" && [y, inputs[0]].includes(index));
  const readonly = host.readonly || isDerived;
  const { unreadable, excluded } = isNumeric(column) ? column : ({} as Partial<NumberColumn>);
  const isLeftOut = excluded?.includes(row) && roleOf(doc.dataset, index) === "y";
  // A word among a column's numbers names a group.
  const isUnreadable = unreadable?.[row] && index !== doc.dataset.roles.group;
  const mark = isUnreadable ? "unreadable" : isLeftOut ? "left-out" : "";
  return html`<td class=${isDerived ? "derived" : ""} data-mark=${mark || nothing} title=${mark ? words.marks[mark] : nothing} .style=${`--letters:${Math.min(26, text.length)}`}>${textField(sheetWords(t).cell(column.name, row + 1), text, accept, "", { cell: `${row} ${index}`, readonly })}</td>`;
}

interface Layout {
  columns: number[];
  extras?: Extras;
  /** How many rows the header has. */
  above: number;
}

export function tableRow(state: Table, row: number, { columns, extras, above }: Layout) {
  const { doc, view, host, t } = state;
  const { dataset, sample } = doc;
  const words = sheetWords(t);
  const viewport = viewportOf(view);
  const isNew = row === rowCount(dataset);
  const excluded = dataset.excluded.includes(row);
  const index = isNew ? -1 : indexOfPoint(sample, row);
  const isFitted = dataset.roles.series ? sample.rows.includes(row) : index >= 0;
  const isAside = !isFitted && sample.setAside?.[row];
  const isLacking = !isFitted && !isAside && !isNew && !excluded && row !== selectedRow(state);
  const toggle = ({ shiftKey }: MouseEvent) => {
    const from = shiftKey ? Math.min(viewport.anchor ?? row, rowCount(dataset) - 1) : row;
    doc.edit(excludeRun(doc.dataset, [from, row], !excluded));
  };
  const select = (event: Event) => {
    const [, column] = placeOf(event.target as HTMLElement);
    if (event.type === "click" && !isNew && !(event as MouseEvent).shiftKey) viewport.anchor = row;
    view.show({ selected: isNew ? null : pointAt(doc.dataset, row, column) });
  };
  const errors = (column: number) => {
    const all = errorsWithoutColumn(state, column);
    const sigma = all?.[index] ?? Number.NaN;
    return (
      all && html`<td class="derived error">${Number.isNaN(sigma) ? nothing : plain(sigma, 2)}</td>`
    );
  };
  return html`<tr aria-rowindex=${row + 1 + above} aria-selected=${row === selectedRow(state)} class=${excluded ? "left-out" : isLacking ? "lacking" : isAside && !sample.x?.binWidth ? "aside" : ""} @focusin=${select} @click=${select}>
    <th scope="row">${isNew ? html`+<span class="hidden">${words.newRow}</span>` : row + 1}</th>
    <td class="use"><label><input type="checkbox" ?hidden=${isNew} aria-label=${words.useRow(row + 1)} data-cell="${row} -1" ?disabled=${host.readonly} .checked=${live(!excluded)} title=${words.shiftClick} @click=${toggle} /></label></td>
    ${columns.map((column) => html`${cell(state, row, column)}${errors(column)}`)}
    ${extras?.cells(row)}
  </tr>`;
}
