// A glossary term, which shows its definition.
import { html } from "lit/html.js";
import { onDemand, toFailure } from "../domain/failure.js";
import type { Strings } from "../locales/en.js";
import type { TermName } from "../locales/en-glossary.js";

/** `words` are what is shown, such as "Learning rate". A tap or the focus brings the definition. */
export function term(t: Strings, name: TermName, words: unknown) {
  const explain = (event: Event) => {
    const word = event.currentTarget as HTMLElement;
    // In a label, a click would go on to the control.
    event.preventDefault();
    word.focus({ preventScroll: true });
    onDemand(import("./definition.js")).then(
      ({ define }) => define(t, name, word),
      (error) => word.setAttribute("title", toFailure(error).message),
    );
  };
  return html`<dfn class="term" tabindex="0" @focus=${explain} @click=${explain}>${words}</dfn>`;
}

/** Marks every occurrence of `word` in the text as the glossary term `name`. */
export const withTerm = (t: Strings, name: TermName, word: string, text: string) =>
  text.split(word).map((part, i) => (i > 0 ? [term(t, name, word), part] : part));
