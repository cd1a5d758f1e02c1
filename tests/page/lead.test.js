// What Learn says and draws for a beginner, and the markup that it shares with lessons.
import { expect, test } from "vitest";
import { markNames, readMarkup } from "../../web/domain/markup.ts";
import { headingOf, readPanels } from "../../web/domain/scene/panels.ts";
import { diagnosisText } from "../../web/features/learn/descent/diagnosis.ts";
import { lossCurve } from "../../web/features/learn/descent/loss-chart.ts";
import { hasArrived } from "../../web/features/learn/plot/arrival.ts";
import { sideOf } from "../../web/features/learn/plot/labels.ts";
import { leadOf } from "../../web/features/learn/plot/lead.ts";
import { readouts } from "../../web/features/learn/plot/readouts.ts";
import { isTerm } from "../../web/locales/en-glossary.ts";
import { zh } from "../../web/locales/zh.ts";
import { curvePixels } from "../../web/plot/curve.ts";
import { Pane } from "../../web/plot/pen.ts";
import { variableTitle } from "../../web/report/axis-titles.ts";
import { openExample, openText } from "../../web/state/opening.ts";
import { changeSettings } from "../../web/state/scenes.ts";
import { lessons, openLesson } from "../support/lessons.js";
import { fitOf, newState } from "../support/state.js";

async function sales(settings, epoch = 0) {
  const state = newState();
  await openExample(state, "sales");
  changeSettings(state, settings);
  await fitOf(state);
  state.playback.pauseAt(epoch);
  return state;
}

const isKnown = ({ kind, name }) =>
  kind === "term" ? isTerm(name) : kind !== "mark" || markNames.includes(name);

