// The table of sums for a line, on the page and in LaTeX. x is the last term.
import { html, nothing } from "lit/html.js";
import type { Derivation, Quantity } from "../../../../wasm/library/derivation.js";
import { short } from "../../../format/numbers.js";
import { type Block, isExact, number, tex } from "./latex.js";
import type { WorkingWords } from "./words.js";

/**
 * A null row stands for the rows that are elided, and a null total is one that the fit does not
 * use.
 */
function tabulate(work: Derivation, weighted: boolean) {
  const x = work.terms.length - 1;
  const rows: ({ label: string; cells: Quantity[] } | null)[] = work.firstRows.map((row) => ({
    label: `${row.row + 1}`,
    cells: [...(weighted ? [row.weight] : []), row.terms[x], row.y, row.xSquared, row.xy],
  }));
  if (work.rows > rows.length) rows.splice(-1, 0, null);
  const firstPowers = x === 0 ? [] : [work.gram[0][1], work.moments[0]];
  const [sumX = null, sumY = null] = weighted ? [] : firstPowers;
  const totals = [...(weighted ? [work.weight] : []), sumX, sumY, work.gram[x][x], work.moments[x]];
  return { rows, totals, weightedSums: weighted ? firstPowers : [] };
}

export function sumsTable(
  words: WorkingWords,
  work: Derivation,
  weighted: boolean,
  fromDeviations: boolean,
) {
  const { rows, totals, weightedSums } = tabulate(work, weighted);
  const write = (quantity: Quantity, digits: number) =>
    isExact(quantity) ? short(quantity.value, 16) : `≈ ${short(quantity.value, digits)}`;
  const headings = weighted
    ? [fromDeviations ? "u = 1/σ²" : words.weight, "x", "y", "u x²", "u x y"]
    : ["x", "y", "x²", "x y"];
  const extra = weightedSums.map(
    (sum, k) => `Σ u ${"xy"[k]} ${isExact(sum) ? "= " : ""}${write(sum, work.digits)}`,
  );
  return html`<section><h3>${words.sums}</h3><p>${words.sumsText}</p><div class="scrolls" tabindex="0"><table>
    <thead><tr>${[words.row, ...headings].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr><th scope="row">${row?.label ?? "⋮"}</th>${headings.map((_, k) => html`<td>${row ? write(row.cells[k], work.digits) : "⋮"}</td>`)}</tr>`)}</tbody>
    <tfoot><tr><th scope="row">Σ (n = ${work.rows})</th>${totals.map((total) => html`<td>${total && write(total, work.digits)}</td>`)}</tr></tfoot>
  </table></div>${extra.length > 0 ? html`<p><b>${extra.join(", ")}</b></p>` : nothing}</section>`;
}

export function sumsInLatex(words: WorkingWords, work: Derivation, weighted: boolean): Block {
  const { rows, totals, weightedSums } = tabulate(work, weighted);
  const write = (quantity: Quantity | null) =>
    quantity ? `${isExact(quantity) ? "" : tex`\approx `}${number(quantity, work.digits)}` : "";
  const headings = weighted ? "u & x & y & u x^2 & u x y" : "x & y & x^2 & x y";
  const body = rows
    .map((row) => (row ? [row.label, ...row.cells.map(write)].join(" & ") : tex`\vdots`))
    .join(tex` \\ `);
  const table = tex`\begin{array}{c|${"r".repeat(totals.length)}} i & ${headings} \\ \hline ${body} \\ \hline ${[tex`\Sigma`, ...totals.map(write)].join(" & ")} \end{array}`;
  const extra = weightedSums.map(
    (sum, k) => tex`\sum u ${"xy"[k]} ${isExact(sum) ? "= " : ""}${write(sum)}`,
  );
  return { parts: ["data"], heading: words.sums, text: "", formulas: [table, ...extra] };
}
