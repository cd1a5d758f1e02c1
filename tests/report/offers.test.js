// What Fit my data warns of, or offers, when the first fit is not the one that the reader needs.
import "../support/dom.js";
import { expect, test } from "vitest";
import { withErrors } from "../../web/domain/table/column-roles.ts";
import { adviceOf } from "../../web/features/my-data/shape-card.ts";
import { fitsAsHistogram } from "../../web/features/sheet/histogram.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultText } from "../../web/report/text.ts";
import { changeModel } from "../../web/state/actions.ts";
import { changeTable } from "../../web/state/change-table.ts";
import { openText } from "../../web/state/opening.ts";
import { randomFrom, times } from "../support/numbers.js";
import { newPage } from "../support/page.js";

const { normal } = randomFrom(5);
const bell = (x, centre, width) => Math.exp(-(((x - centre) / width) ** 2) / 2);

async function pasted(header, rows) {
  const page = newPage();
  page.view.setDisplay({ mode: "fit" });
  await openText(page, [header, ...rows].join("\n"));
  await page.words();
  return page;
}
const copied = (page) => resultText(page.t, statementOf(page));

test("the SD of a few repeats is called a poor weight, until it is dropped", async () => {
  const means = (count) => times(5, (x) => [x, 2 * x + (x % 2) / 5, 0.2 + x / 10, count]);
  expect(copied(await pasted("Dose,Mean,SD,N", means(30)))).not.toContain("repeats");
  const page = await pasted("Dose,Mean,SD,N", means(3));
  expect(copied(page)).toContain("as few as 3 repeats");
  expect(await page.words()).toContain("Fit the means alone");
  changeTable(page, withErrors(page.doc.dataset, 1, undefined));
  await page.words();
  expect(copied(page)).not.toContain("repeats");
});

test.each([
  ["Counts", 1, true],
  ["Counts", 0.25, false],
  ["Counts per minute", 1, false],
  ["Height", 1, false],
])("errors of √N for %s in steps of %f: %s", async (name, step, isOffered) => {
  const rows = [29, 17, 10, 7, 1, 2].map((count, at) => [10 * at, count * step]);
  const page = await pasted(`Time (s),${name}`, rows);
  expect((await page.words()).includes("Use Counts")).toBe(isOffered);
});

test("series are not compared with confidence by a shape that misses them", async () => {
  const rows = times(20, (x) => [x, ...[1, 4].map((k) => (10 * x) / (k + x) + normal() / 10)]);
  const page = await pasted("S,Control,Treated", rows);
  expect(statementOf(page).difference.claim).toMatch(/^This shape misses the points/);
  changeModel(page, { formula: "saturation" });
  await page.words();
  expect(statementOf(page).difference.claim).toMatch(/^Km is [34]\.\d+ times as high for Treated/);
});

test("a peak is fitted to the spread of repeated values, but along a spectrum", async () => {
  const scattered = await pasted(
    "g",
    times(100, () => (9.8 + normal() / 20).toFixed(3)),
  );
  expect(adviceOf(scattered)).toBeUndefined();
  expect(fitsAsHistogram(scattered, "wave")).toBe(false);
  expect(fitsAsHistogram(scattered, "peak")).toBe(true);
  await scattered.words();
  expect(statementOf(scattered).parameters[1].value).toBeCloseTo(9.8, 1);

  const spectrum = await pasted(
    "Signal",
    times(60, (x) => (9 * bell(x, 30, 4) + normal()).toFixed(2)),
  );
  expect(fitsAsHistogram(spectrum, "peak")).toBe(false);
});

test("overlapping peaks are one press away", async () => {
  const height = (x) => 8 * bell(x, 35, 6) + 5 * bell(x, 49, 5) + 3 * bell(x, 70, 7);
  const page = await pasted(
    "x,y",
    times(100, (x) => [x, height(x) + normal() / 20]),
  );
  changeModel(page, adviceOf(page).offer);
  await page.words();
  expect(copied(page)).toContain("3 Gaussian peaks");
});
