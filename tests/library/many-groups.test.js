// A category with many values on many rows, against formulas that need no matrix.
import { expect, test } from "vitest";
import { expectDigits, lsq } from "../support/engine.js";
import { randomFrom, sum, times } from "../support/numbers.js";

function table(rows, groups) {
  const { uniform, normal } = randomFrom(rows);
  const group = times(rows, (i) => (i < groups ? i : Math.floor(groups * uniform())));
  const t = Float64Array.from(group, () => 1990 + 30 * uniform());
  return { x: { t, group }, y: t.map((year, i) => 0.5 * year + group[i] + normal()) };
}

/** Parallel lines have the slope of the points about their groups' own means. */
function parallelLines({ x: { t, group }, y }, groups) {
  const totals = times(groups, () => ({ count: 0, t: 0, y: 0 }));
  group.forEach((g, i) => {
    totals[g].count += 1;
    totals[g].t += t[i];
    totals[g].y += y[i];
  });
  const means = totals.map((each) => ({ t: each.t / each.count, y: each.y / each.count }));
  const dt = group.map((g, i) => t[i] - means[g].t);
  const slope = sum(dt.map((d, i) => d * (y[i] - means[group[i]].y))) / sum(dt.map((d) => d * d));
  const [first, ...others] = means.map((mean) => mean.y - slope * mean.t);
  return [first, slope, ...others.map((level) => level - first)];
}

test("100 groups on 500,000 rows are fitted, with progress", () => {
  const data = table(500_000, 100);
  const shares = [];
  const onProgress = (share) => shares.push(share);
  const fit = lsq.fit(data, { categories: ["group"] }, { onProgress });
  expectDigits(fit.coefficients, parallelLines(data, 100), 8);
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThan(1);
});

test.each([
  { degree: 2, parallel: false },
  { degree: 0 },
  { fitIntercept: false, parallel: false, standardize: true, penalty: "ridge" },
  { fixed: { t: 0.4 }, center: 2000 },
])("sorting rows into groups changes no digit of %j", (options) => {
  const model = { ...options, categories: ["group"] };
  const small = table(3000, 12);
  const weights = small.y.map((_, i) => i % 3);
  // Twice the rows at half the weight is the same fit, and large enough to be sorted into groups.
  const twice = (values) => [...values, ...values];
  const large = {
    x: { t: twice(small.x.t), group: twice(small.x.group) },
    y: twice(small.y),
    weights: twice(weights).map((weight) => weight / 2),
  };
  const [expected, found] = [{ ...small, weights }, large].map((data) => lsq.fit(data, model));
  expectDigits([found.coefficients, found.rss], [expected.coefficients, expected.rss], 13);
});
