import { html, nothing } from "lit/html.js";
import { type Role, roleOf } from "../../domain/table/column-roles.js";
import { changeColumn, columnsInUse } from "../../domain/table/columns.js";
import { isComputed, type SeriesColumns } from "../../domain/table/dataset.js";
import { renameColumn } from "../../domain/table/rename.js";
import { hasRepeatColumns } from "../../domain/table/series-roles.js";
import { colorOf, shortName } from "../../plot/series-styles.js";
import { errorsInShort } from "../../report/error-bars.js";
import type { Parts } from "../../state/state.js";
import { textField } from "../../ui/fields.js";
import { openMenu } from "./menus.js";
import { type Extras, errorsWithoutColumn } from "./rows.js";
import { repeatName } from "./series-menu.js";
import { sheetWords } from "./words.js";

type Table = Parts<"doc" | "view" | "results" | "host" | "t">;

/** Neighbouring columns under one chip: the repeats of a series, or else a single column. */
interface ChipSpan {
  columns: number[];
  role: Role | "source";
  series?: SeriesColumns;
}

function spansOf({ doc: { dataset } }: Table, columns: number[]): ChipSpan[] {
  const inUse = new Set(columnsInUse(dataset));
  const spans: ChipSpan[] = [];
  for (const index of columns) {
    const series = dataset.roles.series?.find(({ ys }) => ys.includes(index));
    const own = series ? "y" : roleOf(dataset, index);
    const role = own === "unused" && inUse.has(index) ? "source" : own;
    if (series && spans.at(-1)?.series === series) spans.at(-1)?.columns.push(index);
    else spans.push({ columns: [index], role, series });
  }
  return spans;
}

/** `name` is given for the chip of a column of errors that the table itself does not have. */
function chip(state: Table, { columns, role, series }: ChipSpan, name?: string) {
  const { doc, host, t } = state;
  const words = sheetWords(t);
  const [column] = columns;
  const { series: all = [], group } = doc.dataset.roles;
  const hasRepeats = series && series.ys.length > 1;
  const what = all.length > 1 ? shortName(series?.name ?? "", 16) : words.series.repeats;
  const text = hasRepeats ? `${words.pills.y} · ${what}` : words.pills[role];
  const kind = role === "unused" || role === "source" ? "role quiet" : "role";
  const hasColor = series && all.length > 1 && group === undefined;
  const style = hasColor ? `--chip:var(--${colorOf(all.indexOf(series))})` : "";
  if (host.readonly) return html`<span class=${kind} .style=${style}>${text}</span>`;
  const label = words.roleOf(name ?? doc.dataset.columns[column].name, text);
  return html`<button type="button" class=${kind} .style=${style} aria-haspopup="dialog" aria-label=${label}
    data-cell=${name ? nothing : `-2 ${column}`} data-spans=${name ? nothing : columns.join(" ")}
    @click=${(event: Event) => openMenu(state, event, { column })}>${text}</button>`;
}

function nameField({ doc, host, t }: Table, index: number, series?: SeriesColumns) {
  const words = sheetWords(t);
  const { columns } = doc.dataset;
  const column = columns[index];
  const accept = (typed: string) => {
    const renamed = renameColumn(doc.dataset, index, typed.trim());
    const { name } = renamed.columns[index];
    if (name === "" || columns.some((other, i) => i !== index && other.name === name))
      return words.nameTaken;
    doc.edit(isComputed(column) ? changeColumn(renamed, index, { autoNamed: undefined }) : renamed);
  };
  const shown = series ? repeatName(doc.dataset, series, index) : column.name;
  const options = { cell: `-1 ${index}`, readonly: host.readonly };
  return html`<div class="name">${textField(words.columnName(index + 1), column.name, accept, "", options)}<span>${shown}</span></div>`;
}

function errorsHeading(state: Table, index: number) {
  if (!errorsWithoutColumn(state, index)) return nothing;
  const role = index === state.doc.dataset.roles.y ? "errors" : "xErrors";
  const name = errorsInShort(state.t, state.doc.dataset, index);
  return html`<th scope="col" class="error">${chip(state, { columns: [index], role }, name)}<div>${name}</div></th>`;
}

/** Where a chip spans several columns, the chips have a row of their own above the names. */
export const headRows = ({ doc }: Parts<"doc">) =>
  hasRepeatColumns(doc.dataset.roles.series) ? 2 : 1;

export function tableHead(state: Table, columns: number[], extras?: Extras) {
  const words = sheetWords(state.t);
  const spans = spansOf(state, columns);
  const isSplit = headRows(state) === 2;
  const heading = (span: ChipSpan, index: number) =>
    html`<th scope="col">${isSplit ? nothing : chip(state, span)}${nameField(state, index, span.series)}</th>${errorsHeading(state, index)}`;
  const chips = () => html`<tr class="chips" aria-rowindex="1">
    <td class="use"></td><td class="use"></td>
    ${spans.map((span) => html`<td colspan=${span.columns.length}>${chip(state, span)}</td>`)}
    ${extras?.headings.map(() => html`<td></td>`)}
  </tr>`;
  return html`<thead>
    ${isSplit ? chips() : nothing}
    <tr aria-rowindex=${headRows(state)}>
      ${[words.row, words.use].map((name) => html`<th scope="col" class="use"><span class="hidden">${name}</span></th>`)}
      ${spans.flatMap((span) => span.columns.map((index) => heading(span, index)))}
      ${extras?.headings.map((name) => html`<th scope="col" class="computed">${name}</th>`)}
    </tr>
  </thead>`;
}
