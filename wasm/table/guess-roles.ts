import { LsqError } from "../library/lsq-error.js";
import { tableMessages } from "./messages.js";
import type { Column } from "./types.js";

/** Indexes into the columns. `x` is null where only one column holds values. */
export interface Roles {
  x: number | null;
  y: number;
}

type Candidate = Extract<Column, { values: number[] }> & { index: number; words: string };

const anyWord = (words: string) => new RegExp(`(?:^| )(?:${words})(?: |$)`, "u");
const identifier =
  /^(?:#|no|nr|n°|num|number|row|rownames?|index|idx|obs|unnamed 0|序号|编号|学号)$|(?:^| )id$|^(?:row|sample|subject) (?:no|number)$/u;
const uncertainty = anyWord(
  "unc|uncertainty|sd|std|stdev|stddev|stderr|se|sem|err|errors?|sigma|σ\\p{L}?|±|[dδ][xy]|[xy]err|weights|.*(?:误差|标准差|不确定度|权重)",
);
const time = anyWord("year|yr|date|time|t|day|month|jahr|année|año|ano|年|年份|日期|时间");
const response = /^(?:y|target|response|outcome|output)$/;

/** "sampleID (kg)" becomes "sample id". */
function wordsOf(name: string): string {
  return name
    .slice(0, 200)
    .replace(/(?<=.)[([（].*/, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[\s_.:-]+/g, " ")
    .trim()
    .toLowerCase();
}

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
  (column) => uncertainty.test(column.words),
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
        ? [{ ...column, index, words: wordsOf(column.name) }]
        : [],
    ),
  );
  const numbers = candidates.filter(({ kind }) => kind === "number");
  if (numbers.length === 0) throw new LsqError("tableNoNumbers", tableMessages.tableNoNumbers({}));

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

/** The one column whose name says that it holds uncertainties, if there is exactly one. */
export function guessUncertainty(columns: readonly Column[]): number | null {
  const named = [...columns.keys()].filter((index) => {
    const words = wordsOf(columns[index].name);
    return (
      columns[index].kind === "number" && uncertainty.test(words) && !/weights|权重/.test(words)
    );
  });
  return named.length === 1 ? named[0] : null;
}
