import {
  type Calendar,
  type ColumnFormula,
  type Dataset,
  type NumberColumn,
  numberColumn,
  rangeOf,
  rowCount,
  type Split,
  toAxis,
} from "./dataset.js";
import { type Deviations, errorSourceOf } from "./deviations.js";
import { type Grouping, type Groups, groupsAmong, groupsOfPoints } from "./groups.js";
import { yColumnsOf } from "./points.js";
import { splitAmong } from "./split.js";
import { stackedColumn, stackedDeviations, unitsOf } from "./stack.js";

export interface Variable {
  name: string;
  unit?: string;
  calendar?: Calendar;
  formula?: ColumnFormula;
  values: Float64Array;
  range: [number, number];
}

/** The points that go into the fit, in the units of the fit. */
export interface Sample {
  /** Each point's number, in rising order. See points.ts. */
  points: Int32Array;
  /** Each point's row in the table. With several y columns, a row comes once for each. */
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
  /** The points that are left out while their row is not. */
  leftOutCells: { row: number; column: string }[];
  /** The columns of y or x that have no errors while others do, so that none are used. */
  lackingErrors?: string[];
  /** The units of the columns of y or x, if they differ. */
  mixedUnits?: string[];
}

/** What becomes of each point of the table. */
const fate = { used: 0, blank: 1, incomplete: 2, leftOut: 3 } as const;

/** A blank among several y columns is no fault, since series may differ in length. */
function incompleteRows(fates: Uint8Array, rows: number): number {
  let count = 0;
  for (let row = 0; row < rows; row++) {
    let [isBlank, isIncomplete] = [true, false];
    for (let point = row; point < fates.length; point += rows) {
      isBlank &&= fates[point] === fate.blank;
      isIncomplete ||= fates[point] === fate.incomplete;
    }
    if (isBlank || isIncomplete) count++;
  }
  return count;
}

function noiseOf(dataset: Dataset): Sample["noise"] {
  const source = errorSourceOf(dataset, dataset.roles.y);
  if (source?.kind === "percent") return { relative: source.size / 100 };
  return source?.kind === "counts" ? source.kind : undefined;
}

/** The columns in use, each with a value for every point of the table. */
function stackOf(dataset: Dataset) {
  const { roles } = dataset;
  const yColumns = yColumnsOf(roles);
  const [xs, ys] = [yColumns.map(({ x }) => x), yColumns.map(({ y }) => y)];
  const inputs = roles.inputs.map((index, k) => (k === 0 ? xs : ys.map(() => index)));
  const weights = roles.deviations ? null : roles.weights;
  const ofY = weights === null ? stackedDeviations(dataset, ys) : {};
  const ofInputs = inputs.map((indexes) => stackedDeviations(dataset, indexes));
  const yName = (roles.series?.length === 1 && roles.series[0].name) || "y";
  return {
    ys,
    y: stackedColumn(dataset, ys, yName),
    inputs: inputs.map((indexes) => stackedColumn(dataset, indexes, "x")),
    weights:
      weights === null ? undefined : stackedColumn(dataset, Array(ys.length).fill(weights), ""),
    deviations: ofY.deviations,
    ofInputs: ofInputs.map(({ deviations }) => deviations?.values),
    lackingErrors: ofY.lacking ?? ofInputs[0].lacking,
    mixedUnits: [ys, xs].map((each) => unitsOf(dataset, each)).find(({ length }) => length > 1),
  };
}

export function sampleOf(dataset: Dataset): Sample {
  const stack = stackOf(dataset);
  const { ys, deviations, ofInputs } = stack;
  const noise = deviations && noiseOf(dataset);
  const xDeviations = ofInputs.length === 1 ? ofInputs[0] : undefined;
  const weighing = (stack.weights ?? deviations)?.values;
  const { grouping, refused } = groupsOfPoints(dataset);
  const tableRows = rowCount(dataset);
  const total = stack.y.values.length;

  const fates = new Uint8Array(total);
  for (const { values } of stack.inputs)
    for (let i = 0; i < total; i++) if (Number.isNaN(values[i])) fates[i] = fate.incomplete;
  if (weighing) for (let i = 0; i < total; i++) if (!(weighing[i] > 0)) fates[i] = fate.incomplete;
  for (const values of [xDeviations, grouping?.codes])
    if (values) for (let i = 0; i < total; i++) if (!(values[i] >= 0)) fates[i] = fate.incomplete;
  for (let i = 0; i < total; i++) if (Number.isNaN(stack.y.values[i])) fates[i] = fate.blank;
  const leftOutCells: Sample["leftOutCells"] = [];
  ys.forEach((index, k) => {
    const { name, excluded = [] } = numberColumn(dataset, index);
    for (const row of dataset.excluded) fates[k * tableRows + row] = fate.leftOut;
    for (const row of excluded) {
      if (fates[k * tableRows + row] === fate.used) leftOutCells.push({ row, column: name });
      fates[k * tableRows + row] = fate.leftOut;
    }
  });
  const all = new Int32Array(total);
  let count = 0;
  for (let i = 0; i < total; i++) if (fates[i] === fate.used) all[count++] = i;
  const points = all.slice(0, count);
  const rows = ys.length > 1 ? points.map((point) => point % tableRows) : points;

  const variable = (column: NumberColumn): Variable => {
    let { values } = column;
    if (count < total || column.calendar) {
      values = new Float64Array(count);
      for (let i = 0; i < count; i++) values[i] = toAxis(column, column.values[points[i]]);
    }
    return { ...column, values, range: rangeOf(values) };
  };
  const isUsed = (point: number) => fates[point] === fate.used;
  const usable = (values?: Float64Array) =>
    count < total ? values?.filter((_, point) => isUsed(point)) : values;
  const given = usable(weighing);
  const inputs = stack.inputs.map(variable);
  const raised = noise ? undefined : deviations?.raised;
  return {
    points,
    rows,
    inputs,
    x: inputs.length === 1 ? inputs[0] : null,
    y: variable(stack.y),
    groups: grouping && groupsAmong(points, grouping),
    refusedGroups: refused,
    weights: deviations ? given?.map((sigma) => (1 / sigma) ** 2) : given,
    deviations: deviations ? given : undefined,
    noise,
    xDeviations: usable(xDeviations),
    hasUnusedXErrors: inputs.length > 1 && ofInputs.some(Boolean),
    raised: raised && {
      ...raised,
      rows: [...new Set(raised.rows.filter(isUsed).map((point) => point % tableRows))],
    },
    split: dataset.split ?? (ys.length > 1 ? splitAmong(rows, tableRows) : undefined),
    tableRows,
    incomplete: count < total ? incompleteRows(fates, tableRows) : 0,
    leftOutCells,
    lackingErrors: stack.lackingErrors,
    mixedUnits: stack.mixedUnits,
  };
}

/** At most `most` of the indexes below `count`, evenly spaced. */
export function evenIndexes(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, i) => Math.floor((i * count) / length));
}

/** The index in the sample of a point of the table, or -1. */
export function indexOfPoint({ points }: Pick<Sample, "points">, point: number): number {
  let low = 0;
  let high = points.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (points[middle] < point) low = middle + 1;
    else high = middle;
  }
  return points[low] === point ? low : -1;
}
