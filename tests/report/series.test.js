// Any shape for each of several series, from a pasted table to every copy of the result.
import "../support/dom.js";
import { describe, expect, test } from "vitest";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { withRole } from "../../web/domain/table/column-roles.ts";
import { readouts } from "../../web/features/learn/plot/readouts.ts";
import { myDataFigure } from "../../web/features/my-data/figure.ts";
import { PlateView } from "../../web/features/my-data/series/plate-view.ts";
import { adviceOf } from "../../web/features/my-data/shape-card.ts";
import { plainText } from "../../web/format/phrase.ts";
import { measured } from "../../web/report/entry.ts";
import { resultLatex } from "../../web/report/latex/index.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultTable, resultText } from "../../web/report/text.ts";
import { changeModel } from "../../web/state/actions.ts";
import { changeTable } from "../../web/state/change-table.ts";
import { openText } from "../../web/state/opening.ts";
import { openScene } from "../../web/state/scenes.ts";
import { cooling, inhibited, inhibitor, longTable, plateTable, twoDrugs } from "../data/series.js";
import { expectDigits, readJson } from "../support/engine.js";
import { figureText } from "../support/my-data.js";
import { newPage } from "../support/page.js";

/** The table's first column names the series. */
async function bySeries(text, attributes = {}, mode = "fit") {
  const page = newPage();
  page.view.setDisplay({ mode });
  await openText(page, text);
  const { dataset } = page.doc;
  page.doc.edit({ ...dataset, roles: { ...dataset.roles, inputs: [1], y: 2, group: 0 } });
  page.doc.set(readSettings(attributes));
  await page.words();
  return page;
}

const numbersOf = (page) =>
  Object.fromEntries(statementOf(page).entries.map((each) => [plainText(each.symbol), each]));
const sentenceOf = (page) => {
  const { claim, rest } = statementOf(page).difference;
  return claim + rest;
};

const drugs = longTable(twoDrugs, ["Drug", "Dose (nM)", "Response"]);
const enzyme = longTable(inhibitor, ["Inhibitor", "S (mM)", "v (µM/s)"]);
const cups = longTable(cooling, ["Cup", "t (min)", "T (°C)"]);

describe("two lines", () => {
  // Each is a line plus residuals of 1, −1, −1, 1, so s² = 8/4 and each slope's variance is s²/5.
  const table = ["set,t (s),d (m)", "a,0,2", "a,1,2", "a,2,4", "a,3,8"]
    .concat("b,0,4", "b,1,9", "b,2,16", "b,3,25")
    .join("\n");

  test("share nothing at first, and are compared by their slopes", async () => {
    const page = await bySeries(table);
    const { "slope[a]": a, "slope[b]": b, "intercept[b]": start } = numbersOf(page);
    expectDigits([a.value, b.value, start.value, a.error], [2, 7, 3, Math.sqrt(0.4)], 10);
    expect(a.unit).toBe("m/s");
    // t = 5/√0.8 with 4 degrees of freedom. Fieller's ends solve (7 − 2r)² = 2.776² × 0.4 (1 + r²).
    // Both sets of residuals bend in the same way, which is a pattern.
    expect(sentenceOf(page)).toBe(
      "This shape misses the points, so do not rely on the comparison. The slope is 3.5 times as high for b as for a (95% interval 1.7 to 28.8; p = 0.005). The intercept does not clearly differ (p = 0.3).",
    );
  });

  test("are parallel with a shared slope, by either attribute, and have one control for it", async () => {
    for (const attributes of [{ shared: "slope" }, { parallel: "true" }]) {
      const page = await bySeries(table, attributes);
      expect(numbersOf(page).slope.value).toBeCloseTo(4.5, 10);
      expect(page.results.overview.fit.terms).toEqual(["1", "x", "set[b]"]);
      const words = await page.words();
      expect(words).toContain("Share slope among the series");
      expect(words).not.toContain("Parallel for all groups");
    }
  });

  test("can share or hold the intercept, in Learn too", async () => {
    // Through (0, 2), the slopes are Σx(y − 2)/14.
    const slopes = [22 / 14, 104 / 14];
    for (const attributes of [{ shared: "intercept" }, { fixed: "intercept=2" }]) {
      const numbers = numbersOf(await bySeries(table, attributes));
      expectDigits([numbers["slope[a]"].value, numbers["slope[b]"].value], slopes, 9);
      const [{ equation }] = readouts(await bySeries(table, attributes, "learn"));
      expect(equation).toMatch(/^a: d = 1.571\st \+\s2; b: d = 7.429\st \+\s2$/);
    }
  });

  test("say so when a penalty cannot be used", async () => {
    const page = await bySeries(table, { shared: "intercept", penalty: "ridge" });
    expect(statementOf(page).caveats.join()).toContain("The penalty is not used");
  });
});

