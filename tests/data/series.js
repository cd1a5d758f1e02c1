// Experiments with several series, as tables to paste. The first three are those of experiments.json.
import { readFileSync } from "node:fs";

export const [twoDrugs, inhibitor, cooling] = JSON.parse(
  readFileSync(new URL("./experiments.json", import.meta.url), "utf8"),
).series;

const lines = (rows) => rows.map((cells) => cells.join("\t")).join("\n");

/** A row for each point, with a column that names its series. */
export const longTable = ({ data: { x, y } }, header, rename = (name) => name) =>
  lines([header, ...y.map((value, i) => [rename(x.group[i]), x.x[i], value])]);

/** A row for each x, with a column for each series, or for each of its repeats. */
function wideTable({ data: { x, y } }, header) {
  const row = (at) => [at, ...y.filter((_, i) => x.x[i] === at)];
  return lines([header, ...[...new Set(x.x)].map(row)]);
}

export const triplicates = wideTable(twoDrugs, [
  "Dose (nM)",
  ...["Drug A", "Drug B"].flatMap((name) => [1, 2, 3].map((k) => `${name} ${k}`)),
]);

/** Gauss-Newton in plain Python gives Vmax = 12.0153 ± 0.1787, Km = 2.0605 ± 0.1248 and Ki = 2.7812 ± 0.2046. */
export const inhibited = longTable(
  inhibitor,
  ["Inhibitor", "S (mM)", "v (µM/s)"],
  (name) => ({ none: "control", low: "4 µM", high: "15 µM" })[name],
);

/** Well k has its midpoint at 10 + k, and wobbles about its curve by 0.5. Well 3 is empty. */
export function plateTable(wells) {
  const doses = [0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10_000];
  const names = Array.from({ length: wells }, (_, k) => `W${k + 1}`);
  const response = (dose, i, k) =>
    k === 2 ? 50 : (5 + 90 / (1 + dose / (11 + k)) + 0.5 * Math.sin(7 * i + 3 * k * i)).toFixed(3);
  return lines([
    ["Well", "Dose (nM)", "Response"],
    ...names.flatMap((name, k) => doses.map((dose, i) => [name, dose, response(dose, i, k)])),
  ]);
}
