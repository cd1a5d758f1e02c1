import { type Dataset, isNumeric } from "./dataset.js";

/** The values of the columns that were drawn. An edit makes a copy. */
export const simulatedValues = new WeakSet<Float64Array>();

/** Whether the settings alone would give these rows again. */
export const isAsSimulated = ({ columns, excluded }: Dataset) =>
  excluded.length === 0 &&
  columns.every((each) => isNumeric(each) && simulatedValues.has(each.values) && !each.errorSource);
