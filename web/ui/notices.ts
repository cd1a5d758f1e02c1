import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { type Failure, isRetryable } from "../domain/failure.js";
import { parameterSymbol } from "../format/formula.js";
import { wordFailure } from "../locales/index.js";
import { changeModel } from "../state/actions.js";
import type { Parts, State } from "../state/state.js";
import { button } from "./fields.js";
import { iconButton } from "./icons.js";
import { loadImport } from "./load-import.js";

/** On a phone, the notices are a whole screen above the Paste and Open buttons that cause them. */
function bringIntoView(element?: Element): void {
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));
}

function frame(
  { view, t }: Parts<"view" | "t">,
  isFailure: boolean,
  body: unknown,
  action: unknown,
  onShow?: (element?: Element) => void,
) {
  return html`<div class="notice ${isFailure ? "failure" : ""}" part="notice" ${ref(onShow)}>
    <div role=${isFailure ? "alert" : "status"} tabindex="0">${body}</div>
    ${action}
    ${iconButton("close", t.close, () => view.show({ notice: null }))}
  </div>`;
}

function failureNotice(state: Parts<"view" | "host" | "t">, failure: Failure) {
  const { host, t } = state;
  const canReload = failure.code === "notLoaded" && host.site;
  return frame(
    state,
    true,
    wordFailure(t, failure),
    canReload ? button(t.busy.reload, () => location.reload()) : nothing,
  );
}

/** The stylesheet keeps this out of sight for the first moment, so that quick work does not flash. */
function progress({ results, loader, t }: Parts<"results" | "loader" | "t">) {
  const { importing } = loader;
  const share = (importing ?? results.running)?.progress;
  const label = importing ? t.busy.reading : t.busy.computing;
  return html`<div class="notice busy">
    <span>${label}</span>
    <progress aria-label=${label} value=${share ?? nothing}></progress>
    ${button(t.busy.cancel, () => (importing ? loader : results).cancel())}
  </div>`;
}

/**
 * Informational notices take their own room under the figures, so that they cover none of them.
 * Those about an imported table link to "How it was read", unless the screen `hasImportLink` itself.
 */
export function remarks(
  state: Parts<"doc" | "view" | "playback" | "loader" | "host" | "t">,
  { hasImportLink = false } = {},
) {
  const { doc, view, host, t } = state;
  const { notice } = view;
  const { imported } = doc.dataset;
  const importViews = () => host.lazy(loadImport);
  const show = (body: unknown, action?: unknown) =>
    // An embed never scrolls the page that hosts it.
    body && keyed(notice, frame(state, false, body, action, host.site ? bringIntoView : undefined));
  if (!notice || "failure" in notice) return nothing;
  if ("released" in notice) return show(t.released(notice.released.map(parameterSymbol)));
  if ("text" in notice) return show(notice.text(t));
  if ("undecoded" in notice) return show(importViews()?.encodingChoices(state, notice.undecoded));
  if (!imported) return nothing;
  const link = hasImportLink ? nothing : importViews()?.panelLink(state);
  return show(importViews()?.importNotes(state, imported), link);
}

/** A button for the change that would let the fit go ahead, if there is an obvious one. */
function remedy(state: Parts<"doc" | "view" | "host" | "t">, { code, details }: Failure) {
  const { doc, host, t } = state;
  if (code === "cannotCombine" && !host.readonly)
    return button(t.plainFit, () => changeModel(state, { penalty: "none", loss: "squared" }));
  // These refusals name the rows of the table that are at fault.
  const blamed = ["undefinedAt", "negativeCount", "relativeOfZero"].includes(code)
    ? String(details.rows ?? details.row).split(" ")
    : [];
  if (blamed.length === 0 || blamed.length === new Set(doc.sample.rows).size || host.readonly)
    return nothing;
  const { dataset } = doc;
  const excluded = [...new Set([...dataset.excluded, ...blamed.map((row) => Number(row) - 1)])];
  return button(t.fit.leaveRowsOut(blamed.length), () => doc.edit({ ...dataset, excluded }));
}

/** Errors and the progress bar, which float over the figures. */
export function notices(state: State) {
  const { view, results, loader, t } = state;
  const { failure } = results;
  return html`<div class="notices">
    ${loader.importing || (results.busy && !results.inMotion) ? progress(state) : nothing}
    ${
      failure && !results.busy
        ? html`<div class="notice failure" part="notice"><div role="alert">${wordFailure(t, failure)}</div>${isRetryable(failure) ? button(t.busy.retry, () => results.clear()) : remedy(state, failure)}</div>`
        : nothing
    }
    ${view.notice && "failure" in view.notice ? failureNotice(state, view.notice.failure) : nothing}
  </div>`;
}
