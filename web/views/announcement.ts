import { html, noChange } from "lit/html.js";
import type { Playground } from "../state/playground.js";
import { verdict } from "./diagnosis.js";
import { caption, describePoint, exactSummary } from "./fit/words.js";

/** What a screen reader is told. It waits for a drag to end and never follows the animation. */
export function announcement(pg: Playground) {
  const settled = !pg.store.gesture && pg.session.isCurrent("scene");
  const place = pg.selected === null && pg.cursor === null ? "" : describePoint(pg);
  const trouble = pg.run && pg.run.diagnosis !== "converged" ? verdict(pg).join(" ") : "";
  return html`<div class="hidden" role="status">${settled ? [caption(pg), exactSummary(pg), trouble].join(" ") : noChange}</div>
    <div class="hidden" role="status">${pg.store.gesture ? noChange : place}</div>`;
}
