// The shapes, as rows of data. Links name a preset by its key, so its formula must never change.

interface Shape {
  /** An SVG path, 48 by 26. */
  sketch?: string;
}

const families = {
  line: { sketch: "M4 22 44 3" },
  polynomial: { sketch: "M4 22C14-22 30 46 44 3" },
  exponential: { sketch: "M4 3C9 19 20 22 44 22" },
  power: { sketch: "M4 22Q28 22 44 3" },
  logarithm: { sketch: "M4 22C8 10 22 6 44 3" },
  saturation: { sketch: "M4 22C6 5 12 4 44 3" },
  sCurve: { sketch: "M4 22C30 22 18 3 44 3" },
  peak: { sketch: "M4 22C21 22 19 3 24 3S27 22 44 22" },
  wave: { sketch: "M4 13Q9-7 14 13T24 13T34 13T44 13" },
  formula: {},
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof families;
export const shapes: Record<ShapeName, Shape> = families;
export const shapeNames = Object.keys(families) as ShapeName[];

/**
 * What a preset's parameter or quantity means. Each meaning has a description in every language.
 */
export type Meaning =
  | "slope"
  | "intercept"
  | "amplitude"
  | "startAmplitude"
  | "startValue"
  | "background"
  | "timeConstant"
  | "rate"
  | "halfLife"
  | "doublingTime"
  | "factor"
  | "exponent"
  | "perE"
  | "perTen"
  | "atOne"
  | "ceiling"
  | "firstLevel"
  | "change"
  | "halfway"
  | "firstSlope"
  | "steepness"
  | "hill"
  | "steepest"
  | "height"
  | "centre"
  | "width"
  | "halfWidth"
  | "fullWidth"
  | "area"
  | "angularFrequency"
  | "phase"
  | "mean"
  | "period"
  | "frequency";

/**
 * Whether a number with this meaning is taken at the origin of x, and so changes with that origin.
 */
export const refersToOrigin = (meaning: Meaning) =>
  ["startValue", "startAmplitude", "firstSlope", "intercept", "phase"].includes(meaning);

interface ShapeQuantity {
  formula: string;
  symbol: string;
  meaning: Meaning;
  /** A curve has a half-life or a doubling time, whichever comes out above 0. */
  ifPositive?: boolean;
}

export interface Preset {
  shape: ShapeName;
  formula: string;
  parameters: Record<string, Meaning>;
  /**
   * For each parameter that can be negative, the meanings that change when it is. Null is no
   * meaning.
   */
  ifNegative?: Record<string, Record<string, Meaning | null>>;
  quantities?: ShapeQuantity[];
  /**
   * The formula with {x} wherever x is measured from a round origin, which is done for data far
   * from 0. Only a preset whose parameters refer to x = 0 has it.
   */
  centred?: string;
}

const centrable = (centred: string) => ({ formula: centred.replaceAll("{x}", "x"), centred });

const withConstant = (preset: Preset, c: Meaning = "background"): Preset => ({
  ...preset,
  formula: `${preset.formula} + c`,
  centred: preset.centred && `${preset.centred} + c`,
  parameters: { ...preset.parameters, c },
});

const halfLife: ShapeQuantity = {
  formula: "tau*ln(2)",
  symbol: "τ ln 2",
  meaning: "halfLife",
  ifPositive: true,
};

const decay: Preset = {
  shape: "exponential",
  ...centrable("A*exp(-{x}/tau)"),
  parameters: { A: "startValue", tau: "timeConstant" },
  quantities: [
    halfLife,
    { formula: "-tau*ln(2)", symbol: "−τ ln 2", meaning: "doublingTime", ifPositive: true },
  ],
};

const growth: Preset = {
  shape: "exponential",
  ...centrable("A*exp(k*{x})"),
  parameters: { A: "startValue", k: "rate" },
  quantities: [
    { formula: "ln(2)/k", symbol: "ln 2 / k", meaning: "doublingTime", ifPositive: true },
    { formula: "-ln(2)/k", symbol: "−ln 2 / k", meaning: "halfLife", ifPositive: true },
  ],
};

const power: Preset = {
  shape: "power",
  formula: "a*x^n",
  parameters: { a: "factor", n: "exponent" },
};

const saturation: Preset = {
  shape: "saturation",
  formula: "Vmax*x/(Km + x)",
  parameters: { Vmax: "ceiling", Km: "halfway" },
  ifNegative: { Km: { Vmax: null, Km: null } },
  quantities: [{ formula: "Vmax/Km", symbol: "Vmax / Km", meaning: "firstSlope" }],
};

const logistic: Preset = {
  shape: "sCurve",
  formula: "L/(1 + exp(-k*(x - x0)))",
  parameters: { L: "ceiling", k: "steepness", x0: "halfway" },
  ifNegative: { k: { L: "firstLevel" } },
  quantities: [{ formula: "L*k/4", symbol: "L k / 4", meaning: "steepest" }],
};

const hill: Preset = {
  shape: "sCurve",
  formula: "L*x^n/(K^n + x^n)",
  parameters: { L: "ceiling", n: "hill", K: "halfway" },
  ifNegative: { n: { L: "firstLevel" }, K: { L: null, K: null } },
};

const gaussian: Preset = {
  shape: "peak",
  formula: "A*exp(-(x - mu)^2/(2*sigma^2))",
  parameters: { A: "height", mu: "centre", sigma: "width" },
  quantities: [
    { formula: "2*sqrt(2*ln(2))*abs(sigma)", symbol: "2.355 σ", meaning: "fullWidth" },
    { formula: "A*abs(sigma)*sqrt(2*pi)", symbol: "A σ √(2π)", meaning: "area" },
  ],
};

const lorentzian: Preset = {
  shape: "peak",
  formula: "A/(1 + ((x - x0)/gamma)^2)",
  parameters: { A: "height", x0: "centre", gamma: "halfWidth" },
  quantities: [
    { formula: "2*abs(gamma)", symbol: "2γ", meaning: "fullWidth" },
    { formula: "pi*A*abs(gamma)", symbol: "π A γ", meaning: "area" },
  ],
};

const ofWaves: ShapeQuantity[] = [
  { formula: "2*pi/abs(omega)", symbol: "2π / ω", meaning: "period" },
  { formula: "abs(omega)/(2*pi)", symbol: "ω / 2π", meaning: "frequency" },
];

const wave: Preset = {
  shape: "wave",
  ...centrable("A*sin(omega*{x} + phi)"),
  parameters: { A: "amplitude", omega: "angularFrequency", phi: "phase" },
  quantities: ofWaves,
};

const damped: Preset = {
  ...wave,
  ...centrable("A*exp(-{x}/tau)*sin(omega*{x} + phi)"),
  parameters: { ...wave.parameters, A: "startAmplitude", tau: "timeConstant" },
  quantities: [...ofWaves, halfLife],
};

/**
 * Overrides some meanings, since with an added constant a parameter is no longer a value of the
 * curve.
 */
const withMeanings = (preset: Preset, meanings: Record<string, Meaning>): Preset => ({
  ...preset,
  parameters: { ...preset.parameters, ...meanings },
});

const rows = {
  exponential: withConstant(withMeanings(decay, { A: "startAmplitude" })),
  decay,
  growth,
  "growth-offset": withConstant(withMeanings(growth, { A: "startAmplitude" })),
  power,
  "power-offset": withConstant(power),
  logarithm: { shape: "logarithm", formula: "a*ln(x) + b", parameters: { a: "perE", b: "atOne" } },
  "logarithm-10": {
    shape: "logarithm",
    formula: "a*log10(x) + b",
    parameters: { a: "perTen", b: "atOne" },
  },
  saturation,
  "saturation-offset": withConstant(withMeanings(saturation, { Vmax: "change" }), "startValue"),
  rise: {
    shape: "saturation",
    formula: "A*(1 - exp(-x/tau))",
    parameters: { A: "ceiling", tau: "timeConstant" },
    ifNegative: { tau: { A: null } },
    quantities: [{ ...halfLife, meaning: "halfway" }],
  },
  "s-curve": logistic,
  "s-curve-offset": withConstant({ ...withMeanings(logistic, { L: "height" }), ifNegative: {} }),
  hill,
  "hill-offset": withConstant({
    ...withMeanings(hill, { L: "height" }),
    ifNegative: { K: { L: null, K: null } },
  }),
  peak: withConstant(gaussian),
  gaussian,
  lorentzian: withConstant(lorentzian),
  wave: withConstant(wave, "mean"),
  sine: wave,
  "damped-wave": withConstant(damped, "mean"),
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof rows;

/** A shape's first preset is the one that its tile gives. */
export const presets: Record<PresetName, Preset> = rows;
export const presetNames = Object.keys(rows) as PresetName[];

/** The presets in the comparison, one for each family of curves. A tie goes to the earlier. */
export const compared: PresetName[] = [
  "decay",
  "exponential",
  "saturation",
  "saturation-offset",
  "rise",
  "power",
  "power-offset",
  "logarithm",
  "s-curve",
  "s-curve-offset",
  "hill",
  "hill-offset",
  "peak",
  "lorentzian",
  "wave",
  "damped-wave",
];

export const presetsOf = (shape: ShapeName) =>
  presetNames.filter((name) => presets[name].shape === shape);

export const isPreset = (text: string): text is PresetName => Object.hasOwn(rows, text);

/** A line as the formula box writes it. */
export const lineFormula: Preset = {
  shape: "line",
  formula: "slope*x + intercept",
  parameters: { slope: "slope", intercept: "intercept" },
};
