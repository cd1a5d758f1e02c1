// The descent's settings beyond its rate, which are folded away until they are wanted.
import { html, nothing } from "lit/html.js";
import { methodInForce, takesMomentum, takesRate } from "../../../domain/fit/methods.js";
import { fold } from "../../../ui/fold.js";
import type { Controlled } from "../../../ui/typed-setting.js";
import { drawnOnChange } from "../controls/redraw.js";
import { controlsFor, settingControl } from "../controls/setting-controls.js";
import { controlWords } from "../controls/words.js";
import { speedButton } from "./playback.js";

function settingsFold(state: Controlled) {
  const { doc, view, t } = state;
  const { settings } = doc;
  const { method, loss, batchSize, race } = settings;
  const control = controlsFor(state);
  const rated = takesRate(methodInForce(method, loss));
  const hasMomentum = [settings, ...race].some((run) => takesMomentum(run.method));
  return fold(
    controlWords(t).methods,
    method !== "gd" || batchSize !== null || race.length > 0,
    html`<div class="pairs">${control("method")} ${control("batchSize")} ${control("race")}</div>
      <details><summary>${controlWords(t).more}</summary><div class="pairs">
        ${control("epochs")} ${control("basis")} ${control("decay", rated)} ${control("lossScale")}
        ${control("momentum", hasMomentum)} ${control("seed")} ${control("start")}
        ${view.hasTopics ? html`<div class="row">${t.settings.speed}${speedButton(state)}</div>` : nothing}
        ${control("sequential", rated)} ${control("shuffle", rated && batchSize !== null)}
      </div></details>`,
  );
}

export const rateControl = (state: Controlled) =>
  html`<div class="rate">${drawnOnChange(state, () => settingControl(state, "learningRate"))}</div>`;

export const descentSettings = (state: Controlled) =>
  drawnOnChange(state, () => settingsFold(state));
