// Applies the attributes that name columns.

import { seriesBeside } from "../../../wasm/table/roles/series.js";
import { badAttribute } from "../failure.js";
import type { Source } from "../scene/attributes.js";
import { withErrors } from "./column-roles.js";
import type { ErrorSource } from "./dataset.js";
import { type Dataset, isNumeric, numberColumn, type SeriesColumns } from "./dataset.js";
import { mostGroups } from "./groups.js";
import { errorBars, measurements } from "./roles.js";
import { keepingSeries, withSeries, withSeriesNames } from "./series-roles.js";

const badName = (attribute: string, name: string, names: string[]) =>
  badAttribute(attribute, name, names.slice(0, 20).join(", "));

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
  const series = namedSeries(dataset, source);
  const nameAt = (index: number) => dataset.columns[index].name;
  const single = withNamedColumns(dataset, {
    ...source,
    ...(series && { y: nameAt(series[0].ys[0]) }),
    ...(series && source.x?.includes(";") && { x: nameAt(series[0].x) }),
    ...(yRule && { deviations: undefined }),
    ...(xRule && { "x-deviations": undefined }),
  });
  const before = series ? withSeries(dataset.roles, series) : dataset.roles;
  // An author who names one y gets that one alone.
  const table =
    source.y && !series ? single : { ...single, roles: keepingSeries(before, single.roles) };
  const { y, inputs } = table.roles;
  const withY = yRule ? withErrors(table, y, yRule) : table;
  return xRule ? withErrors(withY, inputs[0], xRule) : withY;
}

/** The column of numbers that has this name, if there is one. */
function findColumn({ columns }: Dataset, name: string, except?: number): number | undefined {
  const numeric = [...columns.keys()].filter((j) => isNumeric(columns[j]) && j !== except);
  // A header of several rows gives long names, so a unique ending of a name also matches.
  const endings = numeric.filter((index) => columns[index].name.endsWith(` ${name}`));
  return (
    numeric.find((index) => columns[index].name === name) ??
    (endings.length === 1 ? endings[0] : undefined)
  );
}

function columnNamed(dataset: Dataset, attribute: string, name: string, except?: number): number {
  const index = findColumn(dataset, name.trim(), except);
  if (index !== undefined) return index;
  const numeric = dataset.columns.filter((column, j) => isNumeric(column) && j !== except);
  throw badName(
    attribute,
    name,
    numeric.map((column) => column.name),
  );
}

/**
 * The series of a `y` with several names, or "*". Semicolons part series, within which commas part
 * repeats. With commas alone, the columns are repeats only if they plainly are.
 */
function namedSeries(dataset: Dataset, source: Source): SeriesColumns[] | undefined {
  const { y = "", x = "" } = source;
  if (!/[,;]|^\*$/.test(y) || findColumn(dataset, y.trim()) !== undefined) return undefined;
  const split = (text: string, mark: string) => text.split(mark).filter((part) => part.trim());
  const indexes = (attribute: string, text: string, mark: string) =>
    findColumn(dataset, text.trim()) === undefined
      ? split(text, mark).map((name) => columnNamed(dataset, attribute, name))
      : [columnNamed(dataset, attribute, text)];
  const xs =
    x === "" || x === "*" ? dataset.roles.inputs : indexes("x", x, x.includes(";") ? ";" : ",");
  const others = [source.group, source.weights, source.deviations, source["x-deviations"]];
  const isFree = (index: number) =>
    !xs.includes(index) && !others.includes(dataset.columns[index].name);
  const sets =
    y === "*"
      ? [measurements(dataset.columns).filter(isFree)]
      : split(y, ";").map((set) => indexes("y", set, ","));
  const ys = sets.flat();
  const hasOwnXs = x.includes(";");
  const series =
    y.includes(";") || hasOwnXs
      ? (y.includes(";") ? sets : ys.map((index) => [index])).map((set) => ({
          name: "",
          x: xs[0],
          ys: set,
        }))
      : guessedSeries(dataset, xs[0], ys);
  const isSound = ys.length > 0 && new Set(ys).size === ys.length && (x === "" || ys.every(isFree));
  if (!isSound || series.length > mostGroups) throw badName("y", y, ['"a, b"', '"a1, a2; b1, b2"']);
  if (hasOwnXs && xs.length !== series.length) throw badName("x", x, ['"t1; t2"']);
  return withSeriesNames(
    dataset,
    hasOwnXs ? series.map((each, k) => ({ ...each, x: xs[k] })) : series,
  );
}

/** These columns as the table reader would arrange them, or else each as a series. */
function guessedSeries(dataset: Dataset, x: number, ys: number[]): SeriesColumns[] {
  const [across, ...measured] = [x, ...ys].map((index) => ({
    ...numberColumn(dataset, index),
    index,
  }));
  const found = seriesBeside(across, measured, measured);
  const isWhole = found.flatMap((each) => each.ys).length === ys.length;
  return isWhole ? found : ys.map((index) => ({ name: "", x, ys: [index] }));
}

/** A role that is not named keeps its column, unless that is named for something else. */
function withNamedColumns(dataset: Dataset, source: Source): Dataset {
  const { columns, roles } = dataset;
  const group = source.group ? groupNamed(dataset, source.group) : roles.group;
  const isNumbers = (index: number) =>
    isNumeric(columns[index]) && !(source.group && index === group);
  const numeric = [...columns.keys()].filter(isNumbers);
  const except = source.group ? group : undefined;
  const find = (name: string) => findColumn(dataset, name, except);
  const indexOf = (attribute: string, name: string) =>
    columnNamed(dataset, attribute, name, except);
  const weighing = source.deviations ? "deviations" : "weights";
  const weights = source[weighing] ? indexOf(weighing, source[weighing]) : roles.weights;
  const deviations = source[weighing] ? source.deviations : roles.deviations;
  const xErrors = source["x-deviations"] ? indexOf("x-deviations", source["x-deviations"]) : null;
  const { x = "" } = source;
  const xNames = x === "" || x === "*" ? [] : find(x) === undefined ? x.split(",") : [x];
  const namedXs = xNames.map((name) => indexOf("x", name));

  const spare = (taken: (number | null)[]) => {
    const isFree = (index: number) =>
      !taken.includes(index) && index !== group && index !== xErrors;
    const best = measurements(columns).filter(isFree);
    return best.length > 0 ? best : numeric.filter(isFree);
  };
  const isYTaken = [weights, xErrors, group, ...namedXs].includes(roles.y);
  const guessedY = isYTaken ? (spare([weights, ...namedXs]).at(-1) ?? roles.y) : roles.y;
  const y = source.y ? indexOf("y", source.y) : guessedY;
  let inputs =
    x === "*" ? numeric.filter((index) => ![y, weights, xErrors, group].includes(index)) : namedXs;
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
