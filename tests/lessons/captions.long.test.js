// Every caption, after whatever its figure lets the learner do.
import { expect, test } from "vitest";
import { along } from "../../web/domain/box.ts";
import { addPoint, movePoint, removeRow, toggleExcluded } from "../../web/domain/table/edits.ts";
import { captionOf, isOutdated, restore } from "../../web/features/lessons/caption.ts";
import { placeholder } from "../../web/features/lessons/values.ts";
import { zh } from "../../web/locales/zh.ts";
import { changeModel, editOnPlot, slideRate } from "../../web/state/actions.ts";
import { bmi, sales } from "../support/engine.js";
import { exactFit } from "../support/exact.js";
import { laterClaims, laterFactsOf } from "../support/later-lessons.js";
import { curvatures, factsOf, lineLoss, missesOf, squares, walk } from "../support/lesson-facts.js";
import { caption, captionParts, lessons, openLesson, settle, turn } from "../support/lessons.js";
import { designOf, dot, randomFrom, sum, times } from "../support/numbers.js";
import { splineClaims, splineFactsOf } from "../support/spline-lesson.js";
import { statisticsClaims, statisticsFactsOf } from "../support/statistics-lessons.js";

/** What the learner can do now, each as the view or control does it. */
function actionsOf(state, random) {
  const { doc, view, results, playback } = state;
  const { views, controls } = view.panels;
  const { overview, run } = results;
  const within = ({ x, y }) => [along(x, random()), along(y, random())];
  const row = () => doc.sample.rows[Math.floor(random() * doc.sample.rows.length)];
  const edit = (change) => () => editOnPlot(state, change(doc.dataset));
  const slide = (name, [low, high], change) => ({
    [`${name} left`]: () => change(low),
    [`${name} right`]: () => change(high),
    [`${name} between`]: () => change(low * (high / low) ** random()),
  });
  const validating = views.includes("validation");
  const landscape = view.display.landscape !== "bowl" && overview.descent?.landscape;
  const moveStart = () => {
    const raw = landscape.raw || run.basis === "raw";
    const [across, up] = within(landscape.box);
    const from = run.frames[0][raw ? "coefficients" : "position"];
    const start = from.with(landscape.axes[0], across).with(landscape.axes[1], up);
    doc.set({ start, startInBasis: !raw, ...(!raw && { basis: run.basis }) });
  };
  const remedies = (results.of("remedies") ?? []).map(({ kind, patch }) => [
    kind,
    () => doc.set(patch),
  ]);
  return {
    undo: () => doc.undo(),
    ...(run && { scrub: () => playback.seek(Math.floor(random() * run.frames.length)) }),
    ...(doc.sample.x && {
      drag: edit((data) => movePoint(data, row(), ...within(view.box))),
      add: edit((data) => addPoint(data, ...within(view.box))),
      ...(doc.sample.rows.length > 3 && {
        remove: edit((data) => removeRow(data, row())),
        "leave out": edit((data) => toggleExcluded(data, row())),
      }),
    }),
    ...(view.guessing && { guess: () => doc.set({ guess: [10 * random(), 8 * random() - 4] }) }),
    ...(landscape && !view.guessing && { start: moveStart }),
    ...(landscape?.grid && { grid: () => view.setDisplay({ grid: [0, 10, 0.5, 0, 20, 0.25] }) }),
    ...((controls.includes("degree") || (validating && doc.sample.x && !doc.settings.knots)) &&
      slide("degree", [0.5, 20], (at) => changeModel(state, { degree: Math.floor(at) }))),
    ...(controls.includes("knots") &&
      slide("knots", [2, 20], (at) => changeModel(state, { knots: Math.round(at) }))),
    ...(controls.includes("alpha") && {
      ...slide("α", overview.alphaRange, (alpha) => doc.set({ alpha })),
      "α typed": () => doc.set({ alpha: 0 }),
    }),
    ...(controls.includes("learning-rate") &&
      slide("rate", [0.0002, 1], (rate) => slideRate(state, rate))),
    ...(validating && { "hold out": () => doc.set({ holdOut: 0.5 }) }),
    ...(controls.includes("loss") && {
      squared: () => changeModel(state, { loss: "squared" }),
      absolute: () => changeModel(state, { loss: "absolute" }),
    }),
    ...(controls.includes("sample-seed") && {
      "new sample": () => doc.set({ sampleSeed: doc.settings.sampleSeed + 1 }),
    }),
    ...(controls.includes("sample-size") &&
      slide("size", [25, 40], (at) => doc.set({ sampleSize: Math.round(at) }))),
    ...(view.statisticalOverlay === "influence" && { point: () => view.pointAt(row()) }),
    ...(view.showsStatistic("coverage") && {
      "draw again": () => view.setDisplay({ coverage: 2 }),
    }),
    ...(view.display.working?.includes("projection") && {
      turn: () => view.setDisplay({ camera: [100, 40] }),
    }),
    ...Object.fromEntries(remedies),
  };
}

