// The springs' points are (1, 2.1), (2, 3.9), (3, 6.2) and (4, 7.8), so Sxy / Sxx = 9.7 / 5 = 1.94.
import "../support/dom.js";
import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { packScene } from "../../web/domain/scene/link.ts";
import { defaults } from "../../web/domain/scene/settings.ts";
import { movePoint } from "../../web/domain/table/edits.ts";
import { handInFragment, handInOf } from "../../web/features/lessons/homework/hand-in.ts";
import { judgeOf, meaningsOf } from "../../web/features/lessons/homework/marking.ts";
import { Progress, temporaryStore } from "../../web/features/lessons/homework/progress.ts";
import { questionsOf } from "../../web/features/lessons/homework/questions.ts";
import {
  draftOf,
  editedStep,
  followsOf,
  gapsIn,
  lessonOf,
} from "../../web/features/teaching/editor/draft.ts";
import { scormPackage } from "../../web/features/teaching/give/scorm-package.ts";
import { MarkBook } from "../../web/features/teaching/marks/mark-book.ts";
import { marksCsv, tableOf } from "../../web/features/teaching/marks/table.ts";
import { en } from "../../web/locales/en.ts";
import { caption, lessons, openLesson, settle } from "../support/lessons.js";
import { connection } from "../support/state.js";

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../data/lessons/${name}.json`, import.meta.url), "utf8"));
const springs = stored("v3-springs");
const ada = stored("v1-hand-in");

function judge(state) {
  const place = state.view.lesson;
  return judgeOf(state, place, place.lesson.steps[place.step].ask);
}

function slopeOf({ x, y }) {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const moment = (a, b) => mean(a.map((value, i) => value * b[i])) - mean(a) * mean(b);
  return moment(x.values, y.values) / moment(x.values, x.values);
}

const pointsFor = async (name, lesson = springs, step = 1) =>
  (await openLesson({ ...lesson, vary: true }, step, en, temporaryStore(name))).doc.sample;

describe("a typed number", () => {
  test.each([
    [" 1.97 ", 1.97],
    ["1,97", 1.97],
    ["−0.5", -0.5],
    ["- .5", -0.5],
    ["40/8", 5],
    ["2e-3", 0.002],
    ["3×10⁻⁴", 0.0003],
    ["3 x 10^4", 30000],
    ["slope = 1.97 cm/N", 1.97],
    ["≈ 2.", 2],
    ["1.97 ± 0.03", 1.97],
    ["１．５", 1.5],
    ["1。5", 1.5],
    ["1.940", 1.94],
    ["40 401", 40401],
  ])("%j is %d", (typed, value) => {
    expect(meaningsOf(typed)).toEqual([expect.closeTo(value, 12)]);
  });

  test("may have either decimal mark, the reader's own first, and may be in per cent", () => {
    expect(meaningsOf("1,234", ",")).toEqual([1.234, 1234]);
    expect(meaningsOf("40,401")).toEqual([40401, 40.401]);
    expect(meaningsOf("95%")).toEqual([0.95, 95]);
  });

  test.each(["", "two", "1/0", "1/2/3", "1..2", "?"])("%j is none", (typed) => {
    expect(meaningsOf(typed)).toEqual([]);
  });
});

describe("an answer", () => {
  test("is right within its share of the figure's own number", async () => {
    const isRight = await judge(await openLesson(springs));
    expect([1.9, 1.9012, 1.94, 1.9788, 1.98].map(isRight)).toEqual([
      false,
      true,
      true,
      true,
      false,
    ]);
  });

  test("follows the points as they are now", async () => {
    const state = await openLesson({ ...springs, scene: { points: "0,0 1,1" } });
    state.doc.edit(movePoint(state.doc.dataset, 1, 1, 3));
    expect([1, 3].map(await judge(await settle(state)))).toEqual([false, true]);
  });

  // By hand, these are 0.09055, 0.173 ± 0.27, and 0.15² / (5 × 1.1075) = 0.00406.
  test.each([
    ["errors.slope", "1,2.1 2,3.9 3,6.2 4,7.8", 0.091, 0.092],
    ["fit.intercept", "1,2.1 2,3.9 3,6.2 4,7.754", 0.17, 0.18],
    ["fit.rSquared", "1,0 2,1 3,1 4,-0.1", 0.004, 0.005],
  ])("is right as the page rounds it: %s", async (number, points, printed, next) => {
    const steps = [{ text: "?", ask: { number, within: 0.001 } }];
    const lesson = { version: 3, title: "T", scene: { points, views: "my-data" }, steps };
    expect([printed, next].map(await judge(await openLesson(lesson)))).toEqual([true, false]);
  });

  test("is noted as coming after Reveal only if it did", async () => {
    const progress = new Progress(springs, temporaryStore());
    const answer = { given: 1, correct: true };
    progress.record(0, answer);
    for (const step of [0, 1]) {
      progress.moveTo({ step, revealed: true }, false);
      progress.moveTo({ step, revealed: false }, false);
    }
    progress.record(1, answer);
    const { answers } = await handInOf(springs, progress.saved);
    expect(answers.map(({ afterReveal }) => afterReveal)).toEqual([undefined, true]);
  });

  // Each of these is a way that a learner could meet the goal.
  const move = ({ doc }, ...to) => doc.edit(movePoint(doc.dataset, ...to));
  const ways = {
    "guess 1": ({ results, doc }) => doc.set({ guess: results.overview.fit.coefficients }),
    "influence 3": (state) => move(state, 8, 16, 2),
    "penalties 3": ({ doc }) => doc.set({ alpha: 18 }),
    "projection 4"(state) {
      const [x, y] = [state.doc.sample.x.values, state.doc.sample.y.values];
      move(state, 1, (x[0] + x[2]) / 2, (y[0] + y[2]) / 2);
    },
    "rate 1": ({ doc }) => doc.set({ learningRate: 0.15 }),
    "valleys 4": ({ doc }) => doc.set({ start: [1.5, 2.1] }),
  };

  test("to a built-in lesson can be right, and no goal is met before the learner acts", async () => {
    for (const [name, lesson] of Object.entries(lessons)) {
      expect(questionsOf(lesson).length, name).toBeGreaterThan(0);
      for (const { ask, step } of questionsOf(lesson)) {
        const where = `${name} ${step + 1}`;
        const state = await openLesson(name, step + 1);
        const isRight = await judge(state);
        expect(isRight, where).toBeDefined();
        if (!("goal" in ask)) continue;
        expect(isRight(null), where).toBe(false);
        ways[where](state);
        expect.soft((await judge(await settle(state)))(null), where).toBe(true);
      }
    }
  });
});

describe("a student's own points", () => {
  test("follow from the name however it is typed, and are the same in each step", async () => {
    const { y } = await pointsFor("Ada Lovelace");
    expect((await pointsFor(" ada  LOVELACE", springs, 3)).y.values).toEqual(y.values);
    expect((await pointsFor("Ada Byron")).y.values).not.toEqual(y.values);
  });

  test("seldom make a neighbour's slope right", async () => {
    const slopes = [];
    for (let k = 0; k < 40; k++) slopes.push(slopeOf(await pointsFor(`Student ${k}`)));
    const pairs = slopes.flatMap((a, k) => slopes.slice(0, k).map((b) => Math.abs(a / b - 1)));
    expect(pairs.filter((apart) => apart <= 0.02).length / pairs.length).toBeLessThan(0.12);
    expect(slopes.filter((slope) => !(slope > 1.2 && slope < 2.7))).toEqual([]);
  });

  test("of two series scatter as their error bars say", async () => {
    // Every point misses its series' line by one error bar, so χ² is 1 for each before any noise.
    const rows = [1, 4].flatMap((slope) =>
      Array.from({ length: 30 }, (_, x) => [x, slope * x + (x % 2 ? 0.25 : -0.25), 0.25, slope]),
    );
    const columns = ["x", "y", "error", "series"].map((name, k) => ({
      name,
      values: Float64Array.from(rows, (row) => row[k]),
    }));
    const roles = { inputs: [0], y: 1, weights: 2, deviations: true, group: 3 };
    const dataset = { columns, roles, excluded: [] };
    const scene = await packScene({ dataset, settings: { ...defaults, parallel: false } });
    for (const name of ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]) {
      const lesson = {
        version: 3,
        title: "T",
        vary: true,
        steps: [{ text: "?", scene: { scene } }],
      };
      const { results } = await openLesson(lesson, 1, en, temporaryStore(name));
      const perPoint = results.overview.lowestLoss / rows.length;
      expect([perPoint > 0.85, perPoint < 1.6], `${name}: ${perPoint}`).toEqual([true, true]);
    }
  });
});

describe("the table of marks", () => {
  const fileOf = (name, content) =>
    new File([typeof content === "string" ? content : JSON.stringify(content)], name);

  async function marked(files, own = [springs]) {
    const book = new MarkBook(connection, () => {});
    await book.add(files, own);
    const students = book.group ? tableOf(en, book.group).students : [];
    const marks = students.map(({ name, cells }) => [name, ...cells.map((cell) => cell?.correct)]);
    return { book, marks };
  }

  test("marks a stored hand-in of version 1", async () => {
    const { book, marks } = await marked([fileOf("ada.json", ada)]);
    expect(marks).toEqual([["Ada", true, false, true]]);
    expect(book.group.known).toBe("same");
  });

  test("believes no score, and no line but the one that was drawn", async () => {
    const claims = { correct: true, score: 3, tries: 1 };
    const answers = [
      { ...claims, step: 1, given: 7 },
      { ...claims, step: 3, given: 1, changes: { settings: { guess: "5 0" }, epoch: null } },
    ];
    const { marks } = await marked([fileOf("bo.json", { ...ada, ...claims, name: "Bo", answers })]);
    expect(marks).toEqual([["Bo", false, undefined, false]]);
  });

  test("marks each student against their own points", async () => {
    const lesson = { ...springs, vary: true };
    const given = slopeOf(await pointsFor("Ada"));
    const files = ["Ada", "Bo"].map((name) =>
      fileOf(`${name}.json`, { ...ada, name, lesson, answers: [{ step: 1, given, tries: 1 }] }),
    );
    const { book, marks } = await marked(files, [lesson]);
    expect(marks.map((row) => row.slice(0, 2))).toEqual([
      ["Ada", true],
      ["Bo", false],
    ]);
    const [, bo] = tableOf(en, book.group).students;
    expect(bo.cells[0].value).toBeCloseTo(slopeOf(await pointsFor("Bo")), 12);
  });

  test("keeps a lesson whose answers were altered apart from the teacher's", async () => {
    const altered = structuredClone(springs);
    altered.steps[1].ask.correct = 0;
    const cheats = ["Cy", "Di"].map((name) => fileOf(name, { ...ada, name, lesson: altered }));
    const { book, marks } = await marked([...cheats, fileOf("ada.json", ada)]);
    expect(marks.map(([name]) => name)).toEqual(["Ada"]);
    expect([...book.groups.values()].map(({ known }) => known)).toEqual(["changed", "same"]);
  });

  test("names what it cannot mark, and marks the rest from files, links and a zip", async () => {
    const link = `https://example.org/#${await handInFragment({ ...ada, name: "Bo" })}`;
    const zip = zipSync({ "class/cy.json": strToU8(JSON.stringify({ ...ada, name: "Cy" })) });
    const fetching = { ...springs, scene: { src: "https://example.org/data.csv" } };
    const { book, marks } = await marked([
      fileOf("cut.json", JSON.stringify(ada).slice(0, 200)),
      fileOf("data.csv", "x,y\n1,2"),
      fileOf("newer.json", { ...ada, handIn: 2 }),
      fileOf("fetching.json", { ...ada, lesson: fetching }),
      fileOf("links.txt", `Mine: ${link}. And ${link.slice(0, -30)}`),
      new File([zip], "class.zip"),
      fileOf("ada.json", ada),
      fileOf("ada (1).json", ada),
    ]);
    expect(marks.map(([name]) => name)).toEqual(["Ada", "Bo", "Cy"]);
    expect(book.refused.map(({ entry, problem }) => `${entry.file} ${problem}`)).toEqual([
      "cut.json damaged",
      "data.csv notHandIn",
      "newer.json newer",
      "fetching.json damaged",
      "links.txt damaged",
    ]);
  });

  test("gives a CSV in which a name stays text", async () => {
    const answers = ada.answers.with(1, { ...ada.answers[1], afterReveal: true });
    const { book } = await marked([fileOf("a.json", { ...ada, name: '=1+1,"x"', answers })]);
    const [, row] = Papa.parse(await (await marksCsv(en, book.group)).text()).data;
    expect(row).toEqual([
      ...[`'=1+1,"x"`, "2027-01-01T00:00:00.000Z", "2", "3"],
      ...["1", "1.95", "2", "0", "The near ones", "1", "1", "", "1", "2"],
    ]);
  });
});

