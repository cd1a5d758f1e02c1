// The kinds of value that a setting can hold, and how each is read from and written as text.
import { limits } from "../../../wasm/library/limits.js";
import type { Ends } from "../table/selection.js";

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export interface Setting<T> {
  default: T;
  /** Returns undefined if the text is not a value of this setting. */
  parse(text: string): T | undefined;
  write(value: T): string;
  /** What it accepts, in a notation that needs no translation. */
  accepts: string;
}

function toNumber(text: string): number {
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : Number.NaN;
}

/** A limit that only keeps the arithmetic from overflowing means nothing to a reader. */
function rangeText(low: number, high: number): string {
  if (high < 1e100) return `${low} … ${high}`;
  return low < 0 ? "1.5, -2, …" : low > 0 ? "> 0" : "≥ 0";
}

export function number(
  fallback: number,
  low: number,
  high: number,
  whole = false,
): Setting<number> {
  return {
    default: fallback,
    parse(text) {
      const value = toNumber(text);
      return value >= low && value <= high && (!whole || Number.isInteger(value))
        ? value
        : undefined;
    },
    write: String,
    accepts: whole ? `${low}, ${low + 1}, … ${high}` : rangeText(low, high),
  };
}

export function flag(fallback = false): Setting<boolean> {
  return {
    default: fallback,
    parse: (text) => text !== "false",
    write: String,
    accepts: "true, false",
  };
}

export function choice<const T extends string>(
  choices: readonly T[],
  fallback = choices[0],
): Setting<T> {
  return {
    default: fallback,
    parse: (text) => choices.find((known) => kebab(known) === kebab(text)),
    write: String,
    accepts: choices.join(", "),
  };
}

export function some<const T extends string>(choices: readonly T[]): Setting<T[]> {
  return {
    default: [],
    parse(text) {
      const given = text.trim().split(/[\s,]+/) as T[];
      return given.every((word) => choices.includes(word)) ? given : undefined;
    },
    write: (values) => values.join(" "),
    accepts: choices.join(", "),
  };
}

export function numbers(low: number, high = low): Setting<number[]> {
  return {
    default: [],
    parse(text) {
      const values = text
        .trim()
        .split(/[\s,]+/)
        .map(toNumber);
      return values.length >= low && values.length <= high && values.every(Number.isFinite)
        ? values
        : undefined;
    },
    write: (values) => values.join(" "),
    accepts: `"${Array.from({ length: Math.max(low, 2) }, (_, i) => i + 1).join(" ")}"`,
  };
}

/** A date stands for its Unix milliseconds, in UTC as in a table. Undefined if it is neither. */
function readEnd(word: string): number | null | undefined {
  if (word === "auto") return null;
  const isDate = /^\d{4}-\d\d-\d\d(T[\d:.]+)?$/.test(word);
  const end = isDate ? Date.parse(word.replace(/T.*/, "$&Z")) : toNumber(word);
  return Number.isFinite(end) ? end : undefined;
}

/** The lowest and highest cell of a column. An end that is "auto" is left to the data. */
export const ends: Setting<Ends> = {
  default: [null, null],
  parse(given) {
    const [from, to, ...more] = given
      .trim()
      .split(/[\s,]+/)
      .map(readEnd);
    if (from === undefined || to === undefined || more.length > 0) return undefined;
    return (from ?? -Infinity) < (to ?? Infinity) ? [from, to] : undefined;
  },
  write: (both) => both.map((end) => end ?? "auto").join(" "),
  accepts: '"2 5", "2 auto", "2024-03-01 2024-06-30" (… < …)',
};

export function text(longest: number): Setting<string> {
  return {
    default: "",
    parse: (given) => (given.length <= longest ? given : undefined),
    write: String,
    accepts: `"…" (≤ ${longest})`,
  };
}

/** The names of some parameters, as in "top bottom". "*" stands for all of them. */
export const parameterNames: Setting<string[]> = {
  default: [],
  parse(given) {
    const names = given.match(/[^\s,]+/g) ?? [];
    const isValid = names.every((name) => /^(?:\*|[\p{L}_][\p{L}\d_]*)$/u.test(name));
    return isValid && given.length <= limits.formulaLength ? names : undefined;
  },
  write: (names) => names.join(" "),
  accepts: '"top bottom", "*", ""',
};

/** A value for each of some parameters, as in "c=0 tau=2.5". */
function byName<T>(
  read: (text: string) => T | undefined,
  write: (value: T) => string,
  accepts: string,
): Setting<Record<string, T>> {
  return {
    default: {},
    parse(given) {
      if (given.length > limits.formulaLength) return undefined;
      const words = given.replace(/\s*(=|\.\.(?=\s*[-+.\d]))\s*/g, "$1").match(/[^\s,;]+/g) ?? [];
      const values = new Map<string, T>();
      for (const word of words) {
        const [, name, text = ""] = /^([\p{L}_][\p{L}\d_]*)=(.*)$/u.exec(word) ?? [];
        const value = read(text);
        if (value === undefined) return undefined;
        values.set(name, value);
      }
      return Object.fromEntries(values);
    },
    write: (values) =>
      Object.entries(values)
        .map(([name, value]) => `${name}=${write(value)}`)
        .join(" "),
    accepts,
  };
}

const finite = (text: string) => (Number.isFinite(toNumber(text)) ? toNumber(text) : undefined);

export const namedNumbers = byName(finite, String, '"c=0 tau=2.5"');

/** The lowest and highest value allowed. Null is no limit. */
export type Bounds = [low: number | null, high: number | null];

function readBounds(text: string): Bounds | undefined {
  const ends = text.split("..").map((end) => (end === "" ? null : finite(end)));
  const [low, high] = ends;
  return ends.length === 2 && low !== undefined && high !== undefined ? [low, high] : undefined;
}

export const namedBounds = byName(readBounds, (ends) => ends.join(".."), '"c=0.. n=0.5..2"');

/** Null, written "auto", leaves the value to be chosen from the data. */
export function auto<T>(setting: Setting<T>, fallback: T | null = null): Setting<T | null> {
  return {
    default: fallback,
    parse: (text) => (text === "auto" ? null : setting.parse(text)),
    write: (value) => (value === null ? "auto" : setting.write(value)),
    accepts: `auto, ${setting.accepts}`,
  };
}

/** As `auto(text(…))`, but the word itself can be the text: it is written with a space after it. */
export function textOrAuto(longest: number): Setting<string | null> {
  const setting = auto(text(longest));
  return {
    ...setting,
    parse: (given) => (given === "auto " ? "auto" : setting.parse(given)),
    write: (value) => (value === "auto" ? "auto " : setting.write(value)),
  };
}

/** Restricts `setting` to the values that pass a test. */
export function only<T>(setting: Setting<T>, passes: (value: T) => boolean): Setting<T> {
  return {
    ...setting,
    parse(given) {
      const value = setting.parse(given);
      return value !== undefined && passes(value) ? value : undefined;
    },
  };
}
