import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { spanAround } from "../../../domain/box.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { indexOfRow } from "../../../domain/table/sample.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import { digitsFor, noValue, pValue, rSquared, short } from "../../../format/numbers.js";
import type { Strings } from "../../../locales/en.js";
import { plot } from "../../../plot/directive.js";
import type { Figure } from "../../../plot/plot.js";
import { drawMark } from "../../../plot/series-styles.js";
import { describeParameters } from "../../../report/meanings.js";
import { writeReport } from "../../../report/summary.js";
import { termName } from "../../../report/term-names.js";
import { reportWords } from "../../../report/words.js";
import type { Parts } from "../../../state/state.js";
import { copyButton } from "../../../ui/copy-button.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { shapeWords } from "../../shapes/words.js";
import { settingControl } from "../controls/setting-controls.js";
import { awaitsGroups } from "../groups/load.js";
import { groupWords } from "../groups/words.js";
import { pointRadius } from "../plot/cloud.js";
import { plotWords } from "../plot/words.js";
import { writeEnds } from "./interval.js";
import { predictor } from "./predictor.js";

export { default as styles } from "./statistics.css?inline";

type Statistics = JobResult<"statistics">;

function fTest(t: Strings, fit: Statistics["fit"], inference: Statistics["inference"]) {
  const { fValue, fP, degreesOfFreedom } = inference;
  const words = reportWords(t).statistics;
  if (fValue === null || fP === null) return nothing;
  const tested = fit.rows - degreesOfFreedom - Number(fit.rSquaredCentered);
  return html`<p class="note">${words.fTest(short(fValue), tested, degreesOfFreedom, pValue(fP))} ${words.fAgainst[fit.rSquaredCentered ? "mean" : "zero"]}</p>`;
}

function coefficientTable(
  { doc, results, t }: Parts<"doc" | "results" | "t">,
  { fit, formula, inference }: Statistics,
) {
  const { overview } = results;
  const { sample } = doc;
  const words = reportWords(t).statistics;
  const parameters = formula && describeParameters(t, sample, formula, fit);
  const isKnown = inference.chiSquared !== null;
  const headings = [
    plotWords(t).term,
    words.estimate,
    ...(inference.defined ? [words.error, isKnown ? "z" : "t", "p", words.interval] : []),
  ];
  const rest = (j: number) => {
    if (!inference.defined) return [];
    if (fit.structure.terms[j].role === "fixed")
      return [shapeWords(t).held, noValue, noValue, noValue];
    const [p, interval] = [inference.pValues[j], inference.intervals[j]];
    return [
      short(inference.standardErrors[j]),
      short(inference.tValues[j], 3),
      p !== null && p < 1e-300 ? "< 1e-300" : short(p, 2),
      interval ? writeEnds(interval).join("\u00a0… ") : noValue,
    ];
  };
  const digits = (j: number) =>
    Math.max(
      6,
      formula?.digits[j] ?? 0,
      digitsFor(fit.coefficients[j], (inference.standardErrors?.[j] || Number.NaN) / 100),
    );
  return html`<div class="scrolls" tabindex="0" role="region" aria-label=${words.table}><table>
      <tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr>
      ${inference.terms.map((_, j) => html`<tr><th scope="row">${termName(t, fit, j)} <span class="note">${parameters?.[j].meaning}</span></th>${[short(fit.coefficients[j], digits(j)), ...rest(j)].map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </table></div>
    <p class="note">${inference.defined ? words.summary(short(inference.residualStd), inference.degreesOfFreedom, rSquared(inference.adjustedRSquared)) : words.obstacles[inference.reason]}
    ${inference.defined && sample.weights ? words.weighted : ""}</p>
    ${fit.categories.map(({ name, values }) => html`<p class="note">${groupWords(t).aboutTerms(groupWords(t).baseline(name, values[0]))}</p>`)}
    ${fTest(t, fit, inference)}
    ${inference.defined && sample.deviations ? html`<p class="note">${isKnown ? words.knownErrors(short(inference.chiSquared), inference.degreesOfFreedom, short(inference.chiSquaredP, 2)) : words.scaledErrors}</p>` : nothing}
    ${overview?.center ? html`<p class="note">${words.fromZero(short(overview.center, 15))}</p>` : nothing}`;
}

function residualFigure(
  { doc, view, results, t }: Parts<"doc" | "view" | "results" | "t">,
  { fitted, residuals, shown }: Statistics,
): Figure {
  const [low, high] = rangeOf(residuals);
  const [from, to] = spanAround(rangeOf(fitted));
  // Rounding in an exact fit is not a pattern to be magnified.
  const [, reach] = spanAround([0, Math.max(-low, high, Math.max(-from, to) * 1e-13) * 1.08]);
  return {
    x: { title: reportWords(t).statistics.fitted, span: [from, to] },
    y: { title: reportWords(t).statistics.residual, span: [-reach, reach], spacing: 40 },
    over(pen) {
      const pixels = fitted.map((value, i) => pen.at(value, residuals[i]));
      const held = results.overview?.heldOut;
      const radius = Math.min(4, pointRadius(pen, pixels.length));
      pen.path([pen.at(from, 0), pen.at(to, 0)], { stroke: "exact", width: 2, dash: [7, 5] });
      const { groups } = results.outcomes.statistics?.sample ?? {};
      pixels.forEach((pixel, i) => {
        const isHeld = Boolean(held?.[shown[i]]);
        if (groups) drawMark(pen, groups.looks[groups.codes[shown[i]]], pixel, radius, isHeld);
        else
          pen.dots(
            [pixel],
            radius,
            isHeld ? { fill: "card", stroke: "ink" } : { fill: "ink", alpha: 0.8 },
          );
      });
      const selected =
        view.selected === null
          ? undefined
          : pixels[shown.indexOf(indexOfRow(doc.sample, view.selected))];
      if (selected) pen.dots([selected], radius + 4, { stroke: "ink", width: 2 });
    },
  };
}

export function panel(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { doc, view, results, host, t } = state;
  const words = reportWords(t).statistics;
  const result = results.of("statistics");
  if (!result) return placeholderFor(state, "statistics");
  return guard(
    [
      result,
      results.overview,
      results.outcomes.predictions,
      view.display.bands,
      doc.work,
      view.predictAt,
      view.selected,
      host.dark,
      awaitsGroups(state),
      words,
    ],
    () => {
      const report = writeReport(state, result);
      return html`<div class="blocks statistics">
      <section>
        <h3>${words.table}</h3>${coefficientTable(state, result)}
        ${doc.sample.deviations && result.model.penalty === "none" ? html`<div class="tools">${t.settings.errorBars} ${settingControl(state, "errorBars")}</div>` : nothing}
        ${result.inference.defined && doc.sample.x ? settingControl(state, "bands") : nothing}
        <h3>${words.result}</h3><p class="result">${report}</p>
        <div class="tools">${copyButton(state, t.copy, () => report)}</div>
      </section>
      <section>
        <h3>${words.residuals}</h3><p class="note">${words.residualsText}</p>
        <div class="canvas"><canvas role="img" aria-label=${words.describe(result.shown.length)} ${plot(residualFigure(state, result))}></canvas></div>
        <h3>${words.predict}</h3>${predictor(state)}
      </section>
    </div>`;
    },
  );
}
