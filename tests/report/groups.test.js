// Groups on the page: the role, the sample, the jobs and what is written about them.

import { expect, test } from "vitest";
import { modelSpecOf } from "../../web/domain/fit/model-spec.ts";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { defaults } from "../../web/domain/scene/settings.ts";
import { withRole } from "../../web/domain/table/column-roles.ts";
import { addPoint, setCell } from "../../web/domain/table/edits.ts";
import { groupingOf } from "../../web/domain/table/groups.ts";
import { withNamedRoles } from "../../web/domain/table/named-columns.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { FormulaFitCache } from "../../web/engine/jobs/formula/cache.ts";
import { jobs } from "../../web/engine/jobs/index.ts";
import { withColumnsInUse } from "../../web/features/export/columns.ts";
import { plainText } from "../../web/format/phrase.ts";
import { en } from "../../web/locales/en.ts";
import { equationOf } from "../../web/report/equation.ts";
import { resultLatex } from "../../web/report/latex/index.ts";
import { groupEntries } from "../../web/report/parameter-entries.ts";
import { expectDigits, lsq, readJson } from "../support/engine.js";

const { x, y, coefficients } = readJson("curves").groups;
const numbers = (name, values) => ({ name, values: Float64Array.from(values) });
const houses = {
  columns: [
    { name: "id", texts: y.map((_, i) => `H${i}`) },
    { name: "district", texts: x.district },
    numbers("size", x.size),
    numbers("price", y),
  ],
  roles: { inputs: [2], y: 3, group: 1, weights: null, deviations: false },
  excluded: [],
};
const cacheOf = (dataset) => new FormulaFitCache(lsq, sampleOf(dataset));
const modelOf = (settings) => modelSpecOf({ ...defaults, ...settings });
const fitOf = (dataset, settings) => cacheOf(dataset).fitted(modelOf(settings)).fit;

test("stray spaces make no group, and a blank cell leaves its row out", () => {
  expectDigits(fitOf(setCell(houses, 3, 1, " north\u00a0")).coefficients, coefficients, 8);
  const sample = sampleOf(setCell(houses, 3, 1, " "));
  expect([sample.rows.length, sample.incomplete]).toEqual([17, 1]);
});

test("a group keeps its style when a row is left out", () => {
  const { names, styles } = sampleOf({ ...houses, excluded: [0] }).groups;
  expect([names, styles]).toEqual([
    ["centre", "river", "north"],
    [1, 2, 0],
  ]);
});

test("ids and too many values make no groups, and lose no row", () => {
  expect(groupingOf({ texts: [..."abc"] }).refusal).toBe("ids");
  const wells = (count) => ({ texts: Array.from({ length: 2 * count }, (_, i) => `${i % count}`) });
  expect(groupingOf(wells(2000)).refusal).toBeUndefined();
  expect(groupingOf(wells(2001)).refusal).toBe("many");
  const sample = sampleOf(withRole(houses, 0, "group", false));
  expect([sample.groups, sample.rows.length]).toEqual([undefined, 18]);
});

test.each(["x", "2020", "__proto__", "price"])("the column may be renamed %s", (name) => {
  expectDigits(fitOf(renameColumn(houses, 1, name)).coefficients, coefficients, 8);
});

test("the role outlasts a swap of the axes, a new point and a shared scene", async () => {
  expect(withRole(houses, 2, "y", false).roles).toMatchObject({ y: 2, inputs: [3], group: 1 });
  expect(addPoint(houses, 100, 300, 2).columns[1].texts.at(-1)).toBe("river");
  const written = writeScene(withColumnsInUse({ dataset: houses, settings: defaults }));
  expect([written.version, written.columns.length]).toEqual([3, 3]);
  const { dataset } = await readScene(JSON.parse(JSON.stringify(written)));
  expectDigits(fitOf(dataset).coefficients, coefficients, 8);
  for (const group of [3, 1, "0"])
    await expect(readScene({ ...written, roles: { ...written.roles, group } })).rejects.toThrow();
});

test("a stored scene with groups opens", async () => {
  const { dataset, settings } = await readScene(readJson("scenes/v2-groups.lsq"));
  // The lines are 1 + 2x and 3 + 3x.
  expectDigits(fitOf(dataset, settings).coefficients, [1, 2, 2, 1], 12);
});

test("a column of codes that is named as the group gives up its other role", () => {
  const codes = numbers(
    "code",
    x.district.map((name) => name.charCodeAt(0)),
  );
  const table = {
    ...houses,
    columns: houses.columns.with(1, codes),
    roles: { ...houses.roles, inputs: [1], group: undefined },
  };
  expectDigits(fitOf(withNamedRoles(table, { group: "code" })).coefficients, coefficients, 8);
  expect(() => withNamedRoles(table, { group: "town" })).toThrow(/town/);
});

test("every group has a line whatever is held out", () => {
  const lonely = setCell(houses, 7, 1, "hill");
  for (let seed = 0; seed < 8; seed++)
    expect(fitOf(lonely, { holdOut: 0.5, seed }).categories[0].values).toEqual(
      sampleOf(lonely).groups.names,
    );
});

test("a formula with a shared slope gives the parallel lines", () => {
  const fit = fitOf(houses, { formula: "a + b*x", shared: ["b"] });
  const [w0, w1, w2, w3] = coefficients;
  expectDigits(fit.coefficients, [w0, w0 + w2, w0 + w3, w1], 8);
});

test("a group's name is text in LaTeX", () => {
  const equations = [{ series: { name: "50% $a-b$" }, phrase: [{ text: "1" }] }];
  const latex = resultLatex(en, { equations, entries: [], quality: [], method: [], caveats: [] });
  expect(latex).toContain(String.raw`50\textrm{\%}\,\textrm{\$a-b\$:}`);
});

test("predictions are for each group", () => {
  const { answers } = jobs.predictions(cacheOf(houses), {
    model: modelOf(),
    places: [null, [100]],
  });
  const [w0, w1, w2, w3] = coefficients;
  expect(answers.map((each) => each.map(({ group }) => group))).toEqual([
    [],
    ["north", "centre", "river"],
  ]);
  expectDigits(
    answers[1].map(({ value }) => value),
    [0, w2, w3].map((w) => w0 + 100 * w1 + w),
    8,
  );
});

test("the result gives each group's own line, with the errors that it has as the baseline", () => {
  const cache = cacheOf(houses);
  const args = { model: modelOf({ parallel: false }), quantities: [], readX: null, readY: null };
  const report = jobs.report(cache, { ...args, across: { span: [50, 150], log: false } });
  const backwards = { size: x.size.toReversed(), district: x.district.toReversed() };
  const river = lsq.infer(
    { x: backwards, y: y.toReversed() },
    { categories: ["district"], parallel: false },
  );
  const slope = groupEntries(en, cache.sample, report).find(
    ({ meaning }) => meaning === "slope of river",
  );
  expectDigits([slope.value, slope.error], [river.coefficients[1], river.standardErrors[1]], 9);
  const written = plainText(equationOf(cache.sample, report, report.equations[2])).match(/[\d.]+/g);
  expectDigits(written.map(Number), [river.coefficients[1], river.coefficients[0]], 2);
});
