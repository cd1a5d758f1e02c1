import { grouped } from "../../wasm/library/grouped.js";
import type { Meaning, VariantName } from "../domain/fit/shapes.js";

const listed = (names: string[], last: string) =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} ${last} ${names.at(-1)}` : names[0];

/** The words about shapes, formulas and robust losses. */
const english = {
  variant: "Variant",
  variants: {
    exponential: "Decay to a level",
    decay: "Decay to zero",
    growth: "Growth",
    "growth-offset": "Growth from a level",
    power: "No constant",
    "power-offset": "Plus a constant",
    logarithm: "Natural",
    "logarithm-10": "Base 10",
    saturation: "Michaelis–Menten",
    "saturation-offset": "Plus a constant",
    rise: "Exponential rise",
    "s-curve": "Logistic",
    "s-curve-offset": "Logistic on a level",
    hill: "Hill",
    "hill-offset": "Hill on a level",
    peak: "Gaussian on a level",
    gaussian: "Gaussian",
    lorentzian: "Lorentzian",
    wave: "About a level",
    sine: "About zero",
    "damped-wave": "Damped",
  } satisfies Record<VariantName, string>,
  meanings: {
    slope: "slope",
    intercept: "value",
    amplitude: "amplitude",
    startAmplitude: "amplitude",
    startValue: "value",
    background: "background",
    timeConstant: "time constant",
    rate: "growth rate",
    halfLife: "half-life",
    doublingTime: "doubling time",
    factor: "factor",
    exponent: "exponent",
    perE: "change per factor of e",
    perTen: "change per factor of 10",
    atOne: "value at 1",
    ceiling: "level it tends to",
    firstLevel: "level it starts from",
    change: "total change",
    halfway: "halfway point",
    firstSlope: "slope",
    steepness: "steepness",
    hill: "Hill coefficient",
    steepest: "steepest slope",
    height: "height",
    centre: "centre",
    width: "width (standard deviation)",
    halfWidth: "half width at half height",
    fullWidth: "width at half height",
    area: "area",
    angularFrequency: "angular frequency",
    phase: "phase",
    mean: "mean level",
    period: "period",
    frequency: "frequency",
  } satisfies Record<Meaning, string>,
  at: (meaning: string, place: string) => `${meaning} at ${place}`,
  hint: (inputs: string[], several: boolean) =>
    `Write it in ${several ? inputs.join(", ") : listed(inputs, "or")}, then press Enter. Other names are fitted.`,
  parametersAre: (names: string) => `The parameters are ${names}.`,
  noValue: "The formula has no value there.",
  held: "held fixed",
  undetermined: (names: string) => `the data do not determine ${names}`,
  polynomial: (degree: number) => `Polynomial of degree ${degree}`,
  yours: "Your formula",
  working: {
    lossHeading: "What is being made small?",
    weighted: "Each counts by its weight u.",
    derivativesHeading: "How does each parameter move the curve?",
    derivatives:
      "Each derivative says how far the curve rises at x for a small change in one parameter.",
    gradientHeading: "Which way is downhill?",
    solutionHeading: "Where is it smallest?",
    linear:
      "No derivative has a parameter in it, so these are linear equations, and they are solved directly.",
    unsettled: "Here that gives no single answer: see the note under the plot.",
  },
  compare: {
    title: "Which shape suits the data?",
    parameters: "Parameters",
    score: "Score",
    suits: "best",
    tied: "tie",
    use: "Use",
    useNamed: (name: string) => `Use ${name}`,
    inUse: "In use",
    noScore: {
      found: "too few points",
      unlike: "does not take this shape here",
      undefined: "no value at some x",
      notUnique: "not settled by the data",
      tied: "not settled by the data",
      atInfinity: "has no best fit",
      notConverged: "did not converge",
    },
    how: (criterion: string) =>
      `The score is ${criterion} above the lowest: the misfit, plus a price for each parameter. Lower is better, and within 2 is a tie.`,
    plainly: "Every shape is scored by plain least squares, with nothing held fixed.",
    onPart: (rows: number) => `It uses ${grouped(rows)} rows, drawn at random.`,
    lucky: (name: string) =>
      `${name} scores lower, but among so many shapes one often gains that much by luck.`,
    notPolynomial: (name: string) =>
      `This compares only polynomials. ${name} is the better choice for these data.`,
    best: (name: string) => `${name} suits the data best, of the shapes tried.`,
    tie: (name: string, others: string[], simplest: boolean) =>
      `It is a tie: the data cannot tell ${name} from ${listed(others, "or")}. ${simplest ? `${name} has the fewest parameters.` : "Choose by what you know of the subject."}`,
    tooFew: "There are too few points to compare the shapes.",
  },
};

export type ShapeWords = typeof english;

export const shapeWords = (t: { shapeWords: ShapeWords | null }): ShapeWords =>
  t.shapeWords ?? english;
