// A caption as it is shown: with its numbers filled in, and its marks, terms and formulas.
import { html } from "lit/html.js";
import { readMarkup } from "../../domain/markup.js";
import { isTerm } from "../../locales/en-glossary.js";
import type { Parts } from "../../state/state.js";
import { marked } from "../../ui/markup.js";
import { fillIn, type Numbers } from "./values.js";

const loadFormula = () => import("./formula.js");

/** An equation stays on one line, except that a sum may break before a number with many decimals. */
const keepTogether = (words: string) =>
  words.replace(/ ([+−]) (?={[^}]*:\d})/g, " $1\u00a0").replace(/ ([=+−]) /g, "\u00a0$1\u00a0");

export function captionText(
  state: Parts<"results" | "playback" | "host" | "t">,
  place: Numbers,
  text: string,
) {
  const { host, t } = state;
  return readMarkup(text).map((passage) => {
    const { kind, name, words } = passage;
    if (kind === "formula") {
      const parts = fillIn(state, place, words);
      const source = parts
        .map((part, i) => (i % 2 ? `{${part.replaceAll(",", "{,}")}}` : part))
        .join("");
      return html`<span class="inline-formula" aria-live="off">${host.lazy(loadFormula)?.formula(source) ?? "…"}</span>`;
    }
    const content = fillIn(state, place, keepTogether(words)).map((part, i) =>
      i % 2 === 0 ? part : html`<span class="live" aria-live="off">${part}</span>`,
    );
    return kind === "term" && !isTerm(name) ? content : marked(t, passage, content);
  });
}
