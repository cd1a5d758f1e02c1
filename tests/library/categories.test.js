// Categories, against statsmodels, against each group fitted alone, and against 0/1 columns made by hand.
import { describe, expect, test } from "vitest";
import { expectDigits, expectRefusal, lsq, readJson } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";

const reference = readJson("curves").groups;
const { x, y, model } = reference;
const data = { x, y };
const names = ["north", "centre", "river"];
const is = (name) => x.district.map((each) => Number(each === name));
const byHand = { x: { size: x.size, centre: is("centre"), river: is("river") }, y };
const separate = { ...model, parallel: false };

function alone({ x: { size, district }, y }, name) {
  const isOwn = (_, i) => district[i] === name;
  return { x: size.filter(isOwn), y: y.filter(isOwn) };
}

test("parallel lines match statsmodels", () => {
  const fit = lsq.fit(data, model);
  expect(fit.terms).toEqual(reference.terms);
  expect(fit.categories).toEqual([{ name: "district", column: 1, values: names }]);
  expectDigits(fit.coefficients, reference.coefficients, 8);
  const { standardErrors, fValue } = lsq.infer(data, model);
  expectDigits(standardErrors, reference.standardErrors, 8);
  expectDigits(fValue, reference.fValue, 8);
});

test("an indicator is never squared, or multiplied by another", () => {
  const two = {
    x: { g: [..."abcabc"], u: [1, 2, 3, 4, 5, 7], h: [..."ppqqpq"] },
    y: [1, 2, 4, 8, 3, 5],
  };
  const terms = (more) => lsq.fit(two, { categories: ["h", "g"], degree: 2, ...more }).terms.join();
  expect(terms({})).toBe("1,u,g[b],g[c],h[q],u^2");
  expect(terms({ parallel: false })).toBe(
    "1,u,g[b],g[c],h[q],u g[b],u g[c],u h[q],u^2,u^2 g[b],u^2 g[c],u^2 h[q]",
  );
});

test.each([
  {},
  { degree: 3 },
  { degree: 0 },
  { degree: 2, fitIntercept: false },
  { loss: "absolute" },
])("separate curves are those of each group alone: %j", (shape) => {
  const fit = lsq.fit(data, { ...separate, ...shape });
  const fits = names.map((name) => lsq.fit(alone(data, name), shape));
  expectDigits(fit.loss, fits[0].loss + fits[1].loss + fits[2].loss, 9);
  names.forEach((name, k) => {
    const at = { district: [name, name], size: [70, 120] };
    expectDigits(lsq.predict(fit, at), lsq.predict(fits[k], at.size), 9);
  });
});

test("a category alone, or at degree 0, gives the groups' means", () => {
  const [first, ...rest] = names.map((name) => alone(data, name).y.reduce((a, b) => a + b) / 6);
  const expected = [first, ...rest.map((mean) => mean - first)];
  expectDigits(lsq.fit(data, { ...model, degree: 0 }).coefficients, expected, 12);
  expectDigits(
    lsq.fit({ x: x.district, y }, { categories: ["x"], degree: 2 }).coefficients,
    expected,
    12,
  );
});

test.each([1, 2])("a large fit of degree %i, which is summed in doubles, agrees too", (degree) => {
  const { uniform, normal } = randomFrom(2);
  const size = times(60_000, () => 10 * uniform());
  const district = size.map((_, i) => names[Math.floor(i / 20_000)]);
  const large = { x: { size, district }, y: size.map((s, i) => s * district[i].length + normal()) };
  const fit = lsq.fit(large, { ...separate, degree });
  const own = lsq.fit(alone(large, "river"), { degree });
  expectDigits(lsq.predict(fit, [[3, "river"]]), lsq.predict(own, [3]), 9);
});

