// The roles that a column's header offers. A column keeps its errors when it stops being y, so that
// formulas can propagate them and so that they return if it becomes y again.
import { changeColumn, sourcesOf } from "./columns.js";
import {
  type Dataset,
  type ErrorSource,
  isNumeric,
  numberColumn,
  type Roles,
  type SeriesColumns,
} from "./dataset.js";
import { errorColumnOf, errorSourceOf } from "./deviations.js";
import { mostGroups } from "./groups.js";
import { seriesColumnsOf, yColumnsOf } from "./points.js";
import {
  declining,
  errorBars,
  measurements,
  uncertaintiesOf,
  unweighted,
  withAxes,
  withY,
} from "./roles.js";
import { seriesNear, withSeries, withSeriesNames } from "./series-roles.js";

export type Role =
  | "x"
  | "y"
  | "errors"
  | "xErrors"
  | "weights"
  | "anotherX"
  | "repeat"
  | "anotherY"
  | "group"
  | "unused";

export function roleOf(dataset: Dataset, index: number): Role {
  const { y, inputs, group, weights, deviations, series = [] } = dataset.roles;
  if (index === y || series.some(({ ys }) => ys.includes(index))) return "y";
  if (inputs.includes(index) || series.some(({ x }) => x === index)) return "x";
  if (index === group) return "group";
  if (index === weights) return deviations ? "errors" : "weights";
  if (weights !== null && !deviations && ownerOf(dataset, index, "y") === y) return "unused";
  if (ownerOf(dataset, index, "y") !== undefined) return "errors";
  return inputs.length === 1 && ownerOf(dataset, index, "x") !== undefined ? "xErrors" : "unused";
}

/** The x or y column whose errors this column holds. */
const ownerOf = (dataset: Dataset, index: number, axis: "x" | "y") =>
  yColumnsOf(dataset.roles).find((each) => errorColumnOf(dataset, each[axis]) === index)?.[axis];

/** The x or y column that a column of errors stands after, or else the first. */
const axisBefore = ({ roles }: Dataset, index: number, axis: "x" | "y") => {
  const all = yColumnsOf(roles).map((each) => each[axis]);
  return all.findLast((column) => column < index) ?? all[0];
};

/**
 * Gives x the column that unambiguously holds its errors, if x has none and that column is unused.
 */
export function withDetectedXErrors(dataset: Dataset): Dataset {
  const [x, another] = dataset.roles.inputs;
  const { errorSource, carried } = numberColumn(dataset, x);
  if (another !== undefined || errorSource || carried) return dataset;
  const found = uncertaintiesOf(dataset.columns).find(
    ({ column, of, plain }) => plain && of === x && roleOf(dataset, column) === "unused",
  );
  return found ? withErrors(dataset, x, { kind: "column", column: found.column }) : dataset;
}

function withRoles(dataset: Dataset, chosen: Roles): Dataset {
  const { y } = dataset.roles;
  if (chosen.y === y) return { ...dataset, roles: chosen };
  const errorSource = errorSourceOf(dataset, y);
  const isKept = errorSource === numberColumn(dataset, y).errorSource;
  const kept = isKept ? dataset : changeColumn(dataset, y, { errorSource });
  // The columns now record their own errors, which take priority over any that were guessed.
  const roles = { ...chosen, former: undefined };
  const { errorSource: own, carried } = numberColumn(dataset, roles.y);
  if (own?.kind !== "column") {
    const hasOwn = roles.deviations && (own ?? carried);
    return { ...kept, roles: hasOwn ? { ...roles, ...unweighted } : roles };
  }
  const bars = { weights: own.column, deviations: true, conversion: own.conversion };
  return {
    ...changeColumn(kept, roles.y, { errorSource: undefined }),
    roles: roles.inputs.includes(own.column) ? roles : { ...roles, ...bars },
  };
}

/**
 * Removes a column's role. Returns undefined if it is x or y and no other column can replace it.
 */
