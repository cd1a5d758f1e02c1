// The menu of a column's heading: its role, its errors, its formula and its removal.

import { html, nothing } from "lit/html.js";
import { writeFormula } from "../../domain/formula/column-formula.js";
import { symbolsOf } from "../../domain/formula/column-symbols.js";
import { type Role, roleOf, withErrors, withRole } from "../../domain/table/column-roles.js";
import { dependentsOf, removeColumn, sourcesOf } from "../../domain/table/columns.js";
import { type ErrorSource, isNumeric, numberColumn, rangeOf } from "../../domain/table/dataset.js";
import { errorSourceOf } from "../../domain/table/deviations.js";
import { parseCell } from "../../format/cell.js";
import { changeTable } from "../../state/change-table.js";
import type { Parts } from "../../state/state.js";
import { button, labelled, segmented, select, textField } from "../../ui/fields.js";
import { closeModal } from "../../ui/modal.js";
import { groupRefusal, mayBeGroups } from "../import/group-choice.js";
import { mayGuess } from "../import/swap.js";
import { startDraft } from "./formula-form.js";
import { histogramButton } from "./histogram.js";
import { goTo } from "./keys.js";
import { type Menu, menuFrame } from "./menus.js";
import { rowChoice } from "./row-choice.js";
import { seriesFields } from "./series-menu.js";
import { sheetWords } from "./words.js";

type Table = Parts<"doc" | "view" | "results" | "host" | "t">;

const roles: Role[] = [
  "x",
  "y",
  "repeat",
  "anotherY",
  "errors",
  "xErrors",
  "weights",
  "anotherX",
  "group",
  "unused",
];
const mostErrorColumns = 40;

function roleChoice(state: Table, index: number) {
  const { doc, t } = state;
  const words = sheetWords(t);
  const series = doc.dataset.roles.series?.find(({ ys }) => ys.includes(index));
  const now = series ? (series.ys.length > 1 ? "repeat" : "anotherY") : roleOf(doc.dataset, index);
  const changed = (role: Role) => withRole(doc.dataset, index, role, mayGuess(state));
  const choose = (role: Role) => {
    const dataset = role === now ? undefined : changed(role);
    closeModal(state);
    if (dataset) changeTable(state, dataset);
  };
  const column = doc.dataset.columns[index];
  const suits = (role: Role) =>
    role === "group"
      ? mayBeGroups(column) && !groupRefusal(t, column)
      : role === "unused" || isNumeric(column);
  const offered = roles.filter((role) => role === now || (suits(role) && changed(role)));
  if (offered.length === 1 && !isNumeric(column)) return nothing;
  const choice = segmented(
    words.useAs,
    offered.map((role) => [
      role,
      role === "y" && doc.dataset.roles.series ? words.series.onlyY : words.roles[role],
    ]),
    now,
    choose,
  );
  return html`<h3>${words.useAs}</h3>${choice}`;
}

/**
 * Gives a starting size for an error bar that is visible on the plot, for the reader to type over.
 */
function roughError(values: Float64Array): number {
  const [low, high] = rangeOf(values);
  return high > low ? Number(((high - low) / 50).toPrecision(1)) : 1;
}

function sizeField(state: Table, index: number, source: Extract<ErrorSource, { size: number }>) {
  const { doc, t } = state;
  const words = sheetWords(t);
  const { unit, format, calendar } = numberColumn(doc.dataset, index);
  const isShare = source.kind === "percent";
  const accept = (typed: string) => {
    const size = parseCell({ unit, format }, isShare ? typed.replace(/[%％]/, "") : typed);
    if (!size || size < 0) return words.notPositive;
    changeTable(state, withErrors(doc.dataset, index, { ...source, size }));
  };
  const done = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.target as HTMLInputElement).validity.valid) return;
    // Otherwise Enter would go on to press the button that gets the focus back.
    event.preventDefault();
    closeModal(state);
  };
  return html`<label class="error-size" @keydown=${done}>± ${textField(words.errorSize, String(source.size), accept)} ${isShare ? "%" : (calendar?.step ?? unit)}</label>`;
}

