import { html } from "lit/html.js";
import { type ShapeName, shapes } from "../../domain/fit/shapes.js";

export function sketchOf(shape: ShapeName) {
  const { sketch } = shapes[shape];
  return sketch
    ? html`<svg class="sketch" viewBox="0 0 48 26" aria-hidden="true"><path d=${sketch} /></svg>`
    : html`<i class="sketch" aria-hidden="true">f(x)</i>`;
}
