// Which columns hold the uncertainty of another.
import { anyWord, wordsOf } from "./column-words.js";
import type { Column } from "./types.js";

const english = "unc|uncertainty|sd|std|stdev|stddev|stderr|se|sem|err|errors?|sigma";
const others = "\\p{L}*(?:fehler|unsicherheit|abweichung)|erreur|erro|errore|incert\\p{L}+";
const symbols = "σ\\p{L}?|±|\\+/|d[xy]|[xy]err|.*(?:误差|标准差|不确定度)";
const saysSo = anyWord(`${english}|${others}|${symbols}`);

/** The s of "Δs", "u(s)" or "u_s". */
const subjectOf = (name: string) => /^(?:[Δδ∆] ?|u[(_])([^\s()[]+)/.exec(name)?.[1];

const total = (values: number[]) => values.reduce((sum, value) => sum + (Math.abs(value) || 0), 0);

/** Δs may also be a change in s, so it has to name a column, or be a small part of the one before. */
export function holdsUncertainty(columns: readonly Column[], index: number): boolean {
  const [before, column] = [columns[index - 1], columns[index]];
  if (column.kind !== "number") return false;
  if (saysSo.test(wordsOf(column.name))) return true;
  const subject = subjectOf(column.name);
  if (subject === undefined || column.values.some((value) => value < 0)) return false;
  if (/^(?:u\(|[Δδ∆][xy]$)/.test(column.name)) return true;
  const nearby = columns.slice(Math.max(0, index - 8), index);
  const named = nearby.find(({ name }) => wordsOf(name) === wordsOf(subject));
  const whole = named ?? (column.unit && column.unit === before?.unit ? before : undefined);
  return whole?.kind === "number" && 3 * total(column.values) < total(whole.values);
}

/** The column that holds the uncertainty of y, if its name or its place tells. */
export function guessUncertainty(
  columns: readonly Column[],
  x: number | null,
  y: number,
): number | null {
  const isAbout = (index: number, other: number | null, letter: string) => {
    const { name } = columns[index];
    const words = ` ${wordsOf(subjectOf(name) ?? name)} `;
    const byLetter = new RegExp(` (?:[dδ∆σ]?${letter}|${letter}err) `).test(words);
    return byLetter || (other !== null && words.includes(` ${wordsOf(columns[other].name)} `));
  };
  const all = [...columns.keys()].filter((index) => holdsUncertainty(columns, index));
  const notOfX = all.filter((index) => !isAbout(index, x, "x"));
  return (
    all.find((index) => isAbout(index, y, "y")) ??
    notOfX.find((index) => notOfX.length === 1 || index === y + 1) ??
    null
  );
}
