// A large table goes into a file beside the program.
import type { CodeInput } from "./input.js";
import { number } from "./text.js";

export const dataFileName = "data.csv";
const mostCellsInline = 5000;

export function columnsOf({ inputs, y, weights, deviations }: CodeInput) {
  if (deviations) return [...inputs, y, { name: "sigma", values: deviations }];
  return [...inputs, y, ...(weights ? [{ name: "weight", values: weights }] : [])];
}

export function needsDataFile(input: CodeInput): boolean {
  return columnsOf(input).length * input.y.values.length > mostCellsInline;
}

/** On one line, since the code skips just one, and never a spreadsheet's formula. */
function headerCell(name: string): string {
  const text = name.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ").replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The inputs, y and any weights, under one line of names. */
export function writeDataFile(input: CodeInput): string {
  const columns = columnsOf(input);
  const header = columns.map(({ name }) => headerCell(name)).join(",");
  const rows = Array.from(input.y.values, (_, i) =>
    columns.map(({ values }) => number(values[i])).join(","),
  );
  return `${header}\n${rows.join("\n")}\n`;
}
