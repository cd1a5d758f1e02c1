import { html } from "lit/html.js";
import { markNames, type Passage, readMarkup } from "../domain/markup.js";
import type { Strings } from "../locales/en.js";
import type { TermName } from "../locales/en-glossary.js";
import { term } from "./glossary-term.js";

/** Renders a passage in the colour of its mark, or as a glossary term. */
export function marked(t: Strings, { kind, name, words }: Passage, content: unknown = words) {
  if (kind === "term") return term(t, name as TermName, content);
  return markNames.includes(name) ? html`<b class="mark-${name}">${content}</b>` : content;
}

/** For the page's own sentences only: a reader's text must not be read as markup. */
export const sentence = (t: Strings, text: string) =>
  readMarkup(text).map((passage) => marked(t, passage));
