// What the page says of a fit, against the numbers that it is said of.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packScene, unpackScene } from "../../web/domain/scene/link.ts";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { rowCount, rowIds } from "../../web/domain/table/dataset.ts";
import {
  addPoint,
  movePoint,
  removeRow,
  setCell,
  toggleExcluded,
} from "../../web/domain/table/edits.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { sceneAttributes } from "../../web/features/export/snippets.ts";
import {
  degreesText,
  errorFigure,
  useDegree,
} from "../../web/features/learn/validation/validation-tab.ts";
import { editCells } from "../../web/features/sheet/edit-cells.ts";
import { en } from "../../web/locales/en.ts";
import { zh } from "../../web/locales/zh.ts";
import { statementOf } from "../../web/report/statement.ts";
import { coefficientText, termName } from "../../web/report/term-names.ts";
import { resultText } from "../../web/report/text.ts";
import { changeModel } from "../../web/state/actions.ts";
import { clear, openExample, openText } from "../../web/state/opening.ts";
import { setRoles } from "../../web/state/roles.ts";
import { openScene, sceneOf } from "../../web/state/scenes.ts";
import { lsq } from "../support/engine.js";
import { times } from "../support/numbers.js";
import { fitOf, newState } from "../support/state.js";

async function pasted(text) {
  const state = newState();
  await openText(state, text);
  return state;
}

async function example(name, settings) {
  const state = newState();
  await openExample(state, name);
  state.doc.set(settings);
  return state;
}

async function tabOf(state, tab, job = tab) {
  state.view.setDisplay({ tab });
  await fitOf(state);
  return state.results.of(job);
}

async function reportOf(state) {
  await tabOf(state, "statistics");
  return resultText(state.t, statementOf(state));
}

describe("choosing a model", () => {
  test.each(["ridge", "lasso", "elasticNet"])(
    "Use degree gives the %s model that was scored, and the advice then stands",
    async (penalty) => {
      for (const degree of [1, 9]) {
        const state = await example("overfit", { holdOut: 0.25, degree });
        changeModel(state, { penalty });
        const scored = await tabOf(state, "validation");
        for (const chosen of [scored.degrees.best, 1, 4]) {
          useDegree(state, await tabOf(state, "validation"), chosen);
          expect((await tabOf(state, "validation")).degrees).toEqual(scored.degrees);
          expect(state.results.overview.fit.mse / scored.degrees.trainMse[chosen - 1]).toBeCloseTo(
            1,
            9,
          );
        }
      }
    },
  );

  test("an error that soars leaves the chart, and the valley and the stiffest fit stay in it", () => {
    const values = [1, 2, 3, 4, 5];
    const sweep = { over: "degree", values, best: 3, trainMse: [400, 3, 1, 1, 1] };
    const topOf = (mse) => errorFigure({ t: en }, { ...sweep, mse }, {}, 3).y.span[1];
    expect(topOf([500, 4, 2, 3e4, 4e8])).toBeGreaterThan(500);
    expect(topOf([500, 4, 2, 3e4, 4e8])).toBeLessThan(1000);
    expect(topOf([500, 4, 2, 3, 5])).toBeGreaterThan(500);
  });

  test("every error is drawn at its own height, and 0 at none", async () => {
    const state = await example("overfit", { holdOut: 0.25 });
    const { degrees } = await tabOf(state, "validation");
    const [train, test] = errorFigure(state, degrees, {}, 9)
      .marks.filter(({ kind }) => kind === "curve")
      .map(({ ys }) => ys);
    // At degree 7 the curve passes through all eight points.
    expect(train).toEqual([...degrees.trainMse.slice(0, 6), Number.NaN]);
    expect(degrees.trainMse.slice(6)).toEqual([0]);
    expect(test).toEqual(degrees.mse);
  });

  test.each([
    ["1,2\n2,5\n3,4\n4,9", [1, 2, 3]],
    ["1,2\n1,3\n2,5\n2,4\n3,4\n3,9", [1, 2]],
  ])("the degrees for %j end with the curve through every x", async (rows, degrees) => {
    const result = await tabOf(await pasted(`x,y\n${rows}`), "validation");
    expect(result.degrees.values).toEqual(degrees);
  });

  test("training error is said not to rise only where it does not", async () => {
    const rose = [];
    for (const penalty of ["none", "ridge", "lasso"]) {
      const state = await example("overfit", { holdOut: 0.25 });
      changeModel(state, { penalty });
      const result = await tabOf(state, "validation");
      const { trainMse } = result.degrees;
      rose.push(trainMse.some((error, i) => error > trainMse[i - 1]));
      if (rose.at(-1)) expect(degreesText(state, result)).not.toContain("cannot rise");
      if (penalty === "none") expect(degreesText(state, result)).toContain("cannot rise");
    }
    expect(rose).toContain(true);
  });
});

