import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { Path, Sweep } from "../../../../wasm/library/validation.js";
import { type Span, spanAround } from "../../../domain/box.js";
import { takesPenalty } from "../../../domain/fit/model-spec.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import { short } from "../../../format/numbers.js";
import { plot, valueClicked } from "../../../plot/directive.js";
import type { Axis, CurveMark, Figure, Mark, Point } from "../../../plot/figure.js";
import { highlightAt } from "../../../plot/figure.js";
import type { Color } from "../../../plot/palette.js";
import { caveatWords } from "../../../report/caveat-words.js";
import { slopesOf, type Terms, termSymbol } from "../../../report/term-names.js";
import { changeModel } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { button } from "../../../ui/fields.js";
import { placeholderFor } from "../../../ui/placeholder.js";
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
  // So does an error that soars, which would flatten the valley. Too stiff a fit stays in view.
  const stiffest =
    test[sweep.over === "alpha" ? sweep.values.indexOf(Math.max(...sweep.values)) : 0];
  const ceiling = Math.min(highest, Math.max(stiffest ?? highest, 1e5 * floor));
  const margin = [...sweep.trainMse, ...sweep.mse].includes(0) ? 5 : 1.15;
  const span: Span = highest > 0 ? [Math.max(lowest, floor) / margin, ceiling * 1.15] : [1e-3, 1];
  const xs = sweep.values;
  const at = (errors: (number | null)[], i: number): Point => [xs[i], errors[i] ?? span[0]];
  const label = (text: string, point: Point, color: Color, gap: number): Mark => ({
    kind: "label",
    text,
    at: point,
    color,
    gap,
    side: "above",
  });
  const line = (errors: (number | null)[], ink: CurveMark["ink"]): Mark[] => {
    const ys = errors.map((error) => error ?? Number.NaN);
    const dots = sweep.over !== "alpha" ? xs.map((value, i): Point => [value, ys[i]]) : [];
    return [
      { kind: "curve", xs, ys, ink },
      { kind: "dots", at: dots, radius: 3.5, ink: { fill: ink.stroke }, overhang: 6 },
    ];
  };
  /** A line is named at its last point in view that is not near the right edge. */
  const name = (errors: (number | null)[], text: string, color: Color, gap: number) => {
    const late = errors.findLastIndex(
      (error, i) =>
        i <= (errors.length - 1) * 0.8 && error !== null && error >= span[0] && error <= span[1],
    );
    return late < 0 ? [] : [label(text, at(errors, late), color, gap)];
  };
  const zeros = xs.flatMap((value, i) => {
    const color = sweep.mse[i] === 0 ? "exact" : sweep.trainMse[i] === 0 && "muted";
    return color ? [label("0", [value, span[0]], color, 1)] : [];
  });
  const best = xs.indexOf(sweep.best);
  const ringed = test[best] ? [at(test, best)] : [];
  return {
    x,
    y: { title: words.error, span, log: true, spacing: 36 },
    marks: [
      highlightAt(current, span),
      ...line(train, { stroke: "muted", dash: [5, 4], width: 2 }),
      ...line(test, { stroke: "exact", width: 2.5 }),
      ...zeros,
      { kind: "dots", at: ringed, radius: 7, ink: { stroke: "exact", width: 2.5 }, overhang: 9 },
      label(words.best, at(test, best), "exact", test[best] ? 10 : 18),
      ...name(test, words.crossValidated, "exact", 10),
      ...name(train, words.training, "muted", 6),
    ],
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
  // The axis ignores the weakest alphas, where correlated terms grow so large that they would
  // flatten the rest.
  const inRange = Math.max(
    2,
    path.alphas.filter((alpha) => alpha >= Math.min(current, best) / 10).length,
  );
  const [low, high] = rangeOf([0, ...shown.flatMap(({ values }) => values.slice(0, inRange))]);
  const colorOf = (k: number) => termColors[k % termColors.length];
  const span = spanAround([low, high]);
  const xs = path.alphas;
  const curves = shown.map(
    ({ values }, k): Mark => ({
      kind: "curve",
      xs,
      ys: values,
      ink: { stroke: colorOf(k), width: 1.6 },
    }),
  );
  const notes = shown.flatMap(({ term, values }, k) => {
    const color = colorOf(k);
    const marks: Mark[] = [];
    // Alphas run from strong to weak, so this is the last one at which the term is still 0.
    const lastZero = values.findIndex((value) => value !== 0) - 1;
    const ink = { fill: "card", stroke: color, width: 1.5 } as const;
    if (lastZero >= 0)
      marks.push({ kind: "dots", at: [[xs[lastZero], 0]], radius: 3, ink, overhang: 5 });
    const i = Math.max(0, inRange - 1 - (k % 3));
    if (k < 10 && values[i] !== 0)
      marks.push({ kind: "label", text: term, at: [xs[i], values[i]], color, gap: 4 });
    return marks;
  });
  return {
    x,
    y: { title: "", span, spacing: 40 },
    marks: [highlightAt(current, span), ...curves, ...notes],
  };
}

