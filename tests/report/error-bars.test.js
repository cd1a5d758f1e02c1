// Error bars are known errors, and whatever was stored before they were keeps what it showed.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { unpackScene } from "../../web/domain/scene/link.ts";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { withErrors } from "../../web/domain/table/column-roles.ts";
import { fromData } from "../../web/domain/table/given-data.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { attributesAt, readAttributes } from "../../web/features/lessons/scenes.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultText } from "../../web/report/text.ts";
import { openText } from "../../web/state/opening.ts";
import { readAgain } from "../../web/state/read-again.ts";
import { openScene, sceneOf } from "../../web/state/scenes.ts";
import { fitOf, newState } from "../support/state.js";

const stored = (name) =>
  readFileSync(new URL(`../data/scenes/${name}`, import.meta.url), "utf8").trim();

// By hand: Σ(x − 1.5)² = 5, so σ = 0.5 fixes the slope to 0.5/√5. The residuals are ±0.1,
// so the scatter alone gives √(0.04/2/5), and χ² = 0.04/0.25.
const spring = "F,s,error\n0,1.1,0.5\n1,2.9,0.5\n2,4.9,0.5\n3,7.1,0.5";
const [known, scaled] = [0.5 / Math.sqrt(5), Math.sqrt(0.004)];

async function pasted(text) {
  const state = newState();
  await openText(state, text);
  return state;
}

async function statisticsOf(state) {
  state.view.setDisplay({ tab: "statistics", bands: true });
  state.view.predictAt = [[{ text: "1.5", value: 1.5 }]];
  await fitOf(state);
  const statistics = state.results.of("report");
  return { ...statistics.inference, report: resultText(state.t, statementOf(state)) };
}

describe("error bars", () => {
  test("set the standard errors, the predictions and the report", async () => {
    const state = await pasted(spring);
    const { standardErrors, chiSquared, report } = await statisticsOf(state);
    expect([standardErrors[1], chiSquared]).toEqual(
      [known, 0.16].map((v) => expect.closeTo(v, 12)),
    );
    expect(report).toMatch(/\nslope = 2.00 ± 0.22 .*from the error bars\.$/s);
    const [[{ confidence, interval }]] = state.results.of("predictions").answers;
    const z = 1.959963984540054;
    expect(confidence[1]).toBeCloseTo(4 + z * 0.25, 10);
    expect(interval[1]).toBeCloseTo(4 + z * Math.hypot(0.25, 0.5), 10);
    const { curves, xs } = state.results.overview;
    const [{ ys: curve, ...bands }] = curves;
    const atEdge = Math.hypot(0.25, known * (xs[0] - 1.5));
    expect(bands.confidence[0][1] - curve[0]).toBeCloseTo(z * atEdge, 10);
  });

  test("can be scaled to the scatter instead", async () => {
    const state = await pasted(spring);
    state.doc.set({ errorBars: "relative" });
    const { standardErrors, chiSquared, report } = await statisticsOf(state);
    expect([standardErrors[1], chiSquared]).toEqual([expect.closeTo(scaled, 12), null]);
    expect(report).toMatch(/\nslope = 2.000 ± 0.063 .*scaled to the scatter/s);
  });

  test.each([
    [{ kind: "constant", size: 2 }, [2, 2, 2], "σ = 2;"],
    [{ kind: "counts" }, [10, 2, 1], "σ = √N of the fitted count"],
  ])("from %j keep a row whose y is 0, and say so", async (source, deviations, remark) => {
    const state = await pasted("t,N\n0,100\n1,4\n2,0");
    state.doc.edit(withErrors(state.doc.dataset, 1, source));
    const { dataset } = state.doc;
    await readAgain(state, dataset.imported.request, { forceDecimal: "." });
    expect([...state.doc.sample.deviations]).toEqual(deviations);
    expect((await statisticsOf(state)).report).toContain(remark);
    const reopened = await readScene(JSON.parse(JSON.stringify(writeScene(sceneOf(state)))));
    expect([...sampleOf(reopened.dataset).deviations]).toEqual(deviations);
  });

  test("come from the data property's deviations", () => {
    const { deviations } = sampleOf(fromData({ x: [1, 2], y: [3, 4], deviations: [0.3, 0.7] }));
    expect([...deviations]).toEqual([0.3, 0.7]);
  });
});

describe("what was written when error bars were always scaled", () => {
  test("a scene keeps its standard errors, and says so when it is written again", async () => {
    const text = stored("v1-error-bars.lsq.json");
    const state = newState();
    openScene(state, { origin: "file" }, await readScene(JSON.parse(text)));
    expect(writeScene(sceneOf(state)).settings["error-bars"]).toBe("relative");
    expect((await statisticsOf(state)).standardErrors[1]).toBeCloseTo(scaled, 12);
  });

  test("a link and stored work do too, and one without error bars gets the default", async () => {
    const scene = await unpackScene(stored("v1-everything.link"));
    expect(scene.settings.errorBars).toBe("relative");
    const kept = await readScene(structuredClone(writeScene(scene, true)));
    expect(kept.settings.errorBars).toBe("relative");
    expect((await unpackScene(stored("v1-classic.link"))).settings.errorBars).toBe("absolute");
  });

  test("new error bars are not taken for scaled ones when they open again", async () => {
    const written = writeScene(sceneOf(await pasted(spring)));
    expect([written.version, (await readScene(written)).settings.errorBars]).toEqual([
      3,
      "absolute",
    ]);
  });

  test("a lesson's are scaled, unless it says otherwise", () => {
    const lesson = {
      version: 1,
      scene: { src: "spring.csv", deviations: "error" },
      steps: [{}, { scene: { "error-bars": "absolute" } }],
    };
    const at = (step) => readAttributes(attributesAt({ lesson, step })).settings.errorBars;
    expect([at(0), at(1)]).toEqual(["relative", "absolute"]);
  });
});

describe("a column of variances", () => {
  const withBars = (state) => withErrors(state.doc.dataset, 1, { kind: "column", column: 2 });
  const barsOf = (dataset) => [...sampleOf(dataset).deviations];

  test.each([
    ["variance", [0.25, 0.04, 0.09]],
    ["σ²", [0.25, 0.04, 0.09]],
    ["方差", [0.25, 0.04, 0.09]],
    ["Var (mm²)", [25, 4, 9]],
    ["spread (cm^2)", [0.25, 0.04, 0.09]],
  ])("called %s gives its roots, in y's unit", async (name, cells) => {
    const rows = cells.map((cell, i) => `${i + 1},${3 * i + 4},${cell}`);
    const state = await pasted([`F (N),s (cm),${name}`, ...rows].join("\n"));
    expect(state.doc.sample.deviations).toBeUndefined();
    expect(barsOf(withBars(state))).toEqual([0.5, 0.2, 0.3].map((v) => expect.closeTo(v, 12)));
  });

  test("stays one in a stored scene, and the report says so", async () => {
    const state = newState();
    openScene(
      state,
      { origin: "file" },
      await readScene(JSON.parse(stored("v2-variances.lsq.json"))),
    );
    const { standardErrors, report } = await statisticsOf(state);
    expect(standardErrors[1]).toBeCloseTo(known, 12);
    expect(report).toContain("√(variance)");
  });
});

test("errors in another unit are converted where the units follow 'in'", async () => {
  const state = await pasted("Kraft in N;Länge in cm;Fehler in mm\n1;12,0;2\n2;14,1;2\n3;15,9;5");
  expect([...state.doc.sample.deviations]).toEqual([0.2, 0.2, 0.5]);
});
