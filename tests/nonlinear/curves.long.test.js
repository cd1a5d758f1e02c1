import { expect, test } from "vitest";
import { missesIn } from "../support/search-trials.js";

test("in 99% of many draws, the fit is no worse than the true curve", { timeout: 900_000 }, () => {
  const { misses, draws } = missesIn(250);
  console.log(`${draws - misses.length} of ${draws}. Missed: ${misses.join(", ")}`);
  expect(misses.length).toBeLessThanOrEqual(draws / 100);
});
