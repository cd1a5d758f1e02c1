// What the reader should know about a table that has just been read, and what can be done about it.

import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { byLanguage } from "../../../wasm/table/text/encodings.js";
import type { Note } from "../../../wasm/table/types.js";
import { roleOf, withErrors, withRole } from "../../domain/table/column-roles.js";
import {
  type Column,
  type ImportedTable,
  isNumeric,
  type Undecoded,
} from "../../domain/table/dataset.js";
import { errorColumnOf } from "../../domain/table/deviations.js";
import { GroupingCache, isPlate } from "../../domain/table/groups.js";
import { yColumnsOf } from "../../domain/table/points.js";
import { declining, errorBars } from "../../domain/table/roles.js";
import { wordFailure } from "../../locales/index.js";
import { setMode } from "../../state/actions.js";
import { changeTable } from "../../state/change-table.js";
import type { Opener } from "../../state/opening.js";
import { readAgain } from "../../state/read-again.js";
import { setRoles } from "../../state/roles.js";
import type { Parts } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { focusSoon } from "../../ui/focus.js";
import { yChoice } from "./series-choice.js";
import { importWords } from "./words.js";

export type Importer = Opener & Parts<"t">;

const mostEncodings = 6;
/** The list of a file's tables takes the place of these notes. */
const aboutBlocks = ["earlierTables", "secondTable"];

/**
 * Lists the languages whose encodings come first. English is the page's fallback and so says
 * nothing about the reader, but any other language was their choice.
 */
function languagesOf({ t }: Parts<"t">): string[] {
  const chosen = t.language.split("-")[0];
  const own = navigator.languages;
  return chosen === "en"
    ? [...own]
    : [...own.filter((tag) => tag.startsWith(chosen)), chosen, ...own];
}

export function encodingChoices(state: Importer, { request, failure, encodings }: Undecoded) {
  const words = importWords(state.t).table;
  const choices = byLanguage(encodings, languagesOf(state))
    .filter(({ header }, at, all) => all.findIndex((other) => other.header === header) === at)
    .slice(0, mostEncodings);
  return html`<p>${wordFailure(state.t, failure)} ${choices.length > 0 ? words.whichEncoding : nothing}</p>
    <div class="encodings" role="group" aria-label=${words.encodings}>${choices.map(
      ({ encoding, header }) =>
        html`<button type="button" @click=${() => readAgain(state, request, { encoding })}><bdi>${header}</bdi> <span class="note">${encoding}</span></button>`,
    )}</div>`;
}

/** Every item uses this one template, so that a button keeps the focus when its words change. */
const item = (text: string, action: unknown) => html`${text} ${action}`;

function aboutErrorBars(state: Importer, { uncertainties }: ImportedTable) {
  const words = importWords(state.t).table;
  const { columns, roles } = state.doc.dataset;
  const { y, inputs, weights, deviations, conversion } = roles;
  if (roles.series) return [];
  const offers = uncertainties.filter(({ of, column }) => of === y && !inputs.includes(column));
  const offer = (index: number) => {
    const { name } = columns[index];
    if (index !== weights)
      return item(
        "",
        button(
          words.useErrorBars(name),
          () => setRoles(state, errorBars(columns, index, y)),
          "link",
        ),
      );
    const how = conversion?.squared
      ? words.asRoots
      : conversion?.relative
        ? words.asShare(columns[y].name)
        : conversion && words.converted(columns[y].unit ?? "");
    return item(
      words.errorBars(name, how ?? ""),
      button(words.noErrorBars, () => setRoles(state, declining), "link"),
    );
  };
  const isOpen = (index: number) => weights === null || (deviations && index === weights);
  return offers
    .map(({ column }) => column)
    .filter(isOpen)
    .map(offer);
}

function aboutXErrors(state: Importer) {
  const words = importWords(state.t).table;
  const { dataset, sample } = state.doc;
  const [x] = dataset.roles.inputs;
  const column = sample.xDeviations && errorColumnOf(dataset, x);
  if (column === undefined) return [];
  const decline = () => changeTable(state, withErrors(dataset, x, undefined));
  return [
    item(words.xErrors(dataset.columns[column].name), button(words.noXErrors, decline, "link")),
  ];
}

/** Offers the other measured columns for y, since a table cannot tell which one the reader wants. */
function aboutY(state: Importer, { passedOver }: ImportedTable) {
  const words = importWords(state.t).table;
  const { dataset } = state.doc;
  const { columns, roles } = dataset;
  // Beside the plot of Fit my data, the table itself says how repeats and series were read.
  if (state.view.showsMyData && roles.series) return [];
  const [unsuited, taken] = [
    new Set(passedOver),
    [roles.weights, roles.group, ...roles.inputs, ...yColumnsOf(roles).map(({ x }) => x)],
  ];
  const candidates = [...columns.keys()].filter(
    (index) =>
      index === roles.y ||
      (isNumeric(columns[index]) && !unsuited.has(columns[index].name) && !taken.includes(index)),
  );
  if (candidates.length < 2 || roles.inputs.length > 1) return [];
  // The list may have thousands of entries, and the notice is drawn with every frame.
  const menu = guard([dataset, state.t], () => yChoice(state, words.otherY, candidates));
  return [
    html`${words.tookY} ${menu} ${roles.series ? nothing : words.ofSeveral(candidates.length)}`,
  ];
}

