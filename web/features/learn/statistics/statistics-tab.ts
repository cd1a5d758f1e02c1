import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { spanAround } from "../../../domain/box.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { valuesIn } from "../../../domain/table/series.js";
import type { Report } from "../../../engine/jobs/report.js";
import { digitsFor, noValue, rSquared, short } from "../../../format/numbers.js";
import { pValue } from "../../../format/uncertainty.js";
import type { Strings } from "../../../locales/en.js";
import { plot } from "../../../plot/directive.js";
import type { Figure } from "../../../plot/figure.js";
import { horizontalLine } from "../../../plot/figure.js";
import { dataWithCurves, valuesAgainst } from "../../../plot/fit-marks.js";
import { digitsOf } from "../../../report/entry.js";
import type { ParameterEntry } from "../../../report/parameter-entries.js";
import type { Statement } from "../../../report/statement.js";
import { statementOf } from "../../../report/statement.js";
import { resultText } from "../../../report/text.js";
import { reportWords } from "../../../report/words.js";
import type { Parts } from "../../../state/state.js";
import { copyButton } from "../../../ui/copy-button.js";
import { phraseHtml } from "../../../ui/phrase-html.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { settingControl } from "../controls/setting-controls.js";
import { pointTooltip } from "../plot/tooltip.js";
import { plotWords } from "../plot/words.js";
import { writeEnds } from "./interval.js";
import { predictor } from "./predictor.js";
import { statisticsWords } from "./words.js";

export { default as styles } from "./statistics.css?inline";

function fTest(t: Strings, { fit, inference }: Report) {
  const { fValue, fP, degreesOfFreedom } = inference;
  const words = statisticsWords(t);
  if (fValue === null || fP === null) return nothing;
  const tested = fit.rows - degreesOfFreedom - Number(fit.rSquaredCentered);
  return html`<p class="note">${words.fTest(short(fValue), tested, degreesOfFreedom, pValue(fP))} ${words.fAgainst[fit.rSquaredCentered ? "mean" : "zero"]}</p>`;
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
  const cells = [short(value, digits), ...(isTested ? tests : [])];
  return html`<tr>
    <th scope="row">${phraseHtml(entry.symbol)} <span class="note">${fixed === undefined ? entry.meaning : nothing}</span></th>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;
}

function coefficientTable(t: Strings, { sample, report, parameters }: Statement) {
  const { fit, inference } = report;
  const words = statisticsWords(t);
  const isKnown = inference.chiSquared !== null;
  const headings = [
    plotWords(t).term,
    words.estimate,
    ...(inference.defined ? [words.error, isKnown ? "z" : "t", "p", words.interval] : []),
  ];
  const rows = parameters.toSorted((a, b) => a.estimate.term - b.estimate.term);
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
  return html`<div class="scrolls" tabindex="0" role="region" aria-label=${words.table}><table>
      <tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr>
      ${rows.map((entry) => coefficientRow(t, entry, inference.defined))}
    </table></div>
    <p class="note">${summary} ${inference.defined && sample.weights ? words.weighted : ""}</p>
    ${sample.x ? nothing : fit.categories.map(({ name, values }) => html`<p class="note">${words.aboutTerms(words.baseline(name, values[0]))}</p>`)}
    ${fTest(t, report)}
    ${inference.defined && sample.deviations ? html`<p class="note">${source}</p>` : nothing}`;
}

function residualFigure(
  state: Parts<"doc" | "results" | "t">,
  { sample, report }: Statement,
): Figure {
  const { doc, results, t } = state;
  const { fitted, residuals } = report;
  const series = results.series.of(doc.dataset, sample, report);
  const sets = series.map((each) => valuesAgainst(each, valuesIn(each, fitted), residuals));
  const [low, high] = rangeOf(residuals);
  const [from, to] = spanAround(rangeOf(fitted));
  // Rounding in an exact fit is not a pattern to be magnified.
  const [, reach] = spanAround([0, Math.max(-low, high, Math.max(-from, to) * 1e-13) * 1.08]);
  const zero = horizontalLine([from, to], 0, { stroke: "exact", width: 2, dash: [7, 5] });
  return {
    x: { title: statisticsWords(t).fitted, span: [from, to] },
    y: { title: statisticsWords(t).residual, span: [-reach, reach], spacing: 40 },
    marks: dataWithCurves(sets, "small", [zero]),
    tooltip: (row) => pointTooltip(state, series, row),
  };
}

export function panel(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { doc, view, results, host, t } = state;
  const words = statisticsWords(t);
  const result = results.of("report");
  if (!result) return placeholderFor(state, "report");
  return guard(
    [
      result,
      results.overview,
      results.outcomes.intervals,
      results.outcomes.otherMinimum,
      results.outcomes.predictions,
      view.display.bands,
      doc.work,
      view.predictAt,
      view.selected,
      host.dark,
      words,
    ],
    () => {
      const statement = statementOf(state) as Statement;
      const report = resultText(t, statement);
      return html`<div class="blocks statistics">
      <section>
        <h3>${words.table}</h3>${coefficientTable(t, statement)}
        ${doc.sample.deviations && result.model.penalty === "none" ? html`<div class="tools">${t.settings.errorBars} ${settingControl(state, "errorBars")}</div>` : nothing}
        ${result.inference.defined && doc.sample.x ? settingControl(state, "bands") : nothing}
        <h3>${words.result}</h3><p class="result">${report}</p>
        <div class="tools">${copyButton(state, t.copy, () => report)}</div>
      </section>
      <section>
        <h3>${words.residuals}</h3><p class="note">${words.residualsText}</p>
        <div class="canvas"><canvas role="img" aria-label=${words.describe(result.fitted.length)} ${plot(residualFigure(state, statement), view.selected)}></canvas></div>
        <h3>${words.predict}</h3>${predictor(state)}
      </section>
    </div>`;
    },
  );
}
