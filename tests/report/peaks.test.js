// Peaks on the page. The numbers are from SciPy's curve_fit.
import "../support/dom.js";
import { expect, test } from "vitest";
import { peakSetting } from "../../web/domain/scene/peak-setting.ts";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { writeSettings } from "../../web/domain/scene/settings.ts";
import { myDataFigure } from "../../web/features/my-data/figure.ts";
import { resultLatex } from "../../web/report/latex/index.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultTable, resultText } from "../../web/report/text.ts";
import { constrain } from "../../web/state/actions.ts";
import { openText } from "../../web/state/opening.ts";
import { addPeak, changePeaks, removePeak } from "../../web/state/peak-actions.ts";
import { chooseShape } from "../../web/state/shape-actions.ts";
import { expectDigits } from "../support/engine.js";
import { figureText } from "../support/my-data.js";
import { randomFrom, times } from "../support/numbers.js";
import { newPage } from "../support/page.js";
import { overlappingPeaks } from "../support/spectra.js";

const centres = [429.087, 441.9492, 458.2415];

async function opened(attributes = { peaks: "auto" }, text = overlappingPeaks()) {
  const page = newPage();
  page.view.setDisplay({ mode: "fit" });
  await openText(page, text);
  page.doc.set(readSettings(attributes));
  return page.settle();
}

const centresOn = async (page) =>
  statementOf(await page.settle()).peaks?.rows.map(([{ value }]) => value) ?? [];

test("every form of the result has a row for each peak, with units", async () => {
  const page = await opened();
  const statement = statementOf(page);
  const { headings, rows } = resultTable(page.t, statement);
  expect(headings.filter((heading) => heading.endsWith(")"))).toEqual([
    "Centre μ (nm)",
    "Height A (mV)",
    "FWHM w (nm)",
    "Area S (mV·nm)",
  ]);
  expect(rows[1].filter(Boolean)).toEqual([
    "2",
    "441.95",
    "0.20",
    "28.59",
    "0.42",
    "12.26",
    "0.54",
    "373",
    "19",
  ]);
  const text = resultText(page.t, statement);
  expect(text).toMatch(/^2 +441.95 ± 0.20 +28.59 ± 0.42 +12.26 ± 0.54 +373 ± 19$/m);
  expect(text).toMatch(/b₀ = \(14.75 ± 0.11\) mV/);
  expect(text).toMatch(/3 Gaussian peaks on a straight baseline, fitted to 201 points.*F test/);
  expect(resultLatex(page.t, statement)).toMatch(
    /2 & .*441\.95.* & .*28\.59.* & .*12\.26.* & .*373/,
  );
  expect(figureText(page)).toContain("441.95 ± 0.20");
});

test("each peak is drawn on the baseline, and together they make the curve", async () => {
  const page = await opened();
  const { xs, parts, curves } = statementOf(page).report;
  const bands = myDataFigure(page, false).marks.filter(({ ink }) => /^group/.test(ink?.fill));
  expect(bands).toHaveLength(3);
  const at = xs.findIndex((x) => x > 436);
  const rises = bands.map((band) => {
    const i = band.xs.indexOf(xs[at]);
    return i < 0 ? 0 : band.highs[i] - band.lows[i];
  });
  expectDigits(parts.baseline[at] + rises[0] + rises[1] + rises[2], curves[0].ys[at], 3);
});

test("a peak is removed and added, with undo and through attributes", async () => {
  const page = await opened();
  removePeak(page, 1);
  expect(await centresOn(page)).toHaveLength(2);
  expect(addPeak(page, 900)).toBe("outside");
  addPeak(page, 440);
  expectDigits(await centresOn(page), centres, 6);
  const { peaks } = writeSettings({ ...page.doc.settings, ...page.view.display });
  expectDigits(await centresOn(await opened({ peaks })), centres, 6);
  page.doc.undo();
  expect(await centresOn(page)).toHaveLength(2);
});

test("a range leaves out the peaks beyond it, placed or not", async () => {
  const page = await opened({ peaks: "at=429,442,458", range: "400 450" });
  expectDigits(await centresOn(page), centres.slice(0, 2), 2);
});

test("a held value is marked in the copies, and released when the peaks change", async () => {
  const page = await opened();
  constrain(page, { name: "w2", fixed: 12 });
  changePeaks(page, { baseline: 2 });
  expect(resultText(page.t, statementOf(await page.settle()))).toMatch(
    /^2 .* 12 .*w₂: held fixed$/m,
  );
  changePeaks(page, { count: 2 });
  expect(page.doc.settings.fixed).toEqual({});
});

test("another shape replaces the peaks, and an own formula starts from their fit", async () => {
  const page = await opened({ peaks: "3" });
  chooseShape(page, "line");
  expect(statementOf(await page.settle()).report.fit.terms).toHaveLength(2);
  chooseShape(page, "peaks");
  expect((await page.settle()).doc.settings.peaks.count).toBe(3);
  chooseShape(page, "formula");
  const { fit } = statementOf(await page.settle()).report;
  expectDigits(fit.coefficients[fit.terms.indexOf("mu2")], centres[1], 6);
});

test("noise is said to have no peak, and several series are refused", async () => {
  const { normal } = randomFrom(1);
  const table = (header, cells) => [header, ...times(60, (i) => `${i}\t${cells(i)}`)].join("\n");
  const noise = await opened({ peaks: "auto" }, table("x\ty", normal));
  expect(statementOf(noise).caveats.join()).toMatch(/No peak stands out/);
  const grouped = table("x\ty\tgroup", (i) => `${normal()}\t${["old", "new"][i % 2]}`);
  const series = await opened({}, grouped);
  const { dataset } = series.doc;
  series.doc.edit(
    { ...dataset, roles: { ...dataset.roles, group: 2 } },
    readSettings({ peaks: "" }),
  );
  expect((await series.words()).join()).toMatch(/one series at a time/);
});

test.each(["descent", "working", "statistics", "validation", "table", "code"])(
  "Learn's topic %s shows the peaks' fit",
  async (tab) => {
    const page = await opened();
    page.view.setDisplay({ mode: "learn", tab });
    expect((await page.words()).join("")).toContain("Σ");
    expect([page.errors, page.results.failure]).toEqual([[], undefined]);
  },
);

test("the attribute takes its words in any order, and nothing else", () => {
  const { parse, write } = peakSetting;
  expect(write(parse("at=5, 7 sign=free pseudo-voigt baseline = 0"))).toBe(
    "2 pseudo-voigt baseline=0 sign=free at=5,7",
  );
  expect(["", "none"].map((text) => write(parse(text)))).toEqual(["auto", "none"]);
  for (const text of ["21", "voigt", "baseline=6", "1 at=2,3"]) expect(parse(text)).toBeUndefined();
});
