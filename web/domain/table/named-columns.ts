// Applies the attributes that name columns.

import { pageError } from "../failure.js";
import type { Source } from "../scene/attributes.js";
import { withErrors } from "./column-roles.js";
import type { ErrorSource } from "./dataset.js";
import { type Dataset, isNumeric } from "./dataset.js";
import { errorBars, measurements } from "./roles.js";

const badName = (attribute: string, name: string, names: string[]) =>
  pageError("badAttribute", {
    name: attribute,
    value: name.slice(0, 40),
    accepts: names.slice(0, 20).join(", "),
  });

function groupNamed({ columns }: Pick<Dataset, "columns">, name: string): number {
  const names = columns.map((column) => column.name);
  if (names.includes(name.trim())) return names.indexOf(name.trim());
  throw badName("group", name, names);
}

/** Parses an error rule: "counts", "5%" or "0.2". A column of that name takes priority. */
function ruleIn({ columns }: Dataset, text = ""): ErrorSource | undefined {
  if (columns.some(({ name }) => name === text.trim())) return undefined;
  if (text.trim() === "counts") return { kind: "counts" };
  const size = Number(text.replace(/%\s*$/, ""));
  if (!(size > 0 && Number.isFinite(size))) return undefined;
  return { kind: text.includes("%") ? "percent" : "constant", size };
}

/** Gives the columns the roles and the errors that the attributes name. */
export function withNamedRoles(dataset: Dataset, source: Source): Dataset {
  const [yRule, xRule] = [source.deviations, source["x-deviations"]].map((text) =>
    ruleIn(dataset, text),
  );
  const table = withNamedColumns(dataset, {
    ...source,
    ...(yRule && { deviations: undefined }),
    ...(xRule && { "x-deviations": undefined }),
  });
  const { y, inputs } = table.roles;
  const withY = yRule ? withErrors(table, y, yRule) : table;
  return xRule ? withErrors(withY, inputs[0], xRule) : withY;
}

/** A role that is not named keeps its column, unless that is named for something else. */
function withNamedColumns(dataset: Dataset, source: Source): Dataset {
  const { columns, roles } = dataset;
  const group = source.group ? groupNamed(dataset, source.group) : roles.group;
  const isNumbers = (index: number) =>
    isNumeric(columns[index]) && !(source.group && index === group);
  const numeric = [...columns.keys()].filter(isNumbers);
  const find = (name: string) => {
    // A header of several rows gives long names, so a unique ending of a name also matches.
    const endings = numeric.filter((index) => columns[index].name.endsWith(` ${name}`));
    return (
      numeric.find((index) => columns[index].name === name) ??
      (endings.length === 1 ? endings[0] : undefined)
    );
  };
  const indexOf = (attribute: string, name: string) => {
    const index = find(name.trim());
    if (index !== undefined) return index;
    throw badName(
      attribute,
      name,
      numeric.map((each) => columns[each].name),
    );
  };
  const weighing = source.deviations ? "deviations" : "weights";
  const weights = source[weighing] ? indexOf(weighing, source[weighing]) : roles.weights;
  const deviations = source[weighing] ? source.deviations : roles.deviations;
  const xErrors = source["x-deviations"] ? indexOf("x-deviations", source["x-deviations"]) : null;
  const { x = "" } = source;
  const xNames = x === "" || x === "*" ? [] : find(x) === undefined ? x.split(",") : [x];
  const named = xNames.map((name) => indexOf("x", name));

  const spare = (taken: (number | null)[]) => {
    const isFree = (index: number) =>
      !taken.includes(index) && index !== group && index !== xErrors;
    const best = measurements(columns).filter(isFree);
    return best.length > 0 ? best : numeric.filter(isFree);
  };
  const isYTaken = [weights, xErrors, group, ...named].includes(roles.y);
  const guessedY = isYTaken ? (spare([weights, ...named]).at(-1) ?? roles.y) : roles.y;
  const y = source.y ? indexOf("y", source.y) : guessedY;
  let inputs =
    x === "*" ? numeric.filter((index) => ![y, weights, xErrors, group].includes(index)) : named;
  if (inputs.length === 0) {
    const kept = roles.inputs.filter((index) => index !== group);
    const isXTaken =
      kept.length === 0 || kept.some((index) => [y, weights, xErrors].includes(index));
    inputs = isXTaken ? [spare([y, weights])[0] ?? roles.inputs[0]] : kept;
  }
  const bars = weights !== null && deviations ? errorBars(columns, weights, y) : {};
  const grouped = group !== undefined && ![y, weights, ...inputs].includes(group);
  // The group's column is needed for another role.
  if (source.group && !grouped) throw badName("group", source.group, []);
  const table = {
    ...dataset,
    roles: { y, inputs, ...(grouped && { group }), weights, deviations: false, ...bars },
  };
  return xErrors === null
    ? table
    : withErrors(table, inputs[0], { kind: "column", column: xErrors });
}