test("two drugs have SciPy's numbers, and the same sentence in every copy", async () => {
  const page = await bySeries(drugs, { formula: "dose-response", shared: "top bottom" });
  const numbers = numbersOf(page);
  const found = ["bottom", "top", "IC₅₀[A]", "IC₅₀[B]", "n[A]", "n[B]"].map(
    (name) => numbers[name],
  );
  expectDigits(
    found.map(({ value }) => value),
    twoDrugs.coefficients,
    6,
  );
  expectDigits(
    found.map(({ error }) => error),
    twoDrugs.standardErrors,
    5,
  );
  const sentence = sentenceOf(page);
  expect(sentence).toMatch(
    /^IC₅₀ is 5.9 times as high for B as for A \(95% interval 4.\d to 7.\d; p < 0.0001\). n does not clearly differ \(p = 0.062\).$/,
  );
  const statement = statementOf(page);
  const table = resultTable(page.t, statement);
  for (const copy of [resultText(page.t, statement), table.notes.join(), figureText(page)])
    expect(copy).toContain(sentence);
  expect(resultText(page.t, statement)).toMatch(/^IC₅₀ +42.2 ± 3.7 +247 ± 24 +nM/m);
  expect(resultLatex(page.t, statement)).toMatch(/42\.2.*3\.7\$ & .*\$247.*24\$ & nM/);
  const [ofA, ofB] = ["A", "B"].map((name) => table.headings.indexOf(name));
  expect([0, ofA, ofA + 1, ofB, ofB + 1].map((j) => table.rows[0][j])).toEqual([
    "IC₅₀",
    "42.2",
    "3.7",
    "247",
    "24",
  ]);
});

test("three series get the F test, and quantities for each or across them", async () => {
  const quantities = "r = Km[low]/Km[none]; 2*Km [µM]";
  const page = await bySeries(enzyme, { formula: "saturation", shared: "Vmax", quantities });
  expect(sentenceOf(page)).toBe("Km differs among the series (F(2, 17) = 424; p < 0.0001).");
  const [Vmax, none, low, high] = inhibitor.coefficients;
  const { quantities: own, derived } = statementOf(page);
  expectDigits(
    own.flat().map(({ value }) => value),
    [low / none, ...[none, low, high].map((Km) => 2000 * Km)],
    6,
  );
  expect(own.flat().map(({ unit }) => unit)).toEqual(["", "µM", "µM", "µM"]);
  expectDigits(
    derived.map(({ value }) => value),
    [none, low, high].map((Km) => Vmax / Km),
    6,
  );
});

test("a typed formula is led by the parameter that differs, and a preset by the one that is sought", async () => {
  const typed = await bySeries(cups, { formula: "A*exp(-x/k) + c" });
  expect(sentenceOf(typed)).toMatch(/^A is .* for hot .* for warm/);
  const preset = await bySeries(cups, { formula: "exponential" });
  expect(sentenceOf(preset)).toMatch(
    /^τ does not clearly differ: it is 1.04 times as high for warm.*p = 0.47\). A differs/,
  );
  expect(adviceOf(preset).offer).toBeUndefined();
  expect(adviceOf(await bySeries(cups)).offer).toEqual({ formula: "exponential" });
});

