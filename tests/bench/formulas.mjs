// Times fits of formulas: with their search, and from a start beside ml-levenberg-marquardt.
import { existsSync } from "node:fs";
import { levenbergMarquardt } from "ml-levenberg-marquardt";
import { load } from "../../dist/library/library/index.js";
import { readCurveSets } from "../../scripts/nist-curves.mjs";
import { builtIn, drawCurve } from "../support/curves.js";
import { designs, evenly, simulate } from "../support/experiments.js";
import { randomFrom, times } from "../support/numbers.js";
import { doseResponse, plate } from "../support/series.js";
import { spectrum } from "../support/spectra.js";
import { median, milliseconds, printTable, processorTime, ratio, timeInTurns } from "./timing.mjs";

const nistFolder = process.env.NIST_CURVES ?? "../shared/nist-curves";

const started = [
  [
    "A*exp(-x/tau) + c",
    ([A, tau, c]) =>
      (x) =>
        A * Math.exp(-x / tau) + c,
    [5, 3, 1],
  ],
  [
    "V*x/(K + x)",
    ([V, K]) =>
      (x) =>
        (V * x) / (K + x),
    [8, 2],
  ],
  [
    "L/(1 + exp(-k*(x - m)))",
    ([L, k, m]) =>
      (x) =>
        L / (1 + Math.exp(-k * (x - m))),
    [6, 1.2, 5],
  ],
  [
    "A*exp(-(x - m)^2/(2*s^2)) + c",
    ([A, m, s, c]) =>
      (x) =>
        A * Math.exp(-((x - m) ** 2) / (2 * s * s)) + c,
    [4, 5, 1.5, 1],
  ],
];

/**
 * The peer cannot tell when it has converged, and runs its 100 iterations. So it is also timed with
 * the fewest that give it 8 digits, which nobody could know beforehand.
 */
function fromStart(lsq, rows, [formula, curveOf, truth]) {
  const { normal } = randomFrom(rows);
  const x = times(rows, (i) => (10 * (i + 1)) / rows);
  const data = { x, y: x.map((value) => curveOf(truth)(value) + 0.1 * normal()) };
  const initialValues = truth.map((value, j) => value * (j % 2 ? 0.8 : 1.25));
  const { parameters } = lsq.parseFormula(formula);
  const start = Object.fromEntries(parameters.map((name, j) => [name, initialValues[j]]));
  const ours = () => lsq.fit(data, { formula, start }).coefficients;
  const options = {
    initialValues,
    gradientDifference: 1e-5,
    centralDifference: true,
    errorTolerance: 0,
  };
  const peerWith = (maxIterations) =>
    levenbergMarquardt(data, curveOf, { ...options, maxIterations }).parameterValues;
  const answer = ours();
  const agrees = (count) =>
    peerWith(count).every((value, j) => Math.abs(value / answer[j] - 1) < 1e-8);
  const iterations = times(100, (k) => k + 1).find(agrees);
  if (!iterations) throw new Error(`${formula}: the peer never has 8 digits of ${answer}`);
  const time = timeInTurns({
    ours,
    peer: () => peerWith(iterations),
    unaided: () => peerWith(undefined),
  });
  return {
    name: `${formula}, ${rows.toLocaleString("en-US")} points`,
    ...time,
    speedup: time.peer / time.ours,
  };
}

/** A whole result: the search, the profile of every parameter, and the tests of the residuals. */
function benchIntervals(lsq) {
  const shapes = Object.values(builtIn).map((shape) => {
    const { data } = drawCurve(shape, 1, { rows: 100, noise: 0.03 });
    const inferWith = (profile) => () =>
      lsq.infer(data, { formula: shape.formula }, { profile, diagnostics: true });
    const time = timeInTurns({ without: inferWith(false), whole: inferWith(true) }, 3);
    return { name: `${shape.formula}, with its intervals`, formula: shape.formula, ...time };
  });
  printTable(
    ["A result on 100 points", "Without profiles", "With them"],
    shapes.map((row) => [`\`${row.formula}\``, milliseconds(row.without), milliseconds(row.whole)]),
  );
  return shapes.filter(({ whole }) => whole > 50);
}

