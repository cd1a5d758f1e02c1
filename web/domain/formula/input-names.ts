// A typed formula names its inputs, so it has to follow them when they are renamed or replaced.

import { type Column, type Dataset, isSameColumn } from "../table/dataset.js";
import { symbolsOf } from "./column-symbols.js";

export const inputsOf = ({ columns, roles }: Dataset): Column[] =>
  roles.inputs.map((j) => columns[j]);

export const haveSameSymbols = (before: Column[], after: Column[]) =>
  JSON.stringify(symbolsOf(before)) === JSON.stringify(symbolsOf(after));

export interface InputChange {
  /** The symbols of the inputs that the formula was written for. */
  before: string[];
  after: string[];
  /** For each of `before`, the input that has taken its place, or null if none has. */
  successors: (string | null)[];
}

/** An input that stays is its own successor. The others are paired off in order. */
export function inputChange(before: Column[], after: Column[]): InputChange {
  const symbols = symbolsOf(after);
  const staying = before.map((column) => after.findIndex((each) => isSameColumn(column, each)));
  const added = symbols.filter((_, j) => !staying.includes(j));
  const successors = staying.map((j) => (j >= 0 ? symbols[j] : (added.shift() ?? null)));
  return { before: symbolsOf(before), after: symbols, successors };
}
