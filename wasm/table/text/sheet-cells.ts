// A sheet stores dates, times and percentages as plain numbers. Only their format says what they are.
import XLSX, { type CellObject } from "@e965/xlsx/dist/xlsx.mini.min";
import { fromSerial } from "../cells/parse-date.js";
import { parseNumber } from "../cells/parse-number.js";
import { type Cell, toCell } from "../grid.js";

type NumberReader = (value: number) => Cell;

/** A failed formula's text, by the code that SheetJS gives in its place. */
const errorTexts: Record<number, string> = {
  0: "#NULL!",
  7: "#DIV/0!",
  23: "#REF!",
  29: "#NAME?",
  36: "#NUM!",
  42: "#N/A",
};

/**
 * Replaces the built-in date and time formats of East Asian editions, which SheetJS does not
 * report, with standard ones.
 */
export function withKnownFormats(styles: string): string {
  const standIns: Record<string, number> = { 32: 20, 33: 21 };
  const [date, eastAsian] = [14, /(<xf [^>]*?numFmtId=")(2[7-9]|3[0-6]|5[0-8])"/g];
  return styles.replace(eastAsian, (whole, before: string, id: string) =>
    styles.includes(`<numFmt numFmtId="${id}"`) ? whole : `${before}${standIns[id] ?? date}"`,
  );
}

/** Writes a time with the parts that the sheet shows, in a form that the table reader can parse. */
function timeReader(codes: string): NumberReader {
  const [hours] = /\[h+\]|h/.exec(codes) ?? [];
  const [seconds] = /s\]?(?:\.0+)?(?![s\]])/.exec(codes) ?? [];
  const lead = hours ? `${hours}:mm` : /\[[ms]/.test(codes) ? "[m]" : "mm";
  const tail = seconds || !hours ? `:s${seconds?.replace("]", "") ?? "s"}` : "";
  const format = lead + tail + (codes.includes("am/pm") ? " AM/PM" : "");
  return (value) => (value < 0 ? "#####" : XLSX.SSF.format(format, value));
}

/**
 * Writes a number with its unit and all its digits. Three decimals get a fourth, a zero, so that
 * the point cannot be taken for a thousands mark.
 */
function quantityReader(unit: string, isFraction: boolean): NumberReader {
  return (value) => {
    const digits = String(isFraction ? Number((100 * value).toPrecision(15)) : value);
    return `${digits.replace(/\.\d{3}$/, "$&0")} ${unit}`;
  };
}

function numberReader(format: string, from1904: boolean): NumberReader {
  const codes = format.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|;.*/gi, "").toLowerCase();
  if (!XLSX.SSF.is_date(format)) {
    const [, currency] = /\[\$([^\]-]+)/.exec(format) ?? [];
    const [, literal = ""] = /[0#] ?(?:\\ )?"([^"]+)"/.exec(format) ?? [];
    const sign = /%|\p{Sc}/u.exec(codes)?.[0] ?? /(?<=")\p{Sc}(?=")|(?<=\\)%/u.exec(format)?.[0];
    const unit = parseNumber(`1 ${sign ?? currency ?? literal.trim()}`)?.unit;
    // Only a bare % multiplies by 100. One in quotes, or after a backslash, is merely shown.
    return unit ? quantityReader(unit, codes.includes("%")) : (value) => value;
  }
  if (/[hs]|\[m/.test(codes) && !/[yd]/.test(codes)) return timeReader(codes);

  // When days are counted from 1900 there is no day 0, so a value under 1 is a time with no date.
  const time = timeReader("h:mm:ss");
  return (value) =>
    value < 1 && !from1904 ? time(value) : toCell(new Date(fromSerial(value, from1904)));
}

/** Gives a cell as pasting it would, but with the digits that its format hides. */
export function cellReader(from1904: boolean): (cell: CellObject | undefined) => Cell {
  const readers = new Map<string, NumberReader>();
  return (cell) => {
    if (cell?.t === "e") return errorTexts[Number(cell.v)] ?? "#VALUE!";
    if (typeof cell?.v !== "number" || !Number.isFinite(cell.v)) return toCell(cell?.v);
    const format = String(cell.z ?? "General");
    const read = readers.get(format) ?? numberReader(format, from1904);
    readers.set(format, read);
    return read(cell.v);
  };
}
