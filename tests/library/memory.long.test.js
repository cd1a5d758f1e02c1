import { expect, test } from "vitest";
import { expectDigits, lsq, sales } from "../support/engine.js";

const expectWorking = () => expectDigits(lsq.fit(sales).coefficients, [68 / 7, 40 / 7], 15);

test("100,000 calls, errors among them, leave memory flat", () => {
  const stop = () => {
    throw new Error("stop");
  };
  const calls = [
    () => lsq.fit(sales),
    () => lsq.fit(sales, { degree: 3, penalty: "lasso", alpha: 0.1 }),
    () => lsq.fit({ x: [1, 2], y: [1, null] }),
    () => lsq.fit({ x: [1e-200, 2e-200], y: [1e200, 3e200] }),
    () => lsq.fit(sales, { penalty: "ridge", alpha: -1 }),
    () => lsq.fit({ x: Object.defineProperty([1, 2], 1, { get: stop }), y: [1, 2] }),
    () => lsq.crossValidate(sales, {}, { onProgress: stop }),
    () => lsq.predict(lsq.descend(sales, {}, { epochs: 2 }), [1]),
  ];
  let errors = 0;
  const repeat = (count) => {
    for (let i = 0; i < count; i++) {
      try {
        calls[i % calls.length]();
      } catch (error) {
        if (error.code || error.message === "stop") errors++;
      }
    }
    return lsq.memoryBytes();
  };
  expect(repeat(800)).toBe(repeat(100_000));
  expect(errors).toBe((100_800 * 5) / 8);
  expectWorking();
});
