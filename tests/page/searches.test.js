// Nothing is searched for twice, and a result that is remembered is the one that a search gives.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { createEngine } from "../../wasm/library/engine.js";
import { compared } from "../../web/domain/fit/shapes.ts";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { descentPart } from "../../web/domain/scene/settings.ts";
import { togglePoint } from "../../web/domain/table/edits.ts";
import { connect } from "../../web/engine/connection.ts";
import { fingerprint } from "../../web/engine/fingerprint.ts";
import { fullService } from "../../web/engine/full-service.ts";
import { SearchMemory } from "../../web/engine/search-memory.ts";
import { jobRunner } from "../../web/features/lessons/run-job.ts";
import { openText } from "../../web/state/opening.ts";
import { Results } from "../../web/state/results.ts";
import { fitOf, newState, soon } from "../support/state.js";

const wasm = readFileSync(new URL("../../wasm/generated/lsq.wasm", import.meta.url));

/** The library's calls that searched, the formulas that they were for, and the calls that descended, since the last look. */
const made = { searches: [], formulas: [], descents: [] };
const searches = () => made.searches.splice(0);
/** One search for each shape of the comparison that is not linear in its parameters. */
const shapesCompared = compared.filter((name) => name !== "logarithm").map(() => "fit");

/** The core searches unless it is given a start that leads to a true minimum. */
function watchedEngine(core) {
  const lsq = createEngine(core);
  const lacksStart = (model) => model?.formula && !model.start;
  const lacksOptimum = (model, options) => model.formula && !options.optimum;
  const searched = {
    fit: (_, options, fit) => fit.searched || options?.searchForLower,
    infer: (model, _, { undetermined }) =>
      lacksStart(model) || (undetermined.length > 0 && model.search !== false),
    settle: lacksStart,
    descend: lacksOptimum,
    explainStep: lacksOptimum,
    findPeaks: () => true,
    compare: (_, options) => !options.fit,
  };
  const watched = (name) => (data, model, options, epoch) => {
    const result = lsq[name](data, model, options, epoch);
    if (searched[name](model, options, result)) made.searches.push(name);
    if (name === "fit" && result.searched) made.formulas.push(model.formula);
    if (name === "compare" && model.some(({ peaks }) => peaks)) made.searches.push("findPeaks");
    if (name === "descend") made.descents.push(name);
    return result;
  };
  return { ...lsq, ...Object.fromEntries(Object.keys(searched).map((n) => [n, watched(n)])) };
}

/** A worker, as far as copying every message goes. The real connection starts and ends it. */
async function startWorker() {
  const service = fullService(watchedEngine);
  return (request, progress, notify) =>
    service(structuredClone(request), progress, (note) => notify(structuredClone(note)));
}

vi.mock("../../web/engine/locations.ts", async (original) => ({
  ...(await original()),
  engineLocation: { script: () => "", inline: () => startWorker() },
  needsNewWorkerForAnalysis: async () => false,
  wasmSource: async () => wasm,
}));

const table = (curve) =>
  Array.from({ length: 60 }, (_, i) => `${i / 6}\t${curve(i / 6) + Math.sin(i * i) / 20}`).join(
    "\n",
  );
const decay = table((x) => 5 * Math.exp(-x / 3) + 1);

async function opened(text, attributes, mode, { onTestFinished }) {
  const connection = connect();
  const state = newState(undefined, connection);
  onTestFinished(() => state.results.close());
  state.view.setDisplay({ mode });
  await openText(state, text);
  await fitOf(state);
  searches();
  const after = async (action) => {
    action();
    await fitOf(state);
    return searches();
  };
  const set = (given) => after(() => state.doc.set(readSettings(given)));
  const show = (display) => after(() => state.view.setDisplay(display));
  /** As after Cancel: the worker has ended, and every job is asked again. */
  const restart = () =>
    after(() => {
      connection.interrupt();
      state.results.clear();
    });
  return { state, after, set, show, restart, first: await set(attributes) };
}

const resultsOf = ({ results }) =>
  structuredClone(Object.entries(results.outcomes).map(([job, { result }]) => [job, result]));

