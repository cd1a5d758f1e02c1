import { html, nothing } from "lit/html.js";
import type { JobName } from "../engine/jobs/index.js";
import { wordFailure } from "../locales/index.js";
import type { Parts } from "../state/state.js";
import { button } from "./fields.js";

/** What a tab shows while its job has no result: the reason, if there is one. */
export function placeholderFor({ results, t }: Parts<"results" | "t">, name: JobName) {
  const failure = results.outcomes[name]?.failure ?? results.outcomes.overview?.failure;
  if (!failure) return nothing;
  return html`<p class="note">${wordFailure(t, failure)} ${failure.code === "cancelled" ? button(t.busy.retry, () => results.clear(), "link") : nothing}</p>`;
}
