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

/** A fold at the foot of the panel would open out of sight. An embed never scrolls its host. */
function reveal(details?: Element | null): void {
  if (details?.closest(".page"))
    requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" }));
}

function stepFold(state: State) {
  const { view, host, t } = state;
  const toggle = ({ target }: Event) => {
    const details = target as HTMLDetailsElement;
    view.show({ showsStep: details.open });
    // A link in The working opens it too.
    if (details.open) reveal(details);
  };
  const step = view.showsStep && !view.answerHidden && host.lazy(loadWorking)?.stepSection(state);
  return html`<details class="step" ?open=${view.showsStep} @toggle=${toggle}>
    <summary>${controlWords(t).step}</summary><div class="working">${step || nothing}</div>
  </details>`;
}

const revealClicked = ({ target }: Event) =>
  reveal((target as Element).closest("summary")?.parentElement);

export function panel(state: State) {
  const { view } = state;
  if (state.results.overview?.fit.series) return diagnosis(state);
  const has = (name: string) => view.panels.views.includes(name);
  const controls = () => html`<div class="playback" part="playback">${transport(state)}</div>
    ${rateControl(state)}${diagnosis(state)}
    <div class="folds" @click=${revealClicked}>${descentSettings(state)}${stepFold(state)}</div>`;
  return html`<div class="descent-topic">
    ${has("landscape") ? landscapeCard(state) : nothing}${has("loss") ? lossCard(state) : nothing}
    ${view.showsResamples ? nothing : controls()}
  </div>`;
}
