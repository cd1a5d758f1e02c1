// The page's jobs for shapes, losses, groups and reports, on a table far larger than a lab's.
import { expect, test } from "vitest";
import { defaults } from "../../web/domain/scene/settings.ts";
import { variedScene } from "../../web/features/lessons/homework/vary.ts";
import { jobRunner } from "../../web/features/lessons/run-job.ts";
import { quickestRate } from "../../web/features/teaching/editor/numbers.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultText } from "../../web/report/text.ts";
import { openSimulation } from "../../web/state/opening.ts";
import { setRoles } from "../../web/state/roles.ts";
import { openScene, sceneOf } from "../../web/state/scenes.ts";
import { opened as openedInFit } from "../support/my-data.js";
import { randomFrom, times } from "../support/numbers.js";
import { fitOf, newState } from "../support/state.js";

// More than a function can take as arguments.
const mostRows = 200_000;

function table(curve, roles, rows = mostRows) {
  const { normal } = randomFrom(1);
  const x = Float64Array.from(times(rows, (i) => (10 * (i + 1)) / rows));
  const columns = [
    { name: "t", values: x },
    { name: "v", values: x.map((at, i) => curve(at, i % 2) + 0.1 * normal()) },
    { name: "group", texts: times(rows, (i) => "ab"[i % 2]) },
    { name: "error", values: x.map(() => 0.1) },
  ];
  const usual = { inputs: [0], y: 1, weights: null, deviations: false };
  return { columns, roles: { ...usual, ...roles }, excluded: [] };
}

function opened(dataset, settings) {
  const state = newState();
  const scene = { dataset, settings: { ...defaults, epochs: 20, showDescent: false, ...settings } };
  openScene(state, { origin: "paste" }, scene);
  state.host.panels.controls = [];
  return state;
}

async function expectAnswers(state) {
  await fitOf(state);
  expect(Object.values(state.results.outcomes).flatMap(({ failure }) => failure ?? [])).toEqual([]);
}

const decay = (x) => 5 * Math.exp(-x / 3) + 1;
const bars = { weights: 3, deviations: true };

test.each([
  [
    "a shape",
    decay,
    { formula: "exponential", quantities: "h = tau/2", readY: 3 },
    bars,
    [5, 3, 1],
  ],
  ["Huber's loss", decay, { formula: "A*exp(-x/tau) + c", loss: "huber" }, {}, [5, 3, 1]],
  ["absolute loss", (x) => 1 + 2 * x, { loss: "absolute" }, {}, [1, 2]],
  ["groups", (x, group) => 1 + 2 * x + 4 * group, {}, { group: 2 }, [1, 2, 4]],
])("%s, in both views", async (_, curve, settings, roles, truth) => {
  const state = opened(table(curve, roles), settings);
  for (const tab of ["working", "statistics", "table", "code"]) {
    state.view.setDisplay({ tab });
    await expectAnswers(state);
  }
  state.view.setDisplay({ mode: "fit" });
  for (const form of ["comparison", "code"]) {
    state.view.show({ form });
    await expectAnswers(state);
  }
  expect(state.results.of("report")).toBeDefined();
  expect((await fitOf(state)).coefficients).toEqual(truth.map((each) => expect.closeTo(each, 1)));
});

test("the most samples of a made curve", async () => {
  const state = newState();
  await openSimulation(state);
  state.doc.set({ sampleSize: 1000, resamples: 1000 });
  await expectAnswers(state);
  expect(state.doc.sample.rows).toHaveLength(1000);
  expect(Object.keys(state.results.outcomes)).toEqual(
    expect.arrayContaining(["resampledFits", "tradeoff"]),
  );
});

const line = (x) => 1 + 2 * x;
const statistics = { tab: "statistics", coverage: 1 };
const unknowns = times(1000, (k) => 2 + k / 500).join(" ");

// A lab's table has hundreds of rows, so these have at least ten times as many, or the most allowed.
test.each([
  ["influence", 50_000, line, { ...statistics, overlay: "influence", without: 7 }],
  ["variation", 50_000, line, { ...statistics, overlay: "explained", residualChart: "qq" }],
  ["residualChart", 5000, decay, { ...statistics, knots: 60, residualChart: "leverage" }],
  ["coverage", 5000, decay, { ...statistics, formula: "exponential" }],
  ["fold", 5000, decay, { tab: "validation", bumps: 60, fold: 5, showBasis: true }],
  ["otherMinimum", 5000, decay, { formula: "A*exp(-x/tau) + c", startValues: { tau: 2 } }],
  ["intervals", 5000, decay, { mode: "fit", formula: "exponential", unknowns }],
  ["report", 1000, line, { mode: "fit", extremeLines: true }, bars],
  ["report", 50_000, line, { mode: "fit", formula: "gaussian", histogram: "v", binWidth: 0.025 }],
])("the job %s, on %i rows", async (job, rows, curve, settings, roles = {}) => {
  const state = opened(table(curve, roles, rows), settings);
  await expectAnswers(state);
  expect([state.results.of(job) !== undefined, state.errors]).toEqual([true, []]);
});

test("a student's own points, and the quickest rate, on 50,000 rows", async () => {
  const state = opened(table(line, { group: 2 }, 50_000), { epochs: null });
  await expectAnswers(state);
  const varied = await variedScene(jobRunner(state), sceneOf(state), "Ada");
  expect(Math.abs(varied.dataset.columns[1].values.at(-1) / line(10) - 1)).toBeLessThan(0.33);
  expect((await quickestRate(state)).epochs).toBeLessThan(50);
});

test("the most unknowns are read from each of many series, and one more is refused", async () => {
  const rows = times(
    2000,
    (i) => `${i % 20},${line(i % 20) + (i % 3) / 10},s${Math.floor(i / 20)}`,
  );
  const state = await openedInFit(`x,y,well\n${rows.join("\n")}`, {});
  setRoles(state, { ...state.doc.dataset.roles, group: 2 });
  const readBack = async (count) => {
    state.doc.set({ formula: "a + b*x", unknowns: times(count, (k) => 5 + k / 10).join(" ") });
    await expectAnswers(state);
    return statementOf(state).predictions;
  };
  const most = await readBack(100);
  expect([most.length, most[0].value]).toEqual([10_000, expect.closeTo(1.95, 1)]);
  expect(await readBack(101)).toEqual([]);
  expect(resultText(state.t, statementOf(state))).toContain("too many unknowns");
});
