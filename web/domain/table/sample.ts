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
import { everything, type Selection, selector } from "./selection.js";
import { splitAmong } from "./split.js";
import { stackedColumn, stackedDeviations, unitsOf } from "./stack.js";
import { type Unknown, unknownPoints, unknownsAt } from "./unknowns.js";

export interface Variable {
  name: string;
  unit?: string;
  calendar?: Calendar;
  formula?: ColumnFormula;
  binWidth?: number;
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
  /** The points that are left out or cannot be read, while their row is fitted. */
  leftOutCells: { row: number; column: string }[];
  /** The columns of y or x that have no errors while others do, so that none are used. */
  lackingErrors?: string[];
  /** The units of the columns of y or x, if they differ. */
  mixedUnits?: string[];
  /** The rows with a y and no x. If they are too many, they count as incomplete instead. */
  unknowns: Unknown[];
  hasTooManyUnknowns: boolean;
  /** With several inputs: the points that are left out, which only a fit can place on the plot. */
  leftOut?: Pick<Sample, "points" | "inputs" | "y" | "groups">;
  selection: Selection;
  /** The points that the selection passes over. `all` has them together with those that are fitted. */
  outside?: {
    points: Int32Array;
    xs: Float64Array;
    ys: Float64Array;
    all: { x: Variable; y: Variable };
  };
  /**
   * For each row of the table, whether it is outside the selection or an unknown. Absent if none
   * is.
   */
  setAside?: Uint8Array;
}

/** The x and y of every point that is drawn, whether or not it is in the range. */
export const plotted = (sample: Sample): Pick<Sample, "x" | "y"> => sample.outside?.all ?? sample;

/** Whether a point of the table is fitted, or else why not. */
const usage = { used: 0, blank: 1, incomplete: 2, leftOut: 3, outside: 4, unknown: 5 } as const;

