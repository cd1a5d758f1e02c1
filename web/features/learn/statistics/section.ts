// What the parts of the Statistics topic share.
import { html, nothing } from "lit/html.js";
import type { Display } from "../../../domain/scene/settings.js";
import type { Parts } from "../../../state/state.js";
import { button } from "../../../ui/fields.js";
import { rowsInView } from "../../../ui/rows-in-view.js";

export type Shown = Parts<"doc" | "view" | "results" | "host" | "t">;

/** `tool` goes beside the heading. */
export const section = (heading: string, body: unknown, tool: unknown = nothing) =>
  html`<section><div class="heading"><h3>${heading}</h3>${tool}</div>${body}</section>`;

/** A table that may be wider than the topic. */
export const scrollingTable = <Each>(
  label: string,
  headings: string[],
  items: Each[],
  row: (item: Each) => unknown,
) =>
  html`<div class="scrolls" tabindex="0" role="region" aria-label=${label}><table>
    <tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr>
    ${rowsInView(items.length, (k) => row(items[k]))}
  </table></div>`;

export const tableRow = (name: unknown, cells: unknown[]) =>
  html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;

/** Switches an overlay of the main plot on and off, if there is a main plot. */
export function overlayLink(
  { view }: Parts<"view">,
  overlay: Display["overlay"],
  [show, hide]: string[],
) {
  const isOn = view.statisticalOverlay === overlay;
  const toggle = () =>
    view.setDisplay(
      isOn ? { overlay: "points" } : { overlay, ...(view.hasSurface && { surface: false }) },
    );
  return view.panels.views.includes("fit") ? button(isOn ? hide : show, toggle, "link") : nothing;
}
