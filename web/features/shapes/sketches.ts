// The list of shapes, in its order, with a sketch of each.
import { html } from "lit/html.js";
import type { Entry } from "../../locales/shape-names.js";

const falling = "M4 3C30 3 18 22 44 22";
const rising = "M4 22C30 22 18 3 44 3";
const saturating = "M4 22C6 5 12 4 44 3";

/** SVG paths, 48 by 26. */
const sketches = {
  line: "M4 22 44 3",
  polynomial: "M4 22C14-22 30 46 44 3",
  spline: "M4 18C9 2 14 4 18 12S26 24 31 14S39 6 44 9",
  bumps:
    "M4 22C11 22 10 10 14 10S17 22 24 22M14 22C21 22 20 3 24 3S27 22 34 22M24 22C31 22 30 13 34 13S37 22 44 22",
  formula: "",
  exponential: "M4 3C9 19 20 22 44 22",
  growth: "M4 22C28 22 39 19 44 3",
  rise: "M4 22C9 6 20 3 44 3",
  "two-exponentials": "M4 3C6 15 8 16 14 17S32 21 44 22",
  power: "M4 22Q28 22 44 3",
  logarithm: "M4 22C8 10 22 6 44 3",
  "logarithm-10": "M4 22C8 10 22 6 44 3",
  "s-curve": rising,
  gompertz: "M4 22C20 22 12 4 44 3",
  "dose-response": falling,
  "dose-response-log": falling,
  "dose-response-ec50": rising,
  "dose-response-ec50-log": rising,
  hill: "M4 22C16 22 12 4 44 3",
  saturation: saturating,
  competitive: `${saturating}M4 22C14 11 26 7 44 6`,
  noncompetitive: `${saturating}M4 22C6 13 12 13 44 12`,
  uncompetitive: `${saturating}M4 22C5 12 6 12 44 12`,
  "mixed-inhibition": `${saturating}M4 22C12 15 24 13 44 12`,
  "substrate-inhibition": "M4 22C8-8 16 10 44 16",
  arrhenius: "M4 22C26 22 36 16 44 3",
  peaks: "M4 22C13 22 12 3 15 3S17 18 21 18 24 9 26 9 28 21 32 21 35 14 37 14 39 22 44 22",
  peak: "M4 22C21 22 19 3 24 3S27 22 44 22",
  lorentzian: "M4 21C24 20 21 3 24 3S24 20 44 21",
  resonance: "M4 17C22 17 20 3 23 3S24 22 44 23",
  "band-pass": "M4 23C22 21 19 3 22 3S24 18 44 21",
  wave: "M4 13Q9-7 14 13T24 13T34 13T44 13",
  "damped-wave": "M4 13Q9-8 14 13Q19 27 24 13Q29 5 34 13Q39 17 44 13",
  "delayed-step": "M4 22H16C20 6 28 3 44 3",
  "two-lines": "M4 22 20 7 44 3",
} satisfies Record<Entry, string>;

export const entries = Object.keys(sketches) as Entry[];

export function sketchOf(entry: Entry) {
  return sketches[entry]
    ? html`<svg class="sketch" viewBox="0 0 48 26" aria-hidden="true"><path d=${sketches[entry]} /></svg>`
    : html`<i class="sketch" aria-hidden="true">f(x)</i>`;
}