/** A number as a caption writes it, and half of its last place. */
function read(text) {
  const [digits, power = "⁰"] = text.replaceAll(",", "").replace("−", "-").split("×10");
  const exponent = [...power].map((mark) => "0123456789-"["⁰¹²³⁴⁵⁶⁷⁸⁹⁻".indexOf(mark)]).join("");
  const [top, bottom] = digits.split(/[/]/);
  if (bottom) return [top / bottom, 0];
  const decimals = digits.split(".")[1]?.length ?? 0;
  return [Number(digits) * 10 ** exponent, 0.5 * 10 ** (exponent - decimals)];
}

const isSales = ({ data }) => expect(data).toEqual(sales);
const distance = (a, b) => Math.hypot(...a.map((value, j) => value - b[j]));
const hasOneBottom = ({ exact }) => expect(exact.rank).toBe(exact.coefficients.length);
const arrives = ({ end, exact }) =>
  expect(distance([end().intercept, end().slope], exact.coefficients)).toBeLessThan(0.005);
const walked = {};
const classic = (rate, epochs) => {
  walked[[rate, epochs]] ??= walk(bmi, [1, 1], rate, epochs, true);
  return walked[[rate, epochs]];
};
const isClassic = (rate, epochs) => (facts) =>
  expect([facts.data.y.length, facts.end().epoch, facts.end().slope]).toEqual([
    442,
    epochs,
    expect.closeTo(classic(rate, epochs)[1], 6),
  ]);

/** How far the curve leaves the range of y, between the first point and the last. */
function swingOf({ data }, model) {
  const { coefficients } = exactFit(data, model);
  const xs = times(200, (i) => along([data.x[0], data.x.at(-1)], i / 199));
  const heights = designOf(xs, model).map((row) => dot(row, coefficients));
  return Math.max(
    ...heights.map((y) => Math.max(y - Math.max(...data.y), Math.min(...data.y) - y)),
  );
}

