// The page's jobs for shapes, losses, groups and reports, on a table far larger than a lab's.
import { expect, test } from "vitest";
import { defaults } from "../../web/domain/scene/settings.ts";
import { openSimulation } from "../../web/state/opening.ts";
import { openScene } from "../../web/state/scenes.ts";
import { randomFrom, times } from "../support/numbers.js";
import { fitOf, newState } from "../support/state.js";

// More than a function can take as arguments.
const rows = 200_000;

function table(curve, roles) {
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
  const state = newState();
  const scene = {
    dataset: table(curve, roles),
    settings: { ...defaults, epochs: 20, showDescent: false, ...settings },
  };
  openScene(state, { origin: "paste" }, scene);
  state.host.panels.controls = [];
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
