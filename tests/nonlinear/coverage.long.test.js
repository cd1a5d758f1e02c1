// How often a 95% interval holds the truth, and how often a good fit's residuals raise an alarm.
// With LSQ_TABLE set to a number of trials, it also prints the table of docs/accuracy.md.
import { afterAll, expect, test } from "vitest";
import { lsq } from "../support/engine.js";
import { designs, experimentWith } from "../support/experiments.js";
import { sum } from "../support/numbers.js";

const trials = Number(process.env.LSQ_TABLE) || 1000;
const samplingError = (share) => 2 * Math.sqrt((share * (1 - share)) / trials);
const percent = (share) => (100 * share).toFixed(1);
const results = [];

test.for(designs)("$name", { timeout: 200 * trials }, (design) => {
  const { coverage, alarms } = experimentWith(lsq, design, trials, designs.indexOf(design) + 1);
  results.push({ name: design.name, coverage, alarms });
  for (const [name, share] of Object.entries(coverage)) {
    expect(share, name).toBeGreaterThan(0.93 - samplingError(0.95));
    expect(share, name).toBeLessThan(0.97 + samplingError(0.95));
  }
  expect(alarms).toBeLessThan(0.02 + samplingError(0.02));
});

test("over all the designs, 95% of intervals hold the truth and under 2% of fits raise an alarm", () => {
  const mean = (values) => sum(values) / values.length;
  expect(mean(results.flatMap(({ coverage }) => Object.values(coverage)))).toBeCloseTo(0.95, 2);
  expect(mean(results.map(({ alarms }) => alarms))).toBeLessThan(0.02);
});

afterAll(() => {
  if (!process.env.LSQ_TABLE) return;
  const lines = results.map(({ name, coverage, alarms }) => {
    const shares = Object.entries(coverage).map(([term, share]) => `\`${term}\` ${percent(share)}`);
    return `| ${name} | ${shares.join(", ")} | ${percent(alarms)} |`;
  });
  console.log(lines.join("\n"));
});
