// Finds the columns that hold the uncertainty of another column, which is called their owner.

import { unitRatio } from "../cells/unit-ratio.js";
import { isOrdered, median } from "../summaries.js";
import type { NamedValues } from "../types.js";
import { anyWord, wordsOf } from "./column-words.js";
import { absoluteCorrelation, isSpreadOfRepeats, summarisesRows } from "./repeats.js";

/**
 * A cell times `factor` is a standard deviation in its owner's unit or, if `relative`, a share of
 * the owner's value.
 */
export interface Conversion {
  factor: number;
  relative: boolean;
  /** The cells are variances, whose roots are taken first. */
  squared?: boolean;
}

export interface Uncertainty extends Conversion {
  column: number;
  /** The index of its owner. */
  of: number;
  /** Whether it is beyond reasonable doubt and usable in every row. If not, it is only offered. */
  plain: boolean;
}

const english =
  "unc|uncertainty|s(?:t|td|tandard)? ?(?:d|dev|deviation|e|em|err)|err|errors?|sigma";
const others = "\\p{L}*(?:fehler|unsicherheit|abweichung)|erreur|erro|errore|incert\\p{L}+";
const symbols = "σ\\p{L}?|±.*|\\+/|[xy]err|.*(?:误差|标准差|不确定度)";
const uncertaintyWord = anyWord(`${english}|${others}|${symbols}`);

const variance = anyWord("var$|variance|varian?z|varianza|variância|σ(?:²|\\^2)|.*(?<!均)方差");

const namesVariance = (name: string) => variance.test(wordsOf(name));

export const namesUncertainty = (name: string) =>
  uncertaintyWord.test(wordsOf(name.replaceAll("%", " "))) || namesVariance(name);

