// Least squares as a projection, which three points are few enough to show.
import { html, nothing } from "lit/html.js";
import { short } from "../../../format/numbers.js";
import { turningCanvas } from "../../../plot/turning.js";
import { type Opener, openExample } from "../../../state/opening.js";
import type { Parts } from "../../../state/state.js";
import { button } from "../../../ui/fields.js";
import { sentence } from "../../../ui/markup.js";
import { type Projection, projectionFigure, type Vector } from "./projection-figure.js";
import { projectionWords } from "./projection-words.js";

/** Null unless the fit is a least squares line with two free coefficients. */
function projectionOf({ results }: Parts<"results">): Projection | null {
  const { overview, sample } = results;
  if (!overview || !sample.x || sample.noise || sample.xDeviations) return null;
  const { fit, model, center, equation } = overview;
  const isPlain = model.loss === "squared" && model.penalty === "none";
  if (!isPlain || fit.structure.kind !== "line" || fit.rank < 2 || fit.rows < 3) return null;
  // Weighted least squares is the same projection, once each row is multiplied by its weight's root.
  const ones = Array.from(sample.weights ?? [1, 1, 1], Math.sqrt);
  const weighted = (values: ArrayLike<number>) => ones.map((root, i) => root * values[i]);
  const x = sample.x.values.map((value) => value - center);
  return {
    ones,
    x: weighted(x),
    y: weighted(sample.y.values),
    intercept: equation[0],
    fitted: weighted(x.map((value) => equation[0] + equation[1] * value)),
  };
}

function figureOf(state: Parts<"view" | "results" | "t">, projection: Projection) {
  const { view, results, t } = state;
  const words = projectionWords(t);
  const { y, fitted } = projection;
  const rounding = 1e-12 * Math.hypot(...y);
  const write = (vector: Vector) =>
    `(${vector.map((value) => short(Math.abs(value) < rounding ? 0 : value, 3)).join(",\u00a0")})`;
  const [ofY, ofFit, residual] = [y, fitted, y.map((value, i) => value - fitted[i])].map(write);
  const figure = projectionFigure(projection, words.labels, view.display.camera);
  const text = [
    words.arrows(ofY, ofFit),
    words.rightAngle(residual, short(results.overview?.fit.rss)),
    results.sample.weights ? words.weighted : "",
  ];
  return html`${turningCanvas(state, "projection-plot", words.describe(ofY, ofFit, residual), figure)}
    ${view.lesson ? nothing : html`<p>${sentence(t, t.sentences(text))}</p>`}`;
}

/** With three points the section can show its figure, and so goes first. */
export const hasThreePoints = ({ results }: Parts<"results">) => results.sample.rows.length === 3;

export function projectionSection(state: Opener & Parts<"results" | "t">) {
  const { view, host, t } = state;
  const words = projectionWords(t);
  const projection = hasThreePoints(state) ? projectionOf(state) : null;
  const { controls } = view.panels;
  const mayOpen = !host.readonly && !view.lesson && controls.includes("data");
  const example = mayOpen
    ? button(words.example, () => openExample(state, "three"), "link")
    : nothing;
  const why = hasThreePoints(state) ? words.needsLine : words.needsThree;
  if (!projection && !mayOpen && !view.display.working) return nothing;
  return html`<section class="projection">
    <h3>${words.title}</h3>${projection ? figureOf(state, projection) : html`<p>${why} ${example}</p>`}
  </section>`;
}
