// The Descent topic: the map, the loss chart, playback and the rate, and the rest in two folds.
import { html, nothing } from "lit/html.js";
import type { State } from "../../../state/state.js";
import { controlWords } from "../controls/words.js";
import { landscapeCard } from "../landscape/card.js";
import { diagnosis } from "./diagnosis.js";
import { lossCard } from "./loss-chart.js";
import { transport } from "./playback.js";
import { descentSettings, rateControl } from "./settings.js";

const loadWorking = () => import("../working/working-tab.js");

function stepFold(state: State) {
  const { view, host, t } = state;
  const toggle = ({ target }: Event) =>
    view.show({ showsStep: (target as HTMLDetailsElement).open });
  const step = view.showsStep && !view.answerHidden && host.lazy(loadWorking)?.stepSection(state);
  return html`<details class="step" ?open=${view.showsStep} @toggle=${toggle}>
    <summary>${controlWords(t).step}</summary><div class="working">${step || nothing}</div>
  </details>`;
}

/** A fold that the reader opens at the foot of the panel would otherwise open out of sight. */
function revealOpened({ target }: Event): void {
  const details = (target as Element).closest(".page summary")?.parentElement;
  if (details) requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" }));
}

export function panel(state: State) {
  const { view } = state;
  const has = (name: string) => view.panels.views.includes(name);
  const controls = () => html`<div class="playback" part="playback">${transport(state)}</div>
    ${rateControl(state)}${diagnosis(state)}
    <div class="folds" @click=${revealOpened}>${descentSettings(state)}${stepFold(state)}</div>`;
  return html`<div class="descent-topic">
    ${has("landscape") ? landscapeCard(state) : nothing}${has("loss") ? lossCard(state) : nothing}
    ${view.showsResamples ? nothing : controls()}
  </div>`;
}
