// What the `formula` setting means for a sample. It holds a preset's name, a formula, or nothing.
import { niceStep, type Span } from "../box.js";
import { quoted, symbolsOf } from "../formula/column-formula.js";
import { renamed, usesX } from "../formula/input-names.js";
import type { ModelSettings } from "../scene/settings.js";
import type { Sample } from "../table/sample.js";
import { isPreset, lineFormula, type Preset, presets, type ShapeName } from "./shapes.js";

export interface ChosenShape {
  /** Empty for a polynomial. */
  text: string;
  /** Also for a formula that was typed, if it reads as one of them. */
  preset: Preset | null;
  /** The x that an amplitude or a phase refers to. */
  origin: number;
}

export function shapeNameOf({ formula, degree, fixed }: ModelSettings): ShapeName {
  if (formula === lineFormula.formula && ("slope" in fixed || "intercept" in fixed)) return "line";
  if (formula) return isPreset(formula) ? presets[formula].shape : "formula";
  return degree === 1 ? "line" : "polynomial";
}

/** A round number at the start of data that lie far from 0, such as years. */
function originFor([low, high]: Span): number {
  const width = high - low;
  if (!(width > 0 && Math.min(Math.abs(low), Math.abs(high)) > 3 * width)) return 0;
  const step = niceStep(width / 10);
  return Number((Math.floor(low / step + 1e-9) * step).toPrecision(15));
}

const squeezed = (formula: string) => formula.replace(/.*=|\s/g, "");

export function chosenShape(formula: string, { x }: Pick<Sample, "x">): ChosenShape {
  if (isPreset(formula)) {
    const preset = presets[formula];
    const origin = preset.centred && x ? originFor(x.range) : 0;
    const shifted = `(x ${origin > 0 ? "-" : "+"} ${Math.abs(origin)})`;
    return { text: renamed(preset.formula, origin ? ["x"] : [], [shifted]), preset, origin };
  }
  const own = x && !usesX(formula) ? symbolsOf([x]).map(quoted) : [];
  const text = squeezed(renamed(formula, own, ["x"]));
  const [shifted = "x", shift = 0] = /\(x([-+][\d.]+)\)/.exec(text) ?? [];
  const preset = [lineFormula, ...Object.values(presets)].find(
    (known) => squeezed(known.formula) === (known.centred ? text.replaceAll(shifted, "x") : text),
  );
  return { text: formula, preset: preset ?? null, origin: preset?.centred ? 0 - +shift : 0 };
}
