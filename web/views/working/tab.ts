import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import temml from "temml";
import mathStyles from "temml/dist/Temml-Local.css?raw";
import type { Derivation, Quantity } from "../../../wasm/library/derivation.js";
import { copyButton } from "../../controls/copy-button.js";
import type { JobResult } from "../../engine/jobs/index.js";
import { short } from "../../format/numbers.js";
import type { Strings } from "../../locales/en.js";
import type { Playground } from "../../state/playground.js";
import ownStyles from "../../styles/working.css?inline";
import { excuseFor } from "../outcome.js";
import { type Block, isExact, number, tex } from "./latex.js";
import { lineWorking } from "./line.js";
import { matrixWorking } from "./matrix.js";
import { stepWorking } from "./step.js";

// Without its font, which only script letters need.
export const styles = mathStyles.replace(/@font-face\s*{[^}]*}/, "") + ownStyles;

interface MathTree {
  __renderToMathMLTree(source: string, options: object): { toNode(): Node };
}

/** The tree that `temml.render` uses, which unlike `render` also works on a page without a doctype. */
function typeset(source: string): Node {
  return (temml as unknown as MathTree)
    .__renderToMathMLTree(source, { displayMode: true, annotate: true })
    .toNode();
}

function section({ heading, text, formulas }: Block, kind = "") {
  const formula = (source: string) =>
    html`<div class="formula scrolls" tabindex="0">${guard([source], () => typeset(source))}</div>`;
  return html`<section class=${kind}><h3>${heading}</h3><p>${text}</p>${formulas.map(formula)}</section>`;
}

/** Row by row, then the totals. Null is where rows are left out. */
function sumRows(work: Derivation, weighted: boolean) {
  const rows: ([string, ...Quantity[]] | null)[] = work.firstRows.map(
    ({ row, terms, y, weight, xSquared, xy }) => [
      `${row + 1}`,
      ...(weighted ? [weight] : []),
      terms[1],
      y,
      xSquared,
      xy,
    ],
  );
  if (work.rows > rows.length) rows.splice(-1, 0, null);
  const totals = [
    ...(weighted ? [work.weight] : []),
    work.gram[0][1],
    work.moments[0],
    work.gram[1][1],
    work.moments[1],
  ];
  return { rows, totals };
}

function sumsTable(words: Strings["working"], work: Derivation, weighted: boolean) {
  const { rows, totals } = sumRows(work, weighted);
  const cell = (quantity: Quantity, digits = 6) =>
    html`<td>${isExact(quantity) ? short(quantity.value, 16) : `≈ ${short(quantity.value, digits)}`}</td>`;
  const headings = weighted ? [words.weight, "x", "y", "u x²", "u x y"] : ["x", "y", "x²", "x y"];
  const total = (quantity: Quantity, i: number) =>
    weighted && (i === 1 || i === 2)
      ? html`<td>Σu${"·xy"[i]} ${isExact(quantity) ? "=" : "≈"} ${short(quantity.value, work.digits)}</td>`
      : cell(quantity, work.digits);
  return html`<section><h3>${words.sums}</h3><p>${words.sumsText}</p><div class="scrolls" tabindex="0"><table>
    <thead><tr>${[words.row, ...headings].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr><th scope="row">${row?.[0] ?? "⋮"}</th>${row ? (row.slice(1) as Quantity[]).map((each) => cell(each)) : headings.map(() => html`<td>⋮</td>`)}</tr>`)}</tbody>
    <tfoot><tr><th scope="row">Σ (n = ${work.rows})</th>${totals.map(total)}</tr></tfoot>
  </table></div></section>`;
}

function sumsInLatex(words: Strings["working"], work: Derivation, weighted: boolean): Block {
  const { rows, totals } = sumRows(work, weighted);
  const cells = (quantities: Quantity[]) =>
    quantities.map((each) => `${isExact(each) ? "" : tex`\approx `}${number(each, work.digits)}`);
  const [headings, last] = weighted
    ? ["u & x & y & u x^2 & u x y", tex`\textstyle\sum u \cdot`]
    : ["x & y & x^2 & x y", tex`\textstyle\sum`];
  const body = rows
    .map((row) => (row ? [row[0], ...cells(row.slice(1) as Quantity[])].join(" & ") : tex`\vdots`))
    .join(tex` \\ `);
  const table = tex`\begin{array}{c|${"r".repeat(totals.length)}} i & ${headings} \\ \hline ${body} \\ \hline ${[last, ...cells(totals)].join(" & ")} \end{array}`;
  return { heading: words.sums, text: "", formulas: [table] };
}

const isLine = ({ derivation }: JobResult<"working">) => derivation.terms.join() === "1,x";

export function view(pg: Playground) {
  const words = pg.t.working;
  const result = pg.result("working");
  const step = pg.result("descentStep");
  if (!result) return excuseFor(pg, "working");
  const { derivation: work, weighted } = result;
  const blocks = () => (isLine(result) ? lineWorking : matrixWorking)(words, work, weighted);
  const asLatex = () =>
    [
      ...(isLine(result) ? [sumsInLatex(words, work, weighted)] : []),
      ...blocks(),
      ...(step ? [stepWorking(words, step)] : []),
    ]
      .map(
        ({ heading, formulas }) =>
          `% ${heading}\n${formulas.map((formula) => `\\[\n${formula}\n\\]`).join("\n")}`,
      )
      .join("\n\n");
  return html`<div class="tools working-tools">${copyButton(pg, words.copyLatex, asLatex)}</div>
    <div class="working ${isLine(result) ? "" : "matrices"}">
      ${guard([result, words], () => [isLine(result) ? sumsTable(words, work, weighted) : nothing, blocks().map((block) => section(block))])}
      ${guard([step, words], () => (step ? section(stepWorking(words, step), "current") : nothing))}</div>`;
}
