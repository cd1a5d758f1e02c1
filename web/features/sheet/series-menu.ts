// Says how several y columns are read, and lets the reader change that.

import { html, nothing } from "lit/html.js";
import { bareName } from "../../domain/formula/column-symbols.js";
import { roleOf, withRole, withSeriesColumns } from "../../domain/table/column-roles.js";
import { type Dataset, isNumeric, type SeriesColumns } from "../../domain/table/dataset.js";
import { errorSourceOf } from "../../domain/table/deviations.js";
import { isPlate } from "../../domain/table/groups.js";
import { hasRepeatColumns } from "../../domain/table/series-roles.js";
import { errorsInShort } from "../../report/error-bars.js";
import { changeTable } from "../../state/change-table.js";
import type { Parts } from "../../state/state.js";
import { button, checkbox, labelled, segmented, select, textField } from "../../ui/fields.js";
import { closeModal } from "../../ui/modal.js";
import { type Arrangement, arrangements, possibleYs } from "../import/series-choice.js";
import { mayGuess } from "../import/swap.js";
import { type Menu, menuFrame, openMenu } from "./menus.js";
import { sheetWords } from "./words.js";

type Table = Parts<"doc" | "view" | "host" | "t">;

const mostNamed = 4;

/** A repeat under its series' chip needs only the rest of its name, as the "2" of "Drug A 2". */
export function repeatName(
  { columns, roles }: Dataset,
  { name, ys }: SeriesColumns,
  index: number,
) {
  const names = ys.map((y) => bareName(columns[y]));
  const rests = names.map((each) => each.slice(name.length).replace(/^[\s_:#.-]+/, ""));
  const isUnderName = ys.length > 1 && roles.series?.length !== 1;
  if (!isUnderName || !names.every((each) => each.startsWith(name))) return columns[index].name;
  return rests[ys.indexOf(index)] || "1";
}

function listed(names: string[], comma: string): string {
  return names.length > mostNamed ? `${names[0]} … ${names.at(-1)}` : names.join(comma);
}

function arrangementText({ doc: { dataset }, t }: Table, series: SeriesColumns[]): string {
  const words = sheetWords(t).series;
  const repeated = series.find(({ ys }) => ys.length > 1);
  const names = repeated?.ys.map((y) => repeatName(dataset, repeated, y));
  const source = errorSourceOf(dataset, dataset.roles.y);
  const isRule = source && source.kind !== "column" && source.kind !== "none";
  const seriesNames = listed(
    series.map(({ name }) => name),
    words.comma,
  );
  const ofRepeats = (repeats: string[]) =>
    series.length > 1
      ? words.readAsSeriesOfRepeats(seriesNames)
      : words.readAsRepeats(listed(repeats, words.comma));
  return t.sentences([
    names ? ofRepeats(names) : words.readAsSeries(seriesNames),
    ...(isRule ? [words.sharedErrors(errorsInShort(t, dataset))] : []),
  ]);
}

/** The line under the table. With one y, it offers to fit the other columns too, if there are any. */
export function seriesNote(state: Table) {
  const { doc, host, t } = state;
  const words = sheetWords(t).series;
  const { series } = doc.dataset.roles;
  const link = (text: string, label: string) =>
    html`<button type="button" class="link" aria-haspopup="dialog" aria-label=${label} @click=${(event: Event) => openMenu(state, event, { series: true })}>${text}</button>`;
  if (series)
    return html`<p class="note series-note">${arrangementText(state, series)} ${host.readonly ? nothing : link(words.change, words.changeLabel)}</p>`;
  if (host.readonly || !doc.sample.x || doc.settings.histogram || doc.dataset.columns.length < 3)
    return nothing;
  const names = possibleYs(doc.dataset).map((index) => doc.dataset.columns[index].name);
  if (names.length < 2) return nothing;
  const all = isPlate({ names }) ? arrangements(state).at(-1) : undefined;
  const fitAll =
    all && button(words.fitAll(names.length), () => changeTable(state, all.apply()), "link");
  return html`<p class="note series-note">${link(words.choose, words.choose)} ${fitAll ?? nothing}</p>`;
}

export function seriesMenu(state: Table) {
  const { doc, t } = state;
  const words = sheetWords(t).series;
  const { dataset } = doc;
  const { columns, roles } = dataset;
  const change = (edited?: Dataset) => {
    closeModal(state);
    changeTable(state, edited);
  };
  const all = arrangements(state);
  const current = all.find(({ isCurrent }) => isCurrent);
  const choices = all.map((each): [Arrangement | undefined, string] => [each, each.label]);
  const ys = [...columns.keys()].filter(
    (index) => isNumeric(columns[index]) && ["y", "unused"].includes(roleOf(dataset, index)),
  );
  const added = hasRepeatColumns(roles.series) ? "repeat" : "anotherY";
  // The last y stays, since there would be nothing to fit.
  const tick = (index: number, on: boolean) =>
    on || roles.series
      ? changeTable(state, withRole(dataset, index, on ? added : "unused", false))
      : state.host.redraw();
  const alone = (index: number) => change(withRole(dataset, index, "y", mayGuess(state)));
  const names = ys.map((index): [number, string] => [index, columns[index].name]);
  const body = html`<div class="stack">
    <h3>${words.readAs}</h3>
    <div class="arrangements">${segmented(words.readAs, choices, current, (each) => change(each === current ? undefined : each?.apply()))}</div>
    <p class="note">${words.about}</p>
    ${labelled(
      words.alone,
      select(
        words.alone,
        [[-1, "…"], ...names],
        roles.series ? -1 : roles.y,
        (index) => index >= 0 && alone(index),
      ),
    )}
    <h3>${words.columns}</h3>
    <div class="y-columns" role="group" aria-label=${words.columns}>${names.map(([index, name]) => checkbox(name, roleOf(dataset, index) === "y", (on) => tick(index, on)))}</div>
  </div>`;
  return menuFrame(state, words.title, body);
}

/** The part of a y column's menu that concerns its series: the name, its x, and which repeat is meant. */
export function seriesFields(state: Table, menu: Menu, index: number) {
  const { doc, host, t } = state;
  const words = sheetWords(t).series;
  const { dataset } = doc;
  const { columns, roles } = dataset;
  const { series = [] } = roles;
  const k = series.findIndex(({ ys }) => ys.includes(index));
  if (k < 0) return nothing;
  const own = series[k];
  const changed = (patch: Partial<SeriesColumns>) => series.with(k, { ...own, ...patch });
  const rename = (typed: string) => {
    const name = typed.trim();
    if (!name || series.some((other) => other !== own && other.name === name))
      return words.nameTaken;
    doc.edit({ ...dataset, roles: { ...roles, series: changed({ name }) } });
  };
  const choices = (indexes: number[]) => indexes.map((j): [number, string] => [j, columns[j].name]);
  const xs = [...columns.keys()].filter(
    (j) =>
      isNumeric(columns[j]) &&
      ["x", "unused"].includes(roleOf(dataset, j)) &&
      roles.inputs.indexOf(j) < 1,
  );
  const chooseX = (x: number) => changeTable(state, withSeriesColumns(dataset, changed({ x })));
  const chooseRepeat = (column: number) => {
    menu.column = column;
    host.redraw();
  };
  return html`<div class="series-fields">
    ${labelled(words.name, textField(words.name, own.name, rename))}
    ${xs.length > 1 ? labelled(words.x, select(words.x, choices(xs), own.x, chooseX)) : nothing}
    ${own.ys.length > 1 ? labelled(words.repeat, select(words.repeat, choices(own.ys), index, chooseRepeat)) : nothing}
  </div>`;
}
