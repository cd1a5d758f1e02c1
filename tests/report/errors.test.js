// Counts, per cent, errors in x, bounds, starts and intervals, from a table to the page's words.
import { describe, expect, test } from "vitest";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { roleOf, withErrors, withRole } from "../../web/domain/table/column-roles.ts";
import { toggleExcluded } from "../../web/domain/table/edits.ts";
import { fromData } from "../../web/domain/table/given-data.ts";
import { withNamedRoles } from "../../web/domain/table/named-columns.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultTable, resultText } from "../../web/report/text.ts";
import { changeModel, constrain } from "../../web/state/actions.ts";
import { changeTable } from "../../web/state/change-table.ts";
import { openText } from "../../web/state/opening.ts";
import { sceneOf } from "../../web/state/scenes.ts";
import { expectDigits, readJson } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";
import { fitOf, newState } from "../support/state.js";

const references = readJson("experiments");

const csv = (columns) => {
  const cells = Object.values(columns);
  return [Object.keys(columns), ...cells[0].map((_, i) => cells.map((each) => each[i]))].join("\n");
};

async function opened(columns, settings = {}, errors) {
  const state = newState();
  await openText(state, csv(columns));
  state.view.setDisplay({ mode: "fit" });
  if (errors) changeTable(state, withErrors(state.doc.dataset, state.doc.dataset.roles.y, errors));
  state.doc.set(settings);
  return state;
}

async function stated(state) {
  await fitOf(state);
  expect(
    Object.values(state.results.outcomes).flatMap(({ failure }) => failure?.message ?? []),
  ).toEqual([]);
  return statementOf(state);
}

const textOf = async (state) => resultText(state.t, await stated(state));
const kindsOf = ({ fitCaveats }) => fitCaveats.map(({ caveat }) => caveat.kind);

describe.each([...references.errors, ...references.bounds].map((each) => [each.name, each]))(
  "%s",
  (_, { data, model, coefficients, standardErrors, intervals }) => {
    test("gives the reference's numbers on the page, in either view and after saving", async () => {
      const state = newState();
      const settings = { ...state.doc.settings, ...model };
      state.doc.open({ piece: { origin: "paste" }, dataset: fromData(data), settings }, false);
      for (const tab of ["working", "statistics", "validation", "table", "code"]) {
        state.view.setDisplay({ tab });
        await stated(state);
      }
      const { dataset, settings: saved } = await readScene(
        JSON.parse(JSON.stringify(writeScene(sceneOf(state)))),
      );
      state.doc.open({ piece: { origin: "link" }, dataset, settings: saved }, false);
      state.view.setDisplay({ mode: "fit" });
      const found = (await stated(state)).report.parameters;
      expectDigits(
        found.map(({ value }) => value),
        coefficients,
        6,
      );
      standardErrors?.forEach((error, j) => {
        if (error) expectDigits(found[j].standardError, error, 5);
        intervals?.[j]?.forEach((end, side) => {
          if (end === null) expect(found[j].interval[side]).toBeNull();
          else expect(Math.abs(found[j].interval[side] - end)).toBeLessThan(1e-3 * error);
        });
      });
    });
  },
);

const lowCounts = { t: times(12, (i) => i), N: [21, 14, 13, 6, 7, 2, 4, 1, 0, 3, 1, 2] };

describe("counts", () => {
  test("are offered for a column of √N of low counts, and then fit the mean count", async () => {
    const N = lowCounts.N.map((count) => count + 1);
    const state = await opened(
      { ...lowCounts, N, error: N.map((n) => Math.sqrt(n).toFixed(2)) },
      { degree: 0 },
    );
    expect(kindsOf(await stated(state))).toContain("lowCounts");
    changeTable(state, withErrors(state.doc.dataset, 1, { kind: "counts" }));
    const statement = await stated(state);
    expect(kindsOf(statement)).not.toContain("lowCounts");
    expectDigits(statement.parameters[0].value, 86 / 12, 8);
    expectDigits(statement.report.deviations[0], Math.sqrt(86 / 12), 8);
  });

  test("refuse a negative one by its row in the table", async () => {
    const state = await opened(
      { ...lowCounts, N: lowCounts.N.with(5, -2) },
      {},
      { kind: "counts" },
    );
    state.doc.edit(toggleExcluded(state.doc.dataset, 0));
    await fitOf(state);
    expect(state.results.failure.message).toMatch(/cannot be negative, but row 6 is -2/);
  });

  test("say that they cannot go with a robust loss", async () => {
    const state = await opened(lowCounts, { loss: "huber" }, { kind: "counts" });
    await fitOf(state);
    expect(state.results.failure.code).toBe("cannotCombine");
  });
});

test("errors in per cent refuse a y of 0 by its row", async () => {
  const state = await opened(
    { x: [0, 1, 2, 3], y: [9, 5, 0, 1] },
    {},
    { kind: "percent", size: 10 },
  );
  await fitOf(state);
  expect(state.results.failure).toMatchObject({ code: "relativeOfZero", details: { row: 3 } });
});

