import type { Parts } from "../../../state/state.js";

export const loadSimulation = () => import("./index.js");

/** Undefined until it has loaded, and while there is no true curve and no kept one. */
export const simulationViews = ({ doc, host }: Parts<"doc" | "host">) =>
  doc.settings.truth || doc.settings.kept.length > 0 ? host.lazy(loadSimulation) : undefined;
