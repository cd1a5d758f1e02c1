// Starts every download that a first screen needs at once. Left to themselves, the modules would
// each be asked for only when the one before had arrived.
import { downloadEngine } from "../engine/locations.js";
import { loadLessonFile } from "../features/lessons/built-in-files.js";

export const loadLearn = () => import("../features/learn/index.js");
export const loadFigures = () => import("../features/learn/figures/index.js");
export const loadMyData = () => import("../features/my-data/index.js");
export const loadLessons = () => import("../features/lessons/index.js");

/** What the address or the attributes say about the first screen. */
export interface FirstScreen {
  /** Undefined if only the scene can tell. */
  mode?: "learn" | "fit";
  /** Whether Learn shows one topic at a time, and not an author's choice of figures. */
  hasTopics: boolean;
  /** Whether an author asks for more than the basic jobs: an open tab, or a formula. */
  needsAnalysis?: boolean;
  /** A lesson, or its name or address, if there is one. */
  lesson?: string | object | null;
  hasScene: boolean;
  language: string;
}

/** Rejects if the view's code does not arrive. Other failures are reported when the code is used. */
export async function preload(screen: FirstScreen) {
  const { mode, hasTopics, needsAnalysis, lesson, hasScene, language } = screen;
  const view =
    mode &&
    (mode === "fit" ? loadMyData() : Promise.all([loadLearn(), hasTopics || loadFigures()]));
  Promise.allSettled([
    lesson && loadLessons(),
    typeof lesson === "string" && loadLessonFile(lesson),
    hasScene && import("../domain/scene/link.js"),
    /^zh/i.test(language) && import("../locales/zh.js"),
  ]);
  downloadEngine(mode !== "learn" || Boolean(lesson || needsAnalysis));
  await view;
}