/** A click applies the nearest of the values that were tried. */
function chart(
  figure: Figure,
  description: string,
  values: number[],
  apply: (value: number) => void,
) {
  const click = (event: MouseEvent) => apply(valueClicked(event, values));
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

/**
 * Also sets the penalty that was scored, since an automatic alpha would change with the new degree.
 */
export function useDegree(
  state: Parts<"doc" | "view">,
  { model: { penalty, alpha, standardize }, degrees }: JobResult<"validation">,
  size: number,
): void {
  changeModel(state, {
    [degrees.over]: size,
    ...(penalty !== "none" && { penalty, alpha, standardize }),
  });
}

export function degreesText(
  { doc, t }: Parts<"doc" | "t">,
  { model, folds, degrees }: JobResult<"validation">,
): string {
  const words = validationWords(t);
  const alpha = model.penalty === "none" ? "" : short(model.alpha, 3);
  const ofDegrees = alpha ? words.samePenalty(alpha) : words.trainingFalls;
  const training = degrees.over === "degree" ? ofDegrees : words.moreFunctions(alpha);
  const { noise, xDeviations } = doc.sample;
  return t.sentences([
    training + words.foldsText(folds),
    noise || xDeviations ? words.settledErrors : "",
  ]);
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

function foldSection(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { doc, view, results, t } = state;
  if (!doc.sample.x || doc.sample.rows.length < 3) return nothing;
  const words = validationWords(t);
  const hasFailed = view.showsFold && results.outcomes.fold?.failure;
  return html`<section>
    <h3>${words.folds}</h3><p class="note">${words.foldText}</p>
    <div class="tools">${settingControl(state, "fold")}</div>
    ${hasFailed ? placeholderFor(state, "fold") : nothing}
  </section>`;
}

function sweeps(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { doc, view, results, host, t } = state;
  const words = validationWords(t);
  const result = results.of("validation");
  if (!result)
    return results.overview && results.overview.fit.rows < 3
      ? html`<p class="note">${words.tooFew}</p>`
      : placeholderFor(state, "validation");
  const { best, reason } = (view.comparesShapes && results.of("comparison")) || {};
  const recommended = reason === "noneFits" ? undefined : best;
  return guard([result, recommended, results.overview, doc.work, host.dark, t], () => {
    const { degrees, penalty } = result;
    const over = degrees.over === "alpha" ? "degree" : degrees.over;
    const [fewest, most] = rangeOf(degrees.values);
    const x: Axis = {
      title: t.settings[over],
      span: [fewest - 0.5, most + 0.5],
      whole: true,
      spacing: 30,
    };
    const apply = (degree: number) => useDegree(state, result, degree);
    // The comparison of shapes makes the one recommendation, unless it names this same degree.
    const other = recommended?.choice.degree === degrees.best ? undefined : recommended;
    const byDegree = html`<section>
      <h3>${words.sizes[over]}</h3><p class="note">${degreesText(state, result)}</p>
      ${chart(errorFigure(state, degrees, x, doc.settings[over]), describe(state, degrees, t.settings[over]), degrees.values, apply)}
      ${other ? html`<p class="note">${other.choice.formula ? words.onlyPolynomials(degrees.best) : words.oneSplit(degrees.best)}</p>` : html`<div class="tools">${button(words.use[over](degrees.best), () => apply(degrees.best))}<span class="note">${words.click}</span></div>`}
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

/**
 * The hold-out slider stays even if the sweeps fail, since it may be why they have too few points.
 */
export const panel = (state: Parts<"doc" | "view" | "results" | "host" | "t">) =>
  html`<div class="blocks">${shapesSection(state)}${state.doc.model.kind === "formula" ? nothing : sweeps(state)}${foldSection(state)}${holdOutSection(state)}</div>`;
