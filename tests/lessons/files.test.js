// The files in tests/data/lessons stand for what authors have written. Add to them; never edit them.
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { escapeMarkup, readMarkup } from "../../web/domain/markup.ts";
import { movePoint } from "../../web/domain/table/edits.ts";
import { en } from "../../web/locales/en.ts";
import { wordFailure } from "../../web/locales/index.ts";
import { zh } from "../../web/locales/zh.ts";
import { caption, lessons, openLesson, settle, turn } from "../support/lessons.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const springs = read("../data/lessons/v1-springs.json");

const openText = (text, t = en) =>
  openLesson(`data:application/json,${encodeURIComponent(text)}`, 1, t);

/** The lines under the heading of the only error. */
function mistakesOf({ errors, view, t }, code) {
  expect(errors).toMatchObject([{ code }]);
  expect(view.notice.failure).toBe(errors[0]);
  return wordFailure(t, errors[0]).split("\n").slice(1);
}

async function captionsOf(state, count) {
  const said = [caption(state)];
  while (said.length < count) said.push(caption(await turn(state)));
  return said;
}

const withStep = (step, lesson) => ({
  version: 1,
  title: "Mine",
  steps: [{ text: "First" }, { text: "Second", ...step }],
  ...lesson,
});

test("a lesson of version 1 opens whole", async () => {
  const state = await openText(springs);
  expect(await captionsOf(state, 6)).toEqual([
    "Your loss is 1.",
    "The slope is 2.50, or 5/2.",
    "For loads in {1, 2}, epoch 1 has slope 0.7.",
    "It stops at epoch 5.",
    "A parabola has loss 0.",
    "Here w2 is 3.",
  ]);
  expect([state.doc.sample.x.name, state.doc.sample.y.name]).toEqual(["load", "stretch"]);
  expect(state.errors).toEqual([]);
});

test("a lesson of version 2 opens whole, and as version 1 its marks would be text", async () => {
  const text = read("../data/lessons/v2-springs.json");
  const state = await openText(text);
  expect(caption(state)).toBe("The best line has slope a = 2.50, and costs $5.");
  state.doc.set({ degree: 2 });
  expect(caption(await settle(state))).toBe("Now it is another model.");
  // Σxy / Σx² = 31 / 14
  expect(caption(await turn(state))).toBe("Through the origin it is 2.21.");
  expect(state.errors).toEqual([]);
  expect(caption(await openLesson({ ...JSON.parse(text), version: 1 }))).toBe(
    "The [best line](mark:fit) has [slope](term:slope) $a = 2.50$, and costs \\$5.",
  );
});

test("`fixed` holds nothing of a polynomial before version 3, and still holds a formula's", async () => {
  const fixedOnEachPage = async (version) => {
    const state = await openLesson({
      version,
      title: "Mine",
      scene: { example: "sales", fixed: "intercept=0 c=5" },
      steps: [
        { text: "A", reveal: { text: "B", scene: { formula: "slope*x + intercept" } } },
        { text: "C", scene: { example: "decay" }, reveal: { text: "D", scene: { formula: "" } } },
      ],
    });
    const held = [state.doc.settings.fixed];
    while (held.length < 4) held.push((await turn(state)).doc.settings.fixed);
    return held;
  };
  const both = { intercept: 0, c: 5 };
  for (const version of [1, 2])
    expect(await fixedOnEachPage(version)).toEqual([{}, both, both, {}]);
  expect(await fixedOnEachPage(3)).toEqual([both, both, both, both]);
});

test("any caption of version 1 is still plain text once it is upgraded", () => {
  const bits = fc.constantFrom("$", "\\", "[a]", "(mark:fit)", "(term:loss)", "(", " ", "x");
  fc.assert(
    fc.property(fc.array(bits), (list) => {
      const passages = readMarkup(escapeMarkup(list.join("")));
      expect(passages.filter(({ kind }) => kind !== "text")).toEqual([]);
      expect(passages.map(({ words }) => words).join("")).toBe(list.join(""));
    }),
  );
});

test("with no `follows`, captions and reveals leave the learner's changes alone", async () => {
  const state = await openText(read("../data/lessons/v1-overfitting.json"));
  state.doc.edit(movePoint(state.doc.dataset, 0, 0.3, 1));
  expect(caption(await settle(state))).toMatch(/^If degree 2 beats/);
  const revealed = caption(await turn(state));
  expect([state.doc.sample.y.values[0], state.doc.settings.degree]).toEqual([1, 9]);
  state.doc.set({ degree: 2 });
  expect(caption(await settle(state))).toBe(revealed);
  expect((await captionsOf(state, 5)).join()).not.toContain("…");
  expect(state.errors).toEqual([]);
});

