import { isText, isValueKind, kindOf } from "./cell-kind.js";
import { commentMark } from "./comments.js";
import { type Cell, cellText, extent, followsBlankLine, isFilled, type Row } from "./grid.js";
import { leadColumn, matchShape, type Shape } from "./shape.js";
import { looksLikeUnits } from "./units.js";

export interface Head {
  header?: Row;
  units?: Row;
  /** The index of the first row of data. */
  start: number;
}

/** How many lines of "Operator, Bob" an instrument may write above a table of the same shape. */
const longestPreamble = 40;

function isWords(row: Row, shape: Shape): boolean {
  const { values, words } = matchShape(row, shape);
  return words > values;
}

/** A title fills one cell; split at spaces, it fills any number. R leaves out the first name. */
function canName(row: Row, shape: Shape, spaced: boolean): boolean {
  if (spaced && ![0, 1].includes(shape.length - row.cells.length)) return false;
  const columns = shape.filter((kind) => kind !== "blank").length;
  const filled = row.cells.filter(isFilled).length;
  if (filled > 1) return filled >= columns / 2 || extent(row) >= shape.length;
  return columns === 1 || (columns === 2 && !isFilled(row.cells[leadColumn(shape)]));
}

function isNames(row: Row, shape: Shape, spaced: boolean): boolean {
  return isWords(row, shape) && canName(row, shape, spaced);
}

/** The first row that can only be data. Lines such as "Samples, 3" above a header are not. */
function firstSolidRow(rows: Row[], shape: Shape, spaced: boolean): number {
  const isSolid = (row: Row) => {
    const { values, words } = matchShape(row, shape);
    const isNarrow = extent(row) < shape.length && (spaced || isText(row.cells[0]));
    return values > 0 && words === 0 && !(isNarrow && extent(row) <= 2);
  };
  const solid = rows.findIndex(isSolid);
  const first = solid >= 0 ? solid : rows.findIndex((row) => matchShape(row, shape).values > 0);

  // Where rows are labelled, only a blank line and a header set such lines apart.
  const isUnderNames =
    first > 0 && !followsBlankLine(rows, first) && isNames(rows[first - 1], shape, spaced);
  const end = isUnderNames ? 0 : Math.min(longestPreamble, rows.length - 1);
  for (let index = Math.max(first, 0); index < end; index++) {
    const row = rows[index];
    const isHeader = isNames(row, shape, spaced);
    if (isHeader && followsBlankLine(rows, index) && rows.length - index > index - first + 1) {
      return index + 1 + firstRowAfterUnits(rows[index + 1], shape);
    }
    if (extent(row) > 2 || !isText(row.cells[0])) break;
  }
  return Math.max(first, 0);
}

function firstRowAfterUnits(row: Row, shape: Shape): number {
  return isWords(row, shape) && looksLikeUnits(row.cells) ? 1 : 0;
}

/** A dash under every name says that no column has a unit. */
function headAt(rows: Row[], index: number): Head {
  const [header, next] = [rows[index], rows[index + 1]];
  const isUnits = next?.cells.length > 1 && next.cells.every((cell) => cell === "-");
  return isUnits ? { header, units: next, start: index + 2 } : { header, start: index + 1 };
}

export function findHead(rows: Row[], shape: Shape, spaced: boolean): Head {
  const solid = firstSolidRow(rows, shape, spaced);
  let start = solid;
  for (let index = solid - 1; index >= 0; index--) {
    const row = rows[index];
    const { values, words } = matchShape(row, shape);
    if (words <= values) {
      const isData = values > 0 || row.cells.filter(isFilled).length > 1 || !row.cells.some(isText);
      const isTitle = words > 0 && spaced && row.cells.length !== shape.length;
      if (isData && !isTitle) start = index;
      continue;
    }
    const above = rows[index - 1];
    const hasNamesAbove = above && !followsBlankLine(rows, index) && isNames(above, shape, spaced);
    const linesUp = spaced
      ? row.cells.length === shape.length
      : extent(row) <= extent(above ?? row);
    if (hasNamesAbove && linesUp && looksLikeUnits(row.cells)) {
      return { header: above, units: row, start: index + 1 };
    }
    // Under names, "Ada, absent" is a labelled row that lacks its one value.
    const lacksValue = hasNamesAbove && words === 1 && shape.includes("text");
    if (lacksValue && extent(above) === shape.length) start = index;
    else if (canName(row, shape, spaced)) return headAt(rows, index);
  }
  return { start };
}

/** The names in "# x y", as NumPy and gnuplot write them, or in "#,x,y". */
export function namesInComment(comment: Row, shape: Shape, spaced: boolean): Row | undefined {
  const [marked, ...rest] = comment.cells;
  const first = cellText(marked).replace(commentMark, "");
  const isBareMark = spaced && first === "" && rest.length === shape.length;
  const cells: Cell[] = isBareMark ? rest : [first || marked, ...rest];
  const row = { line: comment.line, cells };
  const fits = cells.length === shape.length && cells.length > 1 && cells.every(isFilled);
  return fits && isWords(row, shape) ? row : undefined;
}

/** "Country, 2019, 2020" over other numbers, or the ", 0, 1" of an unnamed pandas frame. */
export function hasNumbersForNames(rows: Row[], shape: Shape): boolean {
  if (rows.length < 2 || shape.length < 3) return false;
  const [corner, ...rest] = rows[0].cells;
  const numbers = rest.map((cell) => (kindOf(cell) === "number" ? Number(cell) : Number.NaN));
  if (corner === "" && isValueKind(shape[0])) {
    return cellText(rows[1].cells[0]) === "0" && numbers.every((value, index) => value === index);
  }
  const isYear = (value: number) => Number.isInteger(value) && value >= 1800 && value <= 2100;
  const step = numbers[1] - numbers[0];
  return (
    (corner === "" || isText(corner)) &&
    [1, 5, 10].includes(step) &&
    numbers.every((value, index) => isYear(value) && value === numbers[0] + index * step) &&
    !rows.slice(1, 20).some((row) => isYear(Number(row.cells[1])))
  );
}

/** R writes no name over its row names, which are all different. */
export function hasRowNames(body: Row[], width: number): boolean {
  const full = body.slice(0, 200).filter((row) => row.cells.length === width);
  const labels = full.map((row) => cellText(row.cells[0]));
  return (
    full.some((row) => extent(row) === width) &&
    new Set(labels).size === labels.length &&
    labels.every((label) => /^\d+$/.test(label) || isText(label))
  );
}
