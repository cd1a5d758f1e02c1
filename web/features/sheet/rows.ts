import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { type Column, isComputed, isNumeric, rowCount } from "../../domain/table/dataset.js";
import { errorColumnOf } from "../../domain/table/deviations.js";
import { toggleExcluded } from "../../domain/table/edits.js";
import { indexOfPoint } from "../../domain/table/sample.js";
import { parseCell, writeCell } from "../../format/cell.js";
import { plain } from "../../format/numbers.js";
import type { Parts } from "../../state/state.js";
import { textField } from "../../ui/fields.js";
import { typeInto } from "./edit-cells.js";
import { selectedRow } from "./keys.js";
import { sheetWords } from "./words.js";

type Table = Parts<"doc" | "view" | "results" | "host" | "t">;

/** Further columns that a caller shows after the table's own, such as the residuals. */
export interface Extras {
  headings: string[];
  cells(row: number): unknown;
}

/**
 * The error bars of x or y, if no column holds them: they are shown in one of their own.
 * Those that follow the curve are known only once there is a fit.
 */
export function ruledErrors({ doc, results }: Parts<"doc" | "results">, column: number) {
  const { dataset, sample } = doc;
  if (errorColumnOf(dataset, column) !== undefined) return undefined;
  if (column !== dataset.roles.y)
    return column === dataset.roles.inputs[0] ? sample.xDeviations : undefined;
  if (!sample.noise) return sample.deviations;
  return (results.sample === sample && results.overview?.deviations) || new Float64Array();
}

function textOf(column: Column, row: number): string {
  if (!isNumeric(column)) return column.texts[row] ?? "";
  const value = column.values[row] ?? Number.NaN;
  return column.formula && !Number.isNaN(value) ? plain(value, 5) : writeCell(column, value);
}

function cell({ doc, view, host, t }: Table, row: number, index: number) {
  const column = doc.dataset.columns[index];
  const words = sheetWords(t).table;
  const text = textOf(column, row);
  const accept = (typed: string) => {
    const value = isNumeric(column) ? parseCell(column, typed) : typed;
    if (value === undefined)
      return isNumeric(column) && column.calendar ? words.notDate : words.notNumber;
    view.attempt(() => typeInto({ doc }, row, index, value));
  };
  const { y, inputs } = doc.dataset.roles;
  const isDerived =
    isComputed(column) || (doc.settings.histogram !== "" && [y, inputs[0]].includes(index));
  const readonly = host.readonly || isDerived;
  return html`<td class=${isDerived ? "derived" : ""} .style=${`--letters:${Math.min(26, text.length)}`}>${textField(sheetWords(t).cell(column.name, row + 1), text, accept, "", { cell: `${row} ${index}`, readonly })}</td>`;
}

export function tableRow(state: Table, row: number, columns: number[], extras?: Extras) {
  const { doc, view, host, t } = state;
  const { dataset, sample } = doc;
  const words = sheetWords(t);
  const isNew = row === rowCount(dataset);
  const excluded = dataset.excluded.includes(row);
  const index = indexOfPoint(sample, row);
  const isAside = index < 0 && sample.setAside?.[row];
  const isLacking = index < 0 && !isAside && !isNew && !excluded && row !== selectedRow(state);
  const toggle = () => doc.edit(toggleExcluded(doc.dataset, row));
  const select = () => view.show({ selected: isNew ? null : row });
  const errors = (column: number) => {
    const all = ruledErrors(state, column);
    const sigma = all?.[index] ?? Number.NaN;
    return (
      all && html`<td class="derived error">${Number.isNaN(sigma) ? nothing : plain(sigma, 2)}</td>`
    );
  };
  return html`<tr aria-rowindex=${row + 2} aria-selected=${row === selectedRow(state)} class=${excluded ? "left-out" : isLacking ? "lacking" : isAside && !sample.x?.binWidth ? "aside" : ""} @focusin=${select} @click=${select}>
    <th scope="row">${isNew ? html`+<span class="hidden">${words.newRow}</span>` : row + 1}</th>
    <td class="use"><label><input type="checkbox" ?hidden=${isNew} aria-label=${words.useRow(row + 1)} data-cell="${row} -1" ?disabled=${host.readonly} .checked=${live(!excluded)} @change=${toggle} /></label></td>
    ${columns.map((column) => html`${cell(state, row, column)}${errors(column)}`)}
    ${extras?.cells(row)}
  </tr>`;
}
