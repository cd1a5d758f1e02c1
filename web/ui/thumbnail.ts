import { html } from "lit/html.js";
import { rangeOf } from "../domain/table/dataset.js";

/** A small scatter plot of a few x and y. */
export function thumbnail(sketch: number[][]) {
  const [xs, ys] = sketch.map((values) => {
    const [low, high] = rangeOf(values);
    return values.map((value) => (high > low ? (value / 2 - low / 2) / (high / 2 - low / 2) : 0.5));
  });
  // A round cap on a line of no length is a dot.
  const dots = xs
    .map((x, i) => `M${(6 + 48 * x).toFixed(1)} ${(28 - 24 * ys[i]).toFixed(1)}h0`)
    .join("");
  return html`<svg class="thumbnail" viewBox="0 0 60 32" aria-hidden="true"><path d=${dots} stroke-width=${xs.length > 20 ? 2 : 3.5} /></svg>`;
}