function withoutRole(dataset: Dataset, index: number): Dataset | undefined {
  const { columns, roles } = dataset;
  const role = roleOf(dataset, index);
  if (role === "unused") return dataset;
  if (role === "group") return { ...dataset, roles: { ...roles, group: undefined } };
  if (role === "weights") return withErrors(dataset, roles.y, undefined);
  if (role === "errors" || role === "xErrors") {
    const owner = ownerOf(dataset, index, role === "errors" ? "y" : "x") ?? roles.y;
    // Several series may take their errors from it.
    return withoutRole(withErrors(dataset, owner, undefined), index);
  }
  if (roles.series && !roles.inputs.includes(index)) {
    const others = roles.series.map(({ name, x, ys }) => ({
      name,
      x: x === index ? roles.inputs[0] : x,
      ys: ys.filter((y) => y !== index),
    }));
    return withSeriesColumns(dataset, others);
  }
  if (role === "x" && roles.inputs.length > 1)
    return {
      ...dataset,
      roles: withAxes(
        dataset,
        roles.y,
        roles.inputs.filter((j) => j !== index),
        false,
      ),
    };
  const isSpare = (j: number) => isNumeric(columns[j]) && roleOf(dataset, j) === "unused";
  const spare = measurements(columns).find(isSpare) ?? [...columns.keys()].find(isSpare);
  const replaced = spare === undefined ? undefined : withRole(dataset, spare, role, false);
  // The new y may have had this very column for its errors.
  return replaced && withoutRole(replaced, index);
}

/** Gives a column these errors in place of any that it had. For y they replace weights too. */
export function withErrors(
  dataset: Dataset,
  index: number,
  source: ErrorSource | undefined,
): Dataset {
  const { columns, roles } = dataset;
  const bars = source?.kind === "column" ? errorBars(columns, source.column, index) : undefined;
  const withSource = (errorSource?: ErrorSource) =>
    errorSource === numberColumn(dataset, index).errorSource
      ? dataset
      : changeColumn(dataset, index, { errorSource });
  if (index !== roles.y)
    return withSource(
      source?.kind === "column" ? { ...source, conversion: bars?.conversion } : source,
    );
  if (bars) return { ...withSource(), roles: { ...roles, ...bars } };
  return {
    ...withSource(source),
    roles: roles.weights === null ? roles : { ...roles, ...declining },
  };
}

/** Gives each y column without errors its unambiguous column of them, if every one has such a column. */
export function withDetectedYErrors(dataset: Dataset): Dataset {
  const found = uncertaintiesOf(dataset.columns).filter(({ plain }) => plain);
  const pairs = yColumnsOf(dataset.roles)
    .filter(({ y }) => !errorSourceOf(dataset, y))
    .map(({ y }) => found.find(({ of }) => of === y));
  if (pairs.some((pair) => !pair || roleOf(dataset, pair.column) !== "unused")) return dataset;
  return pairs
    .filter((pair) => pair !== undefined)
    .reduce((table, { of, column }) => withErrors(table, of, { kind: "column", column }), dataset);
}

/** Makes these columns y. A rule for the errors, such as 5%, passes to the new first column. */
export function withSeriesColumns(dataset: Dataset, given: SeriesColumns[]): Dataset {
  const series = withSeriesNames(
    dataset,
    given.filter(({ ys }) => ys.length > 0),
  );
  const [{ x, ys }] = series;
  const source = errorSourceOf(dataset, dataset.roles.y);
  const first = withRoles(
    dataset,
    withAxes(dataset, ys[0], dataset.roles.inputs.with(0, x), false),
  );
  const table = { ...first, roles: withSeries(first.roles, series) };
  if (!source) return table;
  return source.kind === "column" ? withDetectedYErrors(table) : withErrors(table, ys[0], source);
}

