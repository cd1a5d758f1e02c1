// Races fits of some hundreds of formulas from science against SciPy's curve_fit.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { runnerImport } from "vite";
import { load } from "../../dist/library/library/index.js";
import { root } from "../../scripts/shell.mjs";
import { installEnvironment } from "../../scripts/toolchain.mjs";
import { isWrong, readFormulas, simulate } from "../support/science-formulas.js";
import { milliseconds, printTable, processorTime, quantile, ratio } from "./timing.mjs";

const rounds = 7;

function startSciPy() {
  const prefix = installEnvironment("tests/python/environment.yml", "NumPy and SciPy");
  const python = spawn(join(prefix, "bin/python"), ["-I", join(root, "tests/bench/curve_fit.py")], {
    env: { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
  return {
    /** The time of one fit and its RSS, or null if it fails. */
    async fit(problem, calls) {
      python.stdin.write(`${JSON.stringify({ ...problem, calls })}\n`);
      return JSON.parse((await answers.next()).value);
    },
    close: () => python.stdin.end(),
  };
}

/** An experiment for each formula, with its lowest loss and a start that is 3% off the truth. */
async function experiments(lsq) {
  // Node 20 cannot import TypeScript itself.
  const { module } = await runnerImport(join(root, "web/features/export/code/expressions.ts"));
  const formulas = ["science-formulas", "science-formulas-unseen"].flatMap((list) =>
    readFormulas(join(root, `tests/data/${list}.txt`)),
  );
  return formulas.map((entry, seed) => {
    const { formula } = entry;
    const { truth, data } = simulate(lsq, entry, seed);
    const { parameters, expression } = lsq.parseFormula(formula);
    const values = parameters.map((parameter, j) => truth[parameter] * (j % 2 ? 0.97 : 1.03));
    const start = Object.fromEntries(parameters.map((parameter, j) => [parameter, values[j]]));
    const body = module.inNumpy(expression, (leaf) =>
      leaf.op === "input" ? "x" : `p${parameters.indexOf(leaf.name)}`,
    );
    const curve = `lambda x, ${parameters.map((_, j) => `p${j}`).join(", ")}: ${body}`;
    // The core keeps the last formula that it read. A space makes it read this one again.
    let calls = 0;
    return {
      lowest: lsq.fit(data, { formula, start: truth }).loss,
      forSciPy: { curve, ...data, start: values },
      started: () => lsq.fit(data, { formula, start }),
      unread: () => lsq.fit(data, { formula: formula + " ".repeat(++calls % 2), start }),
      searched: () => lsq.fit(data, { formula }),
    };
  });
}

/** Each side's least time over several rounds, in which they take turns. */
async function race(scipy, entries) {
  const times = entries.map(() => ({}));
  for (let round = 0; round < rounds; round++) {
    for (const [k, { forSciPy, started, unread, searched }] of entries.entries()) {
      const latest = {
        peer: (await scipy.fit(forSciPy, 10)).milliseconds,
        started: processorTime(started, 30),
        unread: processorTime(unread, 30),
        searched: processorTime(searched, 2),
      };
      for (const [side, time] of Object.entries(latest))
        times[k][side] = Math.min(times[k][side] ?? time, time);
    }
  }
  return times;
}

/** Prints its tables, and returns the names of the figures that missed their target. */
export async function benchSciPy() {
  const lsq = await load();
  const scipy = startSciPy();
  const all = await experiments(lsq);
  // A time is compared only where SciPy reaches the minimum. A start 3% off can miss a narrow peak.
  const raced = [];
  for (const entry of all) {
    if (!isWrong((await scipy.fit(entry.forSciPy, 1))?.rss, entry.lowest)) raced.push(entry);
  }
  const times = await race(scipy, raced);
  scipy.close();

  const found = (side) => all.filter((entry) => !isWrong(entry[side]().loss, entry.lowest)).length;
  const medianTime = (side) =>
    milliseconds(
      quantile(
        times.map((time) => time[side]),
        0.5,
      ),
    );
  printTable(
    [`Of ${all.length} formulas`, "Minima found", `Median time on SciPy's ${raced.length}`],
    [
      ["SciPy, from a start 3% off", raced.length, medianTime("peer")],
      ["Ours, from the same start", found("started"), medianTime("started")],
      ["The same, with a new formula each time", found("unread"), medianTime("unread")],
      ["Ours, with no start", found("searched"), medianTime("searched")],
    ],
  );
  const speedups = times.map(({ peer, started }) => peer / started);
  const costs = times.map(({ peer, searched }) => searched / peer);
  const figures = [
    { name: "Speed-up from a start, at the median", value: quantile(speedups, 0.5), least: 4 },
    { name: "The same, at the slowest twentieth", value: quantile(speedups, 0.05), least: 2 },
    { name: "Cost with no start, at the median", value: quantile(costs, 0.5), most: 10 },
  ];
  printTable(
    ["Beside SciPy's fit from a start", "Measured", "Target"],
    figures.map(({ name, value, least, most }) => [
      name,
      ratio(value),
      least ? `at least ${ratio(least)}` : `at most ${ratio(most)}`,
    ]),
  );
  return figures
    .filter(({ value, least = 0, most = Infinity }) => value < least || value > most)
    .map(({ name }) => name);
}
