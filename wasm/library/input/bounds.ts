import type * as Native from "../../generated/lsq.js";
import { refuse, show } from "../messages.js";
import { type Check, finite, isList } from "./checks.js";

/** A parameter's bounds. Null is no limit. */
export type ParameterBounds = readonly [low: number | null, high: number | null];

export const checkBounds: Check<ParameterBounds> = (value, field) => {
  if (!isList(value) || value.length !== 2) refuse("notRange", { field, value: show(value) });
  const end = (k: number, open: number) =>
    value[k] === null || value[k] === open ? null : finite(value[k], `${field}[${k}]`);
  return [end(0, Number.NEGATIVE_INFINITY), end(1, Number.POSITIVE_INFINITY)];
};

type Values = Record<string, number>;

/** The bounds in the order of `names`. Undefined if they limit no free parameter. */
export function readBounds(
  bounds: Record<string, ParameterBounds>,
  names: string[],
  given: { start: Values; fixed: Values },
): Native.Bounds | undefined {
  const lows = names.map(() => Number.NEGATIVE_INFINITY);
  const highs = names.map(() => Number.POSITIVE_INFINITY);
  const indexes = new Map(names.map((name, j) => [name, j]));
  for (const [name, range] of Object.entries(bounds)) {
    const j = indexes.get(name) as number;
    const [low, high] = [range[0] ?? lows[j], range[1] ?? highs[j]];
    if (low >= high) refuse("boundsCross", { name, low, high });
    for (const [field, values] of Object.entries(given)) {
      const value = values[name];
      if (Object.hasOwn(values, name) && (value < low || value > high))
        refuse("outsideBounds", { field, name, value, bound: value < low ? low : high });
    }
    if (!Object.hasOwn(given.fixed, name)) [lows[j], highs[j]] = [low, high];
  }
  return [...lows, ...highs].some(Number.isFinite) ? { lows, highs } : undefined;
}
