import type { CodeScene, Column } from "./scene.js";
import { number } from "./text.js";

export const dataFileName = "data.csv";
const mostCellsInline = 5000;

function columnsOf({ inputs, y, weights }: CodeScene): Column[] {
  return [...inputs, y, ...(weights ? [{ name: "weight", values: weights }] : [])];
}

export function needsDataFile(scene: CodeScene): boolean {
  return columnsOf(scene).length * scene.y.values.length > mostCellsInline;
}

/** On one line, since the code skips just one, and never a spreadsheet's formula. */
function headerCell(name: string): string {
  const text = name.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ").replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The inputs, y and any weights, under one line of names. */
export function writeDataFile(scene: CodeScene): string {
  const columns = columnsOf(scene);
  const header = columns.map(({ name }) => headerCell(name)).join(",");
  const rows = Array.from(scene.y.values, (_, i) =>
    columns.map(({ values }) => number(values[i])).join(","),
  );
  return `${header}\n${rows.join("\n")}\n`;
}
