import { anyWord, wordsOf } from "./column-words.js";
import { tableError } from "./notes.js";
import type { Column } from "./types.js";
import { holdsUncertainty } from "./uncertainty.js";

/** Indexes into the columns. `x` is null where only one column holds values. */
export interface Roles {
  x: number | null;
  y: number;
}

type Candidate = Extract<Column, { values: number[] }> & {
  index: number;
  words: string;
  uncertain: boolean;
};

const identifier =
  /^(?:#|no|nr|n°|num|number|row|rownames?|index|idx|obs|unnamed 0|序号|编号|学号)$|(?:^| )id$|^(?:row|sample|subject) (?:no|number)$/u;
const weights = anyWord("weights|.*权重");
const time = anyWord("year|yr|date|time|t|day|month|jahr|année|año|ano|年|年份|日期|时间");
const response = /^(?:y|target|response|outcome|output)$/;

function countsRows({ values }: Candidate): boolean {
  return (values[0] === 0 || values[0] === 1) && values.every((v, row) => v === values[0] + row);
}

function varies({ values }: Candidate): boolean {
  const first = values.find(Number.isFinite);
  return values.some((value) => Number.isFinite(value) && value !== first);
}

function isFlag({ values }: Candidate): boolean {
  return values.every((value) => value === 0 || value === 1 || Number.isNaN(value));
}

function holdsYears({ values }: Candidate): boolean {
  const isYear = (value: number) => Number.isInteger(value) && value >= 1800 && value <= 2100;
  return values.every((value, row) => isYear(value) && (row === 0 || value >= values[row - 1]));
}

const isNamedRole = ({ words }: Candidate) => words === "x" || response.test(words);
const isTime = (column: Candidate) => column.kind === "date" || time.test(column.words);

/** From the worst fault to the mildest. */
const faults: ((column: Candidate) => boolean)[] = [
  (column) => identifier.test(column.words),
  (column) => !varies(column),
  (column) => column.uncertain || weights.test(column.words),
  (column) => countsRows(column) && !isTime(column) && !isNamedRole(column),
  (column) => isFlag(column) && !isNamedRole(column),
];

/** Sets faulty columns aside for as long as an x and a y remain. */
function shortlist(candidates: Candidate[]): Candidate[] {
  let kept = candidates;
  for (const isFaulty of faults) {
    for (const column of kept.filter(isFaulty).reverse()) {
      const rest = kept.filter((other) => other !== column);
      if (rest.length >= 2 && rest.some(({ kind }) => kind === "number")) kept = rest;
    }
  }
  return kept;
}

/** A first guess at which column to explain by which. */
export function guessRoles(columns: readonly Column[]): Roles {
  const candidates = shortlist(
    columns.flatMap((column, index) =>
      column.kind !== "text" && column.values.some(Number.isFinite)
        ? [
            {
              ...column,
              index,
              words: wordsOf(column.name),
              uncertain: holdsUncertainty(columns, index),
            },
          ]
        : [],
    ),
  );
  const numbers = candidates.filter(({ kind }) => kind === "number");
  if (numbers.length === 0) throw tableError("tableNoNumbers", {});

  const namedY = numbers.find(({ words }) => response.test(words));
  const onlyY = namedY ?? (numbers.length === 1 ? numbers[0] : undefined);
  const inputs = candidates.filter((column) => column !== onlyY);
  const x =
    inputs.find(({ words }) => words === "x") ??
    inputs.find(({ kind }) => kind === "date") ??
    inputs.find((column) => /^(?:year|yr|年份?)$/.test(column.words) || holdsYears(column)) ??
    inputs.at(0);
  // Tables put what was measured last.
  const outputs = numbers.filter((column) => column !== x);
  const y = onlyY ?? outputs.filter((column) => !isTime(column)).at(-1) ?? outputs[0];
  return { x: x?.index ?? null, y: y.index };
}
