// The searchable list of shapes.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { type ListedShape, listedShapeOf } from "../../domain/fit/model-spec.js";
import type { Strings } from "../../locales/en.js";
import { type Entry, englishNames, entryOf, shapeNamesIn } from "../../locales/shape-names.js";
import { chooseShape } from "../../state/shape-actions.js";
import type { Parts } from "../../state/state.js";
import { inputOf } from "../../ui/fields.js";
import { closeModal } from "../../ui/modal.js";
import { entries, sketchOf } from "./sketches.js";
import { shapeWords } from "./words.js";

/** Without case, subscripts or dashes, so that "ic50" finds "IC₅₀". */
const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N} ]/gu, "");

/** The entries that have every word of the query, with those that have it in their name first. */
export function searchShapes(t: Strings, query: string): Entry[] {
  const words = folded(query.replace(/[-–]/g, " ")).split(" ");
  const has = (texts: string[]) => words.every((word) => folded(texts.join(" ")).includes(word));
  const names = shapeNamesIn(t);
  return [
    ...new Set([
      ...entries.filter((entry) => has(names[entry].slice(0, 1))),
      ...entries.filter((entry) => has([...names[entry], ...englishNames[entry]])),
    ]),
  ];
}

export function shapeLabel(t: Strings, shape: ListedShape) {
  const [name, detail] = shapeNamesIn(t)[entryOf(shape)];
  return html`<b>${name}</b> ${detail ? html`<small>${detail}</small>` : nothing}`;
}

class Search {
  query = "";
}

/** The arrow keys move between the search box and the shapes. */
function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const list = event.currentTarget as Element;
  const stops = [...list.querySelectorAll<HTMLElement>("input, button")];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

/**
 * The body of a menu. Enter in the search box takes the first shape that is found. `handles` may
 * deal with a choice itself, and then returns true.
 */
export function shapeList(
  state: Parts<"doc" | "view" | "results" | "host" | "t">,
  handles?: (shape: ListedShape) => boolean,
) {
  const { doc, view, host, t } = state;
  const words = shapeWords(t);
  const search = view.stateOf(Search);
  const current = entryOf(listedShapeOf(doc.model));
  const found = () =>
    searchShapes(t, search.query).filter(
      (entry) => doc.sample.x || ["line", "polynomial", "formula"].includes(entry),
    );
  const choose = (entry: Entry) => {
    search.query = "";
    closeModal(state);
    if (!handles?.(entry) && entry !== current) chooseShape(state, entry);
  };
  const type = (event: Event) => {
    search.query = inputOf(event).value;
    host.redraw();
  };
  const enter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || !search.query.trim()) return;
    event.preventDefault();
    choose(found()[0] ?? "formula");
  };
  const shown = found();
  // On a touch screen, a focused field would raise a keyboard over the list.
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  return html`<div class="shape-list" @keydown=${moveFocus}>
    <input type="text" role="searchbox" aria-label=${words.search} placeholder=${words.searchHint} autocomplete="off" spellcheck="false" ?autofocus=${hasKeyboard} .value=${live(search.query)} @input=${type} @keydown=${enter} />
    <p class="note" role="status">${shown.length === 0 ? words.noneFound : doc.sample.x ? nothing : words.needOneX}</p>
    <div class="picture-list" role="group" aria-label=${t.settings.formula}>
      ${(shown.length > 0 ? shown : (["formula"] as const)).map((entry) => html`<button type="button" data-shape=${entry} aria-pressed=${entry === current} @click=${() => choose(entry)}>${sketchOf(entry)}<span>${shapeLabel(t, entry)}</span></button>`)}
    </div>
  </div>`;
}