test("the built-in lessons and the manual's samples have no mistakes", async () => {
  const samples = [...read("../../docs/lesson-files.md").matchAll(/```json\n(.*?)```/gs)];
  expect(samples).toHaveLength(3);
  const [lesson, ...steps] = samples.map(([, text]) => JSON.parse(text));
  const withSamples = steps.map((step) => withStep(step, { version: 3 }));
  for (const each of [...Object.values(lessons), lesson, ...withSamples])
    expect((await openLesson(each)).errors).toEqual([]);
});

test.each([
  [{ text: "{fit.slop}" }, "text: cannot be {fit.slop}. Write {fit.slope}."],
  [{ text: "{live fti.loss:2}" }, "Write {live fit.loss:2}."],
  [{ text: "{ fit.w12 }" }, "Write {fit.w12}."],
  [{ text: "{fit.slope:12}" }, "Write {fit.slope:9}."],
  [{ text: "{guess.slope}" }, "The choices are: guess.loss."],
  [{ text: { en: "A", "zh-CN": "甲" } }, 'text: cannot be "zh-CN". Write "zh".'],
  [{ revael: { text: "A" } }, 'revael: no such key. Write "reveal".'],
  [
    { views: "fit" },
    "views: no such key. The choices are: text, follows, changed, scene, ask, reveal.",
  ],
  [{ reveal: { text: { en: "A", zh: "{end.epochs}" } } }, "reveal.text: cannot be {end.epochs}."],
  [{ scene: { views: "fit landscpe" } }, 'scene.views: cannot be "landscpe". Write "landscape".'],
  [{ scene: { controls: "play-back" } }, 'Write "playback".'],
  [{ scene: { epoch: "last" } }, 'scene.epoch: cannot be "last". It takes: 0, 1, …, end.'],
  [{ scene: { learningRate: 1 } }, 'scene.learningRate: no such key. Write "learning-rate".'],
  [{ scene: { degree: 99 } }, 'scene.degree: cannot be "99". It takes: 0, 1, … 20.'],
  [{ scene: { penalty: "rigde" } }, 'Write "ridge".'],
  [{ scene: { shuffle: "no" } }, "It takes: true, false."],
  [{ scene: { example: "sale" } }, 'Write "sales".'],
  [{ scene: { points: "1,2 3" } }, 'scene.points: cannot be "3". It takes: "1,14 2,24".'],
  [{ scene: { example: "diabetes", x: "bmi,age2" } }, 'scene.x: cannot be "age2". Write "age".'],
  [{ reveal: { text: "A", scene: { scene: "v1.abc" } } }, "reveal.scene.scene: cannot be"],
  [{ follows: "point" }, 'follows: cannot be "point". Write "points".'],
  [{ changed: 3 }, "changed: cannot be 3."],
  [{ text: "{fit.r2}" }, "Write {fit.rSquared}."],
  [{ scene: { formula: "a*(x +" } }, 'scene.formula: cannot be "a*(x +".'],
  [{ ask: { number: "2*fit.slop" } }, "ask.number: cannot be fit.slop. Write fit.slope."],
  [{ ask: { number: "fit.slope +" } }, "Write arithmetic on the figure's numbers"],
  [{ ask: { number: 1, within: 5 } }, "ask.within: cannot be 5. Write 0.02"],
  [{ ask: { choices: ["A", "B"], correct: 2 } }, "correct: cannot be 2. It takes: 0, 1."],
  [{ ask: { goal: "fit.loss" } }, "A goal compares two numbers"],
  [{ ask: { goal: "fit.loss < 1", number: 1 } }, "give exactly one of"],
])("a later step with %j is named on loading, and the lesson runs", async (step, advice) => {
  const state = await openLesson(withStep(step));
  const lines = mistakesOf(state, "lessonMistakes");
  expect(lines).toEqual([expect.stringMatching(/^Step 2, steps\[1]\./)]);
  expect(lines[0]).toContain(advice);
  expect(caption(state)).toBe("First");
});

test("a LaTeX command that lost its backslash to JSON is named", async () => {
  const text = String.raw`{"version": 3, "title": "Mine", "steps": [{"text": "$2 \times 3$"}]}`;
  expect(mistakesOf(await openText(text), "lessonMistakes")).toEqual([
    String.raw`Step 1, steps[0].text: JSON needs each backslash doubled: write \\times.`,
  ]);
});

test("the published JSON Schema takes good lessons, and refuses those of the wrong shape", () => {
  const isValid = new Ajv({ strict: false }).compile(
    JSON.parse(read("../../dist/site/lesson.schema.json")),
  );
  const stored = ["v1-springs", "v2-springs", "v3-springs"].map((name) =>
    JSON.parse(read(`../data/lessons/${name}.json`)),
  );
  expect([...Object.values(lessons), ...stored].filter((each) => !isValid(each))).toEqual([]);
  const wrong = [
    withStep({ revael: { text: "A" } }),
    withStep({ text: 3 }),
    withStep({ scene: { degre: 2 } }),
    withStep({ ask: { choices: ["A", "B"] } }),
    withStep({ ask: { number: 1, goal: "fit.loss < 1" } }),
    withStep({}, { version: undefined }),
  ];
  expect(wrong.filter((each) => isValid(each))).toEqual([]);
});

