// The Statistics topic, the overlays of R² and influence, and the projection, as they are worded.
import "../support/dom.js";
import { expect, test } from "vitest";
import { settingTable } from "../../web/domain/scene/settings.ts";
import { movePoint, removePoint, togglePoint } from "../../web/domain/table/edits.ts";
import { zh } from "../../web/locales/zh.ts";
import { openExample, openSimulation, openText } from "../../web/state/opening.ts";
import { changeSettings } from "../../web/state/scenes.ts";
import { readTyped } from "../../web/ui/typed-setting.ts";
import { newPage } from "../support/page.js";
import { lineStatistics } from "../support/statistics-lessons.js";

async function opened(source, settings = {}) {
  const page = newPage();
  await (source.includes("\n") ? openText : openExample)(page, source);
  changeSettings(page, { tab: "statistics", ...settings });
  return page.settle();
}

const series = `x,kind,y\n${[1, 2, 3, 4, 6, 9].flatMap((x) => [`${x},a,${(10 * x) / (2 + x) + Math.sin(7 * x) / 5}`, `${x},b,${(8 * x) / (4 + x) + Math.cos(5 * x) / 5}`]).join("\n")}`;
const bars = "x,y,error\n1,2.1,0.1\n2,3.9,0.3\n3,6.2,0.2\n4,7.7,0.4\n6,12.5,0.2";

test.each([1, 2, 3, 4])("Anscombe's set %i has his line, sums of squares and r", async (set) => {
  const text = await (await opened(`anscombe${set}`, { overlay: "explained" })).text();
  expect(text).toMatch(
    /squares about the mean add up to 41\.[23], and the squares about the line to 13\.[78]\./,
  );
  expect(text).toContain("explained 27.5");
  expect(text).toMatch(/r = 0\.81[67]\./);
  expect(text).toMatch(/Explained27\.\d+127\.\d+Left over13\.\d+91\.5\d+Total41\.\d+10/);
});

test("influence starts at the point that pulls hardest, and follows the pointer and edits", async () => {
  const page = await opened("anscombe3", { overlay: "influence" });
  const { doc, view } = page;
  expect(await page.text()).toMatch(
    /\(row 3\) the slope would be 0\.345, not 0\.5\..* 0\.24 .* 1\.4, so it is influential/,
  );
  view.show({ selected: 5 });
  doc.edit(movePoint(removePoint(doc.dataset, 0), 4, 18, 3));
  const { x, y } = doc.sample;
  const { leverages, distances } = lineStatistics({ x: [...x.values], y: [...y.values] });
  view.pointAt(4);
  expect(await page.text()).toContain("(row 5)");
  expect(page.results.of("influence")).toMatchObject({
    leverage: expect.closeTo(leverages[4], 10),
    cooksDistance: expect.closeTo(distances[4], 8),
  });
  doc.edit(removePoint(doc.dataset, 0));
  expect(await page.text()).toContain("(row 4)");
  doc.edit(togglePoint(doc.dataset, 3));
  expect(await page.text()).toContain("That point is not in the fit");
});

test("Anscombe's fourth set names its point of leverage 1", async () => {
  const page = await opened("anscombe4", { overlay: "influence", residualChart: "leverage" });
  expect(await page.text()).toMatch(
    /\(row 8\) the others would not determine a fit\. Its .*leverage is 1:/,
  );
  expect(page.results.of("residualChart").influential).toEqual([7]);
});

const cases = [
  ["a curve", "enzyme", {}],
  ["counts", "decay", { holdOut: 0.25 }],
  ["error bars", bars, {}],
  ["parallel lines", series, {}],
  ["a curve for each series", series, { formula: "saturation" }],
  ["a penalty", "quadratic", { penalty: "ridge", alpha: 30 }],
  ["Huber's loss", "anscombe3", { loss: "huber" }],
  ["no intercept", "sales", { fitIntercept: false }],
];

test.each(cases)(
  "with %s, the fit without a point is the fit once it is left out",
  async (_, source, settings) => {
    const page = await opened(source, {
      ...settings,
      holdOut: 0,
      overlay: "influence",
      without: 4,
    });
    const { change } = page.results.of("influence");
    const curve = page.doc.sample.groups?.codes[3] ?? 0;
    page.view.setDisplay({ window: [...page.view.box.x, ...page.view.box.y] });
    page.doc.edit(togglePoint(page.doc.dataset, 3));
    const { ys } = (await page.settle()).results.overview.curves[curve];
    for (const i of [60, 120, 200]) expect(change.ys[i] / ys[i]).toBeCloseTo(1, 6);
  },
);

