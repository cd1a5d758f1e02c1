// The one table of settings. It drives the element's attributes, the link format and their checks.
// A default is part of the stored format, so a test pins each one.
import {
  bases,
  descentDefaults,
  losses,
  modelDefaults,
  mostMomentum,
  penalties,
} from "../../../wasm/library/defaults.js";
import { type Method, methods } from "../../../wasm/library/descent/methods.js";
import { limits } from "../../../wasm/library/limits.js";
import type { Selection } from "../table/selection.js";
import { peakSetting } from "./peak-setting.js";
import {
  auto,
  choice,
  ends,
  flag,
  kebab,
  namedBounds,
  namedNumbers,
  number,
  numbers,
  only,
  parameterNames,
  type Setting,
  some,
  text,
  textOrAuto,
} from "./setting-kinds.js";

export { kebab, type Setting };

interface Rival {
  method: Method;
  learningRate: number | null;
}

export const mostRivals = 3;
const method = choice(methods, descentDefaults.method);
const rate = auto(number(1, 1e-300, 1e300));

const race: Setting<Rival[]> = {
  default: [],
  parse(text) {
    const rivals = (text.match(/\S+/g) ?? []).map((word) => {
      const [name, given = "auto"] = word.split(":");
      return { method: method.parse(name), learningRate: rate.parse(given) };
    });
    const valid = rivals.every((rival) => rival.method && rival.learningRate !== undefined);
    return valid && rivals.length <= mostRivals ? (rivals as Rival[]) : undefined;
  },
  write: (rivals) =>
    rivals.map((rival) => `${rival.method}:${rate.write(rival.learningRate)}`).join(" "),
  accepts: '"momentum adam:0.1"',
};

/** The range of the camera's tilt in degrees, from just above the floor to straight down. */
export const tilts = [5, 90];
const camera: Setting<number[]> = {
  ...only(numbers(2), ([, tilt]) => tilt >= tilts[0] && tilt <= tilts[1]),
  default: [23, 29],
  accepts: `"23 29" (…°, ${tilts.join(" … ")}°)`,
};

export const tabs = ["working", "statistics", "validation", "table", "code"] as const;
/** The descent has a tab of its own only where one topic is shown at a time. */
const topics = ["descent", ...tabs] as const;
export type Tab = (typeof topics)[number];

const workingParts = [
  "data",
  "loss",
  "derivatives",
  "equations",
  "solution",
  "means",
  "penalty",
  "step",
  "projection",
] as const;
export type WorkingPart = (typeof workingParts)[number];

const statisticsParts = [
  "estimates",
  "coverage",
  "explained",
  "residuals",
  "inflation",
  "tests",
  "predict",
  "report",
] as const;
export type StatisticsPart = (typeof statisticsParts)[number];

/** A whole number from `least` to `most`, or 0 for none. */
function countOrNone(least: number, most: number): Setting<number> {
  const count = number(0, least, most, true);
  return { ...count, parse: (given) => (given === "0" ? 0 : count.parse(given)) };
}

const mostBasisFunctions = 60;
export const foldCount = 5;

const model = {
  /** A preset's name from shapes.ts, or a formula. If it is empty, the model is a polynomial. */
  formula: text(limits.formulaLength),
  /** Peaks on a baseline, which take the place of `formula`. */
  peaks: peakSetting,
  /** `fixed`, `bounds` and `startValues` ignore a name that the model does not have. */
  fixed: namedNumbers,
  bounds: namedBounds,
  /** Where the fit of a formula starts. The descent's starting point is `start`. */
  startValues: namedNumbers,
  loss: choice(losses, "squared"),
  delta: auto(number(1, 1e-150, 1e150)),
  degree: number(modelDefaults.degree, 0, limits.degree, true),
  /** Without a formula, these make the model a spline of that `degree`, or Gaussian bumps. */
  knots: countOrNone(2, mostBasisFunctions),
  bumps: countOrNone(2, mostBasisFunctions),
  fitIntercept: flag(modelDefaults.fitIntercept),
  interactionOnly: flag(modelDefaults.interactionOnly),
  /** Whether groups differ only in the intercept. */
  parallel: flag(true),
  /** The parameters that have one value for all the series. It overrides `parallel`. */
  shared: auto(parameterNames),
  standardize: flag(modelDefaults.standardize),
  penalty: choice(penalties, modelDefaults.penalty),
  alpha: auto(number(1, 0, 1e300), modelDefaults.alpha),
  l1Ratio: number(modelDefaults.l1Ratio, 0, 1),
  /** Whether error bars are known errors, or only say how the points compare with one another. */
  errorBars: choice(["absolute", "relative"]),
  holdOut: number(0, 0, 0.5),
  seed: number(descentDefaults.seed, 0, 2 ** 32 - 1, true),
};