test("an inhibitor's concentrations come from the series' names", async () => {
  const page = await bySeries(inhibited, { formula: "saturation", shared: "Vmax" });
  changeModel(page, { formula: "competitive" });
  const { Ki, Vmax } = numbersOf(await page.settle());
  expectDigits([Ki.value, Ki.error, Vmax.value], [2.7811612, 0.2045689, 12.0153088], 6);
  expect(Ki.unit).toBe("µM");
  const mixed = await bySeries(inhibited.replaceAll("15 µM", "0.015 mM"), {
    formula: "competitive",
  });
  expect(numbersOf(mixed).Ki.value).toBeCloseTo(2.7811612, 5);
  const unnamed = await bySeries(enzyme, { formula: "competitive" });
  expect(unnamed.results.failure.message).toContain("“low” has no such number");
});

test("sharing every parameter pools the series, as a version 2 scene did with any formula", async () => {
  const page = await bySeries(enzyme, { formula: "saturation", shared: "Vmax Km" });
  expect(resultText(page.t, statementOf(page))).toContain("one curve for all 3 series");
  const pooled = page.results.overview.fit.coefficients;
  const old = { ...readJson("scenes/v2-groups.lsq"), settings: { formula: "a*x + b" } };
  expect((await readScene(old)).settings.shared).toEqual(["*"]);
  changeTable(page, {
    ...page.doc.dataset,
    roles: { ...page.doc.dataset.roles, group: undefined },
  });
  expectDigits(pooled, (await page.settle()).results.overview.fit.coefficients, 9);
});

test("what is shared survives a link, even if it is nothing", async () => {
  for (const shared of ["", "Vmax"]) {
    const { doc, view } = await bySeries(enzyme, { formula: "saturation", shared });
    const scene = writeScene({
      dataset: doc.dataset,
      settings: { ...doc.settings, ...view.display },
    });
    const page = newPage();
    openScene(page, { origin: "paste" }, await readScene(JSON.parse(JSON.stringify(scene))));
    expect(page.doc.settings.shared).toEqual(shared ? [shared] : []);
  }
});

test("a bound applies in every series, and a series of two points spoils no other", async () => {
  const page = await bySeries(`${cups}\ncold\t1\t9\ncold\t2\t8`, {
    formula: "exponential",
    bounds: "c=..21",
  });
  const { caveats, equations } = statementOf(page);
  expect(caveats.join(" ")).toMatch(
    /“cold” has no result: too few points.*c\[warm\] is at its limit/,
  );
  expect(equations.map(({ series }) => series.name)).toEqual(["hot", "warm"]);
  expect(numbersOf(page)["τ[hot]"].value).toBeCloseTo(cooling.coefficients[2], 5);
  expect((await page.words()).join(" ") + figureText(page)).not.toMatch(/NaN|undefined/);
});

test("Learn gives each series' equation, and says that it shows no descent", async () => {
  const page = await bySeries(enzyme, { formula: "saturation", shared: "Vmax" }, "learn");
  expect(
    readouts(page)
      .at(-1)
      .list.map(({ equation }) => equation.match(/[\d.]+/g).map(Number)),
  ).toEqual([
    [12.011, 2.067],
    [12.011, 4.953],
    [12.011, 13.3],
  ]);
  expect((await page.words()).join("")).toContain("None is shown for this fit to several series");
  for (const tab of ["working", "statistics", "validation", "table"]) {
    page.view.setDisplay({ tab });
    expect((await page.words()).join(" "), tab).not.toMatch(/NaN|undefined/);
    expect(Object.values(page.results.outcomes).flatMap(({ failure }) => failure ?? [])).toEqual(
      [],
    );
  }
});

test("a plate has a row for each series, and shows one of them", async () => {
  const page = await bySeries(plateTable(24), { formula: "dose-response", shared: "n" });
  const { headings, rows, notes } = resultTable(page.t, statementOf(page));
  expect([headings[0], headings[1], headings.at(-1), rows.length]).toEqual([
    "Series",
    "IC₅₀ (nM)",
    "Problem",
    24,
  ]);
  expect([rows[2][1], rows[2].at(-1)]).toEqual(["", "y does not change"]);
  for (const [k, row] of rows.entries())
    if (k !== 2) expect(Math.abs(row[1] / (11 + k) - 1), row[0]).toBeLessThan(0.06);
  expect(notes[0]).toMatch(/^n = (0.99|1.00)\d* ± /);

  page.view.stateOf(PlateView).chosen = "W7";
  const { marks, key } = myDataFigure(page, true);
  expect(key.map(({ name }) => name)).toEqual(["W7"]);
  expect(marks.filter(({ kind }) => kind === "curve")).toHaveLength(1);
  expect(figureText(page).match(/IC₅₀\[\w+\]/g)).toEqual(["IC₅₀[W7]"]);
});

