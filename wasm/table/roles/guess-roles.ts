import { isYear } from "../layout/numeric-names.js";
import { tableError } from "../notes.js";
import { median } from "../summaries.js";
import type { Column, NamedValues } from "../types.js";
import { anyWord, namesTime, wordsOf } from "./column-words.js";
import { namesSeries } from "./groups.js";
import { isIdentifier, namesIdentifier } from "./identifiers.js";
import { lastPriceColumn, repeatsOf, summarisesRows } from "./repeats.js";
import { runNames, runsOf } from "./runs.js";
import { type IndexedColumn, type Series, seriesBeside } from "./series.js";
import { namesRepeat } from "./series-words.js";
import { findUncertainties, followsLessClosely, namesUncertainty } from "./uncertainty.js";

/** Indexes into the columns. `x` is null if only one column holds values. */
export interface Roles {
  x: number | null;
  y: number;
  /** Present if several columns are y. Then `x` and `y` are the first of the first series. */
  series?: Series[];
  /** A column that says which series each row belongs to. */
  group?: number;
}

type Candidate = Extract<Column, { values: number[] }> & {
  index: number;
  words: string;
  /** Its number of values, as a share of that of the fullest column. */
  fullness: number;
  uncertain: boolean;
  hasErrors: boolean;
  /** Whether it only numbers, or sums up, sets of repeats that run down the table. */
  describesRepeats: boolean;
  /** Whether another column sums it up, which shows that it is the measurement. */
  isSummarised: boolean;
};

const mostCompared = 20;
const weights = anyWord("weights|.*权重");
const response = /^(?:y|target|response|outcome|output)$/;

function varies({ values }: Candidate): boolean {
  const first = values.find(Number.isFinite);
  return values.some((value) => Number.isFinite(value) && value !== first);
}

function isFlag({ values }: Candidate): boolean {
  return values.every((value) => value === 0 || value === 1 || Number.isNaN(value));
}

function holdsYears({ values }: Candidate): boolean {
  return values.every((value, row) => isYear(value) && (row === 0 || value >= values[row - 1]));
}

const isNamedRole = ({ words }: Candidate) => words === "x" || response.test(words);
const isTime = (column: Candidate) => column.kind === "date" || namesTime(column.name);

/** The reasons not to use a column as x or y, from the strongest to the weakest. */
const disqualifiers: ((column: Candidate) => boolean)[] = [
  (column) => namesIdentifier(column.name),
  (column) => !varies(column),
  (column) => column.uncertain || weights.test(column.words),
  (column) => column.describesRepeats,
  (column) => column.fullness <= 0.5 && !isNamedRole(column),
  (column) => column.kind === "number" && isIdentifier(column) && !isNamedRole(column),
  (column) => isFlag(column) && !isNamedRole(column),
];

/** Drops disqualified columns, from the right, for as long as an x and a y remain. */
function shortlist(candidates: Candidate[]): Candidate[] {
  const kept = new Set(candidates);
  for (const disqualifies of disqualifiers) {
    for (const column of [...kept].reverse())
      if (kept.size > 2 && disqualifies(column)) kept.delete(column);
  }
  return [...kept];
}

export function toNamedValues({ name, unit, kind, values }: Column): NamedValues {
  return { name, unit, values: kind === "number" ? values : undefined };
}

/** Whether a column counts 1, 1, 2, 2, 3, 3 and the next one changes in the same rows. */
function numbersSets({ name, unit, values }: NamedValues, next?: NamedValues): boolean {
  const [own, other] = [values, next?.values];
  if (!own || !other || unit || namesTime(name) || own[0] !== 1 || own[1] !== 1) return false;
  for (let row = 1; row < own.length; row++)
    if (own[row] - own[row - 1] !== Number(!Object.is(other[row], other[row - 1]))) return false;
  return true;
}

/** Gives the index of the earlier column whose repeats this one sums up, or -1. */
function summarised(columns: NamedValues[], index: number): number {
  if (columns.length > mostCompared) return -1;
  return columns.findIndex(
    (measured, at) => at < index && summarisesRows(columns[index], measured),
  );
}

