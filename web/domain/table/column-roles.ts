// The roles that a column's header offers. A column keeps its errors when it stops being y, so that
// formulas can propagate them and so that they return if it becomes y again.
import { changeColumn } from "./columns.js";
import { type Dataset, type ErrorSource, isNumeric, numberColumn, type Roles } from "./dataset.js";
import { errorColumnOf, errorSourceOf } from "./deviations.js";
import {
  declining,
  errorBars,
  measurements,
  uncertaintiesOf,
  unweighted,
  withAxes,
  withY,
} from "./roles.js";

export type Role = "x" | "y" | "errors" | "xErrors" | "weights" | "anotherX" | "group" | "unused";

export function roleOf(dataset: Dataset, index: number): Role {
  const { y, inputs, group, weights, deviations, series = [] } = dataset.roles;
  if (index === y || series.some(({ ys }) => ys.includes(index))) return "y";
  if (inputs.includes(index) || series.some(({ x }) => x === index)) return "x";
  if (index === group) return "group";
  if (index === weights) return deviations ? "errors" : "weights";
  if (weights === null && errorColumnOf(dataset, y) === index) return "errors";
  return inputs.length === 1 && errorColumnOf(dataset, inputs[0]) === index ? "xErrors" : "unused";
}

/**
 * Gives x the column that unambiguously holds its errors, if x has none and that column is unused.
 */
export function withPlainXErrors(dataset: Dataset): Dataset {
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
function freed(dataset: Dataset, index: number): Dataset | undefined {
  const { columns, roles } = dataset;
  const role = roleOf(dataset, index);
  if (role === "unused") return dataset;
  if (role === "group") return { ...dataset, roles: { ...roles, group: undefined } };
  if (role === "errors" || role === "weights") return withErrors(dataset, roles.y, undefined);
  if (role === "xErrors") return withErrors(dataset, roles.inputs[0], undefined);
  if (role === "x" && roles.inputs.length > 1)
    return { ...dataset, roles: { ...roles, inputs: roles.inputs.filter((j) => j !== index) } };
  const isSpare = (j: number) => isNumeric(columns[j]) && roleOf(dataset, j) === "unused";
  const spare = measurements(columns).find(isSpare) ?? [...columns.keys()].find(isSpare);
  const replaced = spare === undefined ? undefined : withRole(dataset, spare, role, false);
  // The new y may have had this very column for its errors.
  return replaced && freed(replaced, index);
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

/** Returns undefined if the column cannot take that role. See `withAxes` for `autoErrorBars`. */
export function withRole(
  dataset: Dataset,
  index: number,
  role: Role,
  autoErrorBars: boolean,
): Dataset | undefined {
  const { y, inputs } = dataset.roles;
  const now = roleOf(dataset, index);
  if (role === "anotherX" && (now === "x" || now === "y")) return undefined;
  const isAxis = now === "x" || now === "y";
  const swaps = isAxis && (role === "x" || role === "y");
  const free = swaps ? dataset : freed(dataset, index);
  if (!free) return undefined;
  const withNewAxes = (roles: Roles) => {
    const changed = withRoles(free, roles);
    return autoErrorBars && roles.inputs[0] !== inputs[0] ? withPlainXErrors(changed) : changed;
  };
  switch (role) {
    case "y":
      return withNewAxes(withY(free, index, autoErrorBars));
    case "x":
      return withNewAxes(withAxes(free, index === y ? inputs[0] : y, [index], autoErrorBars));
    case "anotherX":
      return {
        ...free,
        roles: { ...free.roles, inputs: [...inputs, index].sort((a, b) => a - b) },
      };
    case "errors":
      return withErrors(free, free.roles.y, { kind: "column", column: index });
    case "xErrors":
      return free.roles.inputs.length === 1
        ? withErrors(free, free.roles.inputs[0], { kind: "column", column: index })
        : undefined;
    case "weights":
      return { ...free, roles: { ...free.roles, ...unweighted, weights: index } };
    case "group":
      return { ...free, roles: { ...free.roles, group: index } };
    case "unused":
      return free;
  }
}
