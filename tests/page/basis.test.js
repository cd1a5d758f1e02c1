// Splines and bumps on the page, the folds of cross-validation, and Choose the model's advice.
import "../support/dom.js";
import { expect, test } from "vitest";
import { tabs } from "../../web/domain/scene/settings.ts";
import { basisMarks } from "../../web/features/learn/overlays/basis-functions.ts";
import { keep } from "../../web/features/learn/simulation/kept.ts";
import { changeModel } from "../../web/state/actions.ts";
import { openExample, openSimulation, openText } from "../../web/state/opening.ts";
import { changeSettings } from "../../web/state/scenes.ts";
import { chooseShape } from "../../web/state/shape-actions.ts";
import { basisFit } from "../support/basis.js";
import { expectDigits, readJson } from "../support/engine.js";
import { figureText } from "../support/my-data.js";
import { sum } from "../support/numbers.js";
import { newPage } from "../support/page.js";

const { data } = readJson("experiments").bases[0];
const table = `x,y\n${data.x.map((x, i) => `${x},${data.y[i]}`).join("\n")}`;
const spline = { degree: 3, knots: 6 };
const ridge = { bumps: 9, penalty: "ridge", alpha: 0.05 };

async function opened(settings, source = table) {
  const page = newPage();
  await (source.includes("\n") ? openText : openExample)(page, source);
  changeSettings(page, { mode: "learn", ...settings });
  return page.settle();
}

const failures = ({ results }) =>
  Object.entries(results.outcomes).flatMap(([job, { failure }]) =>
    failure ? [[job, failure]] : [],
  );

test.each([
  spline,
  ridge,
  { ...spline, loss: "huber" },
  { knots: 2 },
  { knots: 50, degree: 3 },
  { ...spline, penalty: "lasso", holdOut: 0.25 },
])("%j works in every topic and in both views", async (settings) => {
  const page = await opened({
    ...settings,
    showBasis: true,
    bands: true,
    fold: 2,
    coverage: 1,
    readX: 4,
  });
  for (const display of [
    ...["descent", ...tabs].map((tab) => ({ tab })),
    { overlay: "influence" },
    { mode: "fit" },
  ]) {
    page.view.setDisplay(display);
    const text = (await page.words()).join(" ");
    expect(failures(page)).toEqual([]);
    expect(text).toContain("w₀ + w₁B₁(x)");
    expect(text).not.toMatch(/NaN|undefined/);
  }
  expect(page.results.overview.descentFailure).toBeNull();
});

test("choosing a shape replaces the one before, and each is remembered", async () => {
  const page = await opened({});
  const kinds = ["spline", "bumps", "line", "spline", "wave", "bumps", "polynomial"].map(
    (shape) => {
      chooseShape(page, shape);
      return page.doc.model.kind;
    },
  );
  expect(kinds).toEqual([
    "spline",
    "bumps",
    "polynomial",
    "spline",
    "formula",
    "bumps",
    "polynomial",
  ]);
  chooseShape(page, "spline");
  changeModel(page, { degree: 2 });
  expect(page.doc.model).toMatchObject({ kind: "spline", degree: 2, count: 6 });
});

test.each([spline, ridge])("the weighted functions of %j add up to its curve", async (model) => {
  const page = await opened({ ...model, showBasis: true });
  const { xs } = page.results.overview;
  const curves = basisMarks(page, false).filter(({ kind }) => kind === "curve");
  const [level] = curves.pop().ys;
  const total = xs.map((_, i) => level + sum(curves.map(({ ys }) => ys[i] - level)));
  expectDigits(total, xs.map(basisFit(data, model).predict), 7);
});

