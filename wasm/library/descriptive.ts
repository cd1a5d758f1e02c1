// Descriptions of data that need no fit.
import { type Core, orNull } from "./core.js";
import { anything, type Check, finite, listOf, optionsOf, positive } from "./input/checks.js";
import { refuse } from "./messages.js";

/** A bin includes its lower edge, half a width below its centre, and not its upper one. */
export interface Histogram {
  width: number;
  centres: number[];
  counts: number[];
}

const checkHistogram = optionsOf({ width: positive });

export function histogram(
  core: Core,
  values: ArrayLike<number>,
  options?: { width?: number },
): Histogram {
  const { width = 0 } = checkHistogram(options, "options");
  const checked = listOf(finite)(values, "values");
  const bins = core.run((bindings) => bindings.histogram(checked, width));
  // A centre is meant to be 0.15, and not the 0.15000000000000002 that 1.5 × 0.1 gives.
  return { ...bins, centres: bins.centres.map((centre) => Number(centre.toPrecision(15))) };
}

export interface ErrorBoxes {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  /** Half the length of each error bar in y, and in x. */
  deviations?: ArrayLike<number>;
  xDeviations?: ArrayLike<number>;
}

interface Line {
  slope: number;
  intercept: number;
}

export interface ExtremeLines {
  /** Whether any straight line passes through every bar. */
  passes: boolean;
  /** Null if none passes, or if the bars in x overlap so far that they do not limit the slope. */
  lines: { steepest: Line; shallowest: Line; halfDifference: number } | null;
}

const checkBoxes = optionsOf({
  x: anything,
  y: anything,
  deviations: anything,
  xDeviations: anything,
});

const size: Check<number> = (given, field) => {
  const value = finite(given, field);
  return value < 0 ? refuse("below", { field, value, limit: 0 }) : value;
};

export function extremeLines(core: Core, data: ErrorBoxes): ExtremeLines {
  const given = checkBoxes(data, "data");
  const x = listOf(finite)(given.x, "x");
  if (x.length === 0) refuse("empty", { field: "x" });
  const column = (field: keyof ErrorBoxes, check: Check<number>, fallback?: number[]) => {
    const values = listOf(check)(given[field] ?? fallback, field);
    if (values.length !== x.length)
      refuse("length", { field, value: values.length, limit: x.length });
    return values;
  };
  const none = x.map(() => 0);
  const y = column("y", finite);
  const [dx, dy] = [column("xDeviations", size, none), column("deviations", size, none)];
  const [intercepts, slopes] = core.run((bindings) => bindings.extremeLines(x, y, dx, dy));
  if (!slopes || slopes.some((slope) => orNull(slope) === null))
    return { passes: Boolean(slopes), lines: null };
  const [shallowest, steepest] = slopes
    .map((slope, k) => ({ slope, intercept: intercepts[k] }))
    .sort((a, b) => Math.abs(a.slope) - Math.abs(b.slope));
  const halfDifference = (slopes[1] - slopes[0]) / 2;
  return { passes: true, lines: { steepest, shallowest, halfDifference } };
}
