// Reading x from y finds every crossing and no false one.
import { expect, test } from "vitest";
import { expectDigits, lsq } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";

function dataOf(x, curve) {
  const { normal } = randomFrom(1);
  return { x, y: x.map((value) => curve(value) + 0.01 * normal()) };
}

const tenths = times(41, (i) => i / 10);

function crossings(data, model, y) {
  const { readings, readingsTruncated } = lsq.infer(data, model, { readings: [y] });
  expect(readingsTruncated).toEqual([false]);
  return readings[0].map(({ value }) => value);
}

test.each([
  ["A*exp(-x/tau)", (x) => 5 * Math.exp(-x)],
  ["A*exp(-((x - m)/w)^2)", (x) => 5 * Math.exp(-((x - 2) ** 2))],
  ["A/(1 + exp(k*(x - m)))", (x) => 5 / (1 + Math.exp(3 * (x - 2)))],
])("%s never reaches 0", (formula, curve) => {
  expect(crossings(dataOf(tenths, curve), { formula }, 0)).toEqual([]);
});

test.each([2.05, 4.3])("a crossing close beside a pole at %d", (pole) => {
  const data = dataOf(tenths, (x) => 1 / (pole - x));
  const model = { formula: "a/(p - x)" };
  const [a, p] = lsq.fit(data, model).coefficients;
  expectDigits(crossings(data, model, 1e6), [p - a / 1e6], 12);
});

test.each([1.7, 3.9999, 6])("two crossings close beside a turning point at %d", (turn) => {
  const data = dataOf(tenths, (x) => (x - turn) ** 2);
  const [c, b, a] = lsq.fit(data, { degree: 2 }).coefficients;
  const [vertex, half] = [-b / (2 * a), 1e-4];
  const y = c - (b * b) / (4 * a) + a * half * half;
  expectDigits(crossings(data, { degree: 2 }, y), [vertex - half, vertex + half], 8);
});

test("a jump over y is no crossing", () => {
  const data = dataOf(tenths, (x) => (x < 2 ? 0 : 1));
  expect(crossings(data, { formula: "a + b*step(x - 2)" }, 0.8)).toEqual([]);
});

test("a list that is cut short says so", () => {
  const data = dataOf(
    times(1500, (i) => i / 10),
    (x) => Math.sin(2 * Math.PI * x),
  );
  const result = lsq.infer(data, { formula: "A*sin(w*x + p)" }, { readings: [0.5, 2] });
  expect(result.readings.map((answers) => answers.length)).toEqual([200, 0]);
  expect(result.readingsTruncated).toEqual([true, false]);
});

test("a parabola's vertex on Unix time is that on seconds from the start", () => {
  const { x, y } = dataOf(
    tenths.map((t) => 10 * t),
    (t) => 0.155 + 1e-3 * (t - 17) ** 2,
  );
  const [near, far] = [0, 1.7e9].map((offset) => {
    const quantities = ["w0 - w1^2/(4*w2)", `-w1/(2*w2) - ${offset}`];
    const data = { x: x.map((t) => t + offset), y };
    const result = lsq.infer(data, { degree: 2 }, { quantities });
    return result.quantities.map(({ value, standardError }) => [value, standardError]);
  });
  expectDigits([near[0][0], near[1][0]], [0.155, 17], 1.3);
  expectDigits(far, near, 8);
});
