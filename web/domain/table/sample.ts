import {
  type Calendar,
  type ColumnFormula,
  type Dataset,
  numberColumn,
  rangeOf,
  rowCount,
  type Split,
  toAxis,
} from "./dataset.js";
import { type Deviations, deviationsOf, errorSourceOf } from "./deviations.js";
import type { Grouping } from "./groups.js";
import { type Groups, groupingOf, groupsAmong } from "./groups.js";

export interface Variable {
  name: string;
  unit?: string;
  calendar?: Calendar;
  formula?: ColumnFormula;
  values: Float64Array;
  range: [number, number];
}

/** The rows that go into the fit, in the units of the fit. */
export interface Sample {
  /** Each row's index in the table. */
  rows: Int32Array;
  inputs: Variable[];
  /** The one input that y is drawn against, or null if there are several. */
  x: Variable | null;
  y: Variable;
  groups?: Groups;
  /** The column that was chosen for groups, if it does not make any. */
  refusedGroups?: { column: string; reason: NonNullable<Grouping["refusal"]> };
  weights?: Float64Array;
  /** The standard deviations of y. Under a `noise` rule they are only rough, from the observed y. */
  deviations?: Float64Array;
  /** The rule by which y's errors follow the fitted curve. */
  noise?: "counts" | { relative: number };
  /** The standard deviations of the one input. */
  xDeviations?: Float64Array;
  /** Whether some inputs have errors, which a fit to several inputs cannot use. */
  hasUnusedXErrors: boolean;
  raised?: Deviations["raised"];
  split?: Split;
  /** How many rows the whole table has. */
  tableRows: number;
  /** How many rows lack a value, or a usable weight, in a column that is in use. */
  incomplete: number;
}

export function sampleOf(dataset: Dataset): Sample {
  const { y, inputs, weights, group = -1 } = dataset.roles;
  const plainWeights =
    weights === null || dataset.roles.deviations ? undefined : numberColumn(dataset, weights);
  const deviations = plainWeights ? undefined : deviationsOf(dataset, y);
  const source = deviations && errorSourceOf(dataset, y);
  const noise =
    source?.kind === "percent"
      ? { relative: source.size / 100 }
      : source?.kind === "counts"
        ? source.kind
        : undefined;
  const ofInputs = inputs.map((index) => deviationsOf(dataset, index)?.values);
  const xDeviations = inputs.length === 1 ? ofInputs[0] : undefined;
  const total = rowCount(dataset);
  const unusable = new Uint8Array(total);
  for (const index of [y, ...inputs]) {
    const { values } = numberColumn(dataset, index);
    for (let row = 0; row < total; row++) if (Number.isNaN(values[row])) unusable[row] = 1;
  }
  const weighing = (plainWeights ?? deviations)?.values;
  if (weighing) for (let row = 0; row < total; row++) if (!(weighing[row] > 0)) unusable[row] = 1;
  if (xDeviations)
    for (let row = 0; row < total; row++) if (!(xDeviations[row] >= 0)) unusable[row] = 1;
  const found = group < 0 ? undefined : groupingOf(dataset.columns[group]);
  const grouping = found?.refusal ? undefined : found;
  if (grouping)
    for (let row = 0; row < total; row++) if (grouping.codes[row] < 0) unusable[row] = 1;
  for (const row of dataset.excluded) unusable[row] = 1;
  const all = new Int32Array(total);
  let count = 0;
  for (let row = 0; row < total; row++) if (!unusable[row]) all[count++] = row;
  const rows = all.slice(0, count);

  const variable = (index: number): Variable => {
    const column = numberColumn(dataset, index);
    let { values } = column;
    if (count < total || column.calendar) {
      values = new Float64Array(count);
      for (let i = 0; i < count; i++) values[i] = toAxis(column, column.values[rows[i]]);
    }
    return { ...column, values, range: rangeOf(values) };
  };
  const usable = (values?: Float64Array) =>
    count < total ? values?.filter((_, row) => !unusable[row]) : values;
  const given = usable(weighing);
  const variables = inputs.map(variable);
  return {
    rows,
    inputs: variables,
    x: variables.length === 1 ? variables[0] : null,
    y: variable(y),
    groups: grouping && groupsAmong(rows, dataset.columns[group].name, grouping),
    refusedGroups: found?.refusal && { column: dataset.columns[group].name, reason: found.refusal },
    weights: deviations ? given?.map((sigma) => (1 / sigma) ** 2) : given,
    deviations: deviations ? given : undefined,
    noise,
    xDeviations: usable(xDeviations),
    hasUnusedXErrors: inputs.length > 1 && ofInputs.some(Boolean),
    raised: noise
      ? undefined
      : deviations?.raised && {
          ...deviations.raised,
          rows: deviations.raised.rows.filter((row) => !unusable[row]),
        },
    split: dataset.split,
    tableRows: total,
    incomplete: total - count - dataset.excluded.length,
  };
}

/** At most `most` of the indexes below `count`, evenly spaced. */
export function evenIndexes(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, i) => Math.floor((i * count) / length));
}

/** The index in the sample of a row of the table, or -1. */
export function indexOfRow({ rows }: Pick<Sample, "rows">, row: number): number {
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rows[middle] < row) low = middle + 1;
    else high = middle;
  }
  return rows[low] === row ? low : -1;
}
