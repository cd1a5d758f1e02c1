import { isText, isValue } from "../cells/cell-kind.js";
import { cellText, extent, followsBlankLine, isFilled, type Row } from "../grid.js";
import {
  countUnnamed,
  type Header,
  isAxis,
  isSentence,
  joinNames,
  readHeader,
} from "./header-rows.js";
import { hasNumbersForNames, isYear, yearIn } from "./numeric-names.js";
import { leadColumn, matchShape, type Shape } from "./shape.js";
import { hasUnitForm, isMarkedUnit } from "./units.js";

export interface Head extends Header {
  /** The index of the first row of data. */
  start: number;
}

/** The rows to search, and what their columns hold. */
export interface Body {
  rows: Row[];
  shape: Shape;
  spaced: boolean;
}

/** How many lines of "Operator, Bob" an instrument may write above a table of the same shape. */
const longestPreamble = 40;
const tallestHeader = 6;

/** An oscilloscope's "x-axis, 1, 2". Over two columns, only the x tells it from "Samples, 3". */
function namesChannels(row: Row, shape: Shape): boolean {
  const [first, ...rest] = row.cells.slice(0, extent(row)).map(cellText);
  return (
    rest.length === shape.findLastIndex((kind) => kind !== "blank") &&
    rest.every((text, at) => /^\d$/.test(text) && text > (rest[at - 1] ?? "0")) &&
    (rest.length > 1 || isAxis(first))
  );
}

function isWords(row: Row, shape: Shape): boolean {
  const { values, words } = matchShape(row, shape);
  return words > values;
}

/** A title fills one cell; split at spaces, it fills any number. R leaves out the first name. */
function canName(row: Row, { shape, spaced }: Body): boolean {
  if (spaced && ![0, 1].includes(shape.length - row.cells.length)) return false;
  const columns = shape.filter((kind) => kind !== "blank").length;
  const filled = row.cells.filter(isFilled).length;
  if (filled > 1) return filled >= columns / 2 || extent(row) >= shape.length;
  return columns === 1 || (columns === 2 && !isFilled(row.cells[leadColumn(shape)]));
}

function isNames(row: Row | undefined, body: Body): boolean {
  return row !== undefined && isWords(row, body.shape) && canName(row, body);
}

/** Under a full set of names, numbers are data whatever they look like. */
export function numbersAsNames(index: number, body: Body) {
  const { rows, shape } = body;
  const above = followsBlankLine(rows, index) ? undefined : rows[index - 1];
  if (above && isNames(above, body) && countUnnamed(joinNames([above]), shape) === 0) return "no";
  return hasNumbersForNames(rows[index], rows.slice(index + 1, index + 20), shape);
}

/** Where the table begins, if a blank line and names set it apart from a much smaller block. */
function afterPreamble(first: number, body: Body): number {
  const { rows } = body;
  const firstNames = isNames(rows[first - 1], body) ? rows[first - 1] : undefined;
  let isSettings = !firstNames || followsBlankLine(rows, first);
  for (let index = first; index < Math.min(longestPreamble, rows.length - 1); index++) {
    const row = rows[index];
    const isSetOff = followsBlankLine(rows, index) && isNames(row, body);
    if (isSetOff && row.cells.join() !== firstNames?.cells.join()) {
      const next = rows.findIndex((_, at) => at > index && followsBlankLine(rows, at));
      const [above, below] = [
        index - first,
        (next < 0 || isSettings ? rows.length : next) - index - 1,
      ];
      if (below > (isSettings ? 1 : 3) * above) return index;
    }
    isSettings &&= extent(row) <= 2 && isText(row.cells[0]);
  }
  return 0;
}

/** The first row that can only be data. Lines such as "Samples, 3" above a header are not. */
function firstSolidRow(from: number, body: Body): number {
  const { rows, shape, spaced } = body;
  const hasValues = (row: Row, index: number) => index >= from && matchShape(row, shape).values > 0;
  const isSolid = (row: Row, index: number) => {
    const isNarrow = extent(row) < shape.length && (spaced || isText(row.cells[0]));
    if (!hasValues(row, index) || (isNarrow && extent(row) <= 2)) return false;
    return matchShape(row, shape).words === 0;
  };
  const solid = rows.findIndex(isSolid);
  return solid >= 0 ? solid : Math.max(from, rows.findIndex(hasValues));
}

