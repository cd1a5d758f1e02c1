import { nothing } from "lit/html.js";
import { everything, isOpen } from "../domain/table/selection.js";
import type { Parts } from "../state/state.js";
import { button } from "./fields.js";
import { focusSoon } from "./focus.js";

/** Releases the range and the choice of rows, if there is either. */
export function fitAllButton({ doc, view, host, t }: Parts<"doc" | "view" | "host" | "t">) {
  const { range, where, xLimits } = doc.settings;
  if ((isOpen(range) && !where) || host.readonly || view.lesson) return nothing;
  const release = (event: Event) => {
    focusSoon(event, '[part~="fit-plot"]');
    // A plot that was zoomed to the range would hide the points that are now fitted.
    doc.set({ ...everything, ...(`${xLimits}` === `${range}` && { xLimits: everything.range }) });
  };
  return button(t.fitAll, release, "link");
}