/** Gives the symbol that an error's name refers to: the s of "Δs", "ds", "σs", "u(s)" or "u_s". */
const subjectOf = (name: string) =>
  /^(?:[Δδ∆σ] ?|[dD]elta[ _]?|[us]\(|[usde]_|[sde](?=\p{Lu})|d(?=\p{L}(?!\p{L})))([^\s()[/]+)/u.exec(
    name,
  )?.[1];

/** How far back a column's owner may stand, and how many rows are compared. */
const [mostColumnsBack, sampledRows] = [12, 1000];

/** The factor is NaN if the error's unit cannot be converted to its owner's. */
export function conversionOf(error: NamedValues, owner: NamedValues): Conversion {
  const [, root] = /^\(?(.+?)\)?(?:²|\^2)$/.exec(error.unit ?? "") ?? [];
  const ofRoot = root && owner.unit ? unitRatio(root, owner.unit) : Number.NaN;
  if (ofRoot > 0) return { factor: ofRoot, relative: false, squared: true };
  if (namesVariance(error.name)) return { factor: 1, relative: false, squared: true };
  const from = error.unit || (error.name.includes("%") && !owner.name.includes("%") ? "%" : "");
  if (from === "%" && owner.unit !== "%") return { factor: 0.01, relative: true };
  if (!from && /^rel/.test(wordsOf(error.name))) return { factor: 1, relative: true };
  return { factor: from && owner.unit ? unitRatio(from, owner.unit) : 1, relative: false };
}

/** Compares the median error with its owner's median size (`ofSize`) and range (`ofSpread`). */
function compare(
  error: NamedValues,
  owner: NamedValues,
  { factor, relative, squared }: Conversion,
) {
  const [cells, sizes, values]: number[][] = [[], [], []];
  let isUsable = true;
  for (let row = 0; row < (owner.values?.length ?? 0); row++) {
    const [cell, value] = [error.values?.[row] ?? Number.NaN, owner.values?.[row] ?? Number.NaN];
    if (Number.isNaN(value)) continue;
    const size = (squared ? Math.sqrt(cell) : cell) * factor * (relative ? Math.abs(value) : 1);
    isUsable &&= size > 0;
    if (Number.isNaN(cell) || cells.length === sampledRows) continue;
    cells.push(cell);
    sizes.push(size);
    values.push(value);
  }
  const typical = median(sizes);
  return {
    cells,
    sizes,
    values,
    isUsable,
    ofSize: typical / median(values.map(Math.abs)),
    ofSpread: typical / (Math.max(...values) - Math.min(...values)),
  };
}

/**
 * Lists the columns that could own the error at `index`: those before it, nearest first, and the
 * next.
 */
function neighbours(columns: readonly NamedValues[], index: number): number[] {
  const before = Array.from({ length: mostColumnsBack }, (_, step) => index - 1 - step);
  return [...before, index + 1].filter(
    (at) => columns[at]?.values && !namesUncertainty(columns[at].name),
  );
}

/**
 * Chooses the column that the error's name mentions, or else the nearest before it in a suitable
 * unit.
 */
function ownerOf(columns: readonly NamedValues[], index: number) {
  const error = columns[index];
  const near = neighbours(columns, index);
  const subject = subjectOf(error.name) ?? "";
  const words = ` ${wordsOf(subject)} ${wordsOf(error.name)} `;
  const isNamed = namesUncertainty(error.name);
  // The longest name wins. Between t and T, the one in the same case as the error's symbol wins.
  const rank = (at: number) =>
    wordsOf(columns[at].name).length + Number(columns[at].name[0] === subject[0]) / 2;
  const mentioned = near.filter(
    (at) => (isNamed || subject) && words.includes(` ${wordsOf(columns[at].name)} `),
  );
  if (mentioned.length > 0)
    return { of: mentioned.sort((a, b) => rank(b) - rank(a))[0], isMentioned: true };

  const before = near.filter((at) => at < index && subjectOf(columns[at].name)?.length !== 1);
  const suited = before.filter((at) => !Number.isNaN(conversionOf(error, columns[at]).factor));
  const isOfX = / (?:[dδ∆σ]?x|xerr) /.test(words) && suited.length > 1;
  return {
    of: (isOfX ? suited[1] : isNamed ? suited.at(0) : undefined) ?? before.at(0),
    isMentioned: false,
  };
}

function asUncertainty(columns: readonly NamedValues[], index: number): Uncertainty | null {
  const error = columns[index];
  const { of, isMentioned } = ownerOf(columns, index);
  if (!error.values || of === undefined) return null;
  const owner = columns[of];
  const conversion = conversionOf(error, owner);
  const { cells, sizes, values, isUsable, ofSize, ofSpread } = compare(error, owner, conversion);
  if (cells.length === 0 || cells.some((cell) => cell < 0)) return null;
  const found = (plain: boolean) => ({
    column: index,
    of,
    ...conversion,
    plain: plain && isUsable,
  });
  // A variance is only offered, never used unasked: in accounts the word means a difference from
  // the budget. A squared unit alone proves nothing, since tables often have a column of squares.
  if (conversion.squared) return namesUncertainty(error.name) ? found(false) : null;
  // Where every repeat has a row, their spread is too noisy to weight them by.
  if (namesUncertainty(error.name))
    return found((ofSize < 1 || ofSpread < 0.5) && !summarisesRows(error, owner));
  if (of === index - 1 && isSpreadOfRepeats(columns, index)) return found(true);
  if (isMentioned || /^u[(_]/.test(error.name)) {
    return ofSize < 1 / 3 && !isChange(sizes, values) ? found(true) : null;
  }
  // "dI (mA)" beside "Current (A)" mentions no column, so it must also be small beside the owner's
  // range.
  const subject = subjectOf(error.name);
  if (subject?.length === 1 && (error.unit || /[xy]/.test(subject))) {
    return ofSize < 1 / 3 && ofSpread < 0.25 ? found(true) : null;
  }

  // Without a telling name, an error must be positive, small beside the column before it, and in
  // its unit.
  const isSmall = isUsable && ofSize < 0.2 && ofSpread < 0.2 && of === index - 1 && of > 0;
  if (isSmall && conversion.relative && ofSize < 0.1)
    return followsLessClosely(columns, index) ? found(false) : null;
  if (!isSmall || error.unit !== owner.unit || cells.length < 3) return null;
  const isRounded = cells.every((cell) => Number(cell.toPrecision(2)) === cell);
  // Errors tend to repeat, or to grow with the measurement. A second small measurement in the same
  // unit, such as snowfall beside rainfall, does neither.
  const bySize = [...cells.keys()].sort((a, b) => Math.abs(values[a]) - Math.abs(values[b]));
  const grows = cells.length > 3 && isOrdered(bySize.map((row) => cells[row]));
  const behavesLikeError = grows || new Set(cells).size <= 0.8 * cells.length;
  if (error.unit) return found(isRounded && behavesLikeError && !/[%\p{Sc}]/u.test(error.unit));
  return isRounded && !cells.every(Number.isInteger) ? found(false) : null;
}

/**
 * Whether the column before `index` correlates strongly with the table's first numbers, and this
 * one less so. That is how a measurement and its scatter behave.
 */
export function followsLessClosely(columns: readonly NamedValues[], index: number): boolean {
  const first = columns.findIndex(({ values }) => values);
  if (first >= index - 1) return false;
  const [owner, own] = [index - 1, index].map((at) =>
    absoluteCorrelation(columns[first], columns[at]),
  );
  return owner > 0.9 && !(own >= owner);
}

/** Whether a column such as Δs is the change in s, since the row before or since a fixed start. */
function isChange(sizes: number[], values: number[]): boolean {
  const follows = (change: (row: number) => number) =>
    values.every(
      (value, row) =>
        row === 0 || Math.abs(Math.abs((value - values[row - 1]) / change(row)) - 1) < 0.01,
    );
  return (
    values.length > 2 &&
    (follows((row) => sizes[row]) || follows((row) => sizes[row] - sizes[row - 1]))
  );
}

export function findUncertainties(columns: readonly NamedValues[]): Uncertainty[] {
  const found = [...columns.keys()].flatMap((index) => asUncertainty(columns, index) ?? []);
  const claims = new Map<number, number>();
  for (const { of } of found) claims.set(of, (claims.get(of) ?? 0) + 1);
  // If a column has several errors, such as "SD" and "SEM", none is used until the reader chooses.
  return found.map((each) => ({ ...each, plain: each.plain && claims.get(each.of) === 1 }));
}