function candidatesOf(columns: readonly Column[]): Candidate[] {
  const named = columns.map(toNamedValues);
  const errors = findUncertainties(named);
  const sources = named.map((_, index) => summarised(named, index));
  const uncertain = new Set(errors.map(({ column }) => column));
  const owners = new Set(errors.filter(({ plain }) => plain).map(({ of }) => of));
  const counts = columns.map(({ kind, values }) =>
    kind === "text" ? 0 : values.reduce((count, value) => count + Number(!Number.isNaN(value)), 0),
  );
  // A column that is far longer than every other is an x with no y, so fullness ignores it.
  const [fullest, second] = counts.toSorted((a, b) => b - a);
  const most = second > 0 && fullest >= 2 * second ? second : fullest;
  return columns.flatMap((column, index) => {
    if (column.kind === "text" || counts[index] === 0) return [];
    const [words, fullness] = [wordsOf(column.name), counts[index] / most];
    return {
      ...column,
      index,
      words,
      fullness,
      describesRepeats:
        sources[index] >= 0 ||
        (index + 2 < named.length && numbersSets(named[index], named[index + 1])),
      isSummarised: sources.includes(index),
      hasErrors: owners.has(index),
      uncertain: uncertain.has(index) || namesUncertainty(column.name),
    };
  });
}

/**
 * Whether `last` looks like the variance of `value`: it is positive and not all whole numbers, and
 * it is either in the square of the value's unit, or has no unit and is smaller than the value.
 */
function isVariance(x: Candidate, value: Candidate, last: Candidate): boolean {
  const known = (column: Candidate) => column.values.slice(0, 1000).filter(Number.isFinite);
  const isSquare = [`${value.unit}²`, `${value.unit}^2`, `${value.unit}2`].includes(
    last.unit ?? "",
  );
  return (
    known(last).every((cell) => cell > 0) &&
    !known(last).every(Number.isInteger) &&
    (isSquare || (!last.unit && median(known(last)) < median(known(value).map(Math.abs)))) &&
    followsLessClosely([x, value, last], 2)
  );
}

/**
 * Chooses the last column, where tables usually put the measurement, unless another has errors, is
 * the mean of repeats, is a closing price, or is followed by its variance.
 */
function chooseY(columns: readonly Column[], x: Candidate | undefined, outputs: Candidate[]) {
  const measured = columns.map(toNamedValues);
  const [value, last] = outputs;
  return (
    outputs.findLast(({ hasErrors }) => hasErrors) ??
    outputs.slice(-mostCompared).findLast(({ index }) => repeatsOf(measured, index).length > 0) ??
    (x?.kind === "date" ? lastPriceColumn(outputs.slice(0, mostCompared)) : undefined) ??
    (x && outputs.length === 2 && isVariance(x, value, last) ? value : undefined) ??
    outputs.findLast((column) => !isTime(column)) ??
    outputs[0]
  );
}

function choosePair(columns: readonly Column[], candidates: Candidate[]) {
  const numbers = candidates.filter(({ kind }) => kind === "number");
  const [first, last] = [candidates[0], candidates.at(-1)];
  if (!last) throw tableError("tableNoNumbers", {});

  const namedY =
    numbers.find(({ words }) => response.test(words)) ??
    numbers.findLast(({ isSummarised }) => isSummarised);
  const onlyY = namedY ?? (numbers.length <= 1 ? (numbers[0] ?? last) : undefined);
  const inputs = candidates.filter((column) => column !== onlyY);
  // If no column is named y, an x that comes last or after a time is a measured position, not the
  // input.
  const isInput = (column: Candidate) => namedY || (column !== last && !isTime(first));
  const x =
    inputs.find((column) => column.words === "x" && isInput(column)) ??
    inputs.find(({ kind }) => kind === "date") ??
    inputs.find((column) => /^(?:year|yr|年份?)$/.test(column.words) || holdsYears(column)) ??
    inputs.at(0);
  const y =
    onlyY ??
    chooseY(
      columns,
      x,
      numbers.filter((column) => column !== x),
    );
  return { x, y };
}

/** A word among numbers, such as "control" among concentrations, is a label too. */
const labelsOf = ({ values, unreadable }: Column) =>
  unreadable ? values.map((value, row) => unreadable[row] ?? value) : values;