/** What the words of a step, or of its reveal (r), say beyond their numbers. */
const claims = {
  ...laterClaims,
  ...splineClaims,
  ...statisticsClaims,
  "guess 1r": ({ guess, fit }) => expect(guess().loss).toBeGreaterThanOrEqual(fit().loss),
  "guess 2": ({ guess, fit }) => expect(guess().loss).toBeGreaterThan(fit().loss + 10),
  "guess 2r": ({ data }, { view }) =>
    expect(missesOf(data, {}, view.guess)).toEqual([-4, -2, 0, 2, 4]),
  "guess 4r": hasOneBottom,
  ...Object.fromEntries(["1", "1r", "2", "3", "3r", "4"].map((at) => [`derive ${at}`, isSales])),
  "gradient 1": (_, { view }) => expect(view.display.grid).toEqual([0, 20, 2, 0, 20, 2]),
  "gradient 1r": ({ grid, fit }) => expect(grid().loss).toBeGreaterThan(fit().loss),
  "gradient 2r"({ data, exact }, { results: { run } }) {
    const start = run.frames[0].coefficients;
    const toward = (place) => place.map((value, j) => (value - start[j]) / distance(place, start));
    const first = walk(data, start, run.learningRate, 1);
    expect(dot(toward(first), toward(exact.coefficients))).toBeLessThan(0.99);
  },
  "gradient 3r": arrives,
  "descent 1": isClassic(0.01, 400),
  "descent 1r"(facts) {
    isClassic(0.01, 400)(facts);
    const [b, a] = classic(0.01, 1).map((value, j) => value / facts.exact.coefficients[j]);
    expect([b > 0.95, a < 0.05]).toEqual([true, true]);
  },
  "descent 2": isClassic(0.01, 400),
  "descent 2r"(facts) {
    isClassic(0.01, 4000)(facts);
    expect(distance(classic(0.01, 4000), classic(0.01, 4001))).toBeLessThan(1e-9);
  },
  "descent 3r"(facts) {
    isClassic(0.001, 3000)(facts);
    const gap = (rate, epochs) => distance(classic(rate, epochs), facts.exact.coefficients);
    expect(gap(0.001, 3000)).toBeLessThan(gap(0.01, 400) / 2);
    expect(classic(0.001, 500)[1] / classic(0.01, 50)[1]).toBeCloseTo(1, 1);
    expect(gap(0.001, 3000) - gap(0.001, 12_000)).toBeGreaterThan(1);
    expect(gap(0.001, 12_000)).toBeGreaterThan(1);
  },
  "descent 4r"(...given) {
    arrives(...given);
    expect(given[1].results.run.basis).toBe("standardized");
  },
  // These two name the rate that they speak of, wherever the slider is now.
  "rate 1"({ data, fit }, { results: { run } }, [rate, epochs]) {
    const start = run.frames[0].coefficients;
    const gap = (after) => lineLoss(data, walk(data, start, rate, after)) - fit().loss;
    expect([run.basis, run.method]).toEqual(["raw", "gd"]);
    expect([gap(epochs) < 1e-11, gap(epochs / 2) < 1e-11]).toEqual([true, false]);
  },
  "rate 1r"({ data, fit }, { results: { run } }, [rate, limit]) {
    const start = run.frames[0].coefficients;
    const [before, after] = [4, 5].map((epochs) => walk(data, start, rate, epochs));
    expect([run.basis, run.method]).toEqual(["raw", "gd"]);
    expect((before[1] - fit().slope) * (after[1] - fit().slope)).toBeLessThan(0);
    expect(lineLoss(data, after)).toBeLessThan(lineLoss(data, before));
    expect(limit).toBeCloseTo(2 / curvatures(data)[0], 6);
  },
  "rate 2"({ data, end, fit, run }) {
    expect(run().rate / run().limit).toBeGreaterThan(0.6);
    expect(sum(missesOf(data, {}, [end().intercept, end().slope])) / 8).toBeCloseTo(0, 1);
    expect(end().slope).toBeLessThan(fit().slope / 10);
  },
  "rate 3r"(facts, { results }) {
    expect(results.run.basis).toBe("standardized");
    expect(facts.end().loss).toBeCloseTo(facts.fit().loss, 4);
  },
  "rate 4r"({ data, fit }, { results }) {
    const [plain, ...rivals] = results.overview.descent.runs;
    const gap = ({ frames }) => lineLoss(data, frames.at(-1).coefficients) - fit().loss;
    expect([plain.method, plain.basis, rivals.length]).toEqual(["gd", "raw", 2]);
    for (const rival of rivals) {
      expect(gap(rival)).toBeLessThan(gap(plain) / 1000);
      const intercepts = rival.frames.map(({ coefficients }) => coefficients[0]);
      expect(Math.min(...intercepts)).toBeLessThan(fit().intercept - 0.01);
    }
  },
  "curves 1": ({ data, model }) => expect([data.y.length, model.degree]).toEqual([4, 1]),
  "curves 3r"({ data }) {
    const misses = missesOf(data, {}, exactFit(data).coefficients);
    const order = data.x.map((x, i) => [x, misses[i]]).sort((a, b) => a[0] - b[0]);
    for (const end of [order.slice(0, 10), order.slice(-10)])
      expect(sum(end.map(([, miss]) => miss))).toBeGreaterThan(0);
  },
  "overfitting 1r": (facts) => expect(swingOf(facts, facts.model)).toBeGreaterThan(1),
  "overfitting 2": ({ model }) => expect(model.degree).toBe(3),
  "overfitting 2r"({ data, fit }, { doc, results }) {
    const cubic = exactFit(data, { degree: 3 });
    const { x, y } = doc.sample;
    const all = { x: [...x.values], y: [...y.values] };
    const hidden = missesOf(all, { degree: 3 }, cubic.coefficients).filter(
      (_, i) => results.overview.heldOut[i],
    );
    expect(fit().error).toBeLessThan(cubic.rss / data.y.length);
    expect(fit().testError).toBeGreaterThan(squares(hidden) / hidden.length);
  },
  "overfitting 3r"({ validation }, { results }) {
    const { mse, trainMse } = results.of("validation").degrees;
    expect([validation().degree, mse[2] > mse[1]]).toEqual([2, true]);
    expect(trainMse).toEqual(trainMse.toSorted((a, b) => b - a));
  },
  "penalties 1": (facts) => expect(swingOf(facts, facts.model)).toBeGreaterThan(1),
  "penalties 1r"(facts, { results }) {
    const at = (alpha) => ({ ...facts.model, alpha });
    const [left, right] = results.overview.alphaRange;
    const loss = (alpha) => exactFit(facts.data, at(alpha)).rss;
    expect(facts.model.degree).toBe(9);
    expect(swingOf(facts, at(0.002))).toBeLessThan(0.1);
    expect(loss(left)).toBeLessThan(loss(0.002));
    expect(loss(right) / exactFit(facts.data, { degree: 0 }).rss).toBeGreaterThan(0.95);
    expect(swingOf(facts, at(0))).toBeGreaterThan(1);
  },
  "penalties 2": ({ fit }) => expect(fit().zeros).toBe(0),
  "penalties 3r"({ data, model }, { doc }) {
    const signs = doc.sample.inputs.map(({ name }) => Number(["bmi", "s5"].includes(name)));
    const { coefficients, pulls } = exactFit(data, { ...model, alpha: 30 }, [1, ...signs]);
    expect(coefficients.slice(1).map(Math.sign)).toEqual(signs);
    expect(Math.max(...pulls)).toBeLessThan(1);
  },
};