const descent = {
  method,
  learningRate: rate,
  batchSize: auto(number(1, 1, limits.rows, true)),
  epochs: auto(number(1, 1, limits.epochs, true)),
  decay: auto(number(0, 0, 1e6)),
  momentum: number(descentDefaults.momentum, 0, mostMomentum),
  // Stricter than the library, so that the two equations agree in every digit that is shown.
  tolerance: number(1e-14, 0, 1),
  shuffle: flag(descentDefaults.shuffle),
  sequential: flag(descentDefaults.sequential),
  basis: choice(bases, "auto"),
  start: auto(numbers(1, limits.terms)),
  startInBasis: flag(descentDefaults.startInBasis),
  frameEvery: number(descentDefaults.frameEvery, 1, limits.epochs, true),
  everyUpdate: flag(descentDefaults.everyUpdate),
  race,
  /** How the loss is printed. The rate applies to the mean or, with "half-mean", to half of it. */
  lossScale: choice(["sum", "mean", "half-mean"]),
};

/** The reader's own line, as intercept and slope. */
const guess = auto(numbers(2));

export const mostKept = 4;
/** The longest kept curve, which has a label, a formula and the values of its parameters. */
const longestKept = 100 + 2 * limits.formulaLength;

/** The kept curves, separated by "|". See kept-curves.ts. */
const kept: Setting<string[]> = {
  default: [],
  parse(given) {
    const curves = given.split("|").flatMap((curve) => curve.trim() || []);
    return curves.length <= mostKept && given.length <= mostKept * longestKept ? curves : undefined;
  },
  write: (curves) => curves.join(" | "),
  accepts: `"A: 2*x | B: x^2" (≤ ${mostKept})`,
};

/** The true curve, and how samples are drawn from it. See simulation.ts. */
const simulation = {
  truth: text(limits.formulaLength),
  domain: { ...only(numbers(2), ([from, to]) => from < to), default: [0, 1] },
  sampleSize: number(15, 2, 10_000, true),
  noise: number(0.3, 0, 1e100),
  sampleSeed: number(1, 0, 2 ** 32 - 1, true),
  /** How many other samples are fitted, or 0. */
  resamples: countOrNone(2, 1000),
};

export const longestTitle = 200;
export const longestUnknowns = 50_000;

/** "Type=Standard|Blank". A backslash goes before a "=", "|" or backslash that is part of a name. */
const where: Setting<Selection["where"]> = {
  default: null,
  parse(given) {
    if (given === "") return null;
    const [, name, list] = /^((?:\\.|[^\\=])+)=(.*)$/s.exec(given) ?? [];
    if (!name || given.length > 2000) return undefined;
    const plain = (part: string) => part.replace(/\\(.)/gs, "$1").trim();
    const values = [...`${list}|`.matchAll(/((?:\\.|[^\\|])*)\|/gs)].map(([, each]) => plain(each));
    return { column: plain(name), values };
  },
  write(chosen) {
    const escaped = (part: string) => part.replace(/[\\=|]/g, "\\$&");
    return chosen ? `${escaped(chosen.column)}=${chosen.values.map(escaped).join("|")}` : "";
  },
  accepts: '"Type=Standard", "Run=1|2"',
};

/** The part of the table that is fitted. */
const selection = { range: ends, where };

const histogram = {
  /** The name of the column whose values are counted in bins, which are then the x and y. */
  histogram: text(2000),
  binWidth: auto(number(1, 1e-300, 1e300)),
};

/** A named size, or a width and a height in centimetres. */
export type FigureSize = "page" | "column" | "slide" | number[];
export const figureSides = [6, 60];
const namedSize = choice(["page", "column", "slide"]);
const typedSize = only(numbers(2), (sides) =>
  sides.every((side) => side >= figureSides[0] && side <= figureSides[1]),
);
const figureSize: Setting<FigureSize> = {
  default: namedSize.default,
  parse: (given) => namedSize.parse(given) ?? typedSize.parse(given),
  write: (size) => [size].flat().join(" "),
  accepts: `${namedSize.accepts}, "12 9" (${figureSides.join(" … ")} cm)`,
};

export const figureTexts = ["equation", "numbers", "method"] as const;
const someTexts = some(figureTexts);
const figureText: typeof someTexts = {
  ...someTexts,
  default: [...figureTexts],
  parse: (given) => (given.trim() ? someTexts.parse(given) : []),
};

