// Hands the caller's arrays to the core a piece at a time. They are never changed or kept.
import type { Source } from "../../generated/lsq.js";
import { interruptible } from "../interruption.js";
import { limits } from "../limits.js";
import { refuse, show } from "../messages.js";
import { type Category, type Coded, encode, indicatorsOf } from "./categories.js";
import { anything, isList, listOf, optionsOf, text } from "./checks.js";
import { type Deviations, noiseOf, refuseNoise, yErrorsOf } from "./noise.js";

export type Numbers = ArrayLike<number>;
/** Only an input that the model lists under `categories` may hold anything but numbers. */
type Values = ArrayLike<number | string | boolean>;
/** One input, an array of rows, or named columns. */
export type Inputs = Values | readonly Values[] | Record<string, Values>;

/**
 * Says which columns of x are categories. It is a model, or a result, which lists their values too.
 */
export interface Reader {
  inputs?: readonly string[];
  categories?: readonly (string | Category)[];
  /** With either of these, the category names the series of a formula. */
  formula?: string;
  series?: unknown;
}

export interface Data {
  x: Inputs;
  y: Numbers;
  /** Relative weights, of which only the ratios matter. */
  weights?: Numbers;
  /** In place of weights, the known standard deviations of y, or the rule that they follow. */
  deviations?: Deviations;
  /** The standard deviations of x, for one numeric input. */
  xDeviations?: Numbers;
}

type Cells = ArrayLike<unknown>;

export interface Rows extends Source {
  /** The inputs that are numbers, then the indicators. */
  names: string[];
  categories: Category[];
  /** Whether the core gets one last input with each row's series, in place of indicators. */
  series: boolean;
  /**
   * Whether the data have `deviations`, so that the size of the errors does not come from the
   * scatter.
   */
  knownErrors: boolean;
  /** Throws the error for a cell that the core could not use. */
  blame(refusal: { code: string; field: string; row: number; input: number }): never;
}

function columnOf(value: unknown, field: string, rows?: number): Cells {
  if (!isList(value)) refuse("notArray", { field, value: show(value) });
  if (rows !== undefined && value.length !== rows) {
    refuse("length", { field, value: value.length, limit: rows });
  }
  return value;
}

// Anything but a number is copied as NaN. The core then reports its position, and `blame` quotes
// its value.
function copyColumn(
  cells: Cells,
  first: number,
  count: number,
  stride: number,
  heap: Float64Array,
  at: number,
) {
  if (stride === 1 && count > 64 && cells instanceof Float64Array) {
    heap.set(cells.subarray(first, first + count), at);
    return;
  }
  for (let i = 0; i < count; i++) {
    const cell = cells[first + i * stride];
    heap[at + i] = typeof cell === "number" ? cell : Number.NaN;
  }
}

function copyRow(
  row: unknown,
  width: number,
  heap: Float64Array,
  at: number,
  columnStride: number,
) {
  const cells = isList(row) && row.length === width ? row : [];
  for (let j = 0; j < width; j++) {
    const cell = cells[j];
    heap[at + j * columnStride] = typeof cell === "number" ? cell : Number.NaN;
  }
}

interface Layout {
  names: string[];
  count: number;
  columns: Cells[];
  byRow?: Cells;
  coded?: Coded[];
  series?: boolean;
}

function plainLayout(x: unknown, fitted?: readonly string[]): Layout {
  if (isList(x)) {
    const first = x[0];
    if (!isList(first)) return { names: ["x"], count: x.length, columns: [x] };
    return { names: Array.from(first, (_, j) => `x${j}`), count: x.length, columns: [], byRow: x };
  }
  if (typeof x !== "object" || x === null) refuse("notArray", { field: "x", value: show(x) });
  const named = x as Record<string, unknown>;
  const names = fitted ? [...fitted] : Object.keys(named);
  const columns: Cells[] = [];
  for (const name of names) {
    if (!Object.hasOwn(named, name)) refuse("missingInput", { field: "x", name });
    columns.push(columnOf(named[name], `x.${name}`, columns[0]?.length));
  }
  return { names, count: columns[0]?.length ?? 0, columns };
}

/** Takes the categories out from among the columns of numbers. */
function layoutOf(x: unknown, reader: Reader): Layout {
  const { inputs, categories = [] } = reader;
  if (!(categories?.length > 0)) return plainLayout(x, inputs);
  const known = inputs ? (categories as Category[]) : [];
  const series = reader.formula !== undefined || Boolean(reader.series);
  const fitted = inputs?.slice(0, inputs.length - (series ? 0 : indicatorsOf(known).length));
  for (const { name, column } of known) fitted?.splice(column, 0, name);
  const { names: own, count, columns: given, byRow } = plainLayout(x, fitted);
  const names = fitted ?? own;
  if (count > 0 && own.length !== names.length)
    refuse("inputCount", { field: "x", value: own.length, limit: names.length });
  const cellOf = (j: number) => (row: unknown, i: number) =>
    isList(row) && row.length === names.length
      ? row[j]
      : refuse("raggedRow", { field: "x", row: i + 1, limit: names.length });
  const columns = names.map((_, j) => given[j] ?? Array.from(byRow ?? [], cellOf(j)));
  const wanted = inputs ? known.map(({ name }) => name) : listOf(text)(categories, "categories");
  for (const name of wanted)
    if (!names.includes(name)) refuse("missingInput", { field: "x", name });
  const isNumbers = (_: unknown, j: number) => !wanted.includes(names[j]);
  const limit = series ? limits.series : limits.categoryValues;
  const coded = names.flatMap((name, j) =>
    isNumbers(name, j)
      ? []
      : encode(name, j, columns[j], limit, known[wanted.indexOf(name)]?.values),
  );
  if (series && coded.length > 1) refuse("oneCategory", {});
  return {
    names: names.filter(isNumbers),
    count,
    columns: columns.filter(isNumbers),
    coded,
    series,
  };
}

