import fc from "fast-check";
import { expect, test } from "vitest";
import { spanAround } from "../../web/domain/box.ts";
import { centerFor } from "../../web/domain/fit/polynomial.ts";
import { parseCell } from "../../web/format/cell.ts";
import { writeTerms } from "../../web/format/equation.ts";
import { rSquared, short } from "../../web/format/numbers.ts";
import { dateTicks, linearTicks } from "../../web/format/ticks.ts";
import { withError } from "../../web/format/uncertainty.ts";
import { lsq } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";

/** Reads a printed equation as someone with a calculator would. */
function calculator(text) {
  const raised = (digits) =>
    [...digits].map((digit) => "0123456789-"["⁰¹²³⁴⁵⁶⁷⁸⁹⁻".indexOf(digit)]).join("");
  const source = text
    .replace(/×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+) ?/g, (_, power) => `e${raised(power)}`)
    .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g, (power) => `**${raised(power)}`)
    .replace(/(\d)([x(])/g, "$1*$2")
    .replaceAll("−", "-");
  return new Function("x", `return 0 ${source.startsWith("-") ? "" : "+"} ${source}`);
}

function printed(data, degree) {
  const span = (values) => [Math.min(...values), Math.max(...values)];
  const fit = lsq.fit(data, { degree });
  const center = centerFor(span(data.x), degree);
  const coefficients = lsq.expandAround(fit, center);
  return {
    fit,
    text: writeTerms(
      { coefficients, center, lowestPower: 0 },
      span(data.x),
      span(data.y),
      fit.mse,
    ).join(" "),
  };
}

test("a printed equation redraws its curve, at any degree, offset and scale", () => {
  const problems = fc.record({
    seed: fc.nat(1e6),
    degree: fc.integer({ min: 0, max: 20 }),
    offset: fc.constantFrom(0, -0.5, 0.3, 1, 2.4, -3, 70, 1e9),
    xScale: fc.constantFrom(1e-6, 1, 30, 1e4),
    yOffset: fc.constantFrom(0, 1e3, 1e9),
    yScale: fc.constantFrom(1e-9, 1, 1e6),
  });
  const redraws = ({ seed, degree, offset, xScale, yOffset, yScale }) => {
    const { uniform } = randomFrom(seed);
    const x = times(40, (i) => xScale * (offset + i / 39));
    const { fit, text } = printed({ x, y: x.map(() => yScale * (yOffset + uniform())) }, degree);
    const misses = lsq.predict(fit, x).map((value, i) => Math.abs(calculator(text)(x[i]) - value));
    expect(Math.max(...misses) / yScale, text).toBeLessThan(0.005);
  };
  fc.assert(fc.property(problems, redraws), { seed: 1, numRuns: 400 });
});

test("a printed equation has the RSS of its fit, however small the noise", () => {
  const problems = fc.record({
    seed: fc.nat(1e6),
    degree: fc.integer({ min: 1, max: 3 }),
    level: fc.constantFrom(0, 1e5),
    slope: fc.constantFrom(0.0123456, 12.3456, 1234.56),
    noise: fc.constantFrom(1, 0.01, 1e-5),
  });
  const redraws = ({ seed, degree, level, slope, noise }) => {
    const { uniform } = randomFrom(seed);
    const x = times(20, (i) => i + uniform());
    const y = x.map((value) => level + slope * value + noise * uniform());
    const { fit, text } = printed({ x, y }, degree);
    const rss = x.reduce((sum, value, i) => sum + (y[i] - calculator(text)(value)) ** 2, 0);
    expect(rss / fit.rss, text).toBeLessThan(1.001);
  };
  fc.assert(fc.property(problems, redraws), { seed: 2, numRuns: 200 });
});

test("equations are written as people write them", () => {
  expect(printed({ x: [2, 4, 6, 8], y: [900, 840, 620, 240] }, 3).text).toBe("−20x² + 90x + 800");
  expect(printed({ x: [0.1, 0.2, 0.3], y: [0.3, 0.6, 0.9] }, 2).text).toBe("3x");
  expect(printed({ x: [2000, 2010, 2020], y: [1, 11, 21] }, 1).text).toBe("(x − 2010) + 11");
  expect(printed({ x: [1, 2, 3], y: [1 + 3e-9, 1 + 6e-9, 1 + 9e-9] }, 1).text).toBe("3×10⁻⁹ x + 1");
});

test.each([
  [5.714286, 1.63922, "5.7 ± 1.6"],
  [949.43526, 62.5151, "949 ± 63"],
  [-792.18, 416.7, "−790 ± 420"],
  [2.5, 0.0996, "2.50 ± 0.10"],
  [-0.004, 0.52, "0.00 ± 0.52"],
  [3.0042e-9, 1.2e-11, "(3.004 ± 0.012) × 10⁻⁹"],
  [1_234_567, 23_456, "(1.235 ± 0.023) × 10⁶"],
  [-12.5, 15, "−13 ± 15"],
])("%s with error %s is reported as %s", (value, error, text) => {
  expect(withError(value, error)).toBe(text);
});

test("no number reads NaN, and a nearly perfect R² does not read 1", () => {
  expect([Number.NaN, Number.POSITIVE_INFINITY, null].map((value) => short(value))).toEqual([
    "–",
    "–",
    "–",
  ]);
  expect([short(3e-9), short(1719581.8), rSquared(0.99999), rSquared(1)]).toEqual([
    "3e-9",
    "1719582",
    "0.999990",
    "1",
  ]);
});

test("axes hold the data and get distinct ticks at any scale", () => {
  for (const range of [
    [1e-200, 3e-200],
    [1712000000000, 1712000000004],
    [-3e200, 1e200],
    [7, 7],
    [0, 0],
  ]) {
    const [from, to] = spanAround(range);
    expect(from < range[0] && to > range[1], `${range}`).toBe(true);
    const labels = linearTicks([from, to], 8).map(({ label }) => label);
    expect(new Set(labels).size, `${labels}`).toBe(Math.max(2, labels.length));
  }
});

test("a date axis ticks on the calendar", () => {
  const ticks = dateTicks([0, 100], 4, { origin: Date.UTC(2024, 0, 15), step: "day" });
  expect(ticks).toEqual([
    { value: 17, label: "2024-02" },
    { value: 46, label: "2024-03" },
    { value: 77, label: "2024-04" },
  ]);
});

test("a typed cell is read, left missing or refused, and never guessed", () => {
  const read = (text) => parseCell({}, text);
  expect(["1,5", "−2e3", "１２", "0,125", ""].map(read)).toEqual([
    1.5,
    -2000,
    12,
    0.125,
    Number.NaN,
  ]);
  expect(["1,500", "0x10", "1e999", "about 7"].map(read)).toEqual(Array(4).fill(undefined));
  const calendar = { origin: 0, step: "day" };
  expect(["2024-02-29", "2023-02-29"].map((text) => parseCell({ calendar }, text))).toEqual([
    Date.UTC(2024, 1, 29),
    undefined,
  ]);
});

test("an axis writes all its numbers in one style", () => {
  const labels = (span) => linearTicks(span, 3).map(({ label }) => label);
  expect(labels([-5e6, 1e7])).toEqual(["−5e6", "0", "5e6", "1e7"]);
  expect(labels([0, 1.5e-4])).toEqual(["0", "5e-5", "1e-4", "1.5e-4"]);
  expect(labels([0, 1500])).toEqual(["0", "500", "1000", "1500"]);
});
