import { html, noChange } from "lit/html.js";
import { caption } from "../../report/caveats.js";
import type { Parts } from "../../state/state.js";
import { loadDescent } from "./load.js";
import { describePoint, exactSummary } from "./plot/readouts.js";

/** What a screen reader is told. It waits for a drag to end and never follows the animation. */
export function announcement(state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">) {
  const { doc, view, results, host } = state;
  const settled = !doc.gesture && results.isCurrent("overview");
  const place = view.selected === null && view.cursor === null ? "" : describePoint(state);
  const isInTrouble = view.followsDescent && results.run && results.run.diagnosis !== "converged";
  const trouble = isInTrouble ? host.lazy(loadDescent)?.diagnosisText(state).join(" ") : "";
  return html`<div class="hidden" role="status">${settled ? [caption(state), exactSummary(state), trouble].join(" ") : noChange}</div>
    <div class="hidden" role="status">${doc.gesture ? noChange : place}</div>`;
}
