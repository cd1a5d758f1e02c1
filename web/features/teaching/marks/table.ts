// The marks by student and question, as the page and the CSV both give them.
import { textIn } from "../../../domain/scene/lesson.js";
import { plain } from "../../../format/numbers.js";
import type { Strings } from "../../../locales/en.js";
import { writeCsv } from "../../export/csv.js";
import { questionsOf } from "../../lessons/homework/questions.js";
import type { Group } from "./mark-book.js";
import { marksWords } from "./words.js";

/** The marked hand-ins by name, and one student's in the order that they were made. */
export function tableOf({ language }: Strings, { lesson, rows }: Group) {
  const questions = questionsOf(lesson);
  const byName = new Intl.Collator(language, { numeric: true }).compare;
  const students = rows.flatMap(({ handIn: { name, time }, marks }) => {
    if (!marks) return [];
    const cells = marks.map((mark, k) => {
      const { ask } = questions[k];
      const given = mark?.given ?? null;
      const chosen =
        "choices" in ask && given !== null ? textIn(ask.choices[given] ?? "", language) : undefined;
      return (
        mark && { ...mark, answer: chosen ?? (given === null ? "" : Number(plain(given, 12))) }
      );
    });
    return [{ name, time, cells, score: marks.filter((mark) => mark?.correct).length }];
  });
  return {
    questions,
    students: students.sort((a, b) => byName(a.name, b.name) || a.time - b.time),
  };
}

export function marksCsv(t: Strings, group: Group): Promise<Blob> {
  const words = marksWords(t);
  const { questions, students } = tableOf(t, group);
  const perQuestion = questions.flatMap(({ step }) =>
    words.columns.map((column) => `${words.step(step + 1)} ${column}`),
  );
  const header = [
    words.student,
    words.handedIn,
    words.score,
    words.outOf,
    ...perQuestion,
    words.stepsAfterReveal,
  ];
  return writeCsv(header, students.length, (row) => {
    const { name, time, score, cells } = students[row];
    const answers = cells.flatMap((cell) =>
      cell ? [Number(cell.correct), cell.answer, cell.tries] : [0, null, 0],
    );
    const afterReveal = questions.flatMap(({ step }, k) => (cells[k]?.afterReveal ? step + 1 : []));
    return [
      name,
      new Date(time).toISOString(),
      score,
      questions.length,
      ...answers,
      afterReveal.join(" "),
    ];
  });
}
