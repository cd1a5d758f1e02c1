// A large table goes into a file beside the program.
import type { CodeInput } from "./input.js";
import { number } from "./text.js";

export const dataFileName = "data.csv";
const mostCellsInline = 5000;

export function columnsOf({ inputs, y, weights, deviations, xDeviations, series }: CodeInput) {
  const named = (name: string, values?: Float64Array) => (values ? [{ name, values }] : []);
  const ofY = deviations ? named("sigma", deviations) : named("weight", weights);
  return [...inputs, y, ...ofY, ...named("sigma_x", xDeviations), ...named("series", series)];
}

export function needsDataFile(input: CodeInput): boolean {
  return columnsOf(input).length * input.y.values.length > mostCellsInline;
}

/** On one line, since the code skips just one, and never a spreadsheet's formula. */
function headerCell(name: string): string {
  const text = name.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ").replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The inputs, y and any weights, errors or series, under one line of names. */
export function dataFileOf(input: CodeInput): string {
  const columns = columnsOf(input);
  const header = columns.map(({ name }) => headerCell(name)).join(",");
  const rows = Array.from(input.y.values, (_, i) =>
    columns.map(({ values }) => number(values[i])).join(","),
  );
  return `${header}\n${rows.join("\n")}\n`;
}
