// How well the curve agrees with the points, and where the errors come from.

import { html, nothing } from "lit/html.js";
import type { Sample } from "../../domain/table/sample.js";
import type { Report } from "../../engine/jobs/report.js";
import { pValue, rSquared, short } from "../../format/numbers.js";
import type { Strings } from "../../locales/en.js";
import type { TermName } from "../../locales/en-glossary.js";
import { reportWords } from "../../report/words.js";
import type { Parts } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { term } from "../../ui/glossary-term.js";
import { caption } from "../learn/plot/readouts.js";
import { myDataWords } from "./words.js";

/** Words, each with the glossary's term for it if there is one. */
type Glossed = [words: string, term?: TermName][];

/** With error bars the weights are 1/σ², so the RSS is χ² whether or not the errors are scaled. */
function qualityParts(t: Strings, { deviations }: Sample, { fit, inference }: Report): Glossed {
  const { defined, degreesOfFreedom, chiSquaredP: p } = inference;
  if (deviations && defined && degreesOfFreedom > 0) {
    const [count, freedom] = myDataWords(t).scatter.freedom(degreesOfFreedom);
    const test: Glossed = p === null ? [] : [[", "], [pValue(p), "p-value"]];
    return [
      ["χ²", "chi-squared"],
      [` = ${short(fit.rss, 3)}${count}`],
      [freedom, "degrees-of-freedom"],
      ...test,
    ];
  }
  if (fit.rSquared === null) return [];
  return [
    [fit.rSquaredCentered ? "R²" : t.fit.uncentred, "r-squared"],
    [` = ${rSquared(fit.rSquared)}`],
  ];
}

export const qualityOf = (t: Strings, sample: Sample, report: Report) =>
  qualityParts(t, sample, report)
    .map(([words]) => words)
    .join("");

interface Verdict {
  sentence: string;
  advice?: string;
  offer?: "absolute" | "relative";
}

export function verdictOf(t: Strings, { deviations }: Sample, { fit, inference }: Report): Verdict {
  const words = myDataWords(t).scatter;
  if (!inference.defined)
    return { sentence: reportWords(t).statistics.obstacles[inference.reason] };
  if (!deviations) return { sentence: fit.rss === 0 ? words.exact : words.plain };
  const { chiSquared, chiSquaredP: p, degreesOfFreedom } = inference;
  if (degreesOfFreedom === 0) return { sentence: words.untested };
  const ratio = Math.sqrt((fit.rss ?? 0) / degreesOfFreedom);
  const times = short(ratio, Math.abs(ratio - 1) < 0.1 ? 3 : 2);
  if (chiSquared === null) return { sentence: words.scaled(times), offer: "absolute" };
  if (p === null || p < 0.01)
    return { sentence: words.far(times), advice: words.farAdvice, offer: "relative" };
  if (p < 0.05) return { sentence: words.doubtful, offer: "relative" };
  return p > 0.99
    ? { sentence: words.close, advice: words.closeAdvice }
    : { sentence: words.agrees };
}

export function verdict(
  state: Parts<"doc" | "results" | "host" | "t">,
  sample: Sample,
  report: Report,
) {
  const { doc, t } = state;
  const { sentence, advice, offer } = verdictOf(t, sample, report);
  const remark = caption(state);
  return html`<div class="verdict" part="verdict">
    <p role="status">${sample.deviations ? html`<b>${sentence}</b>` : sentence} ${advice}</p>
    <p class="note">${qualityParts(t, sample, report).map(([words, name]) => (name ? term(t, name, words) : words))}</p>
    ${offer ? button(myDataWords(t).scatter.offers[offer], () => doc.set({ errorBars: offer }), "link") : nothing}
    ${remark ? html`<p class="note caption" part="caption">${remark}</p>` : nothing}
  </div>`;
}