test("a spline's functions stay put far from a point that moves", async () => {
  const x = Array.from({ length: 41 }, (_, i) => i);
  const functionsWith = async (last) => {
    const y = x.map((value) => Math.sin(value / 4)).with(-1, last);
    const rows = x.map((value, i) => `${value},${y[i]}`).join("\n");
    const page = await opened({ knots: 11, degree: 3, showBasis: true }, `x,y\n${rows}`);
    return basisMarks(page, false).filter(({ kind }) => kind === "band");
  };
  const [before, after] = [await functionsWith(-0.5), await functionsWith(0.9)];
  // A cubic spline on 11 knots has 11 + 3 − 1 B-splines.
  expect(after).toHaveLength(13);
  const shifts = after.map(({ highs }, j) =>
    Math.max(...highs.map((height, i) => Math.abs(height - before[j].highs[i]))),
  );
  expect(Math.max(...shifts.slice(0, 4))).toBeLessThan(0.02);
  expect(shifts.at(-1)).toBeGreaterThan(0.5);
});

test.each([spline, ridge])("a kept curve of %j outlasts the model", async (model) => {
  const page = await opened(model);
  await keep(page);
  chooseShape(page, "line");
  const { xs, kept } = (await page.settle()).results.of("guides");
  expectDigits(kept[0].values, xs.map(basisFit(data, model).predict), 6);
});

test.each([spline, { degree: 4 }])(
  "the five folds of %j make up its cross-validated error",
  async (model) => {
    const page = await opened({ ...model, tab: "validation" });
    const folds = [];
    for (const fold of [1, 2, 3, 4, 5]) {
      page.view.setDisplay({ fold });
      expect(await page.text()).toContain(`Fold ${fold} of 5 holds out 8 ringed points.`);
      folds.push(page.results.of("fold"));
    }
    expect(new Set(folds.flatMap(({ rows }) => rows)).size).toBe(40);
    const misses = folds.flatMap(({ rows, predicted }) =>
      rows.map((i, k) => (data.y[i] - predicted[k]) ** 2),
    );
    const { values, mse } = page.results.of("validation").degrees;
    expectDigits([sum(misses) / 40], [mse[values.indexOf(model.knots ?? model.degree)]], 8);
  },
);

test.each(["decay", "drugs"])("a fold of the formula on %s is drawn", async (example) => {
  const page = await opened({ tab: "validation", fold: 1 }, example);
  expect(await page.text()).toContain("Fold 1 of 5");
  expect(page.results.of("fold").curves).toHaveLength(page.results.overview.curves.length);
});

test("bias falls and variance rises with the number of knots", async () => {
  const page = newPage();
  await openSimulation(page);
  changeSettings(page, { ...spline, truth: "sin(4*pi*x)", sampleSize: 30, resamples: 20 });
  expect(await page.text()).toMatch(/Lowest with \d+ knots/);
  const { sweep } = page.results.of("tradeoff");
  expect(sweep[0].biasSquared).toBeGreaterThan(10 * sweep.at(-1).biasSquared);
  expect(sweep[0].variance).toBeLessThan(sweep.at(-1).variance);
});

test("the report names the knots, and says what a spline cannot do", async () => {
  const page = await opened({ ...spline, mode: "fit", readY: 0 });
  const text = await page.text();
  expect(figureText(page)).toContain(
    "B-spline of degree 3 (6 evenly spaced knots from 2.0615 to 8.9447)",
  );
  expect(text).toContain("This fit cannot be read backwards.");
  const series = await opened({ ...spline, formula: "" }, "drugs");
  expect(await series.text()).toContain("Cannot combine a spline or bumps with several series.");
});

test.each([0, 0.25])("Choose the model recommends one model, with %d held out", async (holdOut) => {
  const page = await opened({ tab: "validation", holdOut }, "overfit");
  const text = await page.text();
  const { best } = page.results.of("comparison");
  const offered = /Use degree (\d+)/.exec(text)?.[1];
  expect([undefined, `${best.choice.degree}`]).toContain(offered);
  expect(text).toMatch(/It is a tie: the data cannot tell (.+?) from .* use \1, the best balance/);
});
