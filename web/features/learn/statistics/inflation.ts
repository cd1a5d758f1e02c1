// Variance inflation: how much less sure each coefficient is because the inputs go together.
import { html } from "lit/html.js";
import { short } from "../../../format/numbers.js";
import { inputSymbols } from "../../../report/equation.js";
import type { Statement } from "../../../report/statement.js";
import { termSymbol } from "../../../report/term-names.js";
import { reportWords } from "../../../report/words.js";
import { sentence } from "../../../ui/markup.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { type Shown, section } from "./section.js";
import { statisticsWords } from "./words.js";

export function inflationSection(state: Shown, { report, sample }: Statement) {
  const { results, t } = state;
  const words = statisticsWords(t).inflation;
  const { fit, inference } = report;
  const found = results.of("variation");
  if (!found) return section(words.title, placeholderFor(state, "variation"));
  const inputs = [...inputSymbols(sample), ...fit.inputs.slice(sample.inputs.length)];
  const factors = fit.terms.flatMap((_, term) => {
    const factor = found.varianceInflation?.[term];
    return factor ? { factor, name: termSymbol({ ...fit, inputs }, term) } : [];
  });
  if (factors.length === 0) {
    const reason = inference.defined ? words.none : reportWords(t).obstacles[inference.reason];
    return section(words.title, html`<p class="note">${reason}</p>`);
  }
  const largest = factors.reduce((a, b) => (b.factor > a.factor ? b : a));
  const bar = (factor: number) => `width:${(100 * factor) / Math.max(10, largest.factor)}%`;
  return section(
    words.title,
    html`<dl class="factors" part="inflation">
        ${factors.map(({ name, factor }) => html`<dt><bdi>${name}</bdi></dt><dd><div class="share-bar"><i .style=${bar(factor)}></i></div>${short(factor, 3)}</dd>`)}
      </dl>
      <p class="note">${sentence(t, words.meaning)} ${words.largest(largest.name, short(Math.sqrt(largest.factor), 2))}</p>`,
  );
}
