// The examples of "Fit my data". Links name an example instead of repeating its rows, so the
// numbers here must never change.
import { type Dataset, rolesOf, type SeriesColumns } from "../table/dataset.js";
import { withSeries } from "../table/series-roles.js";
import { automaticPeaks } from "./peak-setting.js";
import type { Settings } from "./settings.js";

interface LabExample {
  /** The first column is x. A name may end with its unit in brackets. */
  columns: Record<string, number[]>;
  /** Each series' columns. Without this, the second column is y. */
  series?: Record<string, number[]>;
  /** The name and the cells of a last column, which says what series each row is in. */
  groups?: [string, string[]];
  settings: Partial<Settings>;
}

const blank = Number.NaN;
const steps = (count: number, from: number, step: number) =>
  Array.from({ length: count }, (_, i) => Number((from + i * step).toPrecision(12)));

const substrate = [0.02, 0.06, 0.11, 0.22, 0.56, 1.1].flatMap((each) => [each, each]);

const rows = {
  // Treloar (1974), by way of Bates and Watts (1988).
  puromycin: {
    columns: {
      "Substrate (ppm)": [...substrate, ...substrate.slice(0, -1)],
      "Rate (counts/min²)": [
        76, 47, 97, 107, 123, 139, 159, 152, 191, 201, 207, 200, 67, 51, 84, 86, 98, 115, 131, 124,
        144, 158, 160,
      ],
    },
    groups: ["Cells", [...Array(12).fill("Treated"), ...Array(11).fill("Control")]],
    settings: { formula: "saturation", figureTitle: "An enzyme, with and without puromycin" },
  },
  // Simulated.
  drugs: {
    columns: {
      "Dose (nM)": [1, 3, 10, 30, 100, 300, 1000, 3000],
      A1: [101.8, 100.6, 84.9, 63.5, 32.3, 11.7, 8.9, 5],
      A2: [102.5, 91.2, 86.5, 63, 30.8, 15.4, 0.5, -5],
      A3: [103.4, 94.6, 80.4, 50.5, 27.3, 20.3, 5, 4.9],
      B1: [96.5, 99.5, 95, 85.6, 70.2, 42.9, 21.5, 13.1],
      B2: [97.4, 93.7, 97.9, 90.1, 74.2, 42.6, 16.9, 16.1],
      B3: [94.4, 93.5, 92.3, 88.8, 73.2, 54.2, 23, 20.3],
    },
    series: { "Drug A": [1, 2, 3], "Drug B": [4, 5, 6] },
    settings: {
      formula: "dose-response",
      logX: true,
      shared: ["top", "bottom"],
      yTitle: "Response (%)",
      figureTitle: "Response against dose",
    },
  },
  // The standards are the first run of Davidian and Giltinan's (1995) assay. The unknowns are made up.
  elisa: {
    columns: {
      "DNase (ng/mL)": [
        0.04882812,
        0.1953125,
        0.390625,
        0.78125,
        1.5625,
        3.125,
        6.25,
        12.5,
        blank,
        blank,
      ],
      "OD 1": [0.017, 0.121, 0.206, 0.377, 0.614, 1.019, 1.334, 1.73, 0.482, 1.163],
      "OD 2": [0.018, 0.124, 0.215, 0.374, 0.609, 1.001, 1.364, 1.71, 0.497, 1.141],
    },
    series: { OD: [1, 2] },
    settings: { formula: "dose-response-ec50", logX: true },
  },
  // Hubble (1929), table 1.
  hubble: {
    columns: {
      "Distance (Mpc)": [
        0.032, 0.034, 0.214, 0.263, 0.275, 0.275, 0.45, 0.5, 0.5, 0.63, 0.8, 0.9, 0.9, 0.9, 0.9, 1,
        1.1, 1.1, 1.4, 1.7, 2, 2, 2, 2,
      ],
      "Velocity (km/s)": [
        170, 290, -130, -70, -185, -220, 200, 290, 270, 200, 300, -30, 650, 150, 500, 920, 450, 500,
        500, 960, 500, 850, 800, 1090,
      ],
    },
    settings: {},
  },
  // Simulated.
  spectrum: {
    columns: {
      "Wavelength (nm)": steps(121, 400, 2),
      Intensity: [
        40, 42, 38, 42, 45, 42, 48, 36, 41, 37, 37, 40, 42, 43, 43, 52, 46, 34, 45, 42, 46, 60, 59,
        60, 85, 99, 117, 145, 176, 213, 245, 281, 320, 331, 348, 358, 363, 344, 338, 303, 282, 264,
        241, 227, 223, 220, 218, 219, 232, 233, 234, 243, 230, 230, 223, 208, 190, 178, 156, 139,
        121, 118, 96, 94, 82, 73, 75, 72, 72, 68, 79, 89, 94, 104, 115, 119, 136, 127, 141, 137,
        160, 161, 172, 162, 153, 167, 149, 144, 142, 138, 124, 118, 99, 108, 91, 84, 80, 72, 67, 57,
        57, 57, 57, 50, 49, 50, 50, 48, 45, 44, 52, 47, 46, 63, 50, 50, 47, 41, 52, 46, 46,
      ],
    },
    settings: { peaks: automaticPeaks },
  },
  // Simulated, for aluminium with a modulus of 69 GPa.
  tensile: {
    columns: {
      Strain: steps(31, 0, 0.0004),
      "Stress (MPa)": [
        1.6, 29.2, 55.6, 82.8, 113.8, 138.9, 164.0, 194.4, 221.0, 248.5, 263.1, 272.7, 283.4, 286.5,
        291.1, 296.1, 296.1, 300.8, 300.9, 304.3, 302.2, 305.3, 302.9, 305.5, 307.0, 308.4, 311.4,
        311.7, 307.2, 308.6, 312.4,
      ],
    },
    settings: { range: [0, 0.0032] },
  },
} satisfies Record<string, LabExample>;

export const labExamples: Record<keyof typeof rows, LabExample> = rows;

export function labDataset({ columns, groups, series = { y: [1] } }: LabExample): Dataset {
  const ofSeries = Object.entries(series).map(([name, ys]): SeriesColumns => ({ name, x: 0, ys }));
  const numbers = Object.entries(columns).map(([name, values]) => ({
    name,
    unit: /\((.+)\)$/.exec(name)?.[1],
    values: Float64Array.from(values),
  }));
  const roles = withSeries(rolesOf([0], 1), ofSeries);
  if (!groups) return { columns: numbers, roles, excluded: [] };
  const [name, texts] = groups;
  return {
    columns: [...numbers, { name, texts }],
    roles: { ...roles, group: numbers.length },
    excluded: [],
  };
}