/** Finds the one column that divides the rows into series, in a table with little else in it. */
function chooseGroup(columns: readonly Column[], kept: Candidate[], x: Candidate, y: Candidate) {
  if (kept.length > 3 || columns.length > mostCompared) return undefined;
  const mayName = (column: Column, index: number) =>
    index !== y.index &&
    !namesUncertainty(column.name) &&
    (column.kind === "text" || (column.kind === "number" && !namesTime(column.name)));
  const found = columns.flatMap((column, group) => {
    // A second x may stand before the first, and then it is what was taken for x.
    const along = group === x.index ? kept.find((other) => other !== x && other !== y) : x;
    const isPlain = along && mayName(column, group) && namesSeries(labelsOf(column), along.values);
    return isPlain ? { x: along.index, group } : [];
  });
  const series = found.filter(({ group }) => !namesRepeat(columns[group].name));
  if (series.length === 0) return found[0] && { x: found[0].x };
  // Two settings that are crossed could each be the group. The second is, as it was not taken for x.
  const others = series.filter(({ group }) => group !== x.index);
  return others.length > 1 ? undefined : (others[0] ?? series[0]);
}

function withSeries(series: Series[]): Roles {
  const [{ x, ys }] = series;
  return { x, y: ys[0], series };
}

/** Guesses the roles among `candidates`, which are the whole table or one of its runs. */
function rolesAmong(columns: readonly Column[], all: IndexedColumn[], candidates: Candidate[]) {
  const kept = shortlist(candidates);
  const { x, y } = choosePair(columns, kept);
  // A well that stayed constant, or a repeat with many gaps, still belongs with the others.
  const usable = candidates.filter(({ name }) => !namesIdentifier(name) && !namesUncertainty(name));
  const beside = (along: Candidate | undefined) => {
    const measured = usable.filter((column) => column !== along && column.kind === "number");
    return along ? seriesBeside(along, measured, all) : [];
  };
  if (response.test(y.words) && !usable.some(({ name }) => name === `${y.name} 2`))
    return { kept, x, y, series: [] };
  const series = beside(x);
  // A first column of 1, 2, 3 is passed over as row numbers, but series need it for their x.
  return { kept, x, y, series: series.length > 0 || usable[0] === x ? series : beside(usable[0]) };
}

/** Gives every run's y its own x. Runs of different quantities are not fitted together. */
function rolesOfRuns(
  columns: readonly Column[],
  all: IndexedColumn[],
  candidates: Candidate[],
  x: number,
) {
  // The last columns may be remarks, or else the empty columns of a run that was never made.
  const runs = runsOf(all.slice(x, candidates[candidates.length - 1].index + 1));
  // Each run counts its time from its own start, so a column of dates is not its x.
  const among = (run: IndexedColumn[]) =>
    candidates.filter(({ index, kind }) => kind === "number" && run[index - run[0].index]);
  if (runs.length === 0 || runs.some((run) => among(run).length < 2)) return undefined;
  const found = runs.map((run) => rolesAmong(columns, all, among(run)));
  if (found.every(({ series }) => series.length > 0))
    return withSeries(found.flatMap(({ series }) => series));
  const [xAt, yAt] = [among(runs[0])[0], found[0].y].map(({ index }) => index - x);
  const pairs = runs.map((run): [IndexedColumn, IndexedColumn] => [run[xAt], run[yAt]]);
  const [lastX, lastY] = pairs[pairs.length - 1];
  if (lastX === lastY || !pairs.flat().every(({ values }) => values)) return undefined;
  if (pairs.some(([, y]) => y.unit !== lastY.unit)) return { x: lastX.index, y: lastY.index };
  const names = runNames(pairs);
  return withSeries(pairs.map(([x, y], at) => ({ name: names[at], x: x.index, ys: [y.index] })));
}

/** Guesses which column is x and which is y, and whether the table holds repeats or several series. */
export function guessRoles(columns: readonly Column[]): Roles {
  const all = columns.map((column, index) => ({ ...toNamedValues(column), index }));
  const candidates = candidatesOf(columns);
  const { kept, x, y, series } = rolesAmong(columns, all, candidates);
  if (!x) return { x: null, y: y.index };
  const runs = rolesOfRuns(columns, all, candidates, candidates[0].index);
  if (runs) return runs;
  if (series.length > 0) return withSeries(series);
  return { x: x.index, y: y.index, ...chooseGroup(columns, kept, x, y) };
}
