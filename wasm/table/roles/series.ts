// Finds the columns that are fitted together against one x: repeats, and series side by side.
import type { NamedValues } from "../types.js";
import {
  areClose,
  areRepeats,
  isMostlyOrdered,
  liesAmong,
  mostRepeats,
  repeatsOf,
} from "./repeats.js";
import {
  namesCondition,
  namesMean,
  namesPlateRows,
  namesRepeat,
  namesWell,
  withoutMeanWord,
  withoutRepeatWord,
} from "./series-words.js";
import { namesUncertainty } from "./uncertainty.js";

/** Indexes into the columns. The `ys` are repeats of one measurement. */
export interface Series {
  name: string;
  x: number;
  ys: number[];
}

export type IndexedColumn = NamedValues & { index: number };

/** Columns whose names are the same but for a number or a letter. `stem` is what they share. */
interface Family {
  stem: string;
  members: IndexedColumn[];
  tags: string[];
}

const mostSeries = 2000;
/** Fewer columns than this, such as an oscilloscope's two channels, may well be different things. */
const leastSeries = 3;

const isUnnamed = ({ name }: IndexedColumn) => /^column \d+$/.test(name);
const tidy = (text: string) =>
  text.replace(/\(\)|\[\]/, "").replace(/[\s_:#.-]+$|^[\s_:#.-]+/g, "");

export function nameWithoutUnit({ name, unit }: NamedValues): string {
  const forms = unit
    ? [`(${unit})`, `[${unit}]`, `（${unit}）`, `/ ${unit}`, `/${unit}`, ` in ${unit}`]
    : [];
  const written = forms.find((form) => name.includes(form));
  return (written ? name.replace(written, "") : name).replace(/\s+/g, " ").trim();
}

/** Splits "Drug A 2" into "Drug A" and "2", "Rep 2 Drug" into "Drug" and "2", "Rep B" likewise. */
function splitTag(name: string): { stem: string; tag: string } {
  const counted = [...name.matchAll(/\d+(?:\.\d+)?/g)];
  const isAfterRepeatWord = ({ index }: RegExpExecArray) =>
    namesRepeat(name.slice(0, index).match(/\p{L}+(?=\P{L}*$)/u)?.[0] ?? "");
  const tag = counted.find(isAfterRepeatWord) ?? /(?<=[ _-])[A-Za-z]$/.exec(name) ?? counted.at(-1);
  if (!tag) return { stem: name, tag: "" };
  const stem = name.slice(0, tag.index) + name.slice(tag.index + tag[0].length);
  return { stem: tidy(stem.replace(/(?: [A-Z]:|[ :])Y$/, "").replace(/\s+/g, " ")), tag: tag[0] };
}

/** With `copies`, "Drug A" heads "Drug A 2", as the reader and pandas rename a repeated name. */
function familiesOf(columns: IndexedColumn[], copies: boolean): Family[] {
  const names = columns.map(nameWithoutUnit);
  const stems = new Set(names.map((name) => splitTag(name).stem));
  const families = new Map<string, Family>();
  for (const [at, column] of columns.entries()) {
    const name = names[at];
    const { stem, tag } = copies && stems.has(name) ? { stem: name, tag: "" } : splitTag(name);
    const key = `${stem}\n${column.unit}`;
    const family = families.get(key) ?? { stem, members: [], tags: [] };
    family.members.push(column);
    family.tags.push(tag);
    families.set(key, family);
  }
  return [...families.values()];
}

/** Whether the tags count the columns, as 1, 2, 3 or a, b, c do, and 380, 390, 400 do not. */
function counts(tags: string[]): boolean {
  const places = tags.map((tag) => (/\d/.test(tag) ? Number(tag) : Number.parseInt(tag, 36) - 9));
  return places.every((place, at) => at === 0 || (tags[0] ? place === at + 1 : place <= at + 1));
}

/** A name such as "Rep 2" is believed. A name that is only repeated or numbered needs the values to agree. */
function holdsRepeats({ stem, members, tags }: Family): boolean {
  if (members.length < 2 || members.length > mostRepeats) return false;
  if (namesRepeat(stem)) return true;
  return counts(tags) && (tags[0] === "" ? areClose(members) : areRepeats(members));
}

/** Finds the repeats that are named as such, or else those that a column of their mean reveals. */
function namedRepeats(measured: IndexedColumn[], all: IndexedColumn[]): Family[] {
  const families = familiesOf(measured, true).filter(({ members }) => members.length > 1);
  const sure = families.filter(holdsRepeats);
  // Once some are plainly repeats, others that are numbered in the same way may be noisier.
  const isLikeSure = ({ tags, members }: Family) =>
    sure.some((other) => other.tags.join() === tags.join()) && areClose(members);
  if (sure.length > 0) return families.filter((each) => sure.includes(each) || isLikeSure(each));
  return measured.slice(-mostRepeats).flatMap((mean) => {
    const members = repeatsOf(
      all,
      all.findIndex(({ index }) => index === mean.index),
    );
    const isMeasured = members.every(({ index }) => index >= measured[0].index);
    return members.length > 0 && isMeasured
      ? { stem: nameWithoutUnit(mean), members, tags: [] }
      : [];
  });
}

/** Cuts columns that have no names into the largest sets of equal size that are each repeats. */
function unnamedRepeats(columns: IndexedColumn[]): Family[] {
  for (let size = Math.min(mostRepeats, columns.length); size > 1; size--) {
    const count = columns.length / size;
    if (!Number.isInteger(count) || count > 26) continue;
    const sets = Array.from({ length: count }, (_, at) =>
      columns.slice(at * size, (at + 1) * size),
    );
    const nameOf = (at: number) => (count > 1 ? String.fromCharCode(65 + at) : "y");
    if (sets.every(areRepeats))
      return sets.map((members, at) => ({ stem: nameOf(at), members, tags: [] }));
  }
  return [];
}

/** "A1, A2, A3, B1, B2, B3" are wells, unless they are few and each letter's are plainly repeats. */
function wellsOf(measured: IndexedColumn[]): IndexedColumn[] {
  const wells = measured.filter((column) => namesWell(nameWithoutUnit(column)));
  if (wells.length < leastSeries || 2 * wells.length <= measured.length) return [];
  if (wells.length >= 24) return wells;
  const rows = familiesOf(wells, false);
  // "F1, F2, F3" before another column are more likely its inputs.
  const areInputs = rows.length === 1 && wells.at(-1) !== measured.at(-1);
  return areInputs || rows.every(holdsRepeats) ? [] : wells;
}

/** Whether the columns are a plate's rows. A spreadsheet's own letters would take in x too. */
const arePlateRows = (x: IndexedColumn, measured: IndexedColumn[]) =>
  namesPlateRows(measured.map(({ name }) => name)) &&
  !/^[A-Z]$/.test(x.name) &&
  isMostlyOrdered(x) &&
  measured.some((widest) => measured.every((row) => liesAmong(row, [widest])));

/**
 * Gives the family that ends the table, such as "5 µM, 10 µM, 20 µM", with any control before it:
 * a column in the same unit, whose values lie among theirs.
 */
function lastFamily(measured: IndexedColumn[]): IndexedColumn[] {
  const isLast = ({ members }: Family) => members.at(-1) === measured.at(-1);
  const members = familiesOf(measured, false).find(isLast)?.members ?? [];
  if (members.length < leastSeries || measured.length - members.length > 2) return [];
  const isControl = (column: IndexedColumn) =>
    column.unit === members[0].unit && liesAmong(column, members);
  return measured.filter((column) => members.includes(column) || isControl(column));
}

/** Whether the columns could share an axis: they have one unit, and one's range takes in all. */
const areComparable = (columns: IndexedColumn[]) =>
  columns.length <= mostRepeats &&
  columns.every(({ unit }) => unit === columns[0].unit) &&
  columns.some((widest) => columns.every((column) => liesAmong(column, [widest])));

const hasSpread = ({ index }: IndexedColumn, all: IndexedColumn[]) =>
  namesUncertainty(all[index + 1]?.name ?? "");

/** "WT mean" is "WT", but "Mean 2" has no other name. */
function conditionName(column: IndexedColumn): string {
  const name = nameWithoutUnit(column);
  const rest = tidy(withoutMeanWord(name));
  return /^\d*$/.test(rest) ? name : rest;
}

/**
 * Gives the columns that hold one quantity under different conditions. Either each is a mean with
 * a spread of its own, or one is named as a condition.
 */
function conditionsOf(measured: IndexedColumn[], all: IndexedColumn[]): IndexedColumn[] {
  const means = measured.filter((column) => hasSpread(column, all));
  // The number of repeats may follow each spread.
  const isOfMean = ({ index }: IndexedColumn) =>
    means.some((mean) => [0, 2].includes(index - mean.index));
  const areMeans = means.length > 1 && measured.every(isOfMean);
  const columns = areMeans ? means : measured;
  const areNamed =
    columns.some(({ name }) => namesCondition(name)) ||
    (areMeans && means.every(({ name }) => namesMean(name)));
  return areNamed && areComparable(columns) ? columns : [];
}

/** Whether the repeats are what the table is about, and not some of the inputs of a later column. */
function endsInRepeats(
  repeats: Family[],
  measured: IndexedColumn[],
  all: IndexedColumn[],
): boolean {
  const members = repeats.flatMap((family) => family.members);
  const end = members.reduce((last, { index }) => Math.max(last, index), 0);
  const hasMean = end + 1 < all.length && repeatsOf(all, end + 1).length > 0;
  const isLast = hasMean || end === measured.at(-1)?.index;
  const areNamedSo = repeats.every(({ stem, tags }) => namesRepeat(stem) || tags[0] === "");
  return (isLast || areNamedSo) && 2 * members.length >= measured.length;
}

/**
 * Gives the series among the `measured` columns, which exclude x, or none if the table is not
 * plainly of that kind. `all` are the table's columns.
 */
export function seriesBeside(
  x: IndexedColumn,
  measured: IndexedColumn[],
  all: IndexedColumn[],
): Series[] {
  if (measured.length < 2 || measured.length > mostSeries * mostRepeats) return [];
  const toSeries = (name: string, members: IndexedColumn[]) => ({
    name,
    x: x.index,
    ys: members.map(({ index }) => index),
  });
  const singly = (columns: IndexedColumn[]) =>
    isMostlyOrdered(x) && columns.length >= leastSeries && columns.length <= mostSeries
      ? columns.map((column) => toSeries(nameWithoutUnit(column), [column]))
      : [];
  if (measured.every(isUnnamed)) {
    const sets = isMostlyOrdered(x) ? unnamedRepeats(measured) : [];
    return sets.map(({ stem, members }) => toSeries(stem, members));
  }
  // If x is one of a family, as in "x1, x2, x3", the table is not laid out against it.
  const isOfX = ({ members }: Family) => members.length > 1 && members.includes(x);
  if (familiesOf([x, ...measured], false).some(isOfX)) return [];

  if (arePlateRows(x, measured))
    return measured.length <= mostRepeats && areRepeats(measured)
      ? [toSeries("y", measured)]
      : singly(measured);
  const wells = wellsOf(measured);
  if (wells.length > 0) return singly(wells);
  const isSwept = isMostlyOrdered(x) && x.index < measured[0].index;
  const conditions = isSwept ? conditionsOf(measured, all) : [];
  // Means that each have a spread already sum up their repeats, even if they share a name.
  const areMeans =
    conditions.length > 1 &&
    conditions.every((column) => namesMean(column.name) && hasSpread(column, all));
  const repeats = areMeans ? [] : namedRepeats(measured, all);
  const last = repeats.at(-1)?.members[0];
  if (!last)
    return conditions.length > 0
      ? conditions.map((column) => toSeries(conditionName(column), [column]))
      : singly(lastFamily(measured));
  if (!endsInRepeats(repeats, measured, all)) return [];
  return repeats
    .filter(({ members }) => members[0].unit === last.unit)
    .slice(0, mostSeries)
    .map(({ stem, members }) => toSeries(tidy(withoutRepeatWord(stem)) || stem || "y", members));
}
