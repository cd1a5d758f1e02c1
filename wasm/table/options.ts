import { excerpt, tableError } from "./notes.js";
import type { ReadOptions } from "./types.js";

export type OptionChecks = Record<string, (value: unknown) => boolean>;

const isBoolean = (value: unknown) => typeof value === "boolean";
const isDecimalMark = (value: unknown) => value === "." || value === ",";

function isEncoding(value: unknown): boolean {
  try {
    return typeof value === "string" && new TextDecoder(value).encoding !== "";
  } catch {
    return false;
  }
}

const readChecks: Record<keyof ReadOptions, OptionChecks[string]> = {
  encoding: isEncoding,
  decimal: isDecimalMark,
  dateOrder: (value) => value === "dmy" || value === "mdy",
  forceDecimal: isDecimalMark,
  forceDateOrder: (value) => value === "dmy" || value === "mdy" || value === "ymd",
  separator: (value) => typeof value === "string" && /^(?:\n|[^"\r\n\ufeff]{1,8})$/.test(value),
  block: (value) => Number.isInteger(value) && Number(value) >= 0,
  fillDown: isBoolean,
  header: isBoolean,
  headerRow: (value) => Number.isInteger(value) && Number(value) >= 1,
  unitsRow: isBoolean,
  rowNames: isBoolean,
  transpose: isBoolean,
  pastMidnight: isBoolean,
  minutesFirst: isBoolean,
  numericDates: isBoolean,
  yearless: isBoolean,
  fractions: isBoolean,
  yearSpans: isBoolean,
  joinDates: isBoolean,
  magnitudes: isBoolean,
  hiddenRows: isBoolean,
  onProgress: (value) => typeof value === "function",
};

function badOption(name: string, value: unknown) {
  const isPlain = value === null || ["string", "number", "boolean"].includes(typeof value);
  const shown = isPlain ? JSON.stringify(value) : Object.prototype.toString.call(value);
  return tableError("tableBadOption", { name, value: excerpt(shown) });
}

export function checkOptions(options: unknown, further: OptionChecks = {}): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw badOption("options", options);
  }
  const checks = new Map(Object.entries({ ...readChecks, ...further }));
  for (const [name, value] of Object.entries(options)) {
    const isValid = checks.get(name);
    if (!isValid) throw tableError("tableUnknownOption", { name });
    if (value !== undefined && !isValid(value)) throw badOption(name, value);
  }
}