test.each([...cases, ["two points", "1,1\n2,3", {}], ["a level y", "1,2\n2,2\n3,2", {}]])(
  "with %s, every figure is shown or says why not, in both languages",
  async (_, source, settings) => {
    const page = await opened(source, { ...settings, coverage: 1 });
    for (const [k, residualChart] of ["x", "order", "leverage", "qq", "histogram"].entries()) {
      page.view.setDisplay({ residualChart, overlay: k % 2 ? "explained" : "influence" });
      if (k === 3) page.t = zh;
      expect((await page.words()).join(" ")).not.toMatch(/NaN|undefined|null|Infinity|\]\(/);
      const failed = Object.values(page.results.outcomes).filter(({ failure }) => failure);
      expect(failed.map(({ job, failure }) => [job, failure.message])).toEqual([]);
    }
  },
);

test("a penalty says why it has no intervals or leverage, and still has its R²", async () => {
  const settings = { penalty: "ridge", alpha: 3, coverage: 1, residualChart: "leverage" };
  const text = await (await opened("sales", settings)).text();
  expect(text).toMatch(/What does 95% mean\?.*A penalty biases the coefficients/);
  expect(text).toContain("so no leverages");
  // The slope is Sxy / (Sxx + α) = 16 / 5.8, which leaves 114 − 2·16·slope + 2.8·slope² = 47.03.
  expect(text).toContain("explained 67");
  expect(text).toContain("left over 47");
});

test("the count of intervals is that of the figure, and another draw differs", async () => {
  const page = await opened("line", { coverage: 1, coverageOf: "intercept" });
  const text = await page.text();
  const { samples, truth } = page.results.of("coverage");
  const held = samples.filter(({ interval: [low, high] }) => low <= truth && truth <= high).length;
  expect(truth).toBeCloseTo(page.results.overview.fit.coefficients[0], 10);
  expect(text).toMatch(new RegExp(`${held} of the 100 .*intervals hold the .*true value, 1\\.392`));
  page.view.setDisplay({ coverage: 2 });
  expect((await page.settle()).results.of("coverage").samples).not.toEqual(samples);
});

test("the Q–Q plot puts the residuals in order against R's normal quantiles", async () => {
  const page = await opened("sales", { residualChart: "qq" });
  // The residuals are −10/7, 20/7, −22/7, 11/7 and 1/7.
  expect([...page.results.of("residualChart").xs]).toEqual(
    [-0.4972, 1.1798, -1.1798, 0.4972, 0].map((z) => expect.closeTo(z, 4)),
  );
});

test("variance inflation is shown for several inputs only", async () => {
  expect(await (await opened("sales")).text()).not.toContain("variance inflation");
  // a and b have r² = 0.64, so each factor is 1 / 0.36.
  const page = await opened("a,b,y\n1,1,3\n2,3,4\n3,2,8\n4,4,9.5");
  const roles = { ...page.doc.dataset.roles, inputs: [0, 1], y: 2, series: undefined };
  page.doc.edit({ ...page.doc.dataset, roles });
  expect(await page.text()).toMatch(/a.*2\.78b.*2\.78.* is 1\.7 times/);
});

test("The working shows three points as a projection, and otherwise the way to one", async () => {
  const page = await opened("sales", { tab: "working" });
  expect(await page.text()).toContain("See it for three points");
  await openExample(page, "three");
  expect(await page.text()).toMatch(
    /y = \(2, 0, 4\).*ŷ = \(1, 2, 3\).* \(1, −2, 1\).* squares, 6\./,
  );
  page.doc.edit(movePoint(page.doc.dataset, 1, 1, 6));
  expect(await page.text()).toMatch(/ŷ = \(3, 4, 5\).* \(−1, 2, −1\)/);
  page.doc.set({ penalty: "ridge" });
  expect(await page.text()).toContain("The picture is of a least squares line");
});

test.each([
  [{ degree: 1 }, /That is too large, because this model misses the true curve/],
  [{ truth: "x^3 - x", noise: 0 }, /With no noise, every sample.*Bias² 0 \+ .*variance 0 = 0\./],
  [{ sampleSize: 10_000, resamples: 1000 }, /1,000 samples of 10,000 points are too many to fit/],
])("many samples with %o are put in plain words", async (settings, words) => {
  const page = newPage();
  await openSimulation(page);
  changeSettings(page, { resamples: 40, ...settings });
  const text = await page.text();
  expect(text).toMatch(words);
  expect(text).not.toMatch(/\de-\d/);
});

test("a rate of 0 is refused as not above 0", () => {
  expect(readTyped("learningRate", "0")).toBeUndefined();
  expect(settingTable.learningRate.accepts).toBe("auto, > 0");
});
