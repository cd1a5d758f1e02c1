import type { Parts } from "../../../state/state.js";

const load = () => import("./index.js");

/** Undefined until it has loaded, and unless the plot shows R² or influence. */
export const statisticalOverlay = ({ view, host }: Parts<"view" | "host">) =>
  view.statisticalOverlay && host.lazy(load)?.overlays[view.statisticalOverlay];