/** The options of the report in "Fit my data". Like the data, they are undone and saved. */
const report = {
  /** Empty for a figure with no title. */
  figureTitle: textOrAuto(longestTitle),
  xTitle: text(longestTitle),
  yTitle: text(longestTitle),
  logX: flag(),
  logY: flag(),
  xLimits: ends,
  yLimits: ends,
  figureSize,
  /** What is written under the saved figure, besides the caveats. */
  figureText,
  confidenceBand: flag(true),
  residualPlot: flag(true),
  /** Whether the steepest and the shallowest line through the error bars are shown. */
  extremeLines: flag(),
  /** How repeats are drawn: each as a point, or as their mean with its SD or SEM. */
  repeats: choice(["auto", "points", "sd", "sem"]),
  /** Whether a number is given with its standard error, or with its 95% interval. */
  uncertainty: choice(["error", "interval"]),
  /** The reader's derived quantities, in the format of formula/quantities.ts. */
  quantities: text(2000),
  /** The x to predict at, and the y for an inverse prediction. If both are set, y is used. */
  readX: auto(number(0, -1e300, 1e300)),
  readY: auto(number(0, -1e300, 1e300)),
  /** More ys to read back, in the format of format/unknowns.ts. */
  unknowns: text(longestUnknowns),
};

/** The display settings. Changing one is not an edit, so it is neither undone nor saved as work. */
const display = {
  /** "Learn" or "Fit my data". */
  mode: choice(["learn", "fit"]),
  overlay: choice(["points", "residuals", "squares", "guess", "explained", "influence"]),
  /** The point whose influence is shown, counted from 1. Null is the most influential. */
  without: auto(number(1, 1, limits.cells, true)),
  revealed: flag(),
  bands: flag(),
  showDescent: flag(true),
  showFit: flag(true),
  /** Whether a spline's or the bumps' weighted basis functions are drawn. */
  showBasis: flag(),
  /** The fold of cross-validation that is drawn, counted from 1, or 0. */
  fold: number(0, 0, foldCount, true),
  /** The cards' headings, separated by "|". */
  heading: auto(text(longestTitle)),
  /** The loss itself, or its gap to the lowest on a log scale. */
  lossChart: choice(["loss", "gap"]),
  /** The parts of the tab "The working" that are shown. */
  working: auto(some(workingParts)),
  /** The parts of the tab "Statistics" that are shown. */
  statistics: auto(some(statisticsParts)),
  residualChart: choice(["fitted", "x", "order", "leverage", "qq", "histogram"]),
  /** The index of the input that the residuals are drawn against. */
  residualInput: number(0, 0, limits.terms, true),
  /** Which draw of a hundred samples' intervals is shown, or 0, and the parameter that they are of. */
  coverage: number(0, 0, 1e6, true),
  coverageOf: text(longestTitle),
  /** The plot's limits: lowest x, highest x, lowest y, highest y. */
  window: auto(only(numbers(4), ([left, right, low, high]) => left < right && low < high)),
  landscape: choice(["map", "bowl", "grid"]),
  /** The indexes of the terms on the landscape's horizontal and vertical axes. */
  axes: auto(numbers(2)),
  /** Whether two inputs are drawn as a surface, or as predictions against y. */
  surface: flag(true),
  /** The turn and the tilt of what is drawn in 3D. */
  camera,
  /** The grid search's start, end and step for the slope, and then for the intercept. */
  grid: auto(numbers(6)),
  tab: choice(topics),
  speed: number(1, 0.1, 16),
};

const table = {
  ...model,
  ...selection,
  ...histogram,
  ...descent,
  guess,
  kept,
  ...simulation,
  ...report,
  ...display,
};

type ValuesOf<Table> = { [Name in keyof Table]: Table[Name] extends Setting<infer T> ? T : never };
export type ModelSettings = ValuesOf<typeof model>;
export type DescentSettings = ValuesOf<typeof descent>;
export type Display = ValuesOf<typeof display>;
export type Settings = ValuesOf<typeof table>;
export type WorkSettings = Omit<Settings, keyof Display>;
export type SettingName = keyof Settings;

export const settingTable = table as Record<SettingName, Setting<unknown>>;
export const settingNames = Object.keys(table) as SettingName[];

export const defaults = Object.fromEntries(
  settingNames.map((name) => [name, table[name].default]),
) as Settings;

function pick<Part>(settings: Partial<Settings>, wanted: (name: string) => boolean): Part {
  const names = settingNames.filter((name) => name in settings && wanted(name));
  return Object.fromEntries(names.map((name) => [name, settings[name]])) as Part;
}

export const descentPart = (settings: WorkSettings) =>
  pick<DescentSettings>(settings, (name) => name in descent);
export const displayPart = <Given extends Partial<Settings>>(settings: Given) =>
  pick<Pick<Given, keyof Display>>(settings, (name) => name in display);
export const workPart = <Given extends Partial<Settings>>(settings: Given) =>
  pick<Omit<Given, keyof Display>>(settings, (name) => !(name in display));

/** The settings that differ from their defaults, as attributes. */
export function writeSettings(settings: Settings): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const name of settingNames) {
    const { write, default: fallback } = settingTable[name];
    if (write(settings[name]) !== write(fallback)) attributes[kebab(name)] = write(settings[name]);
  }
  return attributes;
}
