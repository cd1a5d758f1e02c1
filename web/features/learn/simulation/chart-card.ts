import { html } from "lit/html.js";
import { readMarkup } from "../../../domain/markup.js";
import type { Card } from "../../../domain/scene/panels.js";
import { count } from "../../../format/numbers.js";
import { plot } from "../../../plot/directive.js";
import type { Figure } from "../../../plot/figure.js";
import type { Parts } from "../../../state/state.js";
import { cardHead } from "../../../ui/card-head.js";
import { sentence } from "../../../ui/markup.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { simulationWords } from "./words.js";

interface Chart {
  figure: Figure;
  /** As markup. It also describes the chart to a screen reader. */
  words: string;
  click?(event: MouseEvent): void;
}

function whyEmpty(state: Parts<"doc" | "results" | "t">, job: "tradeoff" | "resampledFits") {
  const { doc, results, t } = state;
  const { code, details } = results.outcomes[job]?.failure ?? {};
  if (code !== "limit" || details?.field !== "resampledRows") return placeholderFor(state, job);
  const sizes = [doc.settings.resamples, doc.sample.rows.length].map(count);
  return html`<p class="note">${simulationWords(t).tooMany(sizes[0], sizes[1])}</p>`;
}

/** With many samples there is no descent, and these take the place of its two cards. */
export function chartCard(
  state: Parts<"doc" | "view" | "results" | "host" | "t">,
  card: Card,
  question: string,
  chart?: Chart,
) {
  const job = card === "loss" ? "tradeoff" : "resampledFits";
  const isStale = !state.results.isCurrent(job);
  const body = ({ figure, words, click }: Chart) => {
    const description = readMarkup(words)
      .map((passage) => passage.words)
      .join("");
    return html`<div class="canvas"><canvas class=${click ? "choosable" : ""} part="${card}-plot" role="img" aria-label=${description} @click=${click} ${plot(figure)}></canvas></div>
      <p class="note">${sentence(state.t, words)}</p>`;
  };
  return html`<section class="card ${card} resampled" part="card ${card}" aria-busy=${isStale}>
    ${cardHead(state, card, question)}${chart ? body(chart) : whyEmpty(state, job)}
  </section>`;
}