/** The x that goes with a column, which is its own if the file has an x for each run. */
function xOf({ columns, roles, imported }: Dataset, index: number): number | undefined {
  const guessed = imported?.table.roles.series;
  const hasOwnXs = guessed?.some(({ x }) => x !== guessed[0].x);
  const series =
    roles.series ?? (hasOwnXs && guessed?.some(({ x }) => x === roles.inputs[0]) ? guessed : []);
  const [source = index] = sourcesOf(columns[index]);
  return series?.[seriesNear(series, source)]?.x;
}

/** Adds an unused column to y, as a repeat in the series beside it or as a series of its own. */
function withAnotherY(dataset: Dataset, index: number, isRepeat: boolean): Dataset | undefined {
  const series = seriesColumnsOf(dataset.roles);
  const near = seriesNear(series, index);
  const { x, ys } = series[near];
  if (isRepeat) {
    const joined = { ...series[near], ys: [...ys, index].sort((a, b) => a - b) };
    return withSeriesColumns(dataset, series.with(near, joined));
  }
  if (series.length === mostGroups) return undefined;
  const own = { name: "", x: dataset.roles.series ? x : (xOf(dataset, index) ?? x), ys: [index] };
  return withSeriesColumns(dataset, series.toSpliced(near + Number(ys[0] < index), 0, own));
}

/** Makes each of these columns a series of its own. */
export function withAllAsSeries(dataset: Dataset, ys: number[]): Dataset {
  const [x] = dataset.roles.inputs;
  const series = ys.map((y) => ({ name: "", x: xOf(dataset, y) ?? x, ys: [y] }));
  return withSeriesColumns(dataset, series);
}

/** Returns undefined if the column cannot take that role. See `withAxes` for `autoErrorBars`. */
export function withRole(
  dataset: Dataset,
  index: number,
  role: Role,
  autoErrorBars: boolean,
): Dataset | undefined {
  const { inputs } = dataset.roles;
  const now = roleOf(dataset, index);
  if (role === "anotherX" && (now === "x" || now === "y")) return undefined;
  const isAxis = now === "x" || now === "y";
  const { series } = dataset.roles;
  const addsY = role === "repeat" || role === "anotherY";
  if (now === "x" ? addsY || (series && role === "y") : isAxis && addsY && !series)
    return undefined;
  const swaps = isAxis && (role === now || (!series && (role === "x" || role === "y")));
  const free = swaps ? dataset : withoutRole(dataset, index);
  if (!free) return undefined;
  const withNewAxes = (roles: Roles) => {
    const changed = withRoles(free, roles);
    return autoErrorBars && roles.inputs[0] !== inputs[0] ? withDetectedXErrors(changed) : changed;
  };
  switch (role) {
    case "y": {
      const { series: _, ...roles } = withY(free, index, autoErrorBars);
      const x = now === "x" ? undefined : xOf(dataset, index);
      const hasOwnX = x !== undefined && x !== index && !roles.inputs.includes(x);
      return withNewAxes(hasOwnX ? { ...roles, inputs: roles.inputs.with(0, x) } : roles);
    }
    case "repeat":
    case "anotherY":
      return withAnotherY(free, index, role === "repeat");
    case "x": {
      const { y } = free.roles;
      return withNewAxes(withAxes(free, index === y ? inputs[0] : y, [index], autoErrorBars));
    }
    case "anotherX":
      // The first input is the one that series may have their own column for.
      return {
        ...free,
        roles: {
          ...free.roles,
          inputs: series ? [...free.roles.inputs, index] : [...inputs, index].sort((a, b) => a - b),
        },
      };
    case "errors":
      return withErrors(free, axisBefore(free, index, "y"), { kind: "column", column: index });
    case "xErrors":
      return free.roles.inputs.length === 1
        ? withErrors(free, axisBefore(free, index, "x"), { kind: "column", column: index })
        : undefined;
    case "weights":
      return { ...free, roles: { ...free.roles, ...unweighted, weights: index } };
    case "group":
      return { ...free, roles: { ...free.roles, group: index } };
    case "unused":
      return free;
  }
}
