// Fits NIST's non-linear sets with no start and from both of its own, and counts correct digits.
import { readFileSync } from "node:fs";
import { digitsOf, printHeader, printRow, shown } from "./digits.mjs";
import { readCurveSets } from "./nist-curves.mjs";
import { fail } from "./shell.mjs";

const required = { sets: 27, parameters: 9, standardErrors: 6 };

/** Its residuals are the rounding of its data, so its RSS and errors have only a few digits. */
const roundingOnly = "Lanczos1";

/** @typedef {ReturnType<typeof readCurveSets>[number]} CurveSet */

/**
 * A mirror answer has the same curve, with terms in another order or signs changed in pairs. So each
 * certified parameter is matched by size, and the RSS checks the curve.
 * @param {CurveSet} set @param {import("../dist/library/library/index.js").Inference} result
 */
function matched({ certified, standardErrors }, result) {
  const left = [...result.coefficients.keys()];
  const order = Object.values(certified).map((value) => {
    /** @param {number} j */
    const miss = (j) => Math.abs(Math.abs(result.coefficients[j] / value) - 1);
    return left.sort((a, b) => miss(a) - miss(b)).shift() ?? -1;
  });
  return {
    parameters: digitsOf(
      order.map((j) => Math.abs(result.coefficients[j])),
      Object.values(certified).map(Math.abs),
    ),
    standardErrors: digitsOf(
      order.map((j) => result.standardErrors?.[j] ?? null),
      Object.values(standardErrors),
    ),
  };
}

/** @param {import("../dist/library/library/index.js").Lsq} lsq @param {string} folder */
export function checkCurves(lsq, folder) {
  const sets = readCurveSets(folder);
  printHeader(["Set", "No start", "Start 1", "Start 2", "Standard errors"]);
  const misses = sets.filter((set) => {
    const { name, data, formula } = set;
    const results = [undefined, ...set.starts].map((start) => {
      const fit = lsq.fit(data, { formula, start });
      const reachesMinimum =
        fit.outcome === "found" &&
        digitsOf([fit.rss], [set.rss]) >= (name === roundingOnly ? 2 : 9);
      const digits = matched(set, lsq.infer(data, { formula, start }));
      return { ...digits, reachesMinimum, restarted: fit.startFailed };
    });
    const errors = Math.min(...results.map((result) => result.standardErrors));
    const cells = results.map(
      (each) => shown(each.parameters) + (each.restarted ? " (searched)" : ""),
    );
    printRow([name, ...cells, shown(errors)]);
    return (
      results.some((each) => !each.reachesMinimum || each.parameters < required.parameters) ||
      (errors < required.standardErrors && name !== roundingOnly)
    );
  });
  if (sets.length < required.sets)
    fail(`Found ${sets.length} of the ${required.sets} sets in ${folder}.`);
  if (misses.length > 0) fail(`Too few digits on ${misses.map(({ name }) => name).join(", ")}.`);
}

/** @typedef {import("../dist/library/library/index.js").Model} Model */
/** @typedef {{ name: string, data: { x: number[], y: number[] }, model: Model, rss: number }} Published */

/**
 * A sum of Gaussians on a line is fitted again as `peaks`, with its count given and left to the data.
 * @param {Published} set @returns {Published[]}
 */
function asPeaks(set) {
  const { formula = "" } = set.model;
  const gaussians = formula.match(/A\d+\*exp\(-\(x - m\d+\)\^2/g)?.length;
  if (!gaussians || !formula.startsWith("a + b*x + ")) return [];
  return /** @type {const} */ ([gaussians, "auto"]).map((count) => ({
    ...set,
    name: `${set.name}, count ${count}`,
    model: { peaks: { count } },
  }));
}

/**
 * Fits measured data with no start. The RSS may be lower than the lowest known, but not higher.
 * @param {import("../dist/library/library/index.js").Lsq} lsq @param {string} file
 */
export function checkPublished(lsq, file) {
  /** @type {Published[]} */
  const sets = JSON.parse(readFileSync(file, "utf8"));
  printHeader(["Set", "Outcome", "RSS / lowest known"]);
  const misses = [...sets, ...sets.flatMap(asPeaks)].filter(({ name, data, model, rss }) => {
    const fit = lsq.fit(data, model);
    const ratio = (fit.rss ?? Number.NaN) / rss;
    printRow([name, fit.outcome, ratio.toFixed(7)]);
    // Extra peaks would lower the RSS, so a fit as `peaks` has to match it.
    const isTooLow = fit.peaks !== undefined && ratio < 1 - 1e-6;
    return fit.outcome !== "found" || !(ratio < 1 + 1e-6) || isTooLow;
  });
  if (sets.length === 0) fail(`${file} has no sets.`);
  if (misses.length > 0)
    fail(`Missed the minimum of ${misses.map(({ name }) => name).join(", ")}.`);
}