test("Fit my data searches once for each table and model, even across workers", async (context) => {
  const page = await opened(decay, { formula: "exponential" }, "fit", context);
  const { state, after, set, restart } = page;
  // The shapes were compared when the table was opened, and this is one of them.
  expect(page.first).toEqual([]);
  const fresh = resultsOf(state);
  expect(await restart()).toEqual([]);
  expect(resultsOf(state)).toEqual(fresh);

  expect(await set({ "log-x": "", "read-y": "2", quantities: "A*tau" })).toEqual([]);
  expect(await after(() => state.view.show({ form: "code" }))).toEqual([]);
  expect(await set({ formula: "saturation" })).toEqual([]);
  expect(await set({ formula: "a/(1 + b*x^2) + c" })).toEqual(["fit"]);
  expect(await set({ formula: "exponential" })).toEqual([]);
  const toggle = () => after(() => state.doc.edit(togglePoint(state.doc.dataset, 7)));
  made.formulas.length = 0;
  expect(await toggle()).toEqual(shapesCompared);
  expect(new Set(made.formulas).size).toBe(shapesCompared.length);
  expect(await toggle()).toEqual([]);
  expect(await after(() => state.doc.undo())).toEqual([]);
});

test.for([
  ["with no start", {}, ["fit"]],
  ["from the reader's start", { "start-values": "A=4 tau=2 c=1" }, ["fit"]],
  ["from a start of linear parameters alone", { "start-values": "A=4 c=1" }, ["fit"]],
  ["whose parameters the data cannot tell apart", { formula: "a*b*exp(-x/tau) + c" }, ["fit"]],
  ["from a start that fails", { "start-values": "A=4 tau=1e-9 c=1" }, ["fit"]],
  ["with one free parameter", { fixed: "A=5 c=1" }, ["fit"]],
])("Learn searches once for a formula %s", async ([, attributes, expected], context) => {
  const page = await opened(decay, { formula: "exponential", ...attributes }, "learn", context);
  const later = [];
  for (const tab of ["descent", "working", "statistics", "table", "code"])
    later.push(...(await page.show({ tab, bands: true })));
  later.push(...(await page.set({ method: "adam", seed: "5" })), ...(await page.restart()));
  expect([page.first, later]).toEqual([expected, []]);
});

test("a descent is judged against the lower minimum that the caveat names", async (context) => {
  const wave = table((x) => Math.sin(2 * x));
  const attributes = { formula: "A*sin(w*x)", "start-values": "A=0.2 w=2.8" };
  const { state, first } = await opened(wave, attributes, "learn", context);
  const { results } = state;
  expect(first).toEqual(["fit"]);
  expect(results.overview.fit.coefficients[1]).toBeGreaterThan(2.5);
  expect(results.of("otherMinimum").kind).toBe("lowerMinimum");
  // The noise is at most 0.05 at each of the 60 points.
  expect(results.run.lowestLoss).toBeLessThan(60 * 0.05 ** 2);
});

test("peaks are found once, for the fit, the comparison and any constraint", async (context) => {
  const spectrum = table((x) => 4 * Math.exp(-((x - 3) ** 2)) + 2 * Math.exp(-((x - 7) ** 2)));
  const { state, first, set, restart } = await opened(spectrum, { peaks: "2" }, "fit", context);
  expect(first).toEqual(["findPeaks"]);
  const [name] = state.results.overview.fit.terms;
  expect([await set({ fixed: `${name}=0` }), await restart()]).toEqual([[], []]);
});

test("an undetermined fit is not searched for again by later actions", async (context) => {
  const rising = table((x) => 50 * x).replace(/\t.*(?=\n)/g, "\t0");
  const page = await opened(rising, { formula: "A*exp(k*x)" }, "fit", context);
  expect(page.state.results.overview.fit.outcome).not.toBe("found");
  expect(page.first).toEqual(["fit"]);
  const fresh = resultsOf(page.state);
  expect(await page.restart()).toEqual([]);
  expect(resultsOf(page.state)).toEqual(fresh);
  expect(await page.set({ "log-x": "", "read-x": "2" })).toEqual([]);
});