function expectTrue(state, story) {
  const place = state.view.lesson;
  const at = `${place.name} ${place.step + 1}${place.revealed ? "r" : ""}`;
  const label = `${at} after ${story.join(", ")}: ${caption(state)}`;
  const facts = splineFactsOf(state) ??
    laterFactsOf(state) ?? { ...factsOf(state), ...statisticsFactsOf(state) };
  if (facts.exact) expect(Math.max(...facts.exact.pulls), label).toBeLessThanOrEqual(1 + 1e-9);
  const odd = (parts) => parts.filter((_, i) => i % 2 === 1);
  const names = odd(captionOf(state, place).split(placeholder));
  const numbers = odd(captionParts(state)).map(read);
  const outdated = isOutdated(state, place);
  if (outdated || !at.startsWith("rate 1")) {
    for (const [k, [shown, rounding]] of numbers.entries()) {
      const [source, name] = names[k].replace("live ", "").split(/[.:]/);
      const value = facts[source]()[name];
      const allowed = rounding + Math.abs(value) * 1e-7;
      expect(Math.abs(shown - value), `${names[k]} is ${value} in ${label}`).toBeLessThanOrEqual(
        allowed,
      );
    }
  }
  try {
    const values = numbers.map(([value]) => value);
    if (!outdated) claims[at]?.(facts, state, values);
  } catch (cause) {
    throw new Error(label, { cause });
  }
}

const steps = Object.entries(lessons).flatMap(([name, lesson]) =>
  lesson.steps.map((_, i) => [name, i + 1]),
);

test.each(steps)("%s %i stays true, and so does its reveal", async (name, step) => {
  const random = randomFrom(step).uniform;
  const act = async (state, story, action) => {
    actionsOf(state, random)[action]();
    story.push(action);
    expectTrue(await settle(state), story);
  };
  // A run of the classic descent is slow, so there a drag stands for every edit of the points.
  const skipped = name === "descent" ? ["undo", "add", "remove", "leave out"] : [];
  const choices = (state) =>
    Object.keys(actionsOf(state, random)).filter((action) => !skipped.includes(action));
  const fresh = await openLesson(name, step);
  expectTrue(fresh, []);
  // Each action of the step, then the reveal.
  for (const action of choices(fresh)) {
    const [state, story] = [await openLesson(name, step), []];
    await act(state, story, action);
    expectTrue(await turn(state), [...story, "reveal"]);
    expect(isOutdated(state, state.view.lesson)).toBe(false);
  }
  // Each action of the reveal and any other on top of it, then the way back.
  await turn(fresh);
  for (const action of choices(fresh)) {
    const story = ["reveal"];
    if (!choices(fresh).includes(action)) continue;
    await act(fresh, story, action);
    if (name !== "descent") {
      const others = choices(fresh);
      await act(fresh, story, others[Math.floor(random() * others.length)]);
    }
    restore(fresh, fresh.view.lesson);
    expectTrue(await settle(fresh), [...story, "putting it back"]);
    expect(isOutdated(fresh, fresh.view.lesson)).toBe(false);
  }
});

