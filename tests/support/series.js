// Simulated experiments with several series.
import { randomFrom, times } from "./numbers.js";

export const doseResponse = "bottom + (top - bottom)/(1 + (x/K)^n)";

/** Data from `{ name: [x values, curve] }`. `noisy` turns a curve's value into a measured one. */
export function stacked(series, noisy) {
  const rows = Object.entries(series).flatMap(([name, [xs, curve]]) =>
    xs.map((x) => ({ name, x, y: noisy(curve(x)) })),
  );
  const column = (key) => rows.map((row) => row[key]);
  return { x: { x: column("x"), group: column("name") }, y: column("y") };
}

/** Dose–response curves of 8 to 12 doses from 100 down to 5, with each well's true midpoint. */
export function plate(wells, seed = 1) {
  const { normal } = randomFrom(seed);
  const midpoints = times(wells, (k) => 10 ** (1.3 + 1.4 * ((k * 0.618) % 1)));
  const series = midpoints.map((K, k) => {
    const count = 8 + (k % 5);
    const doses = times(count, (i) => 10 ** ((4 * i) / (count - 1)));
    const n = 0.8 + 0.1 * (k % 7);
    return [`W${k + 1}`, [doses, (x) => 5 + 95 / (1 + (x / K) ** n)]];
  });
  return { midpoints, data: stacked(Object.fromEntries(series), (y) => y + 3 * normal()) };
}
