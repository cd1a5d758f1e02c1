import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { Path, Sweep } from "../../../../wasm/library/validation.js";
import { type Span, spanAround } from "../../../domain/box.js";
import { takesPenalty } from "../../../domain/fit/model-spec.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import { short } from "../../../format/numbers.js";
import { penOf, pixelOf, plot } from "../../../plot/directive.js";
import { markCurrent } from "../../../plot/mark-current.js";
import type { Color } from "../../../plot/palette.js";
import type { Axis, Figure } from "../../../plot/plot.js";
import { caveatWords } from "../../../report/caveat-words.js";
import { slopesOf, type Terms, termSymbol } from "../../../report/term-names.js";
import { changeModel } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { button } from "../../../ui/fields.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { candidateName } from "../../shapes/recommendation.js";
import { shapeWords } from "../../shapes/words.js";
import { settingControl } from "../controls/setting-controls.js";
import { loadShapes } from "../controls/shape-controls.js";
import { validationWords } from "./words.js";

const termColors: Color[] = ["exact", "rival1", "rival2", "rival3", "ink", "danger", "muted"];

export function errorFigure({ t }: Parts<"t">, sweep: Sweep, x: Axis, current: number): Figure {
  const words = validationWords(t);
  // An error of 0 has no place on a log scale, so it is written at the foot of the chart instead.
  const [train, test] = [sweep.trainMse, sweep.mse].map((errors) =>
    errors.map((error) => error || null),
  );
  const rangeIn = (errors: (number | null)[]) => rangeOf(errors.filter((error) => error !== null));
  const [lowest, highest] = rangeIn([...train, ...test]);
  // Training error plunges as the curve comes to pass through every point, and leaves the chart.
  const floor = Math.min(highest, rangeIn(test)[0]) / 1e3;
  const margin = [...sweep.trainMse, ...sweep.mse].includes(0) ? 5 : 1.15;
  const span: Span = highest > 0 ? [Math.max(lowest, floor) / margin, highest * 1.15] : [1e-3, 1];
  const dot = sweep.over === "degree" ? 3 : 0;
  return {
    x,
    y: { title: words.error, span, log: true, spacing: 36 },
    series: [
      { xs: sweep.values, ys: train, color: "muted", dash: [5, 4], dot },
      { xs: sweep.values, ys: test, color: "exact", width: 2.5, dot },
    ],
    under: (pen) => markCurrent(pen, current),
    outside(pen) {
      const at = (errors: (number | null)[], index: number) =>
        pen.at(sweep.values[index], errors[index] ?? span[0]);
      const name = (errors: (number | null)[], text: string, color: Color, gap: number) => {
        const late = errors.findLastIndex(
          (error, i) => i <= (errors.length - 1) * 0.8 && (error ?? 0) >= span[0],
        );
        if (late >= 0) pen.label(text, at(errors, late), color, gap, "above");
      };
      sweep.values.forEach((value, i) => {
        const color = sweep.mse[i] === 0 ? "exact" : sweep.trainMse[i] === 0 && "muted";
        if (color) pen.label("0", pen.at(value, span[0]), color, 1, "above");
      });
      const best = sweep.values.indexOf(sweep.best);
      if (test[best]) pen.dots([at(test, best)], 7, { stroke: "exact", width: 2.5 });
      pen.label(words.best, at(test, best), "exact", test[best] ? 10 : 18, "above");
      name(test, words.crossValidated, "exact", 10);
      name(train, words.training, "muted", 6);
    },
  };
}

function pathFigure(fit: Terms, path: Path, x: Axis, current: number, best: number): Figure {
  const terms = slopesOf(fit).map((j) => ({
    term: termSymbol(fit, j),
    values: path.standardized.map((row) => row[j]),
  }));
  const shown = terms
    .toSorted((a, b) => Math.abs(b.values.at(-1) ?? 0) - Math.abs(a.values.at(-1) ?? 0))
    .slice(0, 30);
  // Far below the alphas of interest, correlated terms grow so large that they would flatten the rest.
  const inRange = Math.max(
    2,
    path.alphas.filter((alpha) => alpha >= Math.min(current, best) / 10).length,
  );
  const [low, high] = rangeOf([0, ...shown.flatMap(({ values }) => values.slice(0, inRange))]);
  const colorOf = (k: number) => termColors[k % termColors.length];
  return {
    x,
    y: { title: "", span: spanAround([low, high]), spacing: 40 },
    series: shown.map(({ values }, k) => ({
      xs: path.alphas,
      ys: values,
      color: colorOf(k),
      width: 1.6,
    })),
    under: (pen) => markCurrent(pen, current),
    outside(pen) {
      shown.forEach(({ term, values }, k) => {
        // Alphas run from strong to weak, so this is the last one at which the term is still 0.
        const leaves = values.findIndex((value) => value !== 0) - 1;
        if (leaves >= 0)
          pen.dots([pen.at(path.alphas[leaves], 0)], 3, {
            fill: "card",
            stroke: colorOf(k),
            width: 1.5,
          });
        const place = Math.max(0, inRange - 1 - (k % 3));
        if (k < 10 && values[place] !== 0)
          pen.label(term, pen.at(path.alphas[place], values[place]), colorOf(k), 4);
      });
    },
  };
}

/** A click applies the nearest of the values that were tried. */
function chart(
  figure: Figure,
  description: string,
  values: number[],
  apply: (value: number) => void,
) {
  const click = (event: MouseEvent) => {
    const pen = penOf(event);
    const off = (value: number) => Math.abs((pen?.at(value, 1)[0] ?? 0) - pixelOf(event)[0]);
    if (pen) apply(values.reduce((a, b) => (off(b) < off(a) ? b : a)));
  };
  return html`<div class="canvas"><canvas role="img" aria-label=${description} .style=${"cursor:pointer"} @click=${click} ${plot(figure)}></canvas></div>`;
}