test("a title stays text in a SCORM package", async () => {
  const title = '</title><script>alert("&")</script>\u0007';
  const zip = await scormPackage(new Blob([""]), { lesson: "guess" }, { id: 1, title });
  const files = unzipSync(new Uint8Array(await zip.arrayBuffer()));
  for (const name of ["imsmanifest.xml", "index.html"])
    expect(strFromU8(files[name])).not.toContain("<script>alert");
  expect(strFromU8(files["imsmanifest.xml"])).not.toContain("\u0007");
});

describe("a draft", () => {
  test("of any built-in lesson gives the same captions and questions", async () => {
    for (const lesson of Object.values(lessons)) {
      const copy = lessonOf(draftOf(lesson));
      expect(questionsOf(copy)).toEqual(questionsOf(lesson));
      const step = lesson.steps.length;
      const [own, copied] = [await openLesson(lesson, step), await openLesson(copy, step)];
      expect([caption(copied), copied.errors]).toEqual([caption(own), []]);
    }
  });

  test.each([
    [{ overlay: "guess" }, { revealed: true }],
    [{ "show-fit": "false" }, { "show-fit": true }],
  ])("reveals a best fit that %j hides, whichever was set up first", (hiding, showing) => {
    const step = { id: 0, text: "?", scene: { example: "sales" } };
    const edits = [{ reveal: { text: "!" } }, { scene: { ...step.scene, ...hiding } }];
    for (const order of [edits, edits.toReversed()])
      expect(order.reduce(editedStep, step).reveal.scene).toEqual(showing);
  });

  test("names each text that is still blank", () => {
    const steps = [{ text: "" }, { text: "?", ask: { choices: ["a", " "] }, reveal: { text: "" } }];
    const gaps = gapsIn({ title: "", steps }).map(({ gap, step }) => `${gap} ${step}`);
    expect(gaps).toEqual(["title 0", "caption 0", "choice 1", "reveal 1"]);
  });

  test.each([
    ["Move a point.", true],
    ["The slope is {live fit.slope}.", true],
    ["The slope is {fit.slope}.", false],
  ])("keeps the caption %j after a move: %s", async (text, stays) => {
    const step = { id: 0, text, scene: { points: "0,0 1,1 2,2" } };
    const steps = [{ ...step, follows: followsOf(step) }];
    const state = await openLesson(lessonOf({ title: "Mine", steps }));
    state.doc.edit(movePoint(state.doc.dataset, 2, 2, 5));
    expect(caption(await settle(state)).startsWith("You have changed")).toBe(!stays);
  });
});
