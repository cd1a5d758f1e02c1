import { checkSize, type Grid, toCell } from "../grid.js";

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Gives null unless the text is JSON such as [{"x": 1, "y": 14}]. Each record counts as one line. */
export function splitRecords(text: string): Grid | null {
  const records = /^\s*\[\s*\{/.test(text) ? parseJson(text) : null;
  if (!Array.isArray(records) || !records.every(isRecord)) return null;
  const names = [...new Set(records.flatMap(Object.keys))];
  checkSize(records.length, names.length);
  const rows = records.map((record, index) => ({
    line: index + 1,
    cells: names.map((name) => {
      const value = Object.hasOwn(record, name) ? record[name] : null;
      return toCell(typeof value === "object" && value !== null ? "…" : value);
    }),
  }));
  return { rows: [{ line: 0, cells: names }, ...rows], decimal: "." };
}