describe("a perfect fit", () => {
  test("in decimals is reported as one in whole numbers is", async () => {
    const state = await pasted("x,y\n1,0.9\n2,1.8\n3,2.7\n4,3.6\n5,4.5");
    expect(await reportOf(state)).toMatch(
      /^slope = 0.9 ± 0 .*\nintercept = 0 ± 0 .*\nR² = 1\n.* 5 points/m,
    );
    const { residuals, influential } = await tabOf(state, "table", "fittedValues");
    expect([[...residuals], influential]).toEqual([[0, 0, 0, 0, 0], []]);
    expect((await tabOf(state, "validation")).degrees.mse.slice(0, 2)).toEqual([0, 0]);
    state.doc.set({ holdOut: 0.25 });
    await fitOf(state);
    expect(state.results.overview.testScore.mse).toBe(0);
  });

  test("is found for any polynomial in typed decimals, and noise in the 12th digit is kept", () => {
    const problems = fc.record({
      whole: fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 1, maxLength: 3 }),
      top: fc.integer({ min: 1, max: 99 }),
      from: fc.constantFrom(0, 1, -30, 250),
      rows: fc.constantFrom(6, 20, 100),
    });
    const holds = ({ whole, top, from, rows }) => {
      // In whole numbers, x in tenths and each coefficient in hundredths.
      const hundredths = [...whole, top];
      const degree = whole.length;
      const tenths = times(rows, (i) => from + i);
      const scaled = (x) =>
        hundredths.reduce((sum, c, k) => sum + c * x ** k * 10 ** (degree - k), 0);
      const data = {
        x: tenths.map((x) => x / 10),
        y: tenths.map((x) => scaled(x) / 10 ** (degree + 2)),
      };
      expect(lsq.fit(data, { degree }).rss).toBe(0);
      expect(lsq.infer(data, { degree }).standardErrors).toEqual(hundredths.map(() => 0));
      const size = Math.max(...data.y.map(Math.abs));
      const y = data.y.map((value, i) => value + (-1) ** i * size * 1e-12);
      expect(lsq.fit({ ...data, y }, { degree }).rss).toBeGreaterThan(0);
    };
    fc.assert(fc.property(problems, holds), { seed: 1, numRuns: 200 });
  });

  test("is not claimed for whole numbers that differ only in their last digits", () => {
    // Around their mean these are 0, 1, 0, 1 less 0.5, of which a line explains a fifth.
    expect(lsq.fit({ x: [1, 2, 3, 4], y: [0, 1, 0, 1].map((y) => y + 2 ** 52) }).rss).toBeCloseTo(
      0.8,
      9,
    );
  });
});

test("with several inputs the listed coefficients redraw a precise fit", async () => {
  const rows = times(20, (i) => [
    i,
    (i * 7) % 11,
    1e5 + 1.23456 * i - 9.87654 * ((i * 7) % 11) + Math.sin(i) / 100,
  ]);
  const state = await pasted(`a,b,y\n${rows.join("\n")}`);
  setRoles(state, { inputs: [0, 1], y: 2 });
  const fit = await fitOf(state);
  const [c, a, b] = fit.coefficients.map((value, j) =>
    Number(coefficientText(state.doc.sample, fit, j, value).replace("−", "-")),
  );
  const rss = rows.reduce((sum, row) => sum + (row[2] - c - a * row[0] - b * row[1]) ** 2, 0);
  expect(rss / fit.rss).toBeCloseTo(1, 2);
});

