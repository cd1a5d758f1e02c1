// The longest lesson, and the largest class.
import "../support/dom.js";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { pack } from "../../web/domain/scene/packing.ts";
import { mostSteps } from "../../web/features/teaching/editor/editor.ts";
import { MarkBook } from "../../web/features/teaching/marks/mark-book.ts";
import { mostHandIns } from "../../web/features/teaching/marks/read.ts";
import { tableOf } from "../../web/features/teaching/marks/table.ts";
import { en } from "../../web/locales/en.ts";
import { makeLesson } from "../../web/page/teaching.ts";
import { times } from "../support/numbers.js";
import { connection } from "../support/state.js";
import { newTab } from "../support/walks/site.js";

/** The slope in step k is k. */
const lessonOf = (count) => ({
  version: 3,
  title: "Slopes",
  steps: times(count, (k) => ({
    text: "What is the slope?",
    scene: { points: `0,0 1,${k + 1}`, readonly: true },
    ask: { number: "fit.slope" },
  })),
});

const handInOf = (lesson, name, givens) => {
  const answers = givens.map((given, k) => ({ step: k + 1, given, tries: 1 }));
  return JSON.stringify({ handIn: 1, name, time: 0, answers, lesson });
};

async function marked(file) {
  const book = new MarkBook(connection, () => {});
  await book.add([file], []);
  return {
    isFull: book.isFull,
    scores: tableOf(en, book.group).students.map(({ score }) => score),
  };
}

test("a lesson of the most steps is edited, takes no more, and is marked", async () => {
  const lesson = lessonOf(mostSteps);
  const tab = await newTab().openLesson(await pack(3, lesson));
  await makeLesson(tab.page, "shown");
  expect(tab.control("Duplicate")).toBeUndefined();
  await tab.press("Delete");
  await tab.press("Duplicate");
  expect([tab.all(".steps li").length, tab.errors]).toEqual([100, []]);
  const givens = times(mostSteps, (k) => (k % 4 ? k + 1 : 0));
  expect((await marked(new Blob([handInOf(lesson, "Ada", givens)]))).scores).toEqual([75]);
});

test("the most hand-ins are marked, and one more is said to be left out", async () => {
  const files = times(mostHandIns + 1, (k) => [
    `student ${k}.json`,
    strToU8(handInOf(lessonOf(2), `Student ${k}`, [1, k % 2 ? 2 : 0])),
  ]);
  const zip = new File([zipSync(Object.fromEntries(files))], "class.zip");
  expect(await marked(zip)).toEqual({ isFull: true, scores: times(2000, (k) => 1 + (k % 2)) });
});

test("a lesson of nearly 5 MB opens and is marked, and a larger one gets no link", async () => {
  const withPoints = (count) => {
    const lesson = lessonOf(1);
    lesson.steps[0].scene.points = times(count, (i) => `${1e5 + i},${3e5 + 3 * i}`).join(" ");
    return lesson;
  };
  // Each point takes 14 characters, or 15 from y = 1,000,000 on.
  const lesson = withPoints(330_000);
  const tab = await newTab().openLesson(await pack(3, lesson));
  expect([tab.page.state.doc.sample.rows.length, tab.errors]).toEqual([330_000, []]);
  expect((await marked(new Blob([handInOf(lesson, "Ada", [3])]))).scores).toEqual([1]);
  expect(await pack(3, withPoints(350_000))).toBeUndefined();
});