test.each([
  ["guess", "1 1r 4 4r", "guess"],
  ["guess", "3 3r", "drag"],
  ["derive", "1 1r", "guess"],
  ["derive", "4r", "drag"],
  ["gradient", "3", "start"],
  ["descent", "1r", "scrub"],
  ["rate", "1 1r", "rate right"],
  ["overfitting", "1", "degree right"],
  ["penalties", "1r 2 2r 3 3r", "α right"],
  ["outliers", "1", "drag"],
  ["bias", "1 1r 2 2r", "new sample"],
  ["bias", "3 3r", "degree between"],
  ["splines", "2 2r", "drag"],
  ["splines", "3 3r", "knots right"],
  ["splines", "4r", "α right"],
  ["valleys", "4", "start"],
  ["correlation", "1r", "drag"],
  ["influence", "1r 2r 3 4r", "point"],
  ["influence", "3", "drag"],
  ["confidence", "1 1r", "new sample"],
  ["confidence", "2r 3 3r", "draw again"],
  ["projection", "1 1r 4", "drag"],
  ["projection", "1r 2r", "turn"],
])("%s %s keeps its words after the %s that it invites", async (name, places, action) => {
  for (const place of places.split(" ")) {
    const state = await openLesson(name, Number(place[0]));
    if (place.endsWith("r")) await turn(state);
    const words = captionOf(state, state.view.lesson);
    actionsOf(state, randomFrom(1).uniform)[action]();
    expect(captionOf(await settle(state), state.view.lesson), place).toBe(words);
  }
});

test("ridge's best fit is on a circle about 0 at every α of the slider", async () => {
  const state = await openLesson("penalties", 2);
  const [weakest, strongest] = state.results.overview.alphaRange;
  for (const alpha of [weakest, 400, 1.2 * strongest]) {
    state.doc.set({ alpha });
    const { budget, optimum } = (await settle(state)).results.overview.descent.landscape;
    expect(budget.length).toBeGreaterThan(8);
    for (const point of budget)
      expect(Math.hypot(...point) / Math.hypot(...optimum)).toBeCloseTo(1, 6);
  }
});

test("a reveal keeps the learner's line, and takes back a remedy", async () => {
  const guessed = await openLesson("guess");
  guessed.doc.set({ guess: [1, 2] });
  expect((await turn(await settle(guessed))).view.guess).toEqual([1, 2]);

  const state = await openLesson("rate");
  slideRate(state, 0.19);
  actionsOf(await settle(state)).standardize();
  expect(caption(await settle(state))).toMatch(/^With your change/);
  expect(caption(await turn(state))).toMatch(/^At 0\.19, .* Above 0\.2 /);
  expect(state.results.run).toMatchObject({ basis: "raw", learningRate: 0.19 });
});

test("words about the best line give way when the points have none", async () => {
  const state = await turn(await openLesson("guess", 4));
  for (const left of [1, 0]) {
    while (state.doc.sample.rows.length > left) editOnPlot(state, removeRow(state.doc.dataset, 0));
    expect(caption(await settle(state))).toBe("You have changed what this step describes.");
  }
  restore(state, state.view.lesson);
  expect(caption(await settle(state))).toMatch(/^At the centre of the rings/);
});

test("the Chinese captions have the same numbers as the English", async () => {
  const numbersIn = (text) => [...new Set(text.match(/{[^}]*}/g))].sort();
  const moments = Object.values(lessons).flatMap((lesson) => [
    lesson,
    ...lesson.steps.flatMap((step) => [step, step.reveal]),
  ]);
  for (const text of moments.flatMap(({ text, changed }) => [text, changed]).filter(Boolean))
    expect(numbersIn(text.zh), text.en).toEqual(numbersIn(text.en));
  expect(caption(await turn(await openLesson("derive", 4, zh)))).toMatch(/^a = 40\/7，b = 68\/7/);
});