/** Offers a text column as groups, because one curve through several groups fits none of them. */
function aboutGroups(state: Importer) {
  const { dataset, sample } = state.doc;
  if (
    !state.view.showsMyData ||
    !sample.x ||
    dataset.roles.group !== undefined ||
    dataset.roles.series
  )
    return [];
  const index = dataset.columns.findIndex((column, j) => {
    // A second x with few values, such as an inhibitor's concentration, is a group too.
    const maybeSecondX = dataset.columns.length <= 4 && roleOf(dataset, j) === "unused";
    if (isNumeric(column) && !maybeSecondX) return false;
    const { names, refusal } = state.view.stateOf(GroupingCache).of(column);
    if (isNumeric(column) && isPlate({ names })) return false;
    return !refusal && names.length > 1 && sample.rows.length >= 3 * names.length;
  });
  if (index < 0) return [];
  const group = (event: Event) => {
    focusSoon(event, '[part~="fit-plot"]');
    changeTable(state, withRole(dataset, index, "group", false));
  };
  const words = importWords(state.t).table.fitGroups(dataset.columns[index].name);
  return [item("", button(words, group, "link"))];
}

export function noteItems(state: Importer, imported: ImportedTable): unknown[] {
  const { doc, t } = state;
  const words = importWords(t).table;
  const { columns, roles } = doc.dataset;
  const { sheet = "", sheets = [], blocks, block } = imported.how;
  const ys = yColumnsOf(roles).map(({ y }) => y);
  const used = [...ys, roles.weights, roles.group, ...roles.inputs];
  // Repeats are expected to share a name and to have gaps, and a mended cell needs no note.
  const isOutdated = ({ code, column = -1 }: Note) => {
    const own: Column | undefined = columns[column];
    if (!own || !isNumeric(own)) return false;
    if (code === "unreadableCells") return !own.unreadable || column === roles.group;
    const isOfSeries = roles.series?.some(({ x }) => x === column || ys.includes(column)) ?? false;
    if (code === "missingCells") return isOfSeries || !own.values.some(Number.isNaN);
    return code === "renamedColumn" && isOfSeries;
  };
  // A repeat with no header of its own is named only after its cells have been read.
  const underPresentName = (note: Note): Note => {
    const { column = -1, details, message } = note;
    if (!roles.series || !ys.includes(column) || !("name" in details)) return note;
    const { name } = columns[column];
    return {
      ...note,
      details: { ...details, name },
      message: message.replace(`"${details.name}"`, () => `"${name}"`),
    };
  };
  // What the reader may have to settle comes first, and columns that are not in use come last.
  const urgency = ({ alternative, column }: Note) =>
    column === undefined || used.includes(column) ? (alternative ? 0 : 1) : 2;
  const hasOnlyUnknowns = doc.sample.unknowns.length > 0 && doc.sample.incomplete === 0;
  const isAboutUnknowns = ({ code, column }: Note) =>
    hasOnlyUnknowns && code === "missingCells" && column === roles.inputs[0];
  const notes = imported.notes
    .filter(({ code }) => code !== "notDecoded" && !(blocks && aboutBlocks.includes(code)))
    .filter((note) => !isAboutUnknowns(note) && !isOutdated(note))
    .sort((a, b) => urgency(a) - urgency(b))
    .map((note) => {
      const { alternative } = note;
      const other =
        alternative &&
        button(words.readOtherWay, () => readAgain(state, imported.request, alternative), "link");
      return item(wordFailure(t, underPresentName(note)), other);
    });
  const texts = columns
    .filter((column) => !isNumeric(column))
    .slice(0, 3)
    .map(({ name }) => `“${name}”`);
  const numbered = `${words.numbered} ${texts.length > 0 ? words.readAsText(texts.join(", ")) : ""}`;
  return [
    ...(sheets.length > 1 ? [words.readSheet(sheet, sheets.length)] : []),
    ...(blocks && block ? [words.readBlock(blocks[block - 1].from, blocks.length)] : []),
    ...(imported.numbered ? [numbered] : []),
    ...aboutY(state, imported),
    ...aboutErrorBars(state, imported),
    ...aboutXErrors(state),
    ...aboutGroups(state),
    ...notes,
  ];
}

export const list = (items: unknown[]) =>
  html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

export function panelLink({ view, t }: Parts<"view" | "t">) {
  return button(importWords(t).table.title, () => view.show({ showsImport: true }), "link");
}

/** Goes to Fit my data. A small screen opens on the result, since the table is already there. */
function takeOffer(state: Importer): void {
  state.view.show({ card: "result" });
  setMode(state, "fit");
}

/**
 * Gives undefined if there is nothing to say. If the file did not decode, only the choice of
 * encoding is shown, because the other notes would quote garbled names.
 */
export function importNotes(state: Importer, imported: ImportedTable) {
  if (imported.undecoded) return encodingChoices(state, imported.undecoded);
  const { doc, view, t } = state;
  if (doc.work.piece.origin === "author") return undefined;
  const items = noteItems(state, imported);
  if (view.offersModes && !view.showsMyData) {
    const [question, answer] = importWords(t).table.offer;
    items.push(
      item(
        question,
        button(answer, () => takeOffer(state), "link"),
      ),
    );
  }
  return items.length > 0 ? list(items) : undefined;
}
