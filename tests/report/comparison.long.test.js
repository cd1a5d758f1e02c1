import { expect, test } from "vitest";
import { times } from "../support/numbers.js";
import { compared, decayExperiment, enzymeExperiment } from "../support/recommended.js";

test.each([
  ["decay", decayExperiment, "exponential"],
  ["enzyme", enzymeExperiment, "saturation"],
])(
  "none of 1,000 %s experiments is called a polynomial",
  (_, experiment, shape) => {
    const results = times(1000, (seed) => compared(experiment(seed + 1)));
    const count = (test) => results.filter(test).length;
    expect(count(({ best }) => best.shape === "polynomial")).toBe(0);
    expect(count(({ best }) => best.shape === shape)).toBeGreaterThan(850);
    // Without these the test would pass on the score alone.
    expect(count(({ passedOver }) => passedOver?.shape === "polynomial")).toBeGreaterThan(5);
  },
  600_000,
);