test.each([
  [{ overlay: "squares" }, /^Each \[square\]\(mark:descent\).*best line.*their total area, the/],
  [{ overlay: "squares", showDescent: false }, /^Each \[square\]\(mark:fit\).*can be\.$/],
  [{ overlay: "residuals", degree: 2 }, /stick.*best curve.*sum of squared misses/],
  [{ overlay: "points" }, /^The \[best line/],
  [{ overlay: "squares", penalty: "ridge" }, /total area plus a \[penalty/],
  [{ overlay: "squares", holdOut: 0.2 }, /squared misses at the solid points/],
  [{ overlay: "residuals", loss: "absolute" }, /stick.*their total length/],
  [{ loss: "absolute", penalty: "ridge" }, /the misses' lengths, the \[loss/],
  [{ overlay: "squares", loss: "absolute" }, /stick.*their total length/],
  [{ overlay: "squares", loss: "huber" }, /box.*their total area/],
  [{ overlay: "points", loss: "huber" }, /Huber costs/],
  [{ formula: "a*x^b" }, /best curve/],
  [{ overlay: "guess" }, /your line.*Drag it/],
  [{ showFit: false }, /No fit is drawn/],
])("with %o the sentence is of what is drawn", async (settings, words) => {
  const state = await sales(settings);
  expect(leadOf(state)).toMatch(words);
  const names = (t) =>
    new Set(readMarkup(leadOf({ ...state, t })).map((each) => isKnown(each) && each.name));
  expect(names(state.t)).not.toContain(false);
  expect(names(zh)).toEqual(names(state.t));
});

test("the two lines are one only when the descent has come to the best fit", async () => {
  const arrives = async (settings, epoch = Infinity) => hasArrived(await sales(settings, epoch));
  expect(await arrives({})).toBe(true);
  expect(await arrives({}, 3)).toBe(false);
  for (const short of [{ epochs: 5 }, { tolerance: 0.01 }, { learningRate: 9 }])
    expect(await arrives(short)).toBe(false);
});

async function atTheEnd(table, settings) {
  const state = newState();
  await openText(state, table);
  changeSettings(state, settings);
  await fitOf(state);
  state.playback.pauseAt(Infinity);
  return state;
}

test.each([
  ["1,2\n2,4\n3,6\n4,8", {}, "y = 2x"],
  ["1,2\n2,4\n3,6\n4,8", { race: [{ method: "adam", learningRate: null }] }, "y = 2x"],
  ["1,1\n2,4\n3,9\n4,16", { degree: 2 }, "y = x²"],
  ["2020,1\n2021,3\n2022,5", {}, "y = 2(x − 2021) + 3"],
])(
  "a descent that arrives at an exact fit reads as exact: %j",
  async (table, settings, equation) => {
    const [descent] = readouts(await atTheEnd(table, settings));
    expect(descent).toMatchObject({ label: expect.stringMatching(/loss 0$/), equation });
  },
);

test("a descent that ends on another of many perfect fits stays a line of its own", async () => {
  // From 0, plain steps end on the shortest coefficients, (1, 0, 1) / 2 here, and the fit is y = 1.
  const state = await atTheEnd("x,y\n-1,1\n1,1", { degree: 2, basis: "raw", start: [0, 0, 0] });
  expect(readouts(state).map(({ equation }) => equation)).toEqual(["y = 0.5x² + 0.5", "y = 1"]);
  expect(hasArrived(state)).toBe(false);
  expect(diagnosisText(state)[1]).toMatch(/its loss is as low as the fit's/);
});

test("a descent is off the plot only if all of it is on one side", () => {
  const sides = [[0, 0], [95, NaN], [0, 95], [0, 60], [NaN]].map((ys) => sideOf(ys, [50, 90]));
  expect(sides).toEqual(["below", "above", undefined, undefined, undefined]);
});

test("a curve has a gap at a pole, but none where it is only steep", () => {
  const area = { left: 0, right: 100, top: 0, bottom: 100 };
  const pane = new Pane(area, { x: [-2, 2], y: [-1, 1] });
  const xs = [-1.5, -0.5, 0.5, 1.5];
  const gaps = (f) =>
    curvePixels(pane, { xs, ys: xs.map(f) }).filter(([, y]) => Number.isNaN(y)).length;
  expect([gaps((x) => 1 / x), gaps((x) => 9 * x)]).toEqual([1, 0]);
});

test("a loss that climbs out of its chart does not seem to level off", () => {
  const frames = [1, 7, 19, 50].map((loss, epoch) => ({ epoch, loss }));
  // From 7 to 19, it passes 10 a quarter of the way along.
  expect(lossCurve({ frames }, "loss", { span: [0, 10] })).toEqual({
    xs: [0, 1, 1.25],
    ys: [1, 7, 10],
  });
});

test.each([
  ["displacement", "m", "displacement (m)"],
  ["L (m)", "m", "L (m)"],
  ["t/s", "s", "t/s"],
  ["长度m", "m", "长度m"],
  ["share%", "%", "share%"],
])("the axis of %s names its unit once", (name, unit, title) => {
  expect(variableTitle({}, { name, unit }, "x")).toBe(title);
});

test.each([
  [null, [undefined, undefined]],
  ["", ["", ""]],
  ["none", ["", ""]],
  ["Why?", ["Why?", undefined]],
  ["auto | Where?", [undefined, "Where?"]],
  ["none | auto", ["", undefined]],
])("heading=%j", (given, headings) => {
  const panels = readPanels("loss fit");
  expect(["fit", "loss"].map((card) => headingOf(given, panels, card))).toEqual(headings);
});

test("markup leaves prices and brackets alone", () => {
  const read = (text) => readMarkup(text).map(({ kind, words }) => [kind, words]);
  const prose = "From $5 to $6 [a](b), or $ 7 $.";
  expect(read(prose)).toEqual([["text", prose]]);
  const text = "[a](mark:fit)$x^2$\\$[b](term:loss)";
  expect(read(text)).toEqual([
    ["mark", "a"],
    ["formula", "x^2"],
    ["text", "$"],
    ["term", "b"],
  ]);
});

test("a lesson is told of an unknown mark or term and of a broken formula", async () => {
  const steps = [{ text: "[a](mark:fitt) [b](term:epoc) $\\frac{1$ $a = {fit.slope}$" }];
  const [first, second] = await Promise.all(
    [1, 2].map((version) => openLesson({ version, title: "T", steps })),
  );
  expect(first.errors).toEqual([]);
  expect(second.errors[0].details.list.split("\n")).toEqual([
    expect.stringContaining('Write "fit"'),
    expect.stringContaining('Write "epoch"'),
    expect.stringContaining("cannot be $\\frac{1$"),
  ]);
  for (const lesson of Object.values(lessons))
    expect((await openLesson(lesson)).errors).toEqual([]);
});