describe("the report", () => {
  const rows = "1,14\n2,24\n2,18\n1,17\n3,27";
  const unitsIn = async (state) =>
    /^slope = \(?5.7 ± 1.6\)? ?(.*?) {2}\(.*\nintercept = \(?9.7 ± 3.2\)? ?(.*?) {2}\(/m
      .exec(await reportOf(state))
      .slice(1);

  test.each([
    ["Mass (g),Length (cm)", "cm/g", "cm"],
    ["Mass,Speed (m/s)", "", "m/s"],
    ["Time (s),Speed (m/s)", "m/s²", "m/s"],
    ["Time (s),Count", "per s", ""],
    ["Time/s,Distance/m", "m/s", "m"],
    ["Mass (±0.1 g),Speed (m/s)", "m·s⁻¹·g⁻¹", "m/s"],
  ])("of %s has the right units, or none", async (header, ...units) => {
    expect(await unitsIn(await pasted(`${header}\n${rows}`))).toEqual(units);
  });

  test.each([
    ["Mass (g),Length (cm)", "Mass (kg)", "cm/kg"],
    ["Mass (g),Length (cm)", "Count ()", ""],
    ["Mass (g),Length (cm)", "Load", "cm/g"],
    ["Mass (g),Length (cm)", "Time/s", "cm/s"],
    ["Mass (g),Length (cm)", "Mass (±0.1 kg)", "cm/kg"],
    ["Mass (g),Length (cm)", "log(m)", "cm"],
    ["Mass,Length\n(g),(cm)", "Load", "cm/g"],
  ])("of %j follows x's new name %s", async (header, name, unit) => {
    const state = await pasted(`${header}\n${rows}`);
    state.doc.edit(renameColumn(state.doc.dataset, 0, name));
    expect(await unitsIn(state)).toEqual([unit, "cm"]);
  });

  test("after a year is mended is that of the right table", async () => {
    const table = (year) => `date,y\n${year}-03-01,3\n2024-03-02,4\n2024-03-04,9\n2024-03-07,11`;
    const state = await pasted(table(2004));
    editCells(state, setCell(state.doc.dataset, 0, 0, Date.UTC(2024, 2, 1)));
    const report = await reportOf(state);
    expect(report).toMatch(/per day.*at date = 2024-03-01/s);
    expect(report).toBe(await reportOf(await pasted(table(2024))));
  });

  test("names the rows that the fit did not see", async () => {
    const state = await pasted(`x,y\n${rows}\n4,\n5,40\n6,41`);
    state.doc.edit(toggleExcluded(state.doc.dataset, 1));
    state.doc.set({ holdOut: 0.25 });
    const held = lsq
      .split(6)
      .test.map((i) => [1, 3, 4, 5, 7, 8][i])
      .join(", ");
    expect(await reportOf(state)).toContain(
      `; rows 2, 6 left out; rows ${held} held out for testing;`,
    );
    state.t = zh;
    expect(await reportOf(state)).toContain(`第 2, 6 行未使用；第 ${held} 行留作测试`);
    expect(await reportOf(await example("quadratic", { holdOut: 0.5 }))).toContain(
      "; 50 rows held out",
    );
  });
});

test.each([
  [["a", "a^2"]],
  [["a", "a²"]],
  [["a", "b", "a b"]],
  [["2020", "[2020]", "[[2020]]"]],
  [["1", "intercept"]],
  [["a", "a^2", '"a^2"', "(a^2)"]],
])("the inputs %j all take part, and no two terms share a name", async (names) => {
  const columns = [...names, "y"].map((name, j) => ({
    name,
    values: Float64Array.from(times(30, (i) => Math.sin((i + 1) * (j + 1)))),
  }));
  const count = ((names.length + 1) * (names.length + 2)) / 2;
  const state = await example("sales", {});
  const roles = { y: names.length, inputs: [...names.keys()], weights: null, deviations: false };
  state.doc.edit({ columns, roles, excluded: [] }, { degree: 2 });
  const fit = await fitOf(state);
  const x = Object.fromEntries(names.map((name, j) => [name, columns[j].values]));
  for (const terms of [
    fit.terms.map((_, j) => termName(state.t, fit, j)),
    lsq.fit({ x, y: columns.at(-1).values }, { degree: 2 }).terms,
    new lsq.PolynomialFeatures({ degree: 2 }).fit(x).getFeatureNamesOut(),
  ])
    expect(new Set(terms).size, `${terms}`).toBe(count);
});

describe("held-out points", () => {
  /** Whether each row in use is held out, by its identity. */
  async function sidesOf(state) {
    await fitOf(state);
    const { dataset, sample } = state.doc;
    const ids = rowIds(dataset);
    const held = state.results.overview?.heldOut ?? [];
    return new Map(Array.from(sample.rows, (row, i) => [ids[row], held[i] === 1]));
  }
  const heldRows = async (state) =>
    [...(await sidesOf(state)).values()].flatMap((held, i) => (held ? i : []));

  async function reopened(scene) {
    const state = newState();
    openScene(state, { origin: "link" }, scene);
    return state;
  }

  const edits = {
    add: (dataset, k) => addPoint(dataset, k / 10, k % 7),
    move: (dataset, k) => movePoint(dataset, k % rowCount(dataset), k / 9, 3),
    remove: (dataset, k) => removeRow(dataset, k % rowCount(dataset)),
    toggle: (dataset, k) => toggleExcluded(dataset, k % rowCount(dataset)),
    blank: (dataset, k) => setCell(dataset, k % rowCount(dataset), 1, Number.NaN),
  };

  test("keep their sides through any edits, a link and storage", async () => {
    const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(edits)), fc.nat(99)), {
      minLength: 1,
      maxLength: 5,
    });
    const holds = async (seed, steps) => {
      let state = await example("line", { holdOut: 0.25, seed, epochs: 1 });
      for (const [name, k] of steps) {
        const before = await sidesOf(state);
        state.doc.edit(edits[name](state.doc.dataset, k));
        for (const [id, held] of await sidesOf(state)) expect(held).toBe(before.get(id) ?? held);
        const scene = sceneOf(state);
        const copy = await reopened(
          k % 2
            ? await unpackScene(await packScene(scene))
            : await readScene(structuredClone(writeScene(scene, true))),
        );
        expect(await heldRows(copy)).toEqual(await heldRows(state));
        if (k % 3 === 0) state = copy;
      }
    };
    await fc.assert(fc.asyncProperty(fc.nat(99), steps, holds), { seed: 1, numRuns: 25 });
  });

  test("are still a quarter of a table that is clicked together", async () => {
    const state = newState();
    await clear(state);
    state.doc.set({ holdOut: 0.25 });
    let before = [];
    for (let k = 0; k < 20; k++) {
      state.doc.edit(edits.add(state.doc.dataset, k));
      const now = await heldRows(state);
      expect(now.filter((row) => row < k)).toEqual(before);
      before = now;
    }
    expect(Math.abs(before.length - 5)).toBeLessThanOrEqual(1);
  });

  test("are the library's split until an edit, and again for another seed or share", async () => {
    const state = await example("overfit", { holdOut: 0.25 });
    expect(await heldRows(state)).toEqual(lsq.split(11).test);
    expect(writeScene(sceneOf(state))).not.toHaveProperty("split");
    state.doc.edit(edits.move(state.doc.dataset, 3));
    expect(await sceneAttributes(sceneOf(state))).toHaveProperty("points");
    state.doc.edit(edits.add(state.doc.dataset, 3));
    expect((await sceneAttributes(sceneOf(state))).scene).toMatch(/^v3\./);
    state.doc.set({ seed: 5 });
    expect(await heldRows(state)).toEqual(lsq.split(12, { seed: 5 }).test);
  });

  test("of a stored scene are those that it had", async () => {
    const open = async (name) =>
      reopened(
        await readScene(
          JSON.parse(readFileSync(new URL(`../data/scenes/${name}`, import.meta.url), "utf8")),
        ),
      );
    // As release 0.1.0 showed it.
    expect(await heldRows(await open("v1-held-out.lsq.json"))).toEqual([0, 6, 7]);
    // The same split of ten, less its place 6, and the third row that was added.
    expect(await heldRows(await open("v2-held-out.lsq.json"))).toEqual([0, 6, 11]);
  });
});