describe("errors in x", () => {
  const table = {
    "I (A)": [1, 2, 3, 4, 5],
    "dI (A)": [0.1, 0.1, 0.1, 0.1, 0.1],
    "V (V)": [2.2, 3.9, 6.3, 7.7, 10.1],
    "dV (V)": [0.1, 0.1, 0.1, 0.1, 0.1],
  };
  // With equal errors the fit is the first principal axis: Sxx = 10, Sxy = 19.6, Syy = 38.632.
  const slope = (28.632 + Math.hypot(28.632, 2 * 19.6)) / (2 * 19.6);

  test("are recognised, used and stated", async () => {
    const state = await opened(table);
    expect(roleOf(state.doc.dataset, 1)).toBe("xErrors");
    expectDigits((await fitOf(state)).coefficients[1], slope, 8);
    expect(await textOf(state)).toContain("errors in x (dI (A)) by orthogonal distance regression");
  });

  test("follow their column when the axes are swapped, and can be declined", async () => {
    const state = await opened(table);
    changeTable(state, withRole(state.doc.dataset, 0, "y", true));
    expectDigits((await fitOf(state)).coefficients[1], 1 / slope, 8);
    changeTable(state, withRole(state.doc.dataset, 3, "unused", true));
    expectDigits((await fitOf(state)).coefficients[1], 19.6 / 38.632, 8);
  });

  test("come from an attribute, as a column or a rule", async () => {
    for (const given of ["e", "0.1"]) {
      const x = { I: table["I (A)"], e: table["dI (A)"] };
      const source = { x: "I", deviations: "0.1", "x-deviations": given };
      const state = newState();
      state.doc.edit(withNamedRoles(fromData({ x, y: table["V (V)"] }), source));
      expectDigits((await fitOf(state)).coefficients[1], slope, 8);
    }
  });
});

describe("intervals", () => {
  // Marske's biochemical oxygen demand, from Bates and Watts (1988).
  const bod = { t: [1, 2, 3, 4, 5, 7], demand: [8.3, 10.3, 19, 16, 15.6, 19.8] };

  test("stand in for a lopsided ± by themselves, in every copy", async () => {
    const state = await opened(bod, { formula: "A*(1 - exp(-k*x))" });
    expect(await textOf(state)).toMatch(/k = 0\.53 \(0\.1[34] to 1\.81\).*lopsided for .*k/s);
    const { headings, rows } = resultTable(state.t, await stated(state));
    expect(rows[1].slice(headings.indexOf("95% from"), -2)).toEqual([
      expect.stringMatching(/^0\.1[34]$/),
      "1.81",
    ]);
  });

  test("replace every ± when they are asked for", async () => {
    const state = await opened(
      { x: [1, 2, 2, 1, 3], y: [14, 24, 18, 17, 27] },
      { uncertainty: "interval" },
    );
    // 40/7 ± 3.182 × 1.639
    expect(await textOf(state)).toContain("slope = 5.7 (0.5 to 10.9)");
    expect(await textOf(state)).not.toContain("±");
  });

  test("say that an end is open", async () => {
    const state = await opened(
      { x: [1, 2, 3, 4, 5], y: [1.1, 1.9, 3.1, 3.6, 4.7] },
      { formula: "saturation" },
    );
    expect(await textOf(state)).toMatch(/Km = [\d.]+ \([\d.]+ to open\).*so it is open/s);
  });

  test("of a robust fit say where they come from", async () => {
    expect(await textOf(await opened(bod, { loss: "huber" }))).toMatch(
      /slope = \S+ ± .*sandwich estimate/s,
    );
  });
});

test("a parameter at its bound is named, with a one-sided interval", async () => {
  const state = await opened(
    { x: [1, 2, 3, 4], y: [1, 3.2, 4.9, 7.1] },
    readSettings({ bounds: "intercept=0.." }),
  );
  const statement = await stated(state);
  expectDigits(statement.parameters[0].value, 50.5 / 30, 8);
  expect(resultText(state.t, statement)).toMatch(
    /intercept = 0\.0+ \(0\.0+ to [\d.]+\).*intercept ≥ 0.*intercept is at its limit/s,
  );
  changeModel(state, readSettings({ bounds: "intercept=-1.1.." }));
  expect(await textOf(state)).toContain("The interval of intercept stops at your limit.");
  changeModel(state, readSettings({ bounds: "intercept=2..1" }));
  await fitOf(state);
  expect(state.results.failure.code).toBe("boundsCross");
});

describe("residuals", () => {
  const x = times(60, (i) => 1 + i);
  const made = (curve) => {
    const { normal } = randomFrom(3);
    return { x, y: x.map((at) => curve(at, normal()).toFixed(3)) };
  };

  test.each([
    ["a line through a parabola", (at, noise) => at + 0.02 * at ** 2 + noise, ["pattern"]],
    ["scatter that grows", (at, noise) => at * (1 + 0.2 * noise), ["fanOut"]],
    ["a good fit", (at, noise) => at + noise, []],
  ])("of %s", async (_, curve, kinds) => {
    expect(kindsOf(await stated(await opened(made(curve))))).toEqual(kinds);
  });
});

test("a fit stays in the minimum that it was steered to, and offers the lower one", async () => {
  const x = times(60, (i) => i / 4 + 0.1 * Math.sin(i * i));
  const y = x.map((at) => (3 * Math.sin(2 * at) + 2 * Math.sin(5 * at)).toFixed(4));
  const state = await opened({ x, y }, { formula: "sine" });
  const frequency = async () => Math.round((await stated(state)).parameters[1].value);
  expect(await frequency()).toBe(2);
  constrain(state, { name: "omega", start: 5 });
  expect(await frequency()).toBe(5);
  const { caveat, sentence } = (await stated(state)).fitCaveats.find(
    ({ caveat }) => caveat.kind === "lowerMinimum",
  );
  expect(sentence).toMatch(/A lower one has .*ω = (2|1\.9)/);
  constrain(state, ...caveat.values);
  expect(await frequency()).toBe(2);
  expect(kindsOf(await stated(state))).not.toContain("lowerMinimum");
});

test("a list of crossings that is cut short says so", async () => {
  const x = times(1500, (i) => i / 2);
  const y = x.map((at, i) => (Math.sin(2 * at) + (i % 3) / 100).toFixed(4));
  const state = await opened({ x, y }, { formula: "sine", readY: 0.5 });
  expect((await stated(state)).predictionRemark).toMatch(/more than 200 places/);
});
