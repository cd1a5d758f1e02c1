// The table of t tests, and the analysis of variance.
import { html, nothing } from "lit/html.js";
import type { Report } from "../../../engine/jobs/report.js";
import { digitsFor, noValue, rSquared, short } from "../../../format/numbers.js";
import { pValue } from "../../../format/uncertainty.js";
import type { Strings } from "../../../locales/en.js";
import { digitsOf } from "../../../report/entry.js";
import type { ParameterEntry } from "../../../report/parameter-entries.js";
import type { Statement } from "../../../report/statement.js";
import { reportWords } from "../../../report/words.js";
import { phraseHtml } from "../../../ui/phrase-html.js";
import { plotWords } from "../plot/words.js";
import { writeEnds } from "./interval.js";
import { type Shown, scrollingTable, tableRow } from "./section.js";
import { statisticsWords } from "./words.js";

function analysisOfVariance({ results, t }: Shown, { fit, inference }: Report) {
  const { fValue, fP, degreesOfFreedom } = inference;
  const words = statisticsWords(t);
  const sums = results.of("variation");
  if (!inference.defined || !sums) return nothing;
  if (fValue === null || fP === null) return html`<p class="note">${words.anova.none}</p>`;
  const tested = fit.rows - degreesOfFreedom - Number(fit.rSquaredCentered);
  const sources: ["explained" | "residual" | "total", number][] = [
    ["explained", tested],
    ["residual", degreesOfFreedom],
    ["total", tested + degreesOfFreedom],
  ];
  const row = ([source, freedom]: (typeof sources)[number]) => {
    const meanSquare = source === "total" ? "" : short((sums[source] ?? Number.NaN) / freedom);
    return tableRow(words.anova[source], [short(sums[source]), freedom, meanSquare]);
  };
  return html`${scrollingTable(words.anova.title, words.anova.headings, sources, row)}
    <p class="note">${words.fTest(short(fValue), tested, degreesOfFreedom, pValue(fP))} ${words.fAgainst[fit.rSquaredCentered ? "mean" : "zero"]}</p>`;
}

/** A table of tests gives more digits than a report would. */
function coefficientRow(t: Strings, entry: ParameterEntry, isTested: boolean) {
  const { value, fixed, standardError, tValue, pValue: p, interval } = entry.estimate;
  const digits = Math.max(digitsOf(entry), digitsFor(value, (standardError || Number.NaN) / 100));
  const tests =
    fixed === undefined
      ? [
          short(standardError),
          short(tValue, 3),
          p !== null && p < 1e-300 ? "< 1e-300" : short(p, 2),
          interval ? writeEnds(interval).join("\u00a0… ") : noValue,
        ]
      : [reportWords(t).fixed, noValue, noValue, noValue];
  return tableRow(
    html`${phraseHtml(entry.symbol)} <span class="note">${fixed === undefined ? entry.meaning : nothing}</span>`,
    [short(value, digits), ...(isTested ? tests : [])],
  );
}

export function tests(state: Shown, { sample, report, parameters }: Statement) {
  const { t } = state;
  const { fit, inference } = report;
  const words = statisticsWords(t);
  const isKnown = inference.chiSquared !== null;
  const headings = [
    plotWords(t).term,
    words.estimate,
    ...(inference.defined ? [words.error, isKnown ? "z" : "t", "p", words.interval] : []),
  ];
  const entries = parameters.toSorted((a, b) => a.estimate.term - b.estimate.term);
  const row = (entry: ParameterEntry) => coefficientRow(t, entry, inference.defined);
  const summary = inference.defined
    ? words.summary(
        short(inference.residualStd),
        inference.degreesOfFreedom,
        rSquared(inference.adjustedRSquared),
      )
    : reportWords(t).obstacles[inference.reason];
  const source = isKnown
    ? words.knownErrors(
        short(inference.chiSquared),
        inference.degreesOfFreedom,
        short(inference.chiSquaredP, 2),
      )
    : words.scaledErrors;
  return html`${scrollingTable(words.testTable, headings, entries, row)}
    <p class="note">${summary} ${inference.defined && sample.weights ? words.weighted : ""}</p>
    ${sample.x ? nothing : fit.categories.map(({ name, values }) => html`<p class="note">${words.aboutTerms(words.baseline(name, values[0]))}</p>`)}
    ${inference.defined && sample.deviations ? html`<p class="note">${source}</p>` : nothing}
    ${analysisOfVariance(state, report)}`;
}