/** The rows that may belong to a header that ends at `end`, which are next to it and line up. */
function runEndingAt(end: number, { rows, shape, spaced }: Body): Row[] {
  const width = Math.max(shape.length, extent(rows[end]));
  const linesUp = (row: Row) =>
    spaced ? row.cells.length === rows[end].cells.length && !isSentence(row) : extent(row) <= width;
  const isSetting = ({ cells }: Row) =>
    /[:=：]$/.test(cellText(cells[0])) ||
    (isFilled(cells[0]) && cells.some((cell) => isValue(cell) && !isYear(yearIn(cell))));
  const isDoubleSpaced = [1, 2].every(
    (step) => end + step < rows.length && followsBlankLine(rows, end + step),
  );
  const isJoined = (at: number) =>
    isDoubleSpaced || rows[at].isUnderRule || !followsBlankLine(rows, at);
  let top = end;
  while (top > Math.max(0, end + 1 - tallestHeader) && isJoined(top)) {
    if (
      !linesUp(rows[top - 1]) ||
      (isSetting(rows[top - 1]) && !namesChannels(rows[top - 1], shape))
    )
      break;
    top--;
  }
  return rows.slice(top, end + 1);
}

/** A row of dashes under the names says that no column has a unit. */
function isDashes(row: Row | undefined): boolean {
  return (
    row !== undefined &&
    row.cells.length > 1 &&
    row.cells.every((cell) => cell === "-" || cell === "")
  );
}

/** Under names, "Ada, absent" is a labelled row that lacks its one value. */
function lacksValue(row: Row, shape: Shape): boolean {
  const isUnit = (text: string) => isMarkedUnit(text) || hasUnitForm(text);
  return (
    matchShape(row, shape).words === 1 &&
    isFilled(row.cells[leadColumn(shape)]) &&
    shape.some((kind, column) => kind === "text" && isText(row.cells[column])) &&
    !shape.some(
      (kind, at) => kind !== "text" && isText(row.cells[at]) && isUnit(String(row.cells[at])),
    )
  );
}

/** In "deg, 1, 1" a 1 is the unit of a pure number. */
function isUnitsWithOnes(row: Row, shape: Shape): boolean {
  const others = row.cells.map(cellText).filter((text) => !["", "1", "-"].includes(text));
  const isUnit = (text: string) => isText(text) && (isMarkedUnit(text) || hasUnitForm(text));
  return matchShape(row, shape).words > 0 && others.every(isUnit);
}

function headEndingAt(index: number, body: Body): Head {
  const end = index + Number(isDashes(body.rows[index + 1]));
  return { ...readHeader(runEndingAt(end, body), body.shape, body.spaced), start: end + 1 };
}

export function findHead(body: Body): Head {
  const { rows, shape, spaced } = body;
  let solid = firstSolidRow(0, body);
  const from = afterPreamble(solid, body);
  if (from > 0) solid = firstSolidRow(from, body);
  if (numbersAsNames(solid, body) === "yes") {
    if (!isWords(rows[solid + 1], shape)) return headEndingAt(solid, body);
    solid = firstSolidRow(solid + 1, body);
  }

  let start = solid;
  for (let index = solid - 1; index >= 0; index--) {
    const row = rows[index];
    const { values, words } = matchShape(row, shape);
    if (words <= values) {
      if (isUnitsWithOnes(row, shape) && isNames(rows[index - 1], body))
        return headEndingAt(index, body);
      if (words > 0 && canName(row, body) && numbersAsNames(index, body) === "yes")
        return headEndingAt(index, body);
      const isData = values > 0 || row.cells.filter(isFilled).length > 1 || !row.cells.some(isText);
      const isTitle = words > 0 && spaced && row.cells.length !== shape.length;
      if (isData && !isTitle) start = index;
      continue;
    }
    const above = runEndingAt(index, body).slice(0, -1);
    const isUnderNames = above.some((other) => isNames(other, body));
    if (isUnderNames && lacksValue(row, shape)) start = index;
    else if (canName(row, body) || (isUnderNames && !spaced)) return headEndingAt(index, body);
  }
  // One word among numbers is a slip. Several rows that begin with one are settings.
  const isSetting = (row: Row) => isText(row.cells[0]) && shape[0] !== "text";
  const settings = rows.slice(start, solid).filter(isSetting);
  return { names: [], start: settings.length > 1 ? solid : start };
}

/** The header that begins with the first row, whatever that holds. */
export function headAtTop(body: Body): Head {
  const { rows, shape, spaced } = body;
  const continues = (row: Row) =>
    isDashes(row) ||
    ((isWords(row, shape) || isUnitsWithOnes(row, shape)) && !lacksValue(row, shape));
  let start = 1;
  while (start < Math.min(tallestHeader, rows.length) && continues(rows[start])) start++;
  return { ...readHeader(rows.slice(0, start), shape, spaced, true), start };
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
