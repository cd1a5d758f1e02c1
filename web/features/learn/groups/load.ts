import type { Parts } from "../../../state/state.js";

/** Undefined until a table has groups. Figures are drawn without an element to ask. */
export let groupViews: typeof import("./index.js") | undefined;

async function loadGroups() {
  groupViews = await import("./index.js");
  return groupViews;
}

/** Whether the table has groups whose views and colours are still on their way. */
export const awaitsGroups = ({ doc, host }: Parts<"doc" | "host">) =>
  doc.dataset.roles.group !== undefined && !host.lazy(loadGroups);