const weightOf = (deviation: number) =>
  deviation >= 1e-150 && deviation <= 1e150 ? deviation ** -2 : Number.NaN;

function rowsOf(
  { names: numeric, count, columns, byRow, coded = [], series = false }: Layout,
  rest: Cells[],
  knownErrors = false,
  noise?: Source["noise"],
): Rows {
  const hasDeviations = knownErrors && rest.length === 2;
  const names = [...numeric, ...(series ? [] : indicatorsOf(coded))];
  const inputs = names.length + (series ? 1 : 0);
  if (inputs === 0) refuse("empty", { field: "x" });
  return {
    names,
    categories: coded.map(({ codes: _, ...category }) => category),
    series,
    knownErrors,
    noise,
    rows: count,
    inputs,
    weighted: rest.length === 2,
    read: interruptible((first, size, stride, heap, at, columnStride) => {
      for (let i = 0; byRow && i < size; i++) {
        copyRow(byRow[first + i * stride], inputs, heap, at + i, columnStride);
      }
      for (let j = 0; j < columns.length; j++) {
        copyColumn(columns[j], first, size, stride, heap, at + j * columnStride);
      }
      let to = at + numeric.length * columnStride;
      if (series) copyColumn(coded[0].codes, first, size, stride, heap, to);
      for (const { values, codes } of series ? [] : coded) {
        const end = to + (values.length - 1) * columnStride;
        heap.fill(0, to, end);
        for (let i = 0; i < size; i++) {
          const code = codes[first + i * stride];
          if (code > 0) heap[to + (code - 1) * columnStride + i] = 1;
        }
        to = end;
      }
      const yAt = at + inputs * columnStride;
      if (rest.length === 0) heap.fill(0, yAt, yAt + size);
      for (let j = 0; j < rest.length; j++) {
        copyColumn(rest[j], first, size, stride, heap, yAt + j * columnStride);
      }
      for (let i = yAt + columnStride; hasDeviations && i < yAt + columnStride + size; i++) {
        heap[i] = weightOf(heap[i]);
      }
    }),
    blame({ code, field, row, input }) {
      const where = { field, row: row + 1 };
      if (code === "undefinedRow") {
        const cells = (byRow?.[row] ?? columns.map((column) => column[row])) as Cells;
        const values = names.slice(0, 5).map((name, j) => `${name} = ${cells[j]}`);
        refuse(code, { row: row + 1, values: values.join(", ") });
      }
      if (code === "negativeCount" || code === "relativeOfZero" || code === "curveSign")
        refuse(code, { row: row + 1, value: show(rest[0][row]) });
      let cell = input < inputs ? columns[input]?.[row] : rest[input - inputs][row];
      if (input > inputs && knownErrors)
        refuse("notDeviation", { row: row + 1, value: show(cell) });
      if (input < inputs && byRow) {
        const cells = byRow[row];
        if (!isList(cells) || cells.length !== inputs)
          refuse("raggedRow", { ...where, limit: inputs });
        cell = cells[input];
      }
      if (input < inputs && names[input] !== "x") where.field = `x (column ${names[input]})`;
      return refuse(code === "notNumber" ? code : "negativeWeight", {
        ...where,
        value: show(cell),
      });
    },
  };
}

const checkData = optionsOf({
  x: anything,
  y: anything,
  weights: anything,
  deviations: anything,
  xDeviations: anything,
});

/** Reads data with any kind of errors. Given a result, named columns are taken in its order. */
export function readNoisyData(data: Data, reader?: Reader): Rows {
  const { x, y, weights, deviations, xDeviations } = checkData(data, "data");
  if (weights !== undefined && deviations !== undefined) refuse("weightsTwice", {});
  const layout = layoutOf(x, reader ?? {});
  const column = (cells: unknown, field: string) => columnOf(cells, field, layout.count);
  const rest = [column(y, "y")];
  const yErrors = yErrorsOf(deviations);
  if (weights !== undefined) rest.push(column(weights, "weights"));
  if (yErrors.yErrors === "known") rest.push(column(deviations, "deviations"));
  const xErrors = xDeviations === undefined ? undefined : column(xDeviations, "xDeviations");
  return rowsOf(layout, rest, deviations !== undefined, noiseOf(yErrors, xErrors));
}

/**
 * Like `readNoisyData`, for a `call` that needs each row's weight to be known before there is a
 * curve.
 */
export function readData(data: Data, reader: Reader | undefined, call: string): Rows {
  const rows = readNoisyData(data, reader);
  return rows.noise ? refuseNoise(rows.noise, call) : rows;
}

export function readInputs(x: Inputs, reader?: Reader): Rows {
  const layout = layoutOf(x, reader ?? {});
  // Empty data do not show how many inputs they have, so the result's names are used.
  const names = layout.count === 0 && !layout.coded && reader?.inputs;
  return rowsOf(names ? { ...layout, names: [...names] } : layout, []);
}
