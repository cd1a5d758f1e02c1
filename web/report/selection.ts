// The part of the table that is fitted, in words.

import { bareName } from "../domain/formula/column-symbols.js";
import type { Sample, Variable } from "../domain/table/sample.js";
import { type Ends, isOpen } from "../domain/table/selection.js";
import { isoDate, scientific, short } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import { translated } from "../locales/translated.js";

const selectionWords = translated({
  en: {
    ends: (from: string, to: string) =>
      from && to ? `${from} to ${to}` : from ? `≥ ${from}` : `≤ ${to}`,
    range: (name: string, ends: string) => `${name} ${/^[≥≤]/.test(ends) ? "" : "from "}${ends}`,
    where: (column: string, values: string[]) => `rows with ${column} = ${values.join(" or ")}`,
    only: (parts: string[]) => `only ${parts.join(", in ")}`,
    fitted: (only: string) => `The fit uses ${only}.`,
    empty: (only: string) => `The fit uses ${only}, and there is no such point.`,
    single: (only: string) => `The fit uses ${only}, and that is just one point.`,
  },
  zh: {
    ends: (from, to) => (from && to ? `${from} 至 ${to}` : from ? `≥ ${from}` : `≤ ${to}`),
    range: (name, ends) => ` ${name} ${/^[≥≤]/.test(ends) ? "" : "为 "}${ends} 的点`,
    where: (column, values) => ` ${column} = ${values.join(" 或 ")} 的行`,
    only: (parts) => `只用${parts.join("，且只用")}`,
    fitted: (only) => `拟合${only}。`,
    empty: (only) => `拟合${only}，但没有这样的点。`,
    single: (only) => `拟合${only}，但这样的点只有一个。`,
  },
});

/** "2 to 5", or "≥ 2". */
export function endsText(t: Strings, { calendar }: Variable, ends: Ends): string {
  const [from, to] = ends.map((end) =>
    end === null ? "" : calendar ? isoDate(end) : scientific(short(end, 15)),
  );
  return selectionWords(t).ends(from, to);
}

/** "only t from 2 to 5 s", or an empty text if the whole table is fitted. */
export function selectionClause(t: Strings, { selection, inputs: [x] }: Sample): string {
  const words = selectionWords(t);
  const { range, where } = selection;
  const ends = `${endsText(t, x, range)} ${x.unit ?? ""}`.trim();
  const parts = [
    ...(isOpen(range) ? [] : [words.range(bareName(x), ends)]),
    ...(where
      ? [
          words.where(
            where.column,
            where.values.map((value) => value || "“”"),
          ),
        ]
      : []),
  ];
  return parts.length > 0 ? words.only(parts) : "";
}

/** The same as a sentence, which also says if it leaves too few points to fit. */
export function selectionSentence(t: Strings, sample: Sample): string {
  const words = selectionWords(t);
  const only = selectionClause(t, sample);
  return only && ([words.empty, words.single][sample.rows.length] ?? words.fitted)(only);
}
