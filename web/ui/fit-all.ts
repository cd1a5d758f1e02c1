import { nothing } from "lit/html.js";
import type { WorkSettings } from "../domain/scene/settings.js";
import { everything, isOpen } from "../domain/table/selection.js";
import type { Parts } from "../state/state.js";
import { button } from "./fields.js";
import { focusSoon } from "./focus.js";

/** Opens the range, and the plot too if it was zoomed to it and so would hide the other points. */
export const withoutRange = ({ range, xLimits }: Pick<WorkSettings, "range" | "xLimits">) => ({
  range: everything.range,
  ...(`${xLimits}` === `${range}` && { xLimits: everything.range }),
});

/** Releases the range and the choice of rows, if there is either. */
export function fitAllButton({ doc, view, host, t }: Parts<"doc" | "view" | "host" | "t">) {
  const { range, where } = doc.settings;
  if ((isOpen(range) && !where) || host.readonly || view.lesson) return nothing;
  const release = (event: Event) => {
    focusSoon(event, '[part~="fit-plot"]');
    doc.set({ ...everything, ...withoutRange(doc.settings) });
  };
  return button(t.fitAll, release, "link");
}
