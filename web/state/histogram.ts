// Keeps a histogram's bins up to date. They are two more columns, so the values stay in the table.

import type { Histogram } from "../../wasm/library/descriptive.js";
import { badAttribute } from "../domain/failure.js";
import { bareName } from "../domain/formula/column-symbols.js";
import { addColumn, changeColumn, freeName, removeColumn } from "../domain/table/columns.js";
import {
  type Dataset,
  isNumeric,
  type NumberColumn,
  numberColumn,
  rolesOf,
  rowCount,
} from "../domain/table/dataset.js";
import { fillCells } from "../domain/table/edits.js";
import type { Strings } from "../locales/en.js";
import { translated } from "../locales/translated.js";
import type { RunJob } from "./results.js";
import type { Parts } from "./state.js";

const columnNames = translated({
  en: { centres: (name: string) => `${name} bin`, counts: "Count" },
  zh: { centres: (name) => `${name} 组中值`, counts: "频数" },
});

/** Names the column of the bins' centres after the column that is counted. */
export function namingBins(t: Strings, dataset: Dataset, counted: NumberColumn): Dataset {
  const [x] = dataset.roles.inputs;
  const { unit } = counted;
  const name = columnNames(t).centres(bareName(counted)) + (unit ? ` (${unit})` : "");
  return changeColumn(dataset, x, { name: freeName(dataset, name, x), unit });
}

/** The table with two empty columns as its x and y, unless it has those of a histogram already. */
function withBinColumns(t: Strings, dataset: Dataset, counted: NumberColumn): Dataset {
  if (numberColumn(dataset, dataset.roles.inputs[0]).binWidth) return dataset;
  const x = dataset.columns.length;
  const counts = { name: columnNames(t).counts, errorSource: { kind: "counts" } } as const;
  const grown = addColumn(addColumn(dataset), counts);
  const binned = namingBins(t, { ...grown, roles: rolesOf([x], x + 1), excluded: [] }, counted);
  // The row numbers that a lone column was given have no use any more.
  const hasRowNumbers = dataset.imported?.numbered && counted === dataset.columns[dataset.roles.y];
  return hasRowNumbers ? removeColumn(binned, dataset.roles.inputs[0]) : binned;
}

/** Returns the same table if it has these bins already. */
function withBins(dataset: Dataset, { width, centres, counts }: Histogram): Dataset {
  const grown =
    centres.length > rowCount(dataset) ? fillCells(dataset, centres.length - 1, 0, [[]]) : dataset;
  const [x, y] = [dataset.roles.inputs[0], dataset.roles.y];
  const [xs, ys] = [centres, counts].map((given) => {
    const values = new Float64Array(rowCount(grown)).fill(Number.NaN);
    values.set(given);
    return values;
  });
  const holds = (index: number, values: Float64Array) =>
    values.every((value, row) => Object.is(value, numberColumn(dataset, index).values[row]));
  if (numberColumn(dataset, x).binWidth === width && holds(x, xs) && holds(y, ys)) return dataset;
  return changeColumn(changeColumn(grown, x, { values: xs, binWidth: width }), y, { values: ys });
}

/** Counts the values again, in the same undo step as the change that called for it. */
export async function countBins({ doc, t }: Parts<"doc" | "t">, runJob: RunJob): Promise<void> {
  const { work, dataset } = doc;
  const { histogram: name, binWidth: width } = work.settings;
  if (!name) return;
  const countable = dataset.columns
    .filter(isNumeric)
    .filter((each) => !each.calendar && !each.binWidth);
  const counted = countable.find((column) => column.name === name);
  if (!counted) {
    const accepts = countable
      .slice(0, 12)
      .map((column) => column.name)
      .join(", ");
    throw badAttribute("histogram", name, accepts);
  }
  const values = counted.values.filter(Number.isFinite);
  const bins = await runJob("histogram", { values, width });
  if (doc.work === work) doc.edit(withBins(withBinColumns(t, dataset, counted), bins), {}, false);
}
