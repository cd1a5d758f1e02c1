import { isYear } from "../layout/numeric-names.js";
import { tableError } from "../notes.js";
import { median } from "../summaries.js";
import type { Column, NamedValues } from "../types.js";
import { anyWord, namesTime, wordsOf } from "./column-words.js";
import { isIdentifier, namesIdentifier } from "./identifiers.js";
import { lastPriceColumn, repeatsOf } from "./repeats.js";
import { findUncertainties, followsLessClosely, namesUncertainty } from "./uncertainty.js";

/** Indexes into the columns. `x` is null if only one column holds values. */
export interface Roles {
  x: number | null;
  y: number;
}

type Candidate = Extract<Column, { values: number[] }> & {
  index: number;
  words: string;
  /** Its number of values, as a share of that of the fullest column. */
  fullness: number;
  uncertain: boolean;
  hasErrors: boolean;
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

function candidatesOf(columns: readonly Column[]): Candidate[] {
  const errors = findUncertainties(columns.map(toNamedValues));
  const uncertain = new Set(errors.map(({ column }) => column));
  const owners = new Set(errors.filter(({ plain }) => plain).map(({ of }) => of));
  const counts = columns.map(({ kind, values }) =>
    kind === "text" ? 0 : values.reduce((count, value) => count + Number(!Number.isNaN(value)), 0),
  );
  const most = Math.max(...counts);
  return columns.flatMap((column, index) => {
    if (column.kind === "text" || counts[index] === 0) return [];
    const [words, fullness] = [wordsOf(column.name), counts[index] / most];
    return {
      ...column,
      index,
      words,
      fullness,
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

/** Guesses which column is x and which is y. */
export function guessRoles(columns: readonly Column[]): Roles {
  const candidates = shortlist(candidatesOf(columns));
  const numbers = candidates.filter(({ kind }) => kind === "number");
  const [first, last] = [candidates[0], candidates.at(-1)];
  if (!last) throw tableError("tableNoNumbers", {});

  const namedY = numbers.find(({ words }) => response.test(words));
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
  return { x: x?.index ?? null, y: y.index };
}
