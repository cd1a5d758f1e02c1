// Links name an example instead of repeating its rows, so the numbers here must never change.

import diabetesSketch from "../../examples/diabetes.csv?x=bmi&y=progression&sketch";
import quadraticSketch from "../../examples/quadratic.csv?x=x&y=y&sketch";
import { onDemand } from "../failure.js";
import { type Dataset, fromPoints, rolesOf } from "../table/dataset.js";
import { defaults, type Settings } from "./settings.js";

export interface Example {
  /** A few of the x and y values, for its thumbnail. */
  sketch: number[][];
  load(): Promise<Dataset>;
  settings?: Partial<Settings>;
}

function typed(x: number[], y: number[], settings?: Partial<Settings>, names?: string[]): Example {
  const load = async () => {
    const { columns, ...rest } = fromPoints(x, y, names);
    const unitIn = (name: string) => /\((.+)\)$/.exec(name)?.[1];
    return { ...rest, columns: columns.map((each) => ({ ...each, unit: unitIn(each.name) })) };
  };
  return { sketch: [x, y], load, settings };
}

async function fromFile(
  file: Promise<{ default: Record<string, number[]> }>,
  x: number,
  y: number,
): Promise<Dataset> {
  const columns = Object.entries((await onDemand(file)).default).map(([name, values]) => ({
    name,
    values: Float64Array.from(values),
  }));
  return { columns, roles: rolesOf([x], y), excluded: [] };
}

/** A set of the quartet in Anscombe (1973), "Graphs in Statistical Analysis". All four have one line. */
const anscombe = (y: number[], x = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5]) =>
  typed(x, y, { window: [2, 20, 2, 14] });

export const examples = {
  line: typed(
    [0.3, 0.6, 0.9, 1.2, 1.5, 1.8, 2.1, 2.5, 2.8, 3.1, 3.4, 3.8],
    [2.1, 1.6, 3.3, 2.7, 4.2, 3.4, 5.1, 4.6, 6.3, 5.4, 7, 6.7],
    { start: [4.6, -0.6], overlay: "squares" },
  ),
  sales: typed([1, 2, 2, 1, 3], [14, 24, 18, 17, 27], {}, ["staff", "memberships sold"]),
  // 442 patients, from Efron, Hastie, Johnstone and Tibshirani (2004), scaled as in scikit-learn.
  diabetes: {
    sketch: diabetesSketch,
    load: () => fromFile(import("../../examples/diabetes.csv"), 2, 10),
  },
  parabola: typed([2, 4, 6, 8], [900, 840, 620, 240], { degree: 2 }, ["time", "ball height"]),
  quadratic: {
    sketch: quadraticSketch,
    load: () => fromFile(import("../../examples/quadratic.csv"), 0, 1),
    settings: { degree: 2 },
  },
  overfit: typed(
    [0.3, 0.9, 2.5, 3.6, 4.2, 5, 6.3, 6.7, 8.2, 8.8, 9.7],
    [5.9, 5.8, 7.9, 7.7, 5.7, 4.6, 4, 2.6, 2.2, 3.4, 5],
    { degree: 9, window: [0, 10, -2, 12] },
  ),
  // These counts are simulated.
  decay: typed(
    Array.from({ length: 13 }, (_, i) => 60 * i),
    [1041, 761, 582, 452, 317, 283, 186, 151, 122, 92, 68, 57, 61],
    { formula: "decay" },
    ["time (s)", "counts"],
  ),
  // Cells treated with puromycin, from Treloar (1974) by way of Bates and Watts (1988).
  enzyme: typed(
    [0.02, 0.02, 0.06, 0.06, 0.11, 0.11, 0.22, 0.22, 0.56, 0.56, 1.1, 1.1],
    [76, 47, 97, 107, 123, 139, 159, 152, 191, 201, 207, 200],
    { formula: "saturation" },
    ["substrate (ppm)", "velocity (counts/min²)"],
  ),
  three: typed([0, 1, 2], [2, 0, 4], { overlay: "residuals", window: [-0.5, 2.5, -2, 6] }),
  anscombe1: anscombe([8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68]),
  anscombe2: anscombe([9.14, 8.14, 8.74, 8.77, 9.26, 8.1, 6.13, 3.1, 9.13, 7.26, 4.74]),
  anscombe3: anscombe([7.46, 6.77, 12.74, 7.11, 7.81, 8.84, 6.08, 5.39, 8.15, 6.42, 5.73]),
  anscombe4: anscombe(
    [6.58, 5.76, 7.71, 8.84, 8.47, 7.04, 5.25, 12.5, 5.56, 7.91, 6.89],
    [8, 8, 8, 8, 8, 8, 8, 19, 8, 8, 8],
  ),
} satisfies Record<string, Example>;

export const exampleNames = Object.keys(examples) as (keyof typeof examples)[];

/** The examples of "Fit my data", whose rows load on demand. */
export const labExampleNames = [
  "elisa",
  "drugs",
  "puromycin",
  "hubble",
  "spectrum",
  "tensile",
] as const;

export const allExampleNames = [...exampleNames, ...labExampleNames];
export type ExampleName = (typeof allExampleNames)[number];

export function isExample(name: unknown): name is ExampleName {
  return allExampleNames.includes(name as ExampleName);
}

const isOfLearn = (name: ExampleName): name is keyof typeof examples => name in examples;

async function findExample(name: ExampleName): Promise<Omit<Example, "sketch">> {
  if (isOfLearn(name)) return examples[name];
  const { labExamples, labDataset } = await onDemand(import("./lab-examples.js"));
  return { ...labExamples[name], load: async () => labDataset(labExamples[name]) };
}

export async function loadExample(
  name: ExampleName,
): Promise<{ dataset: Dataset; settings: Settings }> {
  const example = await findExample(name);
  return {
    dataset: { ...(await example.load()), example: name },
    settings: { ...defaults, ...example.settings },
  };
}

/** The descent of the classic tutorials: one patient at a time, in order, the slope first. */
export const classicDescent = {
  learningRate: 0.01,
  batchSize: 1,
  shuffle: false,
  sequential: true,
  start: [1, 1],
  epochs: 400,
  basis: "raw",
} satisfies Partial<Settings>;
