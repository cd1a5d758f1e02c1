import { html, nothing } from "lit/html.js";
import { type Role, roleOf } from "../../domain/table/column-roles.js";
import { changeColumn, columnsInUse } from "../../domain/table/columns.js";
import { isComputed } from "../../domain/table/dataset.js";
import { renameColumn } from "../../domain/table/rename.js";
import { errorsInShort } from "../../report/error-bars.js";
import type { Parts } from "../../state/state.js";
import { textField } from "../../ui/fields.js";
import { openMenu } from "./menus.js";
import { type Extras, ruledErrors } from "./rows.js";
import { sheetWords } from "./words.js";

type Table = Parts<"doc" | "view" | "results" | "host" | "t">;

function pill(state: Table, role: Role | "source", name: string, index: number, cell?: string) {
  const words = sheetWords(state.t);
  const text = words.pills[role];
  const kind = role === "unused" || role === "source" ? "role quiet" : "role";
  if (state.host.readonly) return html`<span class=${kind}>${text}</span>`;
  return html`<button type="button" class=${kind} aria-haspopup="dialog" aria-label=${words.roleOf(name, text)} data-cell=${cell ?? nothing} @click=${(event: Event) => openMenu(state, event, { column: index })}>${text}</button>`;
}

function heading(state: Table, index: number) {
  const { doc, host, t } = state;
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
  const own = roleOf(doc.dataset, index);
  const role = own === "unused" && columnsInUse(doc.dataset).includes(index) ? "source" : own;
  return html`<th scope="col">
    ${pill(state, role, column.name, index, `-2 ${index}`)}
    <div class="name">${textField(words.columnName(index + 1), column.name, accept, "", { cell: `-1 ${index}`, readonly: host.readonly })}<span>${column.name}</span></div>
  </th>`;
}

function errorsHeading(state: Table, index: number) {
  const role = index === state.doc.dataset.roles.y ? "errors" : "xErrors";
  const name = errorsInShort(state.t, state.doc.dataset, index);
  return html`<th scope="col" class="error">${pill(state, role, name, index)}<div>${name}</div></th>`;
}

export function tableHead(state: Table, columns: number[], extras?: Extras) {
  const words = sheetWords(state.t);
  return html`<tr aria-rowindex="1">
    ${[words.row, words.use].map((name) => html`<th scope="col" class="use"><span class="hidden">${name}</span></th>`)}
    ${columns.map((index) => html`${heading(state, index)}${ruledErrors(state, index) ? errorsHeading(state, index) : nothing}`)}
    ${extras?.headings.map((name) => html`<th scope="col" class="computed">${name}</th>`)}
  </tr>`;
}
