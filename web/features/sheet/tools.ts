import { html, nothing } from "lit/html.js";
import { addColumn } from "../../domain/table/columns.js";
import { numberColumn } from "../../domain/table/dataset.js";
import { removeRow, togglePoint } from "../../domain/table/edits.js";
import { cellsOfPoint, isLeftOut } from "../../domain/table/points.js";
import type { Parts } from "../../state/state.js";
import { swapButton } from "../import/swap.js";
import { editCells } from "./edit-cells.js";
import { goTo, selectedRow } from "./keys.js";
import { openMenu } from "./menus.js";
import { sheetWords } from "./words.js";

function tool(sign: string, text: string, action: (event: Event) => void, label = text) {
  return html`<button type="button" class="link" aria-label=${label} @click=${action}><span aria-hidden="true">${sign}</span> ${text}</button>`;
}

/** Leaves out the selected value alone, where its row has others. */
function valueTool({ doc, view, t }: Parts<"doc" | "view" | "t">) {
  const { dataset } = doc;
  const point = view.selected;
  if (point === null || !dataset.roles.series) return nothing;
  const { row, y } = cellsOfPoint(dataset, point);
  const { name, values } = numberColumn(dataset, y);
  if (Number.isNaN(values[row]) || dataset.excluded.includes(row)) return nothing;
  const words = sheetWords(t).series;
  const isOut = isLeftOut(dataset, point);
  const text = (isOut ? words.putBack : words.leaveOut)(name, row + 1);
  return html`<div>${tool(isOut ? "+" : "×", text, () => doc.edit(togglePoint(dataset, point)))}</div>`;
}

export function tableTools(state: Parts<"doc" | "view" | "host" | "t">, more: unknown) {
  const { doc, host, t } = state;
  const words = sheetWords(t);
  const { dataset } = doc;
  const selected = selectedRow(state);
  if (host.readonly) return html`<div class="table-tools">${more}</div>`;
  const newColumn = () => {
    doc.edit(addColumn(dataset));
    goTo(state, -1, dataset.columns.length);
  };
  const remove = (row: number) => {
    editCells({ doc }, removeRow(dataset, row));
    goTo(state, row, 0);
  };
  const newFormula = (event: Event) =>
    openMenu(state, event, { draft: { text: "" }, focus: ".formula-form input" });
  return html`<div class="table-tools">
    <div>${tool("+", words.fromFormula, newFormula)}</div>
    <div>
      ${tool("±", words.errorBars, (event) => openMenu(state, event, { column: dataset.roles.y }))}
      ${swapButton(state, "link swap")}
    </div>
    <div>
      ${tool("+", words.column, newColumn, words.addColumn)}
      ${selected === null ? nothing : tool("−", words.rowsNumbered([selected + 1]), () => remove(selected), words.removeRow(selected + 1))}
    </div>
    ${valueTool(state)}
    ${more}
  </div>`;
}