describe("the same as 0/1 columns", () => {
  const ridge = { penalty: "ridge", alpha: 2, standardize: true };
  const weights = y.map((_, i) => 1 + (i % 4));
  const calls = {
    ridge: (rows, own) => lsq.fit(rows, { ...own, ...ridge }).coefficients,
    lasso: (rows, own) => lsq.fit(rows, { ...own, penalty: "lasso", alpha: 3 }).coefficients,
    huber: (rows, own) => lsq.fit(rows, { ...own, loss: "huber", delta: 4 }).coefficients,
    weights: (rows, own) => lsq.infer({ ...rows, weights }, own).standardErrors,
    bands: (rows, own) => lsq.infer(rows, own, { at: rows.x }).bands.confidence,
    score: (rows, own) => lsq.score(lsq.fit(rows, own), rows).mse,
    descend: (rows, own) => lsq.predict(lsq.descend(rows, own, { basis: "auto" }), rows.x, 3),
    crossValidate: (rows, own) => lsq.crossValidate(rows, own, { folds: 3 }).foldMse,
    alphas: (rows, own) => lsq.sweep(rows, { ...own, ...ridge }, { over: "alpha" }).mse,
    path: (rows, own) => lsq.path(rows, { ...own, ...ridge }, { count: 3 }).coefficients,
    derive: (rows, own) => lsq.derive(rows, own).solution.map(({ value }) => value),
    compare: (rows, own) => lsq.compare(rows, [{ ...own }]).scores,
    expandTerms: (rows, own) => lsq.expandTerms(rows.x, own).rows,
  };
  test.each(Object.keys(calls))("%s", (name) => {
    expectDigits(calls[name](data, model), calls[name](byHand), 10);
  });
});

test.each([model, separate])("a sweep scores each degree as it is scored alone: %j", (own) => {
  for (const values of [
    [1, 2],
    [0, 1, 2],
  ]) {
    const each = values.map((degree) => lsq.crossValidate(data, { ...own, degree }).mse);
    expectDigits(lsq.sweep(data, own, { values }).mse, each, 9);
  }
});

test("rows may hold a category, whose values may be numbers, and a stored fit still predicts", () => {
  const rows = x.size.map((size, i) => [names.indexOf(x.district[i]) + 4, size]);
  const fit = JSON.parse(JSON.stringify(lsq.fit({ x: rows, y }, { categories: ["x0"] })));
  expect(fit.terms).toEqual(["1", "x1", "x0[5]", "x0[6]"]);
  const [w0, w1, , w3] = reference.coefficients;
  expectDigits(lsq.predict(fit, [[6, 100]]), [w0 + 100 * w1 + w3], 8);
  expect(lsq.predict(fit, [])).toEqual([]);
});

test("what cannot be done is refused by name", () => {
  const fit = lsq.fit(data, model);
  const hill = { size: [1, 2], district: ["north", "hill"] };
  expectRefusal(() => lsq.predict(fit, hill), "unseenValue", /district "hill".*row 2/);
  expectRefusal(() => lsq.infer(data, model, { at: hill }), "unseenValue");
  expectRefusal(() => lsq.predict(fit, { size: [1] }), "missingInput", /district/);
  expectRefusal(() => lsq.predict(fit, [1, 2]), "inputCount");
  expectRefusal(
    () => lsq.fit(data, { ...model, formula: "a*size", parallel: true }),
    "notWithFormula",
    /parallel/,
  );
  expectRefusal(() => lsq.fit(data, { categories: ["town"] }), "missingInput", /town/);
  expectRefusal(() => lsq.fit(data, { categories: "district" }), "notArray", /categories/);
  expectRefusal(() => lsq.fit(data), "notNumber", /district/);
  expectRefusal(() => lsq.fit(byHand, { parallel: false }), "needsCategories");
  expectRefusal(() => lsq.fit(data, { ...model, fitIntercept: false }), "parallelAtOrigin");
  expectRefusal(() => lsq.infer(data, model, { readings: [300] }), "needsOneInput");
  for (const blank of ["", null, Number.NaN]) {
    const holed = { x: { ...x, district: x.district.with(4, blank) }, y };
    expectRefusal(() => lsq.fit(holed, model), "notCategory", /district.*row 5/);
  }
  const ids = { x: times(101, (i) => `P${i}`), y: times(101, (i) => i) };
  expectRefusal(() => lsq.fit(ids, { categories: ["x"] }), "manyValues", /more than 100/);
});