test("every mistake is named, in the order of the steps and the reader's language", async () => {
  const step = { revael: {}, seen: {}, text: "{fit.slop}", scene: { epoch: "last" } };
  const state = await openLesson(withStep(step, { sumary: "", scene: { views: "fti" } }), 2, zh);
  expect(mistakesOf(state, "lessonMistakes")).toEqual([
    'scene.views：不能是 "fti"。请写成 "fit"。',
    'sumary：没有这个键。请写成 "summary"。',
    "第 2 步，steps[1].text：不能是 {fit.slop}。请写成 {fit.slope}。",
    '第 2 步，steps[1].scene.epoch：不能是 "last"。可以是：0, 1, …, end。',
    '第 2 步，steps[1].revael：没有这个键。请写成 "reveal"。',
    expect.stringContaining("steps[1].seen"),
  ]);
  expect([caption(state), state.playback.epoch]).toEqual(["…", 0]);
});

test.each([
  [{ version: "1" }, 'version: cannot be "1". Write 1.'],
  [{ title: undefined }, "title: missing. Write"],
  [{ steps: [] }, 'steps: cannot be []. Write [{"text": "…"}].'],
  [{ steps: ["Hello"] }, 'Step 1, steps[0]: cannot be "Hello". Write {"text": "…"}.'],
  [{ steps: [{ txet: "A" }] }, 'Step 1, steps[0].txet: no such key. Write "text".'],
  [{ steps: [{ text: "A", reveal: null }] }, "Step 1, steps[0].reveal: cannot be null."],
  [{ scene: { views: ["fit", "loss"] } }, 'scene.views: cannot be […]. Write "fit loss".'],
  [{ version: undefined }, "version: missing. Write 3."],
  [{ scene: { degre: 2 } }, 'scene.degre: no such key. Write "degree".'],
])("a lesson with %j is refused", async (change, advice) => {
  const state = await openLesson(withStep({}, change));
  expect(mistakesOf(state, "lessonInvalid").join("\n")).toContain(advice);
  expect(state.view.lesson).toBeNull();
});

test("a step that cannot be shown is refused when the learner turns to it", async () => {
  const state = await openLesson(withStep({ scene: { degree: -1 } }));
  state.errors.length = 0;
  expect(mistakesOf(await turn(state), "lessonInvalid")[0]).toMatch(/^Step 2, .*degree/);
  expect(caption(state)).toBe("First");
});

test.each([
  ['{\n  "steps": [\n    {},\n  ]\n}', "Line 3, column 7: remove this comma"],
  ['{\r\n"a": 1,\r\n}', "Line 2, column 7: remove this comma"],
  ['{\n"a": 1\n"b": 2}', 'Line 3, column 1: "," is missing'],
  ['{ // mine\n"a": 1}', "Line 1, column 3: remove this comment"],
  ["{“a”: 1}", "Line 1, column 2: this is not JSON"],
  ['{"a": "b\nc"}', "Line 1, column 7: close the text"],
  ['{"a": [1', 'Line 1, column 9: "]" is missing'],
  ["<!doctype html>", "Line 1, column 1: this is not JSON"],
  ["", "Line 1, column 1: this is not JSON"],
])("the syntax of %j is put right", async (text, advice) => {
  expect(mistakesOf(await openText(text), "lessonInvalid")[0]).toContain(advice);
});

test("any slip of one character runs, or is refused with its place", () => {
  const slip = fc.constantFrom("", ..."{}[],:\"\\/'0-.e\n\t\v\u00a0");
  return fc.assert(
    fc.asyncProperty(fc.nat(springs.length), fc.nat(1), slip, async (at, cut, typed) => {
      const { errors } = await openText(springs.slice(0, at) + typed + springs.slice(at + cut));
      for (const { message } of errors) expect(message).toMatch(/^This lesson .*\n.+: .+/);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("the data that a step or a reveal names replace the lesson's", async () => {
  const scene = { points: "0,0 1,1", x: "load", y: "stretch" };
  const reveal = { text: "{fit.w0}", scene: { example: "parabola" } };
  const steps = [
    { text: "{fit.slope:3}", scene: { example: "sales" } },
    { text: "{fit.slope}", reveal },
  ];
  const state = await openLesson({ version: 1, title: "Mine", scene, steps });
  expect(await captionsOf(state, 3)).toEqual([(40 / 7).toFixed(3), "1", "800"]);
  expect(state.errors).toEqual([]);
});
