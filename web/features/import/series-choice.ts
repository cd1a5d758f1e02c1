// The ways to read several columns as y: as repeats, as series, or only one of them.

import {
  roleOf,
  withAllAsSeries,
  withRole,
  withSeriesColumns,
} from "../../domain/table/column-roles.js";
import type { Dataset, SeriesColumns } from "../../domain/table/dataset.js";
import { mostGroups } from "../../domain/table/groups.js";
import { yColumnsOf } from "../../domain/table/points.js";
import { measurements } from "../../domain/table/roles.js";
import { inSetsOf, repeatsIn } from "../../domain/table/series-roles.js";
import type { Strings } from "../../locales/en.js";
import { changeTable } from "../../state/change-table.js";
import type { Parts } from "../../state/state.js";
import { select } from "../../ui/fields.js";
import { mayGuess } from "./swap.js";
import { importWords } from "./words.js";

const commonRepeats = [6, 4, 3, 2];

/** Such as "2 series of 3 repeats". */
export const seriesSummary = (t: Strings, series: SeriesColumns[]) =>
  importWords(t).series.summary(series.length, repeatsIn(series));

/** The measured columns that are y, or have no role. */
export const possibleYs = (dataset: Dataset) =>
  measurements(dataset.columns).filter((index) => ["y", "unused"].includes(roleOf(dataset, index)));

const layoutOf = (series: SeriesColumns[]) => series.map(({ ys }) => ys.join()).join(";");

/** The series that the file was first read with, if none of their columns has another role now. */
function guessedSeries(dataset: Dataset): SeriesColumns[] | undefined {
  const { series } = dataset.imported?.table.roles ?? {};
  const isFree = (index: number, role: string) => [role, "unused"].includes(roleOf(dataset, index));
  return series?.every(({ x, ys }) => isFree(x, "x") && ys.every((y) => isFree(y, "y")))
    ? series
    : undefined;
}

export interface Arrangement {
  label: string;
  isCurrent?: boolean;
  apply(): Dataset | undefined;
}

/** Each way to fit several columns, from the fewest series to the most. */
export function arrangements({ doc: { dataset }, t }: Parts<"doc" | "t">): Arrangement[] {
  const { series } = dataset.roles;
  const count = yColumnsOf(dataset.roles).length;
  const sets = series ? [count, ...commonRepeats, 1].map((size) => inSetsOf(dataset, size)) : [];
  const distinct = [series, guessedSeries(dataset), ...sets]
    .filter((each) => each !== undefined)
    .filter((each, k, all) => all.findIndex((other) => layoutOf(other) === layoutOf(each)) === k)
    .sort((a, b) => a.length - b.length);
  const found = distinct.map((each) => ({
    label: seriesSummary(t, each),
    isCurrent: each === series,
    apply: () => withSeriesColumns(dataset, each),
  }));
  const all = possibleYs(dataset);
  const isOffered = distinct.some(({ length }) => length >= all.length);
  if (isOffered || all.length < 2 || all.length > mostGroups) return found;
  const label = importWords(t).series.all(all.length);
  return [...found, { label, apply: () => withAllAsSeries(dataset, all) }];
}

/** A list of the ways to fit several columns, and then of `columns` to fit alone. */
export function yChoice(state: Parts<"doc" | "view" | "t">, label: string, columns: number[]) {
  const { dataset } = state.doc;
  const several = arrangements(state);
  const choices = [
    ...several.map((each): [Arrangement | number, string] => [each, each.label]),
    ...columns.map((index): [number, string] => [index, dataset.columns[index].name]),
  ];
  const choose = (choice: Arrangement | number) =>
    changeTable(
      state,
      typeof choice === "number" ? withRole(dataset, choice, "y", mayGuess(state)) : choice.apply(),
    );
  const current = several.find(({ isCurrent }) => isCurrent);
  return select(label, choices, current ?? dataset.roles.y, choose);
}
