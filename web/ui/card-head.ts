// The top of a card: its heading, its own controls, and the button that enlarges it.
import { html, nothing } from "lit/html.js";
import { type Card, figureNames, headingOf } from "../domain/scene/panels.js";
import type { Parts } from "../state/state.js";
import { iconButton } from "./icons.js";
import { undoButton } from "./undo.js";

export function enlargeButton({ view, host, t }: Parts<"view" | "host" | "t">, card: Card) {
  const enlarge = ({ currentTarget }: Event) => {
    const height = (currentTarget as Element).closest<HTMLElement>(".app")?.offsetHeight ?? 0;
    host.retry();
    view.show({ enlarged: { card, height } });
  };
  return html`<span class="enlarges" data-enlarges=${card}>${iconButton("enlarge", t.enlarge, enlarge)}</span>`;
}

export function cardHead(
  state: Parts<"doc" | "view" | "host" | "t">,
  card: Card,
  question: unknown,
  tools: unknown = nothing,
) {
  const { doc, view } = state;
  const { views, controls } = view.panels;
  const heading = headingOf(view.display.heading, view.panels, card);
  // The data card and a lesson have their own Undo button.
  const hasUndo = view.enlarged
    ? !view.lesson
    : card === figureNames.find((name) => views.includes(name)) &&
      !view.lesson &&
      !controls.includes("data");
  return html`<header class=${heading ? "authored" : ""}>
    ${heading === "" ? nothing : html`<h2 part="heading">${heading ?? question}</h2>`}
    ${hasUndo && (doc.canUndo || doc.canRedo) ? undoButton(state) : nothing}
    ${enlargeButton(state, card)}${tools}
  </header>`;
}
