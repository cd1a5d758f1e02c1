// Changes the columns' roles, so that error bars stay with the column that they describe.

import { isIdentifier } from "../../../wasm/table/roles/identifiers.js";
import { conversionOf, findUncertainties } from "../../../wasm/table/roles/uncertainty.js";
import type { NamedValues } from "../../../wasm/table/types.js";
import { type Column, type Dataset, isNumeric, type Roles } from "./dataset.js";
import { keepingSeries } from "./series-roles.js";

type Table = Pick<Dataset, "columns" | "roles">;
type Weighing = Pick<Roles, "weights" | "deviations" | "conversion">;

export const unweighted: Weighing = { weights: null, deviations: false, conversion: undefined };

/** Records that the reader chose no weights, which then applies to any y. */
export const declining = { ...unweighted, declined: true, former: undefined };

const measured = (column: Column): NamedValues =>
  isNumeric(column) && !column.calendar ? column : { name: column.name };

export const uncertaintiesOf = (columns: Column[]) => findUncertainties(columns.map(measured));

/** Uses a column as the error bars of y. If its unit cannot be converted, it is taken as it is. */
export function errorBars(columns: Column[], index: number, y: number): Weighing {
  const conversion = conversionOf(columns[index], columns[y]);
  const { factor, relative, squared } = conversion;
  const converts = relative || squared || (factor > 0 && factor !== 1);
  return { weights: index, deviations: true, conversion: converts ? conversion : undefined };
}

/** The error bars under the current units, if a rename has made them differ from those in use. */
export function reconverted({ columns, roles }: Table): Weighing | undefined {
  const { y, weights, deviations, conversion } = roles;
  if (!deviations || weights === null || !columns[weights].unit) return undefined;
  const now = errorBars(columns, weights, y);
  return JSON.stringify(now.conversion) === JSON.stringify(conversion) ? undefined : now;
}

/** The columns of numbers that are not ids, row numbers or unambiguous error columns. */
export function measurements(columns: Column[]): number[] {
  const errors = new Set(
    uncertaintiesOf(columns).flatMap((each) => (each.plain ? each.column : [])),
  );
  return [...columns.keys()].filter(
    (index) =>
      isNumeric(columns[index]) && !errors.has(index) && !isIdentifier(measured(columns[index])),
  );
}

/**
 * The roles with another y and inputs. The new y gets the error bars that it last had, or else its
 * unambiguous error column. That column is used if the old y had error bars, or if `autoErrorBars`
 * is set and the reader has not turned error bars off.
 */
export function withAxes(
  { columns, roles }: Table,
  y: number,
  inputs: number[],
  autoErrorBars: boolean,
): Roles {
  const isFree = (index: number | null) => index !== null && index !== y && !inputs.includes(index);
  const keeps = y === roles.y || (roles.weights !== null && !roles.deviations);
  const group = isFree(roles.group ?? null) ? roles.group : undefined;
  if (keeps) {
    const weighing = isFree(roles.weights) ? {} : unweighted;
    return keepingSeries(roles, { ...roles, y, inputs, group, ...weighing });
  }
  const all = uncertaintiesOf(columns);
  const plainly = (owner: number) => all.find(({ of, plain }) => plain && of === owner)?.column;
  const { weights, deviations, conversion, former } = roles;
  const unused = plainly(roles.y);
  const declined =
    !deviations && (roles.declined || (unused !== undefined && !roles.inputs.includes(unused)));
  const returns = former?.y === columns[y].name;
  const leaving = weights !== null && {
    y: columns[roles.y].name,
    weights: columns[weights].name,
    deviations,
    conversion,
  };
  const next = {
    y,
    inputs,
    group,
    declined: declined || undefined,
    former: leaving || (returns ? undefined : former),
  };
  const own = columns.findIndex((column) => isNumeric(column) && column.name === former?.weights);
  if (returns && own >= 0 && isFree(own))
    return { ...next, weights: own, deviations: former.deviations, conversion: former.conversion };
  const errors = plainly(y);
  const isUsed =
    (deviations || (autoErrorBars && !declined)) && errors !== undefined && isFree(errors);
  return { ...next, ...(isUsed ? errorBars(columns, errors, y) : unweighted) };
}

/** Choosing an input as y swaps the two. */
export function withY(table: Table, y: number, autoErrorBars: boolean): Roles {
  const inputs = table.roles.inputs.map((input) => (input === y ? table.roles.y : input));
  return withAxes(table, y, inputs, autoErrorBars);
}
