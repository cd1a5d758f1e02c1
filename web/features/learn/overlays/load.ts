import type { Parts } from "../../../state/state.js";

const load = () => import("./index.js");

/** Undefined until it has loaded, and unless the plot shows R², influence or a fold. */
export const statisticalOverlay = ({ view, host }: Parts<"view" | "host">) => {
  const name = view.showsFold ? "heldOut" : view.statisticalOverlay;
  return name && host.lazy(load)?.overlays[name];
};

export const basisViews = ({ view, host }: Parts<"view" | "host">) =>
  view.showsBasis ? host.lazy(load) : undefined;
