// The part of the table that is fitted, in words.

import { bareName } from "../domain/formula/column-symbols.js";
import { plotted, type Sample, type Variable } from "../domain/table/sample.js";
import { type Ends, isOpen } from "../domain/table/selection.js";
import { count, isoDate, scientific, short } from "../format/numbers.js";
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
    unknowns: "Rows with no x are not fitted. Fit my data reads them back as unknowns.",
    histogram: (values: string, width: string) =>
      `a histogram of ${values} values, in bins of ${width}`,
    single: (only: string) => `The fit uses ${only}, and that is just one point.`,
  },
  zh: {
    ends: (from, to) => (from && to ? `${from} 至 ${to}` : from ? `≥ ${from}` : `≤ ${to}`),
    range: (name, ends) => ` ${name} ${/^[≥≤]/.test(ends) ? "" : "为 "}${ends} 的点`,
    where: (column, values) => ` ${column} = ${values.join(" 或 ")} 的行`,
    only: (parts) => `只用${parts.join("，且只用")}`,
    fitted: (only) => `拟合${only}。`,
    empty: (only) => `拟合${only}，但没有这样的点。`,
    unknowns: "没有 x 的行不参与拟合。“拟合我的数据”会把它们作为未知样品反算。",
    histogram: (values, width) => `${values} 个数值的直方图，组距为 ${width}`,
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

/** "a histogram of 200 values, in bins of 0.5 g", or an empty text for any other table. */
export function histogramClause(t: Strings, sample: Sample): string {
  const { x, y } = plotted(sample);
  if (!x?.binWidth) return "";
  const width = `${scientific(short(x.binWidth, 15))} ${x.unit ?? ""}`.trim();
  return selectionWords(t).histogram(count(y.values.reduce((a, b) => a + b, 0)), width);
}

/** Learn does not show the unknowns, so it says where they are. */
export const unknownsSentence = (t: Strings, { unknowns }: Sample) =>
  unknowns.length > 0 ? selectionWords(t).unknowns : "";

/** The clause as a sentence, which also says if it leaves too few points to fit. */
export function selectionSentence(t: Strings, sample: Sample): string {
  const words = selectionWords(t);
  const only = selectionClause(t, sample);
  return only && ([words.empty, words.single][sample.rows.length] ?? words.fitted)(only);
}