function errorChoice(state: Table, menu: Menu, index: number) {
  const { doc, host, t } = state;
  const words = sheetWords(t);
  const { dataset } = doc;
  const { values, carried, calendar } = numberColumn(dataset, index);
  const role = roleOf(dataset, index);
  const isY = role === "y";
  // With several series, a rule such as 5% is that of the first y or x, and holds for them all.
  const isOfSeries =
    dataset.roles.series && (isY || dataset.roles.series.some(({ x }) => x === index));
  const first = isOfSeries ? (isY ? dataset.roles.y : dataset.roles.inputs[0]) : index;
  const shared = errorSourceOf(dataset, first);
  const source = shared && shared.kind !== "column" ? shared : errorSourceOf(dataset, index);
  const sources = sourcesOf(dataset.columns[index]);
  const others = [...dataset.columns.keys()]
    .filter((j) => j !== index && !sources.includes(j) && isNumeric(dataset.columns[j]))
    .filter((j) => !["x", "y", "group"].includes(roleOf(dataset, j)))
    .slice(0, mostErrorColumns);
  const kinds: Record<string, ErrorSource | undefined> = {
    ...(carried && { carried: undefined }),
    none: carried && { kind: "none" },
    constant: { kind: "constant", size: roughError(values) },
    ...(!calendar && { percent: { kind: "percent", size: 5 }, counts: { kind: "counts" } }),
    ...(others.length > 0 && { column: { kind: "column", column: others[others.length - 1] } }),
  };
  const now: string = source?.kind ?? (carried ? "carried" : "none");
  const set = (next?: ErrorSource) => {
    const unruled = source === shared ? withErrors(dataset, first, undefined) : dataset;
    const isRule = next && next.kind !== "column";
    changeTable(
      state,
      isRule
        ? withErrors(dataset, first, next)
        : withErrors(first === index ? dataset : unruled, index, next),
    );
  };
  const choose = (kind: string) => {
    if (kind !== now) set(kinds[kind]);
    menu.focus = ".error-size input";
    host.redraw();
  };
  const names = words.errorKinds as Record<string, string>;
  const choices = Object.keys(kinds).map((kind): [string, string] => [kind, names[kind]]);
  const columnChoice = (current: number) =>
    labelled(
      words.errorColumn,
      select(
        words.errorColumn,
        [...new Set([...others, current])].map((j) => [j, dataset.columns[j].name]),
        current,
        (column) => set({ kind: "column", column }),
      ),
    );
  const isX = doc.sample.x !== null && role === "x";
  const title = isY || isX ? words.errorBars : words.errors;
  const ofY =
    { counts: words.aboutCounts, percent: words.aboutPercent }[now] ?? words.aboutErrorBars;
  return html`<h3>${title}</h3>
    <div class="error-kinds">${segmented(title, choices, now, choose)}</div>
    ${source && "size" in source ? sizeField(state, first, source) : nothing}
    ${source?.kind === "column" ? columnChoice(source.column) : nothing}
    ${source?.kind === "column" && source.conversion?.squared ? html`<p class="note">${words.aboutVariances}</p>` : nothing}
    <p class="note">${isY ? ofY : isX ? words.aboutXErrors : words.aboutErrors}</p>`;
}

function removal(state: Table, index: number) {
  const { doc, view, t } = state;
  const free = withRole(doc.dataset, index, "unused", false);
  if (!free) return nothing;
  const remove = () => {
    const kept = dependentsOf(free, index).map((j) => `“${free.columns[j].name}”`);
    closeModal(state);
    changeTable(state, removeColumn(free, index));
    goTo(state, -2, Math.max(0, index - 1));
    if (kept.length > 0)
      view.show({ notice: { text: (t) => sheetWords(t).frozen(kept.join(", ")) } });
  };
  return button(sheetWords(t).removeColumn, remove, "link danger");
}

function formulaLine(state: Table, menu: Menu, index: number) {
  const { doc, t } = state;
  const { formula } = numberColumn(doc.dataset, index);
  if (!formula) return nothing;
  const text = writeFormula(formula, symbolsOf(doc.dataset.columns));
  const edit = () =>
    Object.assign(menu, { draft: startDraft(state, index, text), focus: ".formula-form input" });
  return html`<div class="row"><code>= ${text}</code>${button(sheetWords(t).changeFormula, edit, "link")}</div>`;
}

export function columnMenu(state: Table, menu: Menu, index: number) {
  const { doc, t } = state;
  const column = doc.dataset.columns[index];
  const takesNoErrors = ["errors", "xErrors", "weights", "group"].includes(
    roleOf(doc.dataset, index),
  );
  const body = html`<div class="stack">
    ${seriesFields(state, menu, index)}
    ${formulaLine(state, menu, index)}
    ${roleChoice(state, index)}
    ${isNumeric(column) ? nothing : html`<p class="note">${groupRefusal(t, column) || sheetWords(t).aboutGroups}</p>`}
    ${isNumeric(column) && !takesNoErrors ? errorChoice(state, menu, index) : nothing}
    ${rowChoice(state, index)}
    <div class="row">${histogramButton(state, index)}${removal(state, index)}</div>
  </div>`;
  return menuFrame(state, column.name, body);
}
