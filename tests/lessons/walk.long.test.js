// A lesson is made at random, given to a class that takes it at random, and marked.
// WALK_SEEDS=1,2,3 takes other walks.
import "../support/dom.js";
import { expect, test, vi } from "vitest";
import { textIn } from "../../web/domain/scene/lesson.ts";
import { pack } from "../../web/domain/scene/packing.ts";
import { evaluate } from "../../web/features/lessons/homework/marking.ts";
import { questionsOf } from "../../web/features/lessons/homework/questions.ts";
import { MarkBook } from "../../web/features/teaching/marks/mark-book.ts";
import { tableOf } from "../../web/features/teaching/marks/table.ts";
import { en } from "../../web/locales/en.ts";
import { connection } from "../support/state.js";
import { Learner } from "../support/walks/learner.js";
import { newComputer, newTab } from "../support/walks/site.js";
import { Teacher } from "../support/walks/teacher.js";
import { pickerOf, resultOf, seedsOr } from "../support/walks/work.js";

vi.useFakeTimers({ toFake: ["performance"] });

/** Takes `count` steps, and says which were the last if one fails. */
async function walk(walker, names, count) {
  const taken = [];
  while (taken.length < count) {
    taken.push(walker.pick(names));
    await walker.act(taken.at(-1)).catch((error) => {
      error.message += `\nat step ${taken.length}, after ${taken.slice(-6).join(", ")}`;
      throw error;
    });
  }
}

async function take(learner) {
  await learner.open();
  await walk(learner, [...Object.keys(learner.actions()), "right", "wrong", "control"], 25);
}

async function expectSameSteps(source, lesson, steps) {
  newComputer();
  const tab = await newTab().openLesson(source);
  expect([tab.view.lesson?.lesson, tab.errors]).toEqual([lesson, []]);
  for (const [index, { caption, figure, answer }] of steps.entries()) {
    tab.view.lesson.goTo(index);
    const { text, ask } = (await tab.rest()).view.lesson.lesson.steps[index];
    expect([textIn(text, "en"), resultOf(tab)], `step ${index + 1}`).toEqual([caption, figure]);
    if (answer !== undefined)
      expect((await evaluate(tab, ask)) ?? null, JSON.stringify(ask)).toEqual(answer);
  }
}

async function expectSameMarks(link, lesson, pick) {
  const learners = ["Ada", "李雷"].map((name) => new Learner(name, link, pick));
  const handIns = [];
  for (const learner of learners) {
    // Where the points follow from the name, learners can share a computer.
    if (!lesson.vary) newComputer();
    await take(learner);
    handIns.push(await learner.handIn());
  }
  const book = new MarkBook(connection, () => {});
  await book.add(handIns, [lesson]);
  expect([book.refused, book.groups.size, book.group.known]).toEqual([[], 1, "same"]);
  const marks = tableOf(en, book.group).students.map(({ name, cells }) => [
    name,
    cells.map((cell) => cell && { correct: cell.correct, tries: cell.tries }),
  ]);
  expect(marks).toEqual(
    learners.map(({ name, told }) => [name, questionsOf(lesson).map(({ step }) => told[step])]),
  );
}

async function expectSameScore(link, lesson, pick) {
  const kept = new Map([["cmi.core.student_name", "Di"]]);
  newComputer({
    LMSInitialize: () => "true",
    LMSCommit: () => "true",
    LMSGetValue: (name) => kept.get(name) ?? "",
    LMSSetValue: (name, value) => kept.set(name, value),
  });
  const learner = new Learner("Di", link, pick);
  await take(learner);
  const score = Math.round((100 * (await learner.finish())) / questionsOf(lesson).length);
  const reported = ["score.raw", "lesson_status"].map((name) => kept.get(`cmi.core.${name}`));
  expect(reported).toEqual([`${score}`, "completed"]);
  newComputer();
}

test.each(seedsOr([4, 108, 111, 136]))(
  "a lesson keeps what was typed, opens as it was made, and is marked as it was taken (seed %i)",
  async (seed) => {
    const pick = pickerOf(seed);
    const teacher = new Teacher(pick);
    await teacher.start();
    const names = Object.keys({ ...teacher.edits(), ...teacher.moves() });
    await walk(
      teacher,
      [...names, "hurry", "ask", "ask", "ask", "list", "choose", "figure", "figure"],
      40,
    );
    const lesson = await teacher.finish();
    const link = await pack(lesson.version, lesson);
    try {
      await expectSameSteps(pick([link, structuredClone(lesson)]), lesson, teacher.steps);
      if (questionsOf(lesson).length === 0) return;
      await expectSameMarks(link, lesson, pick);
      await expectSameScore(link, lesson, pick);
    } catch (error) {
      error.message += `\nin ${JSON.stringify(lesson)}`;
      throw error;
    }
  },
);