/** Ten times the rows should take about ten times as long. */
function benchNoise(lsq) {
  const chosen = /^(Counts: a (line|peak)|20%|15%|Errors in x (and y: a (line|decay)|alone))/;
  const rows = designs
    .filter(({ name }) => chosen.test(name))
    .map((design) => {
      const fitOf = (count) => {
        const x = evenly(count, design.x[0], design.x.at(-1));
        const data = simulate({ ...design, x }, randomFrom(1));
        return () => lsq.fit(data, design.model);
      };
      return { name: design.name, ...timeInTurns({ few: fitOf(10_000), many: fitOf(100_000) }, 3) };
    });
  printTable(
    ["With a noise model", "10,000 rows", "100,000", "Growth"],
    rows.map(({ name, few, many }) => [
      name,
      milliseconds(few),
      milliseconds(many),
      ratio(many / few),
    ]),
  );
  return rows.filter(({ few, many }) => many > 15 * few);
}

/** Twelve peaks on 1,500 points have 1 s. */
function benchPeaks(lsq) {
  const timeOf = (points, shape, count) => {
    const { data } = spectrum(1, { count: 12, points, shape });
    return median(times(3, () => processorTime(() => lsq.fit(data, { peaks: { count, shape } }))));
  };
  const rows = ["gaussian", "lorentzian", "pseudo-voigt"].map((shape) => ({
    name: `12 ${shape} peaks`,
    times: [timeOf(1500, shape, 12), timeOf(1500, shape, "auto"), timeOf(100_000, shape, "auto")],
  }));
  printTable(
    ["With no start", "1,500 points", "With the count found", "100,000 points"],
    rows.map(({ name, times }) => [name, ...times.map(milliseconds)]),
  );
  return rows.filter(({ times }) => Math.max(times[0], times[1]) > 1000);
}

/** With no start, 96 curves should take under a second, and 960 about ten times as long. */
function benchPlates(lsq) {
  const plates = [96, 960].map((wells) => plate(wells).data);
  const rows = [[], ["top", "bottom"]].flatMap((shared) =>
    ["fit", "infer"].map((call) => {
      const model = { formula: doseResponse, categories: ["group"], shared };
      const [few, many] = plates.map((data) => () => lsq[call](data, model));
      const name = `\`${call}\` of a plate, sharing ${shared.join(" and ") || "nothing"}`;
      return { name, ...timeInTurns({ few, many }, 3) };
    }),
  );
  printTable(
    ["Dose–response curves", "96", "960", "Growth"],
    rows.map(({ name, few, many }) => [
      name,
      milliseconds(few),
      milliseconds(many),
      ratio(many / few),
    ]),
  );
  return rows.filter(({ few, many }) => few > 1000 || many > 15 * few);
}

/** Prints its tables, and returns the names of the jobs that missed their target. */
export async function benchFormulas() {
  const lsq = await load();
  const timeOf = (data, formula) => timeInTurns({ fit: () => lsq.fit(data, { formula }) }, 3).fit;
  const sizes = [100, 100_000, 1_000_000];
  const shapes = Object.values(builtIn).map((shape) => ({
    name: shape.formula,
    times: sizes.map((rows) =>
      timeOf(drawCurve(shape, 1, { rows, noise: 0.03 }).data, shape.formula),
    ),
  }));
  printTable(
    ["With its search", "100 points", "100,000", "1,000,000", "Growth"],
    shapes.map(({ name, times }) => [
      `\`${name}\``,
      ...times.map(milliseconds),
      ratio(times[2] / times[1]),
    ]),
  );
  const sets = (existsSync(nistFolder) ? readCurveSets(nistFolder) : [])
    .map(({ name, data, formula }) => ({ name, time: timeOf(data, formula) }))
    .sort((a, b) => b.time - a.time);
  printTable(
    ["NIST's slowest sets", "With no start"],
    sets.slice(0, 3).map(({ name, time }) => [name, milliseconds(time)]),
  );
  const races = [100, 1000].flatMap((rows) => started.map((job) => fromStart(lsq, rows, job)));
  printTable(
    ["From a start", "Ours", "Speed-up", "If the peer is told when to stop"],
    races.map((row) => [
      row.name,
      milliseconds(row.ours),
      ratio(row.unaided / row.ours),
      ratio(row.speedup),
    ]),
  );
  return [
    ...shapes.filter(({ times }) => times[0] > 50 || times[1] > 1000),
    ...sets.filter(({ time }) => time > 1000),
    ...races.filter(({ speedup }) => speedup < 5),
    ...benchIntervals(lsq),
    ...benchNoise(lsq),
    ...benchPlates(lsq),
    ...benchPeaks(lsq),
  ].map(({ name }) => name);
}
