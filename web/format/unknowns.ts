// Reads a typed or pasted list of unknowns.
import { toAxis } from "../domain/table/dataset.js";
import type { Variable } from "../domain/table/sample.js";
import type { Unknown } from "../domain/table/unknowns.js";
import { parseCell } from "./cell.js";

/** Tried in turn until the parts are values, so that "0,5", "3 mV" and a date's time stay whole. */
const separators = [/[,，]\s+/, /\s+/, /[,，]/];

/** The values in a text, with NaN for each part that is none. */
function valuesIn(text: string, y: Variable, level = 0): number[] {
  const part = text.trim().replace(/[,，]$/, "");
  if (part === "") return [];
  // The reader would take "100 200" for one number with its thousands apart.
  const isList = !y.calendar && /\d\s+[-+−.]?\d/.test(part);
  const cell = isList ? undefined : parseCell(y, part);
  if (cell !== undefined || level === separators.length) return [toAxis(y, cell ?? Number.NaN)];
  return part.split(separators[level]).flatMap((each) => valuesIn(each, y, level + 1));
}

/** A name starts with a letter, and ends at a tab, ":" or "=", or else at the first comma or space. */
const namedLine = /^(\p{L}[^\t:：=]*)[\t:：=](.*)$|^(\p{L}[^\s,，]*)[\s,，](.*)$/u;

/** Whether a spreadsheet's first column only counts its rows. */
function areNumbered(lines: string[]): boolean {
  const numbers = lines.map((line) => Number(/^(\d+)\t/.exec(line)?.[1]));
  return lines.length > 1 && numbers.every((number, k) => number === numbers[0] + k);
}

/**
 * A line, which a semicolon also ends, has bare values that are each an unknown, or else a name and
 * its replicates. `unread` has the lines that are neither. A heading over the list is passed over.
 */
export function readUnknowns(text: string, y: Variable): { unknowns: Unknown[]; unread: string[] } {
  const lines = text.split(/[\n;；]/).flatMap((line) => line.trim() || []);
  const areValues = (values: number[]) => values.length > 0 && values.every(Number.isFinite);
  if (lines.length > 1 && /^\p{L}/u.test(lines[0]) && !/[\s,:=][-+.]?\d/.test(lines[0]))
    lines.shift();
  const pattern = areNumbered(lines) ? /^(\d+)\t(.*)$/ : namedLine;
  const [unknowns, unread]: [Unknown[], string[]] = [[], []];
  const named = new Map<string, number[]>();
  for (const line of lines) {
    const [label = "", rest = line] =
      pattern
        .exec(line)
        ?.slice(1)
        .filter((part) => part !== undefined) ?? [];
    const [name, values] = [label.trim(), valuesIn(rest, y)];
    if (!areValues(values)) unread.push(line);
    else if (!name) unknowns.push(...values.map((value) => ({ name, values: [value] })));
    else if (!named.get(name)?.push(...values)) {
      named.set(name, values);
      unknowns.push({ name, values });
    }
  }
  return { unknowns, unread };
}
