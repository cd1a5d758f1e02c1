// Learn's topics, and the rate and the gradient that its Descent topic shows.
import "../support/dom.js";
import { describe, expect, test } from "vitest";
import { readPanels } from "../../web/domain/scene/panels.ts";
import { defaults } from "../../web/domain/scene/settings.ts";
import { fromPoints } from "../../web/domain/table/dataset.ts";
import { gradientWords } from "../../web/features/learn/landscape/section.ts";
import { stepWorking } from "../../web/features/learn/working/step.ts";
import { workingWords } from "../../web/features/learn/working/words.ts";
import { changeModel, setBasis, setMethod, slideRate, typeRate } from "../../web/state/actions.ts";
import { openScene } from "../../web/state/scenes.ts";
import { sales } from "../support/engine.js";
import { newPage } from "../support/page.js";

function pageOf({ x, y }, settings = {}, epoch = 0) {
  const page = newPage();
  const scene = { dataset: fromPoints(x, y), settings: { ...defaults, ...settings }, epoch };
  openScene(page, { origin: "blank" }, scene);
  return page.settle();
}

const textOf = async (page) => (await page.words()).join("|");

test("only the Descent topic shows the descent, and on arrival there is one equation", async () => {
  const page = await pageOf(sales);
  expect(await textOf(page)).toMatch(/exact-equation.*descent-equation.*Learning rate/s);
  for (const tab of ["working", "statistics", "validation", "table"]) {
    page.view.setDisplay({ tab });
    expect(await textOf(page)).not.toMatch(/descent-equation|Learning rate|Epoch|seeks it/);
  }
  page.view.setDisplay({ tab: "descent" });
  page.playback.pauseAt(Infinity);
  expect((await textOf(page)).match(/\w+-equation/g)).toEqual(["exact-equation"]);
});

test("a run that zigzags to the best fit also ends with one equation", async () => {
  const page = await pageOf(sales);
  page.doc.set({ learningRate: 0.9 * page.results.run.rateLimit, basis: "raw", epochs: 5000 });
  (await page.settle()).playback.pauseAt(Infinity);
  expect(page.results.run.diagnosis).toBe("zigzagging");
  expect((await textOf(page)).match(/\w+-equation/g)).toEqual(["exact-equation"]);
});

test("Statistics says when the residuals run in a pattern", async () => {
  const statisticsOf = async (y) => {
    const x = Array.from({ length: 20 }, (_, i) => i);
    const page = await pageOf({ x, y: x.map(y) });
    page.view.setDisplay({ tab: "statistics" });
    return (await textOf(await page.settle()))
      .split("with no bend and no fan")[1]
      .split("pulls")[0];
  };
  expect(await statisticsOf((x) => x * x)).toContain("run in a pattern");
  expect(await statisticsOf((x) => x + (-1) ** x)).not.toContain("run in a pattern");
});

test("an author's figure shows a tab together with the descent", async () => {
  const page = await pageOf(sales);
  page.host.panels = readPanels("fit loss working", "playback");
  expect(await textOf(page)).toMatch(/descent-equation.*loss-plot.*What does the descent do/s);
});

test("the degree appears with a polynomial", async () => {
  const page = await pageOf(sales);
  expect(await page.words()).not.toContain("Degree");
  changeModel(page, { degree: 2 });
  expect(await page.words()).toContain("Degree");
});

describe("the learning rate", () => {
  // Far from 0, so that the automatic descent is on standardized terms.
  const far = { x: [101, 102, 103, 104], y: [3, 5, 6, 9] };
  const runOf = async (page) => (await page.settle()).results.run;

  test("means the raw terms when it is typed, even after the slider has been used", async () => {
    const page = await pageOf(far, { lossScale: "half-mean", start: [0, 0] });
    slideRate(page, 0.2);
    expect((await runOf(page)).basis).toBe("standardized");
    expect(await textOf(page)).toContain("on standardized terms");
    typeRate(page, 1e-5);
    // From 0 the step is the rate times the mean of y, and of xy.
    const step = [23 / 4, 2367 / 4].map((mean) => expect.closeTo(1e-5 * mean, 12));
    expect((await runOf(page)).frames[1].coefficients).toEqual(step);
  });

  test("is kept, with the terms that the reader chose, if it was typed", async () => {
    const page = await pageOf(far);
    typeRate(page, 0.01);
    setBasis(page, "standardized");
    changeModel(page, { fitIntercept: false });
    setMethod(page, "momentum");
    expect(await runOf(page)).toMatchObject({ learningRate: 0.01, basis: "standardized" });
  });

  test("is chosen anew for another model if it came from the slider", async () => {
    const page = await pageOf(far);
    slideRate(page, 0.2);
    changeModel(page, { degree: 2 });
    expect(page.doc.settings).toMatchObject({ learningRate: null, basis: "auto" });
  });
});

// With w = 1, Σx(y − x) = 196 − 19, so the mean loss has the slope −70.8. Lasso adds 2α.
test.each([
  [{}, "−70.8 per point", "-70.8"],
  [{ lossScale: "half-mean" }, "−35.4", "-35.4"],
  [{ penalty: "lasso", alpha: 2 }, "−66.8 per point", "-66.8"],
])("the tangent and the working have one gradient, with %j", async (settings, spoken, written) => {
  const page = await pageOf(sales, {
    fitIntercept: false,
    start: [1],
    learningRate: 0.01,
    ...settings,
  });
  page.view.show({ showsStep: true });
  const { results, t } = await page.settle();
  const { run } = results;
  expect(gradientWords(page, run, results.overview.descent.section, 0)).toBe(
    `gradient ${spoken}, so step right`,
  );
  const [lines] = stepWorking(workingWords(t), results.of("descentStep")).formulas;
  expect(lines).toMatch(new RegExp(`g_{a} &[^&]*approx ${written} `));
  expect(lines).toContain(`1 - 0.01 \\cdot \\left(${written}\\right)`);
  expect(run.frames[1].coefficients[0]).toBeCloseTo(1 - 0.01 * written, 12);
});
