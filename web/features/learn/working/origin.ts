// The working for y = ax, a line through the origin.
import type { Derivation, Quantity } from "../../../../wasm/library/derivation.js";
import { aligned, type Block, bracketed, equals, number, relation, tex } from "./latex.js";
import type { WorkingWords } from "./words.js";

/** This is for a fit without a penalty. With one, the matrix form is used. */
export function originWorking(words: WorkingWords, work: Derivation, weighted: boolean): Block[] {
  const n = (quantity: Quantity) => number(quantity, work.digits);
  const [[sumXX]] = work.gram;
  const [sumXY] = work.moments;
  const u = weighted ? "u_i" : "";
  const sums = relation(sumXX, sumXY);
  const derivative = aligned([
    tex`L(a) &= \sum_{i=1}^{${work.rows}} ${u}\left(y_i - a x_i\right)^2`,
    tex`\frac{dL}{da} &= \sum_i 2${u}\,(y_i - a x_i)(-x_i) ${sums} 2\left(${n(sumXX)}a - ${bracketed(n(sumXY))}\right)`,
  ]);
  const solution = [
    `${n(sumXX)}a ${sums} ${n(sumXY)}`,
    `a ${equals(work.solution[0], work.digits)}`,
    tex`\mathrm{RSS} ${equals(work.rss, 6)}`,
  ];
  return [
    {
      parts: ["loss", "derivatives"],
      heading: words.loss,
      text: words.originText,
      formulas: [derivative],
    },
    {
      parts: ["equations", "solution"],
      heading: words.solution,
      text: work.unique ? words.originSolution : words.notUnique,
      formulas: solution,
    },
  ];
}
