// The working for y = ax + b. In the derivation, term 0 is the intercept and term 1 the slope.
import type { Derivation, Quantity } from "../../../../wasm/library/derivation.js";
import {
  aligned,
  type Block,
  bracketed,
  equals,
  matrix,
  number,
  relation,
  sum,
  tex,
  vector,
} from "./latex.js";
import type { WorkingWords } from "./words.js";

export function lineWorking(words: WorkingWords, work: Derivation, weighted: boolean): Block[] {
  const n = (quantity: Quantity) => number(quantity, work.digits);
  const is = (quantity: Quantity) => equals(quantity, work.digits);
  const [[count, sumX], [, sumXX]] = work.gram;
  const [sumY, sumXY] = work.moments;
  const [b, a] = work.solution;
  const [ridge, l1] = [work.ridge[1], work.l1[1]];
  const sums = relation(count, sumX, sumXX, sumY, sumXY, work.sumYY, ridge, l1);
  const u = weighted ? "u_i" : "";
  const withRidge = (term: string) => (ridge.value === 0 ? "" : ` + ${term}`);
  const withL1 = (term: string) => (l1.value === 0 ? "" : ` + ${term}`);
  const penalty = withRidge(`${n(ridge)}a^2`) + withL1(tex`2 \cdot ${n(l1)}\,|a|`);
  const penaltySlope = withRidge(`${n(ridge)}a`) + withL1(tex`${n(l1)} \operatorname{sign}(a)`);
  const penaltyDerivative = penaltySlope && tex` + 2\left(${penaltySlope.slice(3)}\right)`;
  const minus = (quantity: Quantity) => `- ${bracketed(n(quantity))}`;

  const rows =
    work.rows > 2 ? [work.firstRows[0], work.firstRows[work.firstRows.length - 1]] : work.firstRows;
  const squares = rows.map(
    ({ terms, y, weight }) =>
      tex`${weighted ? n(weight) : ""}\left(${n(y)} - (${n(terms[1])}a + b)\right)^2`,
  );
  const loss = aligned([
    tex`L(a, b) &${relation(ridge, l1)} \sum_{i=1}^{${work.rows}} ${u}\left(y_i - (a x_i + b)\right)^2${penalty}`,
    tex`&${relation(ridge, l1, ...rows.flatMap(({ terms, y, weight }) => [terms[1], y, weight]))} ${squares.join(work.rows > 2 ? tex` + \cdots + ` : " + ")}${penalty}`,
  ]);
  const derivatives = aligned([
    tex`\frac{\partial L}{\partial a} &${relation(ridge, l1)} \sum_i 2${u}\,(y_i - a x_i - b)(-x_i)${penaltyDerivative}`,
    tex`&${sums} 2\left(${sum([`${n(sumXX)}a`, `${n(sumX)}b`])} ${minus(sumXY)}${penaltySlope}\right)`,
    tex`\frac{\partial L}{\partial b} &= \sum_i 2${u}\,(y_i - a x_i - b)(-1)`,
    tex`&${sums} 2\left(${sum([`${n(sumX)}a`, `${n(count)}b`])} ${minus(sumY)}\right)`,
  ]);

  const [second, first] = work.left.map(
    ([onB, onA], row) =>
      `${sum([`${n(onA)}a`, `${n(onB)}b`])} &${relation(onA, onB, work.right[row])} ${n(work.right[row])}`,
  );
  const asMatrix = tex`${matrix(work.left.toReversed().map((row) => row.toReversed().map(n)))} ${vector(["a", "b"])} ${relation(...work.left.flat(), ...work.right)} ${vector(work.right.toReversed().map(n))}`;
  const zeroCondition = tex`\left|\sum_i ${u} x_i (y_i - b)\right| &${relation(work.pulls[1])} \left|${n(work.pulls[1])}\right| \le ${n(l1)}`;
  const atKink = l1.value !== 0 && a.value === 0;

  const spread = tex`\sum ${u}(x_i - \bar x)^2`;
  const together = tex`\sum ${u}(x_i - \bar x)(y_i - \bar y)`;
  const ratio = (top: string, bottom: string) =>
    tex`\frac{${l1.value === 0 ? top : `${top} ${a.value < 0 ? "+" : "-"} ${n(l1)}`}}{${bottom}${withRidge(n(ridge))}}`;
  const means = aligned([
    tex`\bar x &${is(work.meanX)}, \quad \bar y ${is(work.meanY)}`,
    atKink
      ? "a &= 0"
      : tex`a &${relation(ridge, l1)} ${ratio(together, spread)} ${relation(work.centredXY, work.centredXX, ridge, l1)} ${ratio(n(work.centredXY), n(work.centredXX))} ${is(a)}`,
    tex`b &= \bar y - a \bar x ${is(b)}`,
  ]);

  return [
    {
      parts: ["loss"],
      heading: words.loss,
      text: words.lossText + (penalty && words.lossPenalty),
      formulas: [loss],
    },
    {
      parts: ["derivatives"],
      heading: words.derivatives,
      text: words.derivativesText,
      formulas: [derivatives],
    },
    atKink
      ? {
          parts: ["equations"],
          heading: words.zero,
          text: words.kinkText,
          formulas: [aligned([zeroCondition, second])],
        }
      : {
          parts: ["equations"],
          heading: words.zero,
          text: words.zeroText,
          formulas: [aligned([first, second]), asMatrix],
        },
    {
      parts: ["solution"],
      heading: words.solution,
      text: work.unique ? words.solutionText : words.notUnique,
      formulas: [tex`a ${is(a)}, \quad b ${is(b)}`, tex`\mathrm{RSS} ${equals(work.rss, 6)}`],
    },
    ...(work.unique
      ? [
          {
            parts: ["means" as const],
            heading: words.means,
            text: words.meansText,
            formulas: [means],
          },
        ]
      : []),
  ];
}
