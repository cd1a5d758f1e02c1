// Simulated experiments from a list of formulas, and how a fit with no start does on each.
import { readFileSync } from "node:fs";
import { randomFrom, times } from "./numbers.js";

/** Reads a list in the format of tests/data/science-formulas.txt. */
export function readFormulas(file) {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const [name, formula, values, range, fewest] = line.split(" | ");
      const [from, to, log] = range.split(" ");
      const parameters = values.split(" ").map((text) => text.split(/[=±]/));
      return { name, formula, parameters, from: +from, to: +to, log: !!log, fewest: +fewest };
    });
}

/** The true values, and data with even, jittered, random or crowded x and noise of 0.1 to 3%. */
export function simulate(lsq, { formula, parameters, from, to, log, fewest }, seed) {
  const { uniform, normal, pick } = randomFrom(seed);
  const signed = () => 2 * uniform() - 1;
  const truth = Object.fromEntries(
    parameters.map(([name, value, spread]) => [
      name,
      spread ? Number(value) + spread * signed() : value * 1.3 ** signed(),
    ]),
  );
  const rows = Math.round(fewest * (1 + uniform()));
  const spacing = pick([
    (i) => i / (rows - 1),
    (i) => (i + uniform()) / rows,
    () => uniform(),
    (i) => (i / (rows - 1)) ** 1.5,
  ]);
  const x = times(rows, spacing).map((t) =>
    log ? from * (to / from) ** t : from + (to - from) * t,
  );
  const curve = lsq.predict(lsq.fit({ x, y: x }, { formula, fixed: truth }), x);
  const noise = (Math.max(...curve) - Math.min(...curve)) * 0.001 * 30 ** uniform();
  return { truth, data: { x, y: curve.map((value) => value + noise * normal()) } };
}

/** A fit is wrong if its loss is over 0.1% above that of the minimum reached from the true values. */
export const isWrong = (loss, lowest) => !(loss <= 1.001 * lowest);

export function trySearch(lsq, formulas, seeds) {
  return formulas.flatMap((entry, index) =>
    seeds.map((seed) => {
      const { name, formula } = entry;
      const { truth, data } = simulate(lsq, entry, 1000 * seed + index);
      const { loss, outcome } = lsq.fit(data, { formula });
      const reference = lsq.fit(data, { formula, start: truth });
      return { name: `${name} ${seed}`, outcome, wrong: isWrong(loss, reference.loss) };
    }),
  );
}