test("a series that has no fit is not searched for again, and the others keep their errors", async (context) => {
  const curves = {
    a: (x) => 5 * Math.exp(-x / 3),
    b: (x) => 4 * Math.exp(-x / 2),
    c: (x) => 2 - Math.sin(36 * x * x) / 20,
  };
  const rows = (names) =>
    names.flatMap((name) => table(curves[name]).replace(/$/gm, `\t${name}`)).join("\n");
  const open = async (names) => {
    const page = await opened(`x\ty\tgroup\n${rows(names)}`, {}, "fit", context);
    const { dataset } = page.state.doc;
    page.state.doc.edit({ ...dataset, roles: { ...dataset.roles, group: 2 } });
    await page.set({ formula: "exponential" });
    return page;
  };
  const [all, others] = [await open(["a", "b", "c"]), await open(["a", "b"])];
  const { fit, inference } = all.state.results.of("report");
  expect(fit.series.map(({ outcome }) => outcome)).toEqual(["found", "found", "notUnique"]);
  const errors = ({ standardErrors }) => standardErrors.filter(Number.isFinite);
  const expected = errors(others.state.results.of("report").inference);
  expect(errors(inference)).toEqual(expected.map((error) => expect.closeTo(error, 8)));
  expect([await all.set({ "read-x": "2" }), await all.restart()]).toEqual([[], []]);
});

test("the editor's trials of the rate are kept while only the rate changes", async (context) => {
  const { state } = await opened(decay, {}, "learn", context);
  const ask = (learningRate) => {
    const descent = { ...descentPart(state.doc.settings), learningRate };
    return jobRunner(state)("quickestRate", { model: state.doc.model, descent });
  };
  const quickest = await ask(null);
  made.descents.length = 0;
  expect([await ask(0.001), made.descents]).toEqual([quickest, []]);
});

test("a change of display lets a fit finish, and a change of model interrupts it", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const interrupt = vi.fn();
  const connection = { takeTurn: (work) => work(), ask: () => new Promise(() => {}), interrupt };
  const [results, sample] = [new Results(connection, () => {}), {}];
  const interruptsAfter = (overview) => {
    results.want(sample, { overview });
    vi.runAllTimers();
    return interrupt.mock.calls.length;
  };
  const counts = [{ model: "a" }, { model: "a", bands: true }, { model: "b" }].map(interruptsAfter);
  vi.useRealTimers();
  expect(counts).toEqual([0, 0, 1]);
});

test("an element in view has its turn before those that are not", async () => {
  const order = [];
  for (const [k, isInView] of [false, false, true, true].entries())
    connect(() => isInView).takeTurn(async () => void order.push(k));
  await soon();
  expect(order).toEqual([2, 3, 0, 1]);
});

test("a long drag leaves only the latest findings, in the worker and in the page's copy", () => {
  const [memory, copy] = [new SearchMemory(), new Set()];
  memory.onChange = ({ key, dropped }) =>
    dropped.reduce((all, old) => all.delete(old) && all, copy.add(key));
  for (let k = 0; k < 400; k++) memory.recall([k], () => k);
  expect([memory.findings.size, copy.size]).toEqual([256, 256]);
  for (let k = 0; k < 9; k++) memory.recall([k], () => new Array(1e6).fill(k));
  expect([memory.findings.size, copy.size]).toEqual([4, 4]);
});

test("calls that differ in any one bit, or in their arrangement, have different fingerprints", () => {
  const flipped = Array.from({ length: 64 * 8 }, (_, bit) => {
    const column = Float64Array.of(1, 2, 3, 4, 5, 6, 7, 8);
    new Uint8Array(column.buffer)[bit >> 3] ^= 1 << (bit & 7);
    return column;
  });
  const arranged = [["ab", "c"], ["a", "bc"], [[1], 2], [[1, 2]], [1], ["1"], { a: 1 }, { b: 1 }];
  const calls = [...flipped, ...arranged, Float64Array.of(-1, -1), Float64Array.of(1, 1)];
  expect(new Set(calls.map(fingerprint)).size).toBe(calls.length);
});