/** A blank among several y columns is no fault, since series may differ in length. */
function incompleteRows(usages: Uint8Array, rows: number): number {
  let count = 0;
  for (let row = 0; row < rows; row++) {
    let [isBlank, isIncomplete] = [true, false];
    for (let point = row; point < usages.length; point += rows) {
      isBlank &&= usages[point] === usage.blank;
      isIncomplete ||= usages[point] === usage.incomplete;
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

function pointsWhere(usages: Uint8Array, passes: (point: number) => boolean): Int32Array {
  const all = new Int32Array(usages.length);
  let count = 0;
  for (let i = 0; i < usages.length; i++) if (passes(i)) all[count++] = i;
  return all.slice(0, count);
}

function variableAt(column: NumberColumn, points: Int32Array): Variable {
  let { values } = column;
  if (points.length < values.length || column.calendar) {
    values = new Float64Array(points.length);
    for (let i = 0; i < points.length; i++) values[i] = toAxis(column, column.values[points[i]]);
  }
  return { ...column, values, range: rangeOf(values) };
}

function outsideOf(usages: Uint8Array, x: NumberColumn, y: NumberColumn): Sample["outside"] {
  const isOutside = (i: number) =>
    usages[i] === usage.outside && !Number.isNaN(x.values[i] + y.values[i]);
  const points = pointsWhere(usages, isOutside);
  if (points.length === 0) return undefined;
  const drawn = pointsWhere(usages, (i) => usages[i] === usage.used || isOutside(i));
  const [xs, ys] = [x, y].map((column) => variableAt(column, points).values);
  return { points, xs, ys, all: { x: variableAt(x, drawn), y: variableAt(y, drawn) } };
}

function rowsSetAside(usages: Uint8Array, rows: number): Uint8Array | undefined {
  let setAside: Uint8Array | undefined;
  for (let i = 0; i < usages.length; i++) {
    if (usages[i] <= usage.leftOut) continue;
    setAside ??= new Uint8Array(rows);
    setAside[i % rows] = 1;
  }
  return setAside;
}

export function sampleOf(dataset: Dataset, { range, where }: Selection = everything): Sample {
  const stack = stackOf(dataset);
  const { ys, deviations, ofInputs } = stack;
  const noise = deviations && noiseOf(dataset);
  const xDeviations = ofInputs.length === 1 ? ofInputs[0] : undefined;
  const weighing = (stack.weights ?? deviations)?.values;
  const { grouping, refused } = groupsOfPoints(dataset);
  const tableRows = rowCount(dataset);
  const total = stack.y.values.length;

  const usages = new Uint8Array(total);
  for (const { values } of stack.inputs)
    for (let i = 0; i < total; i++) if (Number.isNaN(values[i])) usages[i] = usage.incomplete;
  if (weighing)
    for (let i = 0; i < total; i++) if (!(weighing[i] > 0)) usages[i] = usage.incomplete;
  for (const values of [xDeviations, grouping?.codes])
    if (values) for (let i = 0; i < total; i++) if (!(values[i] >= 0)) usages[i] = usage.incomplete;
  for (let i = 0; i < total; i++) if (Number.isNaN(stack.y.values[i])) usages[i] = usage.blank;
  const [x] = stack.inputs;
  const isSelected = selector(dataset, { range, where });
  if (isSelected)
    for (let i = 0; i < total; i++)
      if (!isSelected(i % tableRows, x.values[i])) usages[i] = usage.outside;
  // A histogram has fewer bins than its table has rows.
  if (x.binWidth)
    for (let i = 0; i < total; i++) if (Number.isNaN(x.values[i])) usages[i] = usage.outside;
  const unknown =
    ofInputs.length === 1 ? unknownPoints(dataset, [x, stack.y], { range, where }) : { points: [] };
  for (const point of unknown.points) usages[point] = usage.unknown;
  const wasUsed = ofInputs.length > 1 && usages.slice();
  const leftOutCells: Sample["leftOutCells"] = [];
  ys.forEach((index, k) => {
    const { name, excluded = [], unreadable = {} } = numberColumn(dataset, index);
    for (const row of dataset.excluded) usages[k * tableRows + row] = usage.leftOut;
    // The row's other points are fitted, so nothing else would tell of such a cell.
    for (const row of ys.length > 1 ? Object.keys(unreadable) : [])
      leftOutCells.push({ row: Number(row), column: name });
    for (const row of excluded) {
      if (usages[k * tableRows + row] === usage.used) leftOutCells.push({ row, column: name });
      usages[k * tableRows + row] = usage.leftOut;
    }
  });
  const isUsed = (point: number) => usages[point] === usage.used;
  const points = pointsWhere(usages, isUsed);
  const count = points.length;
  const rows = ys.length > 1 ? points.map((point) => point % tableRows) : points;

  const usable = (values?: Float64Array) =>
    count < total ? values?.filter((_, point) => isUsed(point)) : values;
  const given = usable(weighing);
  const inputs = stack.inputs.map((column) => variableAt(column, points));
  const groups = grouping && groupsAmong(points, grouping);
  const hasCurve = (i: number) => !grouping || groups?.styles.includes(grouping.codes[i]) === true;
  const leftOut =
    wasUsed && pointsWhere(usages, (i) => wasUsed[i] === usage.used && !isUsed(i) && hasCurve(i));
  const raised = noise ? undefined : deviations?.raised;
  return {
    points,
    rows,
    inputs,
    x: inputs.length === 1 ? inputs[0] : null,
    y: variableAt(stack.y, points),
    groups,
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
    incomplete: count < total ? incompleteRows(usages, tableRows) : 0,
    leftOutCells,
    lackingErrors: stack.lackingErrors,
    mixedUnits: stack.mixedUnits,
    unknowns: unknownsAt(
      dataset,
      unknown.points.filter((point) => usages[point] === usage.unknown),
      { y: stack.y, grouping, fitted: rows },
    ),
    hasTooManyUnknowns: unknown.areTooMany === true,
    leftOut:
      leftOut && leftOut.length > 0
        ? {
            points: leftOut,
            inputs: stack.inputs.map((column) => variableAt(column, leftOut)),
            y: variableAt(stack.y, leftOut),
            groups: grouping && groupsAmong(leftOut, grouping),
          }
        : undefined,
    selection: { range, where },
    outside: isSelected && inputs.length === 1 ? outsideOf(usages, x, stack.y) : undefined,
    setAside: count < total ? rowsSetAside(usages, tableRows) : undefined,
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
