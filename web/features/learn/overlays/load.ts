import type { Parts } from "../../../state/state.js";

const load = () => import("./index.js");

/** Whether the plot shows R², influence or a fold of cross-validation, and which. */
export const overlayName = ({ view }: Parts<"view">) =>
  view.showsFold ? "heldOut" : view.statisticalOverlay;

/** That overlay, once it has loaded. */
export const statisticalOverlay = ({ view, host }: Parts<"view" | "host">) => {
  const name = overlayName({ view });
  return name && host.lazy(load)?.overlays[name];
};

export const basisViews = ({ view, host }: Parts<"view" | "host">) =>
  view.showsBasis ? host.lazy(load) : undefined;
