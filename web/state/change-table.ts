import type { Dataset } from "../domain/table/dataset.js";
import { setRoles } from "./roles.js";
import type { Parts } from "./state.js";

function rolesByName({ columns, roles }: Dataset): string {
  const names = [roles.y, roles.weights ?? roles.y, roles.group ?? roles.y, ...roles.inputs].map(
    (j) => columns[j].name,
  );
  const series = roles.series?.map(({ x, ys }) => [x, ...ys].map((j) => columns[j].name));
  return JSON.stringify([names, roles.deviations, series]);
}

/** Applies an edit. The settings are reset only if the roles have gone to other columns. */
export function changeTable(state: Parts<"doc" | "view">, edited: Dataset | undefined): void {
  const { doc } = state;
  if (!edited) return;
  if (rolesByName(edited) === rolesByName(doc.dataset)) doc.edit(edited);
  else setRoles(state, {}, edited);
}
