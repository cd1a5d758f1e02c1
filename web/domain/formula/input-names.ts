// What the first screen needs to know of a formula, which is nothing from the table of shapes.

import type { ShapeName } from "../fit/shapes.js";
import type { Dataset } from "../table/dataset.js";
import type { Sample } from "../table/sample.js";
import { quoted, symbolsOf } from "./column-formula.js";

const names = /"[^"]*"|[\d.]+e[-+]?\d+|[\p{L}_][\p{L}\d_]*/gu;

/** With other names for some of its own. Both are as they are written, with any quotes. */
export function renamed(formula: string, from: string[], to: string[]): string {
  return formula.replace(names, (name) => to[from.indexOf(name)] ?? name);
}

export const usesX = (formula: string) => formula.replace(/.*=/, "").match(names)?.includes("x");

/** The same formula, after its columns have been renamed or others have taken their place. */
export function followInputs(formula: string, ...tables: [Dataset, Dataset]): string {
  const [before, after] = tables.map(({ columns, roles }) => roles.inputs.map((j) => columns[j]));
  if (before.length !== after.length) return "";
  const isName = /^[a-z]+(-[a-z\d]{2,})*$/.test(formula);
  if (isName || (after.length === 1 && usesX(formula))) return formula;
  const [from, to] = [before, after].map((inputs) => symbolsOf(inputs).map(quoted));
  // The new name may be a parameter's, and x cannot be.
  return renamed(formula, from, after.length === 1 && from[0] !== to[0] ? ["x"] : to);
}

/** Undefined for all of them. */
export const shapesFor = ({ x }: Sample): ShapeName[] | undefined =>
  x ? undefined : ["line", "polynomial", "formula"];
