// The shapes, as rows of data. Links name a preset by its key, so its formula must never change.

/** The families of curves. The comparison names the best of each. */
export const shapeNames = [
  "line",
  "polynomial",
  "exponential",
  "power",
  "logarithm",
  "saturation",
  "sCurve",
  "peak",
  "peaks",
  "wave",
  "brokenLine",
  "stepResponse",
  "formula",
] as const;

/** Splines and bumps can follow any curve, so they take no part in the comparison. */
export type ShapeName = (typeof shapeNames)[number] | "spline" | "bumps";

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
  | "lorentzianShare"
  | "baseline"
  | "angularFrequency"
  | "phase"
  | "mean"
  | "period"
  | "frequency"
  | "top"
  | "bottom"
  | "midDose"
  | "logMidDose"
  | "michaelis"
  | "inhibition"
  | "boundInhibition"
  | "inhibitor"
  | "activationEnergy"
  | "inflection"
  | "lag"
  | "delay"
  | "joint"
  | "jointValue"
  | "slopeBefore"
  | "slopeAfter"
  | "naturalFrequency"
  | "quality"
  | "bandwidth";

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
  /** Whether {x} is an absolute temperature, so that its origin is −273.15 for a column in °C. */
  inKelvins?: boolean;
  /** The formula for data that rise, so that each parameter keeps its meaning and its sign. */
  rising?: string;
  /** The parameters that series share unless the reader says otherwise. */
  shared?: string[];
  /** A parameter that is not fitted, but is the number in each series' name. */
  seriesValue?: string;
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

const twoExponentials: Preset = {
  shape: "exponential",
  ...centrable("A1*exp(-{x}/tau1) + A2*exp(-{x}/tau2)"),
  parameters: {
    A1: "startAmplitude",
    tau1: "timeConstant",
    A2: "startAmplitude",
    tau2: "timeConstant",
  },
};

const gompertz: Preset = {
  shape: "sCurve",
  formula: "A*exp(-exp(-k*(x - x0)))",
  parameters: { A: "ceiling", k: "steepness", x0: "inflection" },
  ifNegative: { k: { A: "firstLevel" } },
  quantities: [
    { formula: "A*k/exp(1)", symbol: "A k / e", meaning: "steepest" },
    { formula: "x0 - 1/k", symbol: "x₀ − 1 / k", meaning: "lag" },
  ],
};

/** The four-parameter logistic curve, whose midpoint is called `mid`. */
const doseResponse = (mid: string): Preset => ({
  shape: "sCurve",
  formula: `bottom + (top - bottom)/(1 + (x/${mid})^n)`,
  rising: `bottom + (top - bottom)/(1 + (${mid}/x)^n)`,
  parameters: { [mid]: "midDose", n: "hill", top: "top", bottom: "bottom" },
});

const logDoseResponse = (mid: string): Preset => ({
  shape: "sCurve",
  formula: `bottom + (top - bottom)/(1 + 10^(n*(x - log${mid})))`,
  rising: `bottom + (top - bottom)/(1 + 10^(n*(log${mid} - x)))`,
  parameters: { [`log${mid}`]: "logMidDose", n: "hill", top: "top", bottom: "bottom" },
  quantities: [{ formula: `10^log${mid}`, symbol: mid.replace("50", "₅₀"), meaning: "midDose" }],
});

/** Michaelis–Menten at several concentrations I of an inhibitor, which are fitted together. */
const inhibited = (denominator: string, more: Preset["parameters"] = {}): Preset => ({
  shape: "saturation",
  formula: `Vmax*x/(${denominator})`,
  parameters: { Ki: "inhibition", ...more, ...saturation.parameters, I: "inhibitor" },
  shared: ["Vmax", "Km", "Ki", ...Object.keys(more)],
  seriesValue: "I",
});

const resonance = (formula: string, A: Meaning): Preset => ({
  shape: "peak",
  formula,
  parameters: { A, f0: "naturalFrequency", Q: "quality" },
  quantities: [{ formula: "f0/Q", symbol: "f₀ / Q", meaning: "bandwidth" }],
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
  "two-exponentials": twoExponentials,
  "two-exponentials-offset": withConstant(twoExponentials),
  arrhenius: {
    shape: "exponential",
    ...centrable("A*exp(-Ea/(8.314463*{x}))"),
    inKelvins: true,
    parameters: { A: "factor", Ea: "activationEnergy" },
  },
  gompertz,
  "gompertz-offset": withConstant({ ...withMeanings(gompertz, { A: "height" }), ifNegative: {} }),
  "dose-response": doseResponse("IC50"),
  "dose-response-log": logDoseResponse("IC50"),
  "dose-response-ec50": doseResponse("EC50"),
  "dose-response-ec50-log": logDoseResponse("EC50"),
  competitive: inhibited("Km*(1 + I/Ki) + x"),
  noncompetitive: inhibited("(Km + x)*(1 + I/Ki)"),
  uncompetitive: inhibited("Km + x*(1 + I/Ki)"),
  "mixed-inhibition": inhibited("Km*(1 + I/Ki) + x*(1 + I/Kiu)", { Kiu: "boundInhibition" }),
  "substrate-inhibition": {
    shape: "saturation",
    formula: "Vmax*x/(Km + x + x^2/Ki)",
    parameters: { Vmax: "factor", Km: "michaelis", Ki: "inhibition" },
  },
  "delayed-step": {
    shape: "stepResponse",
    formula: "y0 + K*(1 - exp(-max(x - t0, 0)/tau))",
    parameters: { y0: "firstLevel", K: "change", t0: "delay", tau: "timeConstant" },
  },
  "two-lines": {
    shape: "brokenLine",
    formula: "y0 + m1*min(x - x0, 0) + m2*max(x - x0, 0)",
    parameters: { y0: "jointValue", m1: "slopeBefore", x0: "joint", m2: "slopeAfter" },
  },
  resonance: resonance("A/sqrt((1 - (x/f0)^2)^2 + (x/(Q*f0))^2)", "startValue"),
  "band-pass": resonance("A/sqrt(1 + Q^2*(x/f0 - f0/x)^2)", "height"),
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof rows;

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
  "dose-response",
  "peak",
  "lorentzian",
  "wave",
  "damped-wave",
  "two-lines",
  "delayed-step",
];

/** The preset that is this one with a constant added, or with its constant taken away. */
export const twinOf = (name: PresetName) =>
  presetNames.find((other) => {
    const [a, b] = [name, other].map((each) => presets[each].formula);
    return a === `${b} + c` || b === `${a} + c`;
  });

export const isPreset = (text: string): text is PresetName => Object.hasOwn(rows, text);

/** A line as the formula box writes it. */
export const lineFormula: Preset = {
  shape: "line",
  formula: "slope*x + intercept",
  parameters: { slope: "slope", intercept: "intercept" },
};
