// A formula as it applies to a sample: a preset is centred on it, and a typed one is recognised.
import { niceStep, type Span } from "../box.js";
import { quoted, symbolsOf } from "../formula/column-formula.js";
import { renamed, usesX } from "../formula/input-names.js";
import type { Sample } from "../table/sample.js";
import type { FormulaSpec } from "./model-spec.js";
import { lineFormula, type Preset, presets } from "./shapes.js";

export interface ChosenShape {
  text: string;
  /** Also for a formula that was typed, if it reads as one of them. */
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

const squeezed = (formula: string) => formula.replace(/.*=|\s/g, "");

export type FormulaChoice = Pick<FormulaSpec, "text" | "preset">;

export function chosenShape(choice: FormulaChoice, { x }: Pick<Sample, "x">): ChosenShape {
  const formula = choice.text;
  if (choice.preset) {
    const preset = presets[choice.preset];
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
