// A plate's results: a row for each series, to sort, to copy, and to choose the one on the plot.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { onDemand } from "../../../domain/failure.js";
import { rSquared } from "../../../format/numbers.js";
import { type Phrase, plainText, upright } from "../../../format/phrase.js";
import { withUnitLabel } from "../../../report/series/grid.js";
import { rowsBySeries, type SeriesTable } from "../../../report/series/table.js";
import { seriesWords } from "../../../report/series/words.js";
import type { Statement } from "../../../report/statement.js";
import { resultTable, tableForms } from "../../../report/text.js";
import type { Parts } from "../../../state/state.js";
import { copyButton } from "../../../ui/copy-button.js";
import { download } from "../../../ui/download.js";
import { button } from "../../../ui/fields.js";
import { phraseHtml } from "../../../ui/phrase-html.js";
import { rowsInView } from "../../../ui/rows-in-view.js";
import { numberCell } from "./columns.js";
import { chosenSeries, PlateView } from "./plate-view.js";
import { seriesCardWords } from "./words.js";

type Shown = Parts<"view" | "host" | "t">;

interface PlateColumn {
  heading: Phrase;
  /** What series k is sorted by. A series without it goes last, in either direction. */
  keyOf(k: number): number | string | null | undefined;
}

const { compare } = new Intl.Collator("en", { numeric: true });

function columnsOf({ t }: Shown, table: SeriesTable): PlateColumn[] {
  const { columns } = table;
  return [
    { heading: upright(seriesWords(t).series), keyOf: (k) => columns[k].name },
    ...rowsBySeries(table).map((row) => ({
      heading: withUnitLabel(row),
      keyOf: (k: number) => row.cells?.[k]?.value,
    })),
    { heading: upright("R²"), keyOf: (k) => (columns[k].problem ? null : columns[k].rSquared) },
  ];
}

/** The indexes of the series, in the order that the reader has sorted them. */
function orderOf(state: Shown, table: SeriesTable): number[] {
  const { by, descending } = state.view.stateOf(PlateView).sorted ?? {};
  const column = columnsOf(state, table).find(({ heading }) => plainText(heading) === by);
  const order = [...table.columns.keys()];
  if (!column) return order;
  const keys = order.map((k) => column.keyOf(k) ?? null);
  return order.sort((j, k) => {
    const [a, b] = [keys[j], keys[k]];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return (descending ? -1 : 1) * (typeof a === "string" ? compare(a, `${b}`) : a - Number(b));
  });
}

function headingCell({ view, host, t }: Shown, { heading }: PlateColumn) {
  const plate = view.stateOf(PlateView);
  const by = plainText(heading);
  const { sorted } = plate;
  const direction = sorted?.by === by && (sorted.descending ? "descending" : "ascending");
  const sort = () => {
    plate.sorted = { by, descending: direction === "ascending" };
    host.redraw();
  };
  return html`<th scope="col" aria-sort=${direction || nothing}><button type="button" title=${seriesCardWords(t).sort(by)} @click=${sort}>${phraseHtml(heading)}</button></th>`;
}

/** The arrow keys choose the next row, so the whole table is one stop of the Tab key. */
function keyDown(event: KeyboardEvent): void {
  const row = (event.target as Element).closest("tr");
  const next = {
    ArrowDown: row?.nextElementSibling,
    ArrowUp: row?.previousElementSibling,
    Home: row?.parentElement?.firstElementChild,
    End: row?.parentElement?.lastElementChild,
  }[event.key]?.querySelector("button");
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
}

function tools(state: Shown, statement: Statement, order: number[]) {
  const { view, t } = state;
  const words = seriesCardWords(t);
  const sorted = () => {
    const table = resultTable(t, statement);
    const rows = [...order.map((k) => table.rows[k]), ...table.rows.slice(order.length)];
    return { ...table, rows };
  };
  const save = () =>
    view.attempt(async () => {
      const { resultCsv } = await onDemand(import("../../export/csv.js"));
      download("series.csv", await resultCsv(sorted()));
    });
  return html`<div class="tools">
    ${copyButton(state, words.copy, () => tableForms(sorted()))} ${button(words.save, save)}
    <span class="note">${words.hint}</span>
  </div>`;
}

export function plateTable(state: Shown, statement: Statement, table: SeriesTable) {
  const { view, host, t } = state;
  const chosen = chosenSeries(state, statement.sample, statement.report);
  if (chosen === undefined) return nothing;
  const plate = view.stateOf(PlateView);
  return guard([statement, chosen, plate.sorted], () => {
    const rows = rowsBySeries(table);
    const order = orderOf(state, table);
    // The keys can go to either end, and to the rows beside the chosen one.
    const at = order.indexOf(chosen);
    const kept = [0, at - 1, at, at + 1, order.length - 1];
    const row = (place: number) => {
      const k = order[place];
      const { name, problem, rSquared: quality } = table.columns[k];
      const choose = () => {
        plate.chosen = name;
        view.selected = null;
        host.redraw();
      };
      const numbers = () =>
        problem
          ? html`<td colspan=${rows.length + 1} class="danger">${problem}</td>`
          : html`${rows.map(({ cells }) => html`<td>${numberCell(cells?.[k])}</td>`)}<td>${rSquared(quality)}</td>`;
      return html`<tr class=${k === chosen ? "chosen" : ""} aria-rowindex=${place + 2} @click=${choose}><th scope="row"><button type="button" aria-pressed=${k === chosen} tabindex=${k === chosen ? 0 : -1}>${name}</button></th>${guard([table, k], numbers)}</tr>`;
    };
    return html`<div class="plate" part="plate">
        <table aria-label=${seriesCardWords(t).plate(order.length)} aria-rowcount=${order.length + 1}>
          <thead><tr aria-rowindex="1">${columnsOf(state, table).map((column) => headingCell(state, column))}</tr></thead>
          <tbody @keydown=${keyDown}>${rowsInView(order.length, row, kept)}</tbody>
        </table>
      </div>
      ${tools(state, statement, order)}`;
  });
}
