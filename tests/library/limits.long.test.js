// Work at each of the library's limits, in a process with little memory.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

/** Runs `work(lsq, column)` with 512 MB for the core and as much for JavaScript. */
function capped(work) {
  const script = `
    const lsq = await (await import("lsq-playground")).load();
    const column = (rows, cell) => Float64Array.from({ length: rows }, (_, i) => cell(i));
    console.log(JSON.stringify((${work})(lsq, column)));`;
  const caps = ["--wasm-max-mem-pages=8192", "--max-old-space-size=512"];
  const output = execFileSync(process.execPath, [...caps, "--input-type=module", "-e", script], {
    cwd: new URL("../..", import.meta.url),
    // Only so that a hang ends.
    timeout: 100_000,
  });
  return JSON.parse(output);
}

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test.each([
  [
    "a formula on the most rows",
    near([5, 3, 1], 8),
    (lsq, column) => {
      const x = column(2e6, (i) => i / 2e5);
      const y = x.map((at) => 5 * Math.exp(-at / 3) + 1);
      return lsq.fit({ x, y }, { formula: "A*exp(-x/tau) + c" }).coefficients;
    },
  ],
  [
    "absolute loss on the most rows",
    near([1, 2], 8),
    (lsq, column) => {
      const x = column(2e6, Math.sin);
      const y = x.map((at, i) => 1 + 2 * at + (i % 10 ? 0 : 50));
      return lsq.fit({ x, y }, { loss: "absolute" }).coefficients;
    },
  ],
  [
    "both robust losses with the most terms",
    near([7, 7], 5),
    (lsq, column) => {
      const inputs = Array.from({ length: 99 }, (_, j) => [
        `x${j}`,
        column(5000, (i) => Math.sin(i * i * (j + 1))),
      ]);
      const data = {
        x: Object.fromEntries(inputs),
        y: inputs[0][1].map((at, i) => 7 * at + (i % 20 ? 0 : 50)),
      };
      return ["absolute", "huber"].map((loss) => lsq.fit(data, { loss }).coefficients[1]);
    },
  ],
  [
    "the most parameters",
    near([1, 100], 8),
    (lsq, column) => {
      const orders = Array.from({ length: 100 }, (_, j) => j + 1);
      const x = column(1e4, (i) => i / 1e3);
      const y = x.map((at) => orders.reduce((sum, k) => sum + k * Math.sin(k * at), 0));
      const formula = orders.map((k) => `a${k}*sin(${k}*x)`).join("+");
      const { coefficients } = lsq.fit({ x, y }, { formula });
      return [coefficients[0], coefficients[99]];
    },
  ],
  [
    "a long formula, on the most rows",
    near([250, 250], 8),
    (lsq, column) => {
      const x = column(2e6, () => 1);
      const { values, errors } = lsq.evaluate(`x${"+x".repeat(249)}`, { x }, { errors: { x } });
      return [values.at(-1), errors.at(-1)];
    },
  ],
  [
    "the longest formula",
    near([1996, 1996], 8),
    (lsq, column) => {
      const x = column(50_000, () => 1);
      const formula = Array(4)
        .fill(`(x${"+x".repeat(498)})`)
        .join("+");
      const { values, errors } = lsq.evaluate(formula, { x }, { errors: { x } });
      return [values.at(-1), errors.at(-1)];
    },
  ],
  [
    "the most series, with and without a shared parameter",
    near([20.99, 20.99], 2),
    (lsq, column) => {
      const dose = column(16_000, (i) => 2 ** (i % 8));
      const group = Array.from(dose, (_, i) => `w${i >> 3}`);
      const y = dose.map((at, i) => (9 * at) / (1 + (i >> 3) / 100 + at) + 1e-5 * Math.sin(i * i));
      const model = { formula: "V*x/(K + x)", categories: ["group"] };
      const infer = (shared) => lsq.infer({ x: { x: dose, group }, y }, { ...model, shared });
      return [[], ["V"]].map((shared) => infer(shared).coefficients.at(-1));
    },
  ],
  [
    "the most peaks, on a baseline of the highest degree",
    near([5, 195], 2),
    (lsq, column) => {
      const x = column(1000, (i) => i / 5);
      const y = x.map((at, i) => 9 * Math.exp(-(((at % 10) - 5) ** 2)) + 1e-3 * Math.sin(i * i));
      const { peaks } = lsq.fit({ x, y }, { peaks: { count: 20, baseline: 5 } });
      return [peaks[0].centre, peaks[19].centre];
    },
  ],
  [
    "the most knots and bumps",
    near([1, 1], 4),
    (lsq, column) => {
      const x = column(1500, (i) => i / 30);
      const data = { x, y: x.map(Math.sin) };
      return [{ knots: 498 }, { bumps: 499 }].map((model) => lsq.fit(data, model).rSquared);
    },
  ],
  [
    "a spline on the most rows",
    near([1], 4),
    (lsq, column) => {
      const x = column(2e6, (i) => i / 2e5);
      return [lsq.fit({ x, y: x.map(Math.sin) }, { knots: 18 }).rSquared];
    },
  ],
  [
    // The most rows need 590 MB with errors in x, and are refused under this cap.
    "errors in x, and a bound, on a million rows",
    near([1, 2, 1.5], 6),
    (lsq, column) => {
      const [x, errors] = [column(1e6, Math.sin), column(1e6, () => 0.1)];
      const y = x.map((at) => 1 + 2 * at);
      const york = lsq.fit({ x, y, deviations: errors, xDeviations: errors });
      const bounded = lsq.fit({ x, y }, { bounds: { x: [0, 1.5] } });
      return [...york.coefficients, bounded.coefficients[1]];
    },
  ],
  [
    "the most bins, of the most rows",
    [1000, 2000],
    (lsq, column) => {
      const { counts } = lsq.histogram(
        column(2e6, (i) => i % 1000),
        { width: 1 },
      );
      return [counts.length, Math.max(...counts)];
    },
  ],
  [
    // The extreme lines join opposite ends of the first and the last bar.
    "extreme lines through the most bars",
    near([2 + 2 / 1999, 2 - 2 / 1999], 10),
    (lsq, column) => {
      const x = column(2000, (i) => i);
      const data = { x, y: x.map((at) => 2 * at), deviations: x.map(() => 1) };
      const { steepest, shallowest } = lsq.extremeLines(data).lines;
      return [steepest.slope, shallowest.slope];
    },
  ],
  [
    "the most values of a category",
    near([99], 8),
    (lsq, column) => {
      const u = column(100_000, Math.sin);
      const x = { u, group: Array.from(u, (_, i) => `g${i % 100}`) };
      const y = u.map((at, i) => 2 * at + (i % 100));
      return lsq.fit({ x, y }, { categories: ["group"] }).coefficients.slice(-1);
    },
  ],
  [
    // The mean variance of a fit at its own points is noise² × terms / rows.
    "the most samples, with the most rows in all",
    near([10 / 250], 2),
    (lsq, column) => {
      const x = column(250, (i) => i / 250);
      const options = { truth: "x", noise: 1, count: 10_000 };
      return [lsq.resample({ x, y: x }, { degree: 9 }, options).variance];
    },
  ],
])("%s", (_, expected, work) => {
  expect(capped(work)).toEqual(expected);
});
