// The working for any model, in matrix form.
import type { Derivation, Quantity } from "../../../../wasm/library/derivation.js";
import { type Terms, termSymbol } from "../../../report/term-names.js";
import { aligned, type Block, equals, matrix, number, relation, tex, vector } from "./latex.js";
import type { WorkingWords } from "./words.js";

export function matrixWorking(
  words: WorkingWords,
  work: Derivation,
  weighted: boolean,
  fit: Terms,
): Block[] {
  const n = (quantity: Quantity) => number(quantity, work.digits);
  const brief = (quantity: Quantity) => number(quantity, 4);
  const shown = work.solution.length;
  const cut = work.terms.length > shown;
  const more = (dots: string) => (cut ? [dots] : []);
  const hasRidge = work.ridge.some(({ value }) => value !== 0);
  const hasL1 = work.l1.some(({ value }) => value !== 0);
  const U = weighted ? "U" : "";

  const elide = (rows: string[][]) =>
    work.rows > rows.length
      ? rows.toSpliced(
          -1,
          0,
          rows[0].map(() => tex`\vdots`),
        )
      : rows;
  const features = matrix(
    elide(work.firstRows.map(({ terms }) => [...terms.map(cut ? brief : n), ...more(tex`\cdots`)])),
  );
  const targets = matrix(elide(work.firstRows.map(({ y }) => [n(y)])));
  const data = tex`X ${relation(...work.firstRows.flatMap(({ terms }) => terms))} ${features}, \quad y ${relation(...work.firstRows.map(({ y }) => y))} ${targets}`;

  const loss = aligned([
    tex`L(w) &= (y - Xw)^\top ${U} (y - Xw)${hasRidge ? tex` + w^\top D w` : ""}${hasL1 ? tex` + 2 \sum_j \lambda_j |w_j|` : ""}`,
    tex`\nabla L &= -2 X^\top ${U} (y - Xw)${hasRidge ? " + 2 D w" : ""}${hasL1 ? tex` + 2 \lambda \operatorname{sign}(w)` : ""}`,
  ]);
  const listed = (quantities: Quantity[]) =>
    [...quantities.map(n), ...more(tex`\ldots`)].join(tex`,\ `);
  const penalties = [
    ...(hasRidge
      ? [tex`D ${relation(...work.ridge)} \operatorname{diag}\left(${listed(work.ridge)}\right)`]
      : []),
    ...(hasL1 ? [tex`\lambda ${relation(...work.l1)} \left(${listed(work.l1)}\right)`] : []),
  ];

  // A term that lasso has set to 0 has an inequality in place of its equation.
  const kept = work.solution.flatMap(({ value }, j) =>
    value === 0 && work.l1[j].value !== 0 ? [] : [j],
  );
  const left = kept.map((i) => kept.map((j) => work.left[i][j]));
  const right = kept.map((i) => work.right[i]);
  const gram = tex`X^\top ${U} X`;
  const symbols = tex`${hasRidge ? `(${gram} + D)` : gram}\, w = X^\top ${U} y${hasL1 ? tex` - \lambda \operatorname{sign}(w)` : ""}`;
  const leftRows = [
    ...left.map((row) => [...row.map(n), ...more(tex`\cdots`)]),
    ...(cut ? [[...kept.map(() => tex`\vdots`), tex`\ddots`]] : []),
  ];
  const numbers = tex`${matrix(leftRows)} ${vector([...kept.map((j) => `w_{${j}}`), ...more(tex`\vdots`)])} ${relation(...left.flat(), ...right)} ${vector([...right.map(n), ...more(tex`\vdots`)])}`;
  const zeroCondition = work.pulls.flatMap((pull, j) =>
    kept.includes(j)
      ? []
      : [
          tex`w_{${j}} = 0:\quad \left|X_{${j}}^\top ${U} (y - Xw)\right| ${relation(pull)} \left|${brief(pull)}\right| \le ${brief(work.l1[j])}`,
        ],
  );

  const names = work.solution.map((_, j) => termSymbol(fit, j)).join(", ") + (cut ? ", …" : "");
  const solution = aligned([
    ...work.solution.map((value, j) => `w_{${j}} &${equals(value, work.digits)}`),
    ...more(tex`&\ \ \vdots`),
    tex`\mathrm{RSS} &${equals(work.rss, 6)}`,
  ]);
  return [
    {
      parts: ["data"],
      heading: words.features,
      text: words.featuresText + words.columns(names),
      formulas: [data],
    },
    {
      parts: ["loss", "derivatives"],
      heading: words.matrixLoss,
      text:
        words.matrixLossText +
        (weighted ? words.weightsText : "") +
        (hasRidge ? words.ridgeText : "") +
        (hasL1 ? words.l1Text : ""),
      formulas: [loss, ...penalties],
    },
    {
      parts: ["equations"],
      heading: words.normal,
      text: hasL1 ? words.normalL1Text : words.normalText,
      formulas: [symbols, ...(kept.length > 0 ? [numbers] : []), ...zeroCondition],
    },
    {
      parts: ["solution"],
      heading: words.solution,
      text: work.unique ? words.matrixSolutionText : words.notUnique,
      formulas: [solution],
    },
  ];
}
