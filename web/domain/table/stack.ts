// Puts the columns of several series and repeats end to end, as one x and one y.
import { type Dataset, type NumberColumn, numberColumn, rowCount } from "./dataset.js";
import { type Deviations, deviationsOf, errorSourceOf } from "./deviations.js";

function joined(parts: Float64Array[]): Float64Array {
  if (parts.length === 1) return parts[0];
  const { length } = parts[0];
  const all = new Float64Array(parts.length * length);
  for (const [k, part] of parts.entries()) all.set(part, k * length);
  return all;
}

/** Words that only count or label columns, and so cannot name what was measured. */
const labels =
  /^(col(umn)?|drug|compound|day|group|ph|rep(eat|licate)?|run|sample|series|set|test|trial|well|\d+)$/i;

/** A number that stands alone, with any "I =" before it and all that follows it. */
const conditionValue = /(?:\S+ ?= ?|^| )(\d[\d.]*).*/;

/**
 * Removes the conditions that tell columns apart, as in "Rate 5 µM". Numbers that only count stay.
 */
function withoutConditions(names: string[]): string[] {
  const numbers = names.map((name) => Number(conditionValue.exec(name)?.[1]));
  const differ = new Set(numbers).size > 1;
  const onlyCount = numbers.every((n, k) => n === 1 || [0, 1].includes(n - numbers[k - 1]));
  return names.map((name) =>
    differ && (!onlyCount || /^\d|=/.test(name)) ? name.replace(conditionValue, "") : name,
  );
}

/** The words that all these names have, as "Absorbance" of "Absorbance 1" and "Absorbance 2". */
function commonName(names: string[]): string {
  const [first, ...others] = withoutConditions(names).map((name) =>
    name
      .replace(/(?<=\S)\s*[([（][^([（]*[)\]）]/g, "")
      .replace(/(?<=\p{L}{2}|\p{Script=Han})[#.]?\d+$/u, "")
      .split(/[\s_:,]+/),
  );
  return first
    .filter((word) => !labels.test(word) && others.every((words) => words.includes(word)))
    .join(" ");
}

/** These columns end to end. The result has a unit only if those that have one agree. */
export function stackedColumn(dataset: Dataset, indexes: number[], fallback: string): NumberColumn {
  const columns = indexes.map((index) => numberColumn(dataset, index));
  const values = joined(columns.map((column) => column.values));
  if (new Set(indexes).size === 1) return { ...columns[0], values };
  const [unit, another] = unitsOf(dataset, indexes);
  const name = commonName(columns.map((column) => column.name)) || fallback;
  return {
    values,
    calendar: columns[0].calendar,
    formula: columns.find((column) => column.formula)?.formula,
    ...(unit && !another ? { unit, name: `${name} (${unit})` } : { name }),
  };
}

export const unitsOf = (dataset: Dataset, indexes: number[]) => [
  ...new Set(indexes.flatMap((index) => dataset.columns[index].unit ?? [])),
];

/**
 * The errors of these columns, end to end. A rule such as 5% is the first column's and holds for
 * all. Errors from a column or a formula are each one's own, and are used only if all have some.
 */
export function stackedDeviations(
  dataset: Dataset,
  indexes: number[],
): { deviations?: Deviations; lacking?: string[] } {
  const first = errorSourceOf(dataset, indexes[0]);
  const rule = first?.kind === "column" ? undefined : first;
  const each = indexes.map((index) => deviationsOf(dataset, index, rule));
  const found = each.filter((one) => one !== undefined);
  if (found.length === 0) return {};
  if (found.length < each.length)
    return { lacking: indexes.filter((_, k) => !each[k]).map((j) => dataset.columns[j].name) };
  const to = found.find(({ raised }) => raised)?.raised?.to;
  const rows = found.flatMap(
    ({ raised }, k) => raised?.rows.map((row) => k * rowCount(dataset) + row) ?? [],
  );
  const values = joined(found.map((one) => one.values));
  return { deviations: { values, raised: to === undefined ? undefined : { rows, to } } };
}
