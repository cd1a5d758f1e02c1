// A formula as it applies to a sample: a preset measures x from near the data.
import { niceStep, type Span } from "../box.js";
import type { Sample, Variable } from "../table/sample.js";
import type { FormulaSpec } from "./model-spec.js";
import { type Preset, presets } from "./shapes.js";

export interface ChosenShape {
  text: string;
  /** A typed formula has a preset only once the engine has recognised it. */
  preset: Preset | null;
  /** The x that an amplitude or a phase refers to. */
  origin: number;
}

/** A round number at the start of data that lie far from 0, such as years. */
function originFor([low, high]: Span): number {
  const width = high - low;
  if (!(width > 0 && Math.min(Math.abs(low), Math.abs(high)) > 3 * width)) return 0;
  const step = niceStep(width / 10);
  return Number((Math.floor(low / step + 1e-9) * step).toPrecision(15));
}

/** The preset's formula, with x measured from `origin`. */
export function presetText({ formula, centred }: Preset, origin: number): string {
  if (!centred || origin === 0) return formula;
  return centred.replaceAll("{x}", `(x ${origin > 0 ? "-" : "+"} ${Math.abs(origin)})`);
}

export type FormulaChoice = Pick<FormulaSpec, "text" | "preset">;

/** Whether y and x covary positively, as they do on any rising curve. */
function rises({ values: x }: Variable, { values: y }: Variable): boolean {
  const mean = y.reduce((sum, value) => sum + value, 0) / y.length;
  return y.reduce((sum, value, i) => sum + (value - mean) * (x[i] - x[0]), 0) > 0;
}

export function chosenShape(choice: FormulaChoice, { x, y }: Pick<Sample, "x" | "y">): ChosenShape {
  if (!choice.preset) return { text: choice.text, preset: null, origin: 0 };
  const preset = presets[choice.preset];
  if (!x) return { text: preset.formula, preset, origin: 0 };
  if (preset.rising && rises(x, y)) return { text: preset.rising, preset, origin: 0 };
  const absoluteZero = /^([°º] ?C|℃|deg ?C|C)$/i.test(x.unit ?? "") ? -273.15 : 0;
  const origin = preset.inKelvins ? absoluteZero : preset.centred ? originFor(x.range) : 0;
  return { text: presetText(preset, origin), preset, origin };
}
