// Changing which columns are fitted, and the settings that no longer apply afterwards.
import { withoutUnits } from "../domain/formula/quantities.js";
import type { WorkSettings } from "../domain/scene/settings.js";
import type { Dataset, Roles } from "../domain/table/dataset.js";
import { keepingSeries } from "../domain/table/series-roles.js";
import type { Parts } from "./state.js";

/**
 * Resets the learning rate, start and guess, which suit one problem and mean nothing in another.
 */
export const forOtherData = {
  learningRate: null,
  decay: null,
  basis: "auto",
  start: null,
  startInBasis: false,
  guess: null,
  epochs: null,
} satisfies Partial<WorkSettings>;

/** Resets the titles, limits, predictions and comparison curves, which belong to one pair of columns. */
export const forOtherAxes = {
  figureTitle: null,
  xTitle: "",
  yTitle: "",
  xLimits: [null, null],
  yLimits: [null, null],
  readX: null,
  readY: null,
  unknowns: "",
  truth: "",
  kept: [],
} satisfies Partial<WorkSettings>;

/** Changes the columns' roles. `edited` is the new table, if the table has changed too. */
export function setRoles(
  { doc, view }: Parts<"doc" | "view">,
  patch: Partial<Roles>,
  edited = doc.dataset,
): void {
  const { dataset, settings } = doc;
  const patched = { ...edited.roles, ...patch };
  const roles = patch.series ? patched : keepingSeries(edited.roles, patched);
  const degree = roles.inputs.length > dataset.roles.inputs.length ? 1 : settings.degree;
  const alpha = settings.penalty === "none" ? settings.alpha : null;
  const axesOf = ({ columns }: Dataset, { inputs, y }: Roles) =>
    JSON.stringify([y, ...inputs].map((index) => columns[index].name));
  const quantities = withoutUnits(settings.quantities);
  const sameAxes = axesOf(edited, roles) === axesOf(dataset, dataset.roles);

  // The notice about the import stays, since it may matter more for the columns now in use.
  const hasNewBars = roles.deviations && roles.y !== dataset.roles.y;
  if (!view.notice || !("imported" in view.notice))
    view.show({ notice: hasNewBars ? { imported: true } : null });
  doc.edit(
    { ...edited, roles },
    { ...forOtherData, ...(!sameAxes && { ...forOtherAxes, quantities }), degree, alpha },
  );
}
