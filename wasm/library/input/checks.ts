// Checks of what callers pass. Each takes a value and its name, and returns the value or throws.
import { limits } from "../limits.js";
import { refuse, show } from "../messages.js";

export type Check<T> = (value: unknown, field: string) => T;

export const flag: Check<boolean> = (value, field) =>
  typeof value === "boolean" ? value : refuse("notBoolean", { field, value: show(value) });

export const finite: Check<number> = (value, field) =>
  Number.isFinite(value) ? (value as number) : refuse("notFinite", { field, value: show(value) });

export const positive: Check<number> = (value, field) =>
  finite(value, field) > 0
    ? (value as number)
    : refuse("notPositive", { field, value: show(value) });

/** The range is checked here because a larger number would wrap around on its way to the core. */
export function whole(low: number, high = 2 ** 31 - 1): Check<number> {
  return (given, field) => {
    if (!Number.isInteger(given)) refuse("notWhole", { field, value: show(given) });
    const value = given as number;
    if (value < low) refuse("below", { field, value, limit: low });
    if (value > high) refuse("above", { field, value, limit: high });
    return value;
  };
}

export const seed = whole(0, 2 ** 32 - 1);

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Check<Choice> {
  return (value, field) =>
    choices.includes(value as Choice)
      ? (value as Choice)
      : refuse("notChoice", { field, value: show(value), choices: choices.join(", ") });
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function listOf<T>(check: Check<T>): Check<T[]> {
  return (value, field) =>
    isList(value)
      ? Array.from(value, (item, i) => check(item, `${field}[${i}]`))
      : refuse("notArray", { field, value: show(value) });
}

export const text: Check<string> = (value, field) =>
  typeof value === "string" ? value : refuse("notText", { field, value: show(value) });

/** The core checks the exact length. This only avoids copying text that is certainly too long. */
export const formulaText: Check<string> = (value, field) => {
  const { length } = text(value, field);
  if (length > 2 * limits.formulaLength)
    refuse("limit", { field: "formulaLength", value: length, limit: limits.formulaLength });
  return value as string;
};

function objectOf(given: unknown, field: string) {
  return typeof given === "object" && given !== null && !isList(given)
    ? (given as Record<string, unknown>)
    : refuse("notObject", { field, value: show(given) });
}

export function recordOf<T>(check: Check<T>): Check<Record<string, T>> {
  return (given, field) => {
    // The copy has each name as its own, so assigning to it is safe even for "__proto__".
    const copy = { ...objectOf(given, field) };
    for (const name of Object.keys(copy)) copy[name] = check(copy[name], `${field}.${name}`);
    return copy as Record<string, T>;
  };
}

export const callback: Check<(share: number) => void> = (value, field) =>
  typeof value === "function"
    ? (value as (share: number) => void)
    : refuse("notFunction", { field, value: show(value) });

export const anything: Check<unknown> = (value) => value;

type Checked<Checks> = { [Key in keyof Checks]?: Checks[Key] extends Check<infer T> ? T : never };

/**
 * Checks an object of options. An undefined option counts as absent, and an unknown one is an
 * error.
 */
export function optionsOf<Checks extends Record<string, Check<unknown>>>(
  checks: Checks,
): Check<Checked<Checks>> {
  return (given = {}, field) => {
    const checked: Record<string, unknown> = {};
    const options = objectOf(given, field);
    for (const name of Object.keys(options)) {
      const value = options[name];
      if (!Object.hasOwn(checks, name)) {
        const choices = Object.keys(checks).join(", ");
        refuse("unknownOption", { field, value: show(name), choices });
      }
      if (value !== undefined) checked[name] = checks[name](value, name);
    }
    return checked as Checked<Checks>;
  };
}
