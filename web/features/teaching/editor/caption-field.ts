// A caption's text, with the menus that insert into it and a preview of what they inserted.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { markNames, readMarkup } from "../../../domain/markup.js";
import { type Text, textIn } from "../../../domain/scene/lesson.js";
import { glossaryOf, type TermName, termNames } from "../../../locales/en-glossary.js";
import type { State } from "../../../state/state.js";
import { inputOf } from "../../../ui/fields.js";
import { menu } from "../../../ui/menu.js";
import { closeModal } from "../../../ui/modal.js";
import { captionText } from "../../lessons/text.js";
import { jobsFor, placeholder } from "../../lessons/values.js";
import { numbersOnShow } from "./numbers.js";
import { editorWords } from "./words.js";

const longestCaption = 2000;

const formulas = [
  "y = a x + b",
  "y = {live fit.slope}\\,x + {live fit.intercept}",
  "r = y - \\hat{y}",
  "\\sum r^2",
  "R^2",
  "\\frac{a}{b}",
  "\\sqrt{x}",
  "e^{-x/\\tau}",
];

/** `name` tells the field's menus from another field's. */
export function captionField(
  state: State,
  { name, label, prompt }: Record<"name" | "label" | "prompt", string>,
  given: Text,
  change: (text: string) => void,
) {
  const { t } = state;
  const words = editorWords(t);
  const text = textIn(given, t.language);
  const preview = (markup: string) =>
    captionText(state, { numbers: {}, jobs: jobsFor(markup) }, markup);

  /** `markup` is given the selected words. What it writes takes their place. */
  const choice = (face: unknown, markup: (selected: string) => string, title?: string) => {
    const insert = ({ target }: Event) => {
      const field = (target as Element).closest(".caption-field")?.querySelector("textarea");
      if (!field) return;
      const { selectionStart: from, selectionEnd: to, value } = field;
      const gap = /\S/.test(value.charAt(from - 1)) && t.language === "en" ? " " : "";
      field.setRangeText(gap + markup(value.slice(from, to).trim()), from, to, "end");
      change(field.value);
      closeModal(state);
      field.focus();
    };
    return html`<button type="button" title=${title ?? nothing} @click=${insert}>${face}</button>`;
  };
  const numbers = () =>
    numbersOnShow(state).map((number) => choice(number.label, () => `{live ${number.name}}`));
  const link = (kind: string, target: string, usual: string) => (selected: string) =>
    `[${selected.replace(/[[\]]/g, "") || usual}](${kind}:${target})`;
  const terms = () => [
    ...(markNames as (keyof typeof words.marks)[]).map((mark) =>
      choice(
        html`<b class="mark-${mark}">${words.marks[mark]}</b>`,
        link("mark", mark, words.marks[mark]),
      ),
    ),
    ...(termNames as TermName[]).map((term) =>
      choice(words.terms[term], link("term", term, words.terms[term]), glossaryOf(t)[term]),
    ),
  ];
  const hasLine = state.results.overview?.fit.structure.kind === "line";
  const typeset = () =>
    formulas
      .filter((formula) => hasLine || !placeholder.test(formula))
      .map((formula) => choice(preview(`$${formula}$`), () => `$${formula}$`));
  const insertMenu = (kind: keyof typeof words.insert, choices: () => unknown) =>
    menu(state, {
      name: `${name}-${kind}`,
      title: words.insert[kind].title,
      face: `+ ${words.insert[kind].title}`,
      body: () =>
        html`<p class="note">${words.insert[kind].about}</p><div class="inserts ${kind}">${choices()}</div>`,
    });
  const hasMarkup = placeholder.test(text) || readMarkup(text).some(({ kind }) => kind !== "text");
  return html`<div class="caption-field">
    <textarea rows="3" aria-label=${label} placeholder=${prompt} maxlength=${longestCaption} .value=${live(text)} @input=${(event: Event) => change(inputOf(event).value)}></textarea>
    ${hasMarkup ? html`<p class="preview" aria-label=${words.preview} role="note">${preview(text)}</p>` : nothing}
    <div class="tools">${insertMenu("number", numbers)}${insertMenu("term", terms)}${insertMenu("formula", typeset)}</div>
  </div>`;
}