function describe({ t }: Parts<"t">, { values, mse, best }: Sweep, title: string): string {
  const pairs = values.map((value, i) => `${short(value, 2)}: ${short(mse[i], 3)}`).join("; ");
  return `${validationWords(t).crossValidated} ${validationWords(t).error}, ${title}. ${pairs}. ${validationWords(t).best}: ${short(best, 2)}.`;
}

function penaltySections(
  state: Parts<"doc" | "results" | "t">,
  { alphas, fit, path }: { alphas: Sweep; fit: Terms; path: Path },
) {
  const { doc, results, t } = state;
  const words = validationWords(t);
  const current = results.overview?.model.alpha ?? 1;
  const x: Axis = { title: "α", span: rangeOf(alphas.values), log: true };
  const apply = (alpha: number) => doc.set({ alpha });
  const slopes = results.overview
    ? slopesOf(results.overview.fit).map((j) => results.overview?.fit.coefficients[j])
    : [];
  const zeros = words.zeros(slopes.filter((value) => value === 0).length, slopes.length);
  return html`<section>
      <h3>${words.paths}</h3><p class="note">${words.pathsText}</p>
      ${chart(pathFigure(fit, path, x, current, alphas.best), `${words.pathsText} ${zeros}`, path.alphas, apply)}
      <p>${zeros} ${alphas.converged && path.converged ? "" : caveatWords(t).notConverged}</p>
    </section>
    <section>
      <h3>${words.alphas}</h3><p class="note">${words.alphasText}</p>
      ${chart(errorFigure(state, alphas, x, current), describe(state, alphas, "α"), alphas.values, apply)}
      <div class="tools">${button(words.useAlpha(short(alphas.best, 3)), () => apply(alphas.best))}<span class="note">${words.click}</span></div>
    </section>`;
}

/** The penalty goes with it as it was scored: left to itself, it would adapt to the new degree. */
export function useDegree(
  state: Parts<"doc" | "view">,
  { model: { penalty, alpha, standardize } }: JobResult<"validation">,
  degree: number,
): void {
  changeModel(state, { degree, ...(penalty !== "none" && { penalty, alpha, standardize }) });
}

export function degreesText({ t }: Parts<"t">, { model, folds }: JobResult<"validation">): string {
  const words = validationWords(t);
  const training =
    model.penalty === "none" ? words.trainingFalls : words.samePenalty(short(model.alpha, 3));
  return training + words.foldsText(folds);
}

function holdOutSection(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { doc, results, t } = state;
  const { overview } = results;
  const { settings } = doc;
  const words = validationWords(t);
  const offer = (penalty: "ridge" | "lasso") =>
    button(t.penalties[penalty], () => changeModel(state, { penalty }));
  return html`<section>
    <h3>${words.test}</h3><p class="note">${words.testText}</p>
    <div class="tools">${settingControl(state, "holdOut")}${settings.holdOut > 0 ? button(words.another, () => doc.set({ seed: (settings.seed + 1) % 2 ** 32 })) : nothing}</div>
    <p>${overview?.testScore ? words.testErrors(short(overview.fit.mse, 3), short(overview.testScore.mse, 3)) : ""}</p>
    ${settings.penalty === "none" && takesPenalty(state.doc.model) ? html`<div class="tools"><span class="note">${words.tryPenalty}</span><span class="tools">${offer("ridge")}${offer("lasso")}</span></div>` : nothing}
  </section>`;
}

function sweeps(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { doc, results, host, t } = state;
  const words = validationWords(t);
  const result = results.of("validation");
  if (!result)
    return results.overview && results.overview.fit.rows < 3
      ? html`<p class="note">${words.tooFew}</p>`
      : placeholderFor(state, "validation");
  const best = results.of("comparison")?.best;
  const better = best?.choice.formula ? best : undefined;
  return guard([result, better, results.overview, doc.work, host.dark, t], () => {
    const { degrees, penalty } = result;
    const x: Axis = {
      title: t.settings.degree,
      span: [0.5, degrees.values.length + 0.5],
      whole: true,
      spacing: 30,
    };
    const apply = (degree: number) => useDegree(state, result, degree);
    const byDegree = html`<section>
      <h3>${words.degrees}</h3><p class="note">${degreesText(state, result)}</p>
      ${chart(errorFigure(state, degrees, x, doc.settings.degree), describe(state, degrees, t.settings.degree), degrees.values, apply)}
      ${better ? html`<p>${shapeWords(t).compare.notPolynomial(candidateName(t, better))}</p>` : html`<div class="tools">${button(words.useDegree(degrees.best), () => apply(degrees.best))}<span class="note">${words.click}</span></div>`}
    </section>`;
    return [penalty ? penaltySections(state, penalty) : nothing, byDegree];
  });
}

function shapesSection(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { view, results, host, t } = state;
  if (!view.comparesShapes) return nothing;
  const comparison = results.of("comparison");
  const table = comparison && host.lazy(loadShapes)?.comparisonTable(state, comparison);
  return html`<section><h3>${shapeWords(t).compare.title}</h3>${table ?? placeholderFor(state, "comparison")}</section>`;
}

/** The slider stays whatever becomes of the sweeps, since it may be what left them too few points. */
export const panel = (state: Parts<"doc" | "view" | "results" | "host" | "t">) =>
  html`<div class="blocks">${shapesSection(state)}${state.doc.model.kind === "formula" ? nothing : sweeps(state)}${holdOutSection(state)}</div>`;
