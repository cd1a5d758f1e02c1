import { html, nothing } from "lit/html.js";
import { readMarkup } from "../../../domain/markup.js";
import type { Card } from "../../../domain/scene/panels.js";
import { plot } from "../../../plot/directive.js";
import type { Figure } from "../../../plot/figure.js";
import type { Parts } from "../../../state/state.js";
import { cardHead } from "../../../ui/card-head.js";
import { sentence } from "../../../ui/markup.js";

interface Chart {
  figure: Figure;
  /** As markup. It also describes the chart to a screen reader. */
  words: string;
  click?(event: MouseEvent): void;
}

/** With many samples there is no descent, and these take the place of its two cards. */
export function chartCard(
  state: Parts<"doc" | "view" | "results" | "host" | "t">,
  card: Card,
  question: string,
  chart?: Chart,
) {
  const isStale = !state.results.isCurrent(card === "loss" ? "tradeoff" : "resampledFits");
  const body = ({ figure, words, click }: Chart) => {
    const description = readMarkup(words)
      .map((passage) => passage.words)
      .join("");
    return html`<div class="canvas"><canvas class=${click ? "choosable" : ""} part="${card}-plot" role="img" aria-label=${description} @click=${click} ${plot(figure)}></canvas></div>
      <p class="note">${sentence(state.t, words)}</p>`;
  };
  return html`<section class="card ${card} resampled" part="card ${card}" aria-busy=${isStale}>
    ${cardHead(state, card, question)}${chart ? body(chart) : nothing}
  </section>`;
}
