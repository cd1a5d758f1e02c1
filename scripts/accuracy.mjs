// Counts correct digits on NIST's linear regression sets, read from their own .dat files in DIR, and
// on its non-linear ones in the folder named after it or, unless one is, in DIR-curves. A third
// argument names a JSON file of published fits, whose lowest known RSS must be reached.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { checkCurves, checkPublished } from "./accuracy-curves.mjs";
import { digitsOf, printHeader, printRow, shown } from "./digits.mjs";
import { fail } from "./shell.mjs";
import { buildLibrary } from "./steps.mjs";

/**
 * @typedef {object} Problem
 * @property {string} name
 * @property {number[][]} x
 * @property {number[]} y
 * @property {{ degree: number, fitIntercept: boolean }} model
 * @property {number[]} coefficients
 * @property {number[]} standardErrors
 */

const required = { sets: 11, coefficients: 13, standardErrors: 10 };
const folder =
  process.argv[2] ?? fail("Usage: npm run accuracy -- DIR [CURVES_DIR [PUBLISHED_FILE]]");

buildLibrary();
const lsq = await (await import("../dist/library/library/index.js")).load();
// Imported by computed names, so that tsc does not ask for types that they do not ship.
const names = ["d3-regression", "ml-regression", "regression"];
const [d3, ml, { default: regression }] = await Promise.all(names.map((name) => import(name)));

/** @param {string} file @returns {Problem} */
function readProblem(file) {
  const text = readFileSync(join(folder, file), "utf8");
  const [, first, last] =
    text.match(/Data\s+\(lines (\d+) to (\d+)\)/) ?? fail(`${file} is not in NIST's format.`);
  const lines = text.split(/\r?\n/).map((line) => line.trim().split(/\s+/));
  const rows = lines.slice(Number(first) - 1, Number(last)).map((cells) => cells.map(Number));
  const certified = lines.filter(([name]) => /^B\d+$/.test(name));
  const fitIntercept = certified[0][0] === "B0";
  return {
    name: file.replace(".dat", ""),
    x: rows.map((row) => row.slice(1)),
    y: rows.map(([y]) => y),
    model: {
      degree: rows[0].length > 2 ? 1 : certified.length - Number(fitIntercept),
      fitIntercept,
    },
    coefficients: certified.map((cells) => Number(cells[1])),
    standardErrors: certified.map((cells) => Number(cells[2])),
  };
}

/** @param {Problem} problem @returns {number[][] | undefined} the points, if it is a polynomial with an intercept */
function pairsOf({ x, y, model }) {
  return x[0].length === 1 && model.fitIntercept ? x.map(([value], i) => [value, y[i]]) : undefined;
}

/** @type {Record<string, (problem: Problem) => number[] | undefined>} undefined without such a model */
const peers = {
  "d3-regression"(problem) {
    const pairs = pairsOf(problem);
    return pairs && d3.regressionPoly().order(problem.model.degree)(pairs).coefficients;
  },
  "ml-regression"({ x, y, model }) {
    if (model.degree > 1)
      return new ml.PolynomialRegression(x.flat(), y, model.degree).coefficients;
    const options = { intercept: model.fitIntercept };
    const weights = new ml.MultivariateLinearRegression(
      x,
      y.map((value) => [value]),
      options,
    ).weights.flat();
    return model.fitIntercept ? [weights.pop(), ...weights] : weights;
  },
  "regression-js"(problem) {
    const pairs = pairsOf(problem);
    // Its default rounds every result to 2 decimals.
    const options = { order: problem.model.degree, precision: 30 };
    return pairs && regression.polynomial(pairs, options).equation.reverse();
  },
};

const files = readdirSync(folder).filter((file) => file.endsWith(".dat"));
printHeader(["Set", "Coefficients", "Standard errors", ...Object.keys(peers)]);
const misses = files
  .sort()
  .map(readProblem)
  .filter((problem) => {
    const { name, x, y, model } = problem;
    const coefficients = digitsOf(lsq.fit({ x, y }, model).coefficients, problem.coefficients);
    const errors = digitsOf(lsq.infer({ x, y }, model).standardErrors, problem.standardErrors);
    const others = Object.values(peers).map((peer) => {
      const found = peer(problem);
      return found ? shown(digitsOf(found, problem.coefficients)) : "–";
    });
    printRow([name, shown(coefficients), shown(errors), ...others]);
    return coefficients < required.coefficients || errors < required.standardErrors;
  });
if (files.length < required.sets)
  fail(`Found ${files.length} of the ${required.sets} sets in ${folder}.`);
if (misses.length > 0) fail(`Too few digits on ${misses.map(({ name }) => name).join(", ")}.`);

const curves = process.argv[3] ?? `${resolve(folder)}-curves`;
if (process.argv[3] || existsSync(curves)) checkCurves(lsq, curves);
if (process.argv[4]) checkPublished(lsq, process.argv[4]);