describe("with one series", () => {
  async function opened(text, attributes) {
    const page = newPage();
    page.view.setDisplay({ mode: "fit" });
    await openText(page, text);
    page.doc.set(readSettings(attributes));
    return page.settle();
  }
  const rates = "S (mM),v (mM/s)\n1,3.4\n2,4.9\n4,6.7\n8,8.1\n16,8.8";

  test("a quantity of held parameters has no ±", async () => {
    const page = await opened(rates, {
      formula: "saturation",
      fixed: "Km=2",
      quantities: "3*Km",
      uncertainty: "interval",
    });
    expect(measured(statementOf(page).quantities[0][0])).toBe("6 mM");
  });

  test("a held value that puts a pole on a point is blamed for it", async () => {
    const page = await opened(rates, { formula: "saturation", fixed: "Km=-2" });
    expect(page.results.failure.message).toMatch(
      /^With Km = -2 held, the formula has no value at row 2/,
    );
  });

  test("a quantity's typed unit is dropped when the axes are swapped", async () => {
    const page = await opened(rates, { quantities: "k = 9.81*slope [1/min]; intercept" });
    changeTable(page, withRole(page.doc.dataset, 0, "y", false));
    expect(page.doc.settings.quantities).toBe("k = 9.81*slope; intercept");
  });
});

describe("columns side by side", () => {
  async function pasted(rows) {
    const page = newPage();
    page.view.setDisplay({ mode: "fit" });
    await openText(page, rows.join("\n"));
    await page.words();
    return page;
  }

  test.each([
    ["0 µM,5 µM,20 µM", "y"],
    ["1 µM,2 µM,3 µM", "y"],
    ["[I] = 0 µM,[I] = 5 µM,[I] = 20 µM", "y"],
    ["pH 5,pH 7,pH 9", "y"],
    ["Rate 0 µM,Rate 5 µM,Rate 20 µM", "Rate"],
    ["Run 1 speed,Run 2 speed,Run 3 speed", "speed"],
  ])("y under %j is called %j", async (names, name) => {
    const page = await pasted([`S,${names}`, "1,3,2,1", "2,5,3.4,1.8", "5,7,5.6,3.4", "9,8,7,5"]);
    expect(page.doc.sample.y.name).toBe(name);
  });

  test("neither of two equal series is called the higher", async () => {
    const page = await pasted(["t,Control,Drug", "1,2,2", "2,4,4", "3,7,7", "5,9,9"]);
    expect(sentenceOf(page)).toMatch(/^The slope does not clearly differ \(F\(1, 4\)/);
  });

  test("means are weighted by their own SDs", async () => {
    const rows = ["0,1,0.2,3,1,0.4,3", "1,3,0.2,3,2,0.4,3", "2,5.2,0.2,3,3.2,0.4,3"];
    const page = await pasted(["Dose,WT Mean,WT SD,WT N,KO Mean,KO SD,KO N", ...rows]);
    // The squares of x about its mean add up to 2, so each slope's error is SD/√2.
    const [wild, knockout] = statementOf(page).series.parameters[0].cells;
    expectDigits([wild.value, knockout.value], [2.1, 1.1], 8);
    expectDigits([wild.error, knockout.error], [0.2 / Math.SQRT2, 0.4 / Math.SQRT2], 8);
  });

  test("a fall with a Hill coefficient of 1 is offered and reported as a dose–response", async () => {
    const doses = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100];
    const page = await pasted(doses.map((x, k) => [x, 100 / (1 + x) + (-1) ** k]));
    const { offer } = adviceOf(page);
    expect(offer).toEqual({ formula: "dose-response" });
    changeModel(page, offer);
    await page.words();
    expect(resultText(page.t, statementOf(page))).toContain("Dose–response, IC₅₀, fitted to 9");
  });
});
