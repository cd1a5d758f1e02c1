// What every numerical test starts from: the built library, the examples and strict comparisons.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { load } from "../../dist/library/library/index.js";

export const lsq = await load();

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

export const readJson = (name) => JSON.parse(read(`tests/data/${name}.json`));

export function readCsv(path) {
  const [names, ...rows] = read(path)
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return Object.fromEntries(names.map((name, j) => [name, rows.map((row) => Number(row[j]))]));
}

const { progression, ...measures } = readCsv("web/examples/diabetes.csv");
export const diabetes = { x: measures, y: progression };
export const bmi = { x: measures.bmi, y: progression };
export const quadratic = readCsv("web/examples/quadratic.csv");
export const sales = { x: [1, 2, 2, 1, 3], y: [14, 24, 18, 17, 27] };
export const methods = ["gd", "momentum", "nesterov", "adam", "coordinate"];

/** The fewest correct digits among the entries: relative, or absolute where the answer is 0. */
export function digitsOf(found, expected) {
  const [ours, theirs] = [[found].flat(3), [expected].flat(3)];
  if (ours.length !== theirs.length || !ours.every(Number.isFinite)) return 0;
  const errors = theirs.map((value, i) => Math.abs(ours[i] - value) / (Math.abs(value) || 1));
  return -Math.log10(Math.max(0, ...errors));
}

export function expectDigits(found, expected, digits, label = "") {
  const message = `${label} found ${found}, expected ${expected}`;
  expect(digitsOf(found, expected), message).toBeGreaterThanOrEqual(digits);
}

export function expectWithin(found, expected, tolerance, label = "") {
  expect(found).toHaveLength(expected.length);
  const errors = expected.map((value, i) => Math.abs(found[i] - value));
  const message = `${label} found ${found}, expected ${expected}`;
  expect(Math.max(...errors), message).toBeLessThanOrEqual(tolerance);
}

export function expectRefusal(work, code, message = /./) {
  expect(work).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
}

/** The numbers anywhere in a result that are NaN or infinite. */
export function nonFinite(value) {
  if (typeof value === "number") return Number.isFinite(value) ? [] : [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(nonFinite) : [];
}
