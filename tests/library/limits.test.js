import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { expectDigits, expectRefusal, lsq, sales } from "../support/engine.js";
import { times } from "../support/numbers.js";

/** A column that fails the test if it is read: a quick refusal comes before any row. */
const unread = (length) =>
  new Proxy(new Array(length), {
    get: (target, key) => (key === "1" ? expect.unreachable("a row was read") : target[key]),
  });
const table = (rows, inputs) => ({
  x: Object.fromEntries(times(inputs, (j) => [`c${j}`, unread(rows)])),
  y: unread(rows),
});
const line = { truth: "x", noise: 1 };
const expectWorking = () => expectDigits(lsq.fit(sales).coefficients, [68 / 7, 40 / 7], 15);

describe("a limit is refused by name, before any row is read", () => {
  test.each([
    [/rows: 2,000,001.*2,000,000/, "limit", () => lsq.fit(table(2_000_001, 1))],
    [/cells: 40,000,400.*40,000,000/, "limit", () => lsq.fit(table(100_001, 400))],
    [/terms.*501.*500/, "limit", () => lsq.fit(table(5, 500))],
    [/terms/, "limit", () => lsq.fit(table(1000, 400), { degree: 20 })],
    [/terms/, "limit", () => lsq.sweep(table(1000, 10))],
    [/terms/, "limit", () => lsq.descend(table(1000, 10), { degree: 4 })],
    [/^degree.*20/, "above", () => lsq.fit(table(5, 1), { degree: 21 })],
    [/^epochs.*1,000,000/, "above", () => lsq.descend(table(5, 1), {}, { epochs: 1_000_001 })],
    [
      /grid cells/,
      "limit",
      () => lsq.gridSearch(table(5, 1), { slope: [0, 1, 1e-9], intercept: [0, 1, 1e-9] }),
    ],
    [
      /rows × terms/,
      "limit",
      () => lsq.descend(table(2_000_000, 1), { degree: 20 }, { batchSize: 1 }),
    ],
    [/rows × terms/, "limit", () => lsq.expandTerms(table(2_000_000, 2).x, { degree: 20 })],
    [
      /folds/,
      "limit",
      () => lsq.crossValidate(table(2_000_000, 1), { degree: 9 }, { folds: 2_000_000 }),
    ],
    [/folds/, "limit", () => lsq.crossValidate(table(1000, 400), {}, { folds: 100 })],
    [/^count/, "above", () => lsq.path(table(5, 1), { penalty: "lasso" }, { count: 1e9 })],
    [/inputs/, "limit", () => lsq.fit(table(40, 5000), { degree: 0 })],
    [/Huber.*101.*100/, "limit", () => lsq.fit(table(1000, 100), { loss: "huber" })],
    [/characters.*4,000/, "limit", () => lsq.fit(table(5, 1), { formula: "(".repeat(1e8) })],
    [/characters.*4,000/, "limit", () => lsq.sample({ truth: "x".repeat(1e8), size: 5, noise: 1 })],
    [/^size.*2,000,000/, "above", () => lsq.sample({ truth: "x", size: 2e9, noise: 1 })],
    [/^count.*10,000/, "above", () => lsq.resample(table(5, 1), {}, { ...line, count: 10_001 })],
    [
      /samples.*5,000,000/,
      "limit",
      () => lsq.resample(table(1e6, 1), {}, { ...line, at: [0], count: 5 }),
    ],
  ])("%s", (message, code, work) => {
    const before = lsq.memoryBytes();
    expectRefusal(work, code, message);
    expect(lsq.memoryBytes()).toBe(before);
    expectWorking();
  });
});

test("the most rows need no more memory than a few", () => {
  const before = lsq.memoryBytes();
  const x = new Float64Array(2_000_000).map((_, i) => i);
  expect(lsq.fit({ x, y: x.map((value) => 3 + 2 * value) }).coefficients).toEqual([3, 2]);
  expect(lsq.memoryBytes()).toBe(before);
});

test("under a 16 MB cap, work that does not fit is refused and the engine goes on", () => {
  const script = `
    const lsq = await (await import("lsq-playground")).load();
    const x = new Float64Array(1e6).map((_, i) => Math.sin(i));
    const data = { x, y: x.map((value, i) => value + Math.cos(3 * i)) };
    const wide = { x: [Array(499).fill(1), Array(499).fill(2)], y: [1, 2] };
    const outcomes = [
      () => lsq.descend(data, { degree: 5 }, { batchSize: 10, epochs: 1 }),
      () => lsq.crossValidate(data, {}, { shuffle: true }),
      () => lsq.expandTerms(x, { degree: 9 }),
      () => lsq.fit(wide, { penalty: "lasso" }),
      () => lsq.split(2e6),
      () => lsq.fit(data, { formula: "a*exp(b*x)" }),
      () => lsq.fit(data, { loss: "huber" }),
      () => lsq.fit(data, { loss: "absolute" }),
      () => lsq.evaluate("x*y", data),
      () => lsq.sample({ truth: "x", size: 2e6, noise: 1 }),
      () => lsq.resample(data, {}, { truth: "x", noise: 1, count: 2 }),
      () => lsq.fit(data, { degree: 5 }),
    ].map((work) => { try { return work() && "ok"; } catch (error) { return error.code ?? String(error); } });
    console.log(outcomes.join(" "));`;
  const flags = ["--wasm-max-mem-pages=256", "--input-type=module", "--eval", script];
  const output = execFileSync(process.execPath, flags, { cwd: new URL("../..", import.meta.url) });
  expect(String(output).trim()).toBe(`${"memory ".repeat(11)}ok`);
});

test("work that is cancelled leaves nothing behind in memory", () => {
  const x = Float64Array.from({ length: 20_000 }, (_, i) => i / 1000);
  const data = { x, y: x.map(Math.cos) };
  const onProgress = () => {
    throw new Error("stop");
  };
  const cancel = () =>
    expect(() => lsq.descend(data, {}, { batchSize: 10, epochs: 50, onProgress })).toThrow("stop");
  cancel();
  const before = lsq.memoryBytes();
  // Each call holds a copy of the rows, so these would together be larger than all the memory.
  times(Math.ceil(before / x.byteLength), cancel);
  expect(lsq.memoryBytes()).toBe(before);
});

test("a progress callback may call the library, even with a mistake", () => {
  const options = { batchSize: 2, epochs: 2000 };
  let calls = 0;
  const onProgress = () => {
    calls++;
    expect(() => lsq.fit(sales, { formula: "a*(" })).toThrow();
    expectWorking();
  };
  const run = lsq.descend(sales, {}, { ...options, onProgress });
  expect(calls).toBeGreaterThan(0);
  expect(run).toEqual(lsq.descend(sales, {}, options));
});

test("the sine of a huge angle is right to the last digits", () => {
  const x = [1e10, 1e22, 1e150, 1e300, Number.MAX_VALUE];
  expectDigits(lsq.evaluate("sin(x)", { x }).values, x.map(Math.sin), 14);
});
