// Keeps a learner's progress in a course platform, through the run-time API of SCORM 1.2.
import type { Lesson } from "../../../domain/scene/lesson.js";
import type { Saved, Store } from "./progress.js";
import { questionsOf } from "./questions.js";

interface Api {
  LMSInitialize(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSCommit(empty: ""): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
}

/** The platform puts its API in a frame around the lesson, or around the window that opened it. */
function findApi(frame: (Window & { API?: Api }) | null): Api | undefined {
  if (!frame) return undefined;
  let api: Api | undefined;
  try {
    api = frame.API;
  } catch {
    // A frame of another origin cannot be read, but one around it may be.
  }
  return api ?? findApi(frame.parent === frame ? frame.opener : frame.parent);
}

/** The platform keeps only 4,096 characters, so an answer is just step, given, tries and correct. */
type Row = [step: number, given: number | null, tries: number, correct: number];

function answersFrom(text: string): Saved["answers"] {
  const rows: Row[] = JSON.parse(text || "[]");
  return Object.fromEntries(
    rows.map(([step, given, tries, correct]) => [step, { given, tries, correct: correct === 1 }]),
  );
}

/** Writes a duration as HH:MM:SS. */
const clock = (seconds: number) =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");

/** Undefined if there is no platform, as when the package is opened from a folder. */
export function scormStore(lesson: Lesson): Store | undefined {
  const api = findApi(window);
  if (api?.LMSInitialize("") !== "true") return undefined;
  const get = (element: string) => api.LMSGetValue(`cmi.${element}`);
  const set = (element: string, value: unknown) => api.LMSSetValue(`cmi.${element}`, `${value}`);
  const count = questionsOf(lesson).length;
  addEventListener("pagehide", () => {
    set("core.session_time", clock(performance.now() / 1000));
    api.LMSFinish("");
  });
  return {
    isPlatform: true,
    read: () => ({
      name: get("core.student_name") || get("core.student_id") || "?",
      step: Number(get("core.lesson_location")) || 0,
      answers: answersFrom(get("suspend_data")),
    }),
    write({ step, answers }, hasFinished) {
      const rows = Object.entries(answers).map(
        ([at, { given, tries, correct }]): Row => [Number(at), given, tries, Number(correct)],
      );
      const right = Object.values(answers).filter(({ correct }) => correct).length;
      const isDone = hasFinished || (count > 0 && rows.length === count);
      set("suspend_data", JSON.stringify(rows));
      set("core.lesson_location", step);
      if (count > 0) {
        set("core.score.min", 0);
        set("core.score.max", 100);
        set("core.score.raw", Math.round((100 * right) / count));
      }
      // A learner who looks back over a lesson has still completed it.
      if (!["completed", "passed", "failed"].includes(get("core.lesson_status")))
        set("core.lesson_status", isDone ? "completed" : "incomplete");
      set("core.exit", "suspend");
      api.LMSCommit("");
    },
  };
}
