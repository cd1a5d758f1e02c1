import { onDemand } from "../../domain/failure.js";
import type { Lesson } from "../../domain/scene/lesson.js";
import { loadLessonFile } from "./built-in-files.js";

/** The built-in lessons of each course, in the order that they are taught. */
export const courses = {
  line: ["guess", "derive", "projection"],
  descent: ["gradient", "descent", "rate"],
  statistics: ["correlation", "influence", "outliers", "confidence"],
  model: ["curves", "overfitting", "penalties", "bias", "splines", "valleys"],
} as const;

export type CourseName = keyof typeof courses;
export type LessonName = (typeof courses)[CourseName][number];

export const lessonNames: LessonName[] = Object.values(courses).flat();

export const isBuiltIn = (name: unknown): name is LessonName =>
  lessonNames.includes(name as LessonName);

/** The tests validate the built-in lessons, so that opening one need not load the checker. */
export const loadBuiltIn = async (name: LessonName): Promise<Lesson> =>
  (await onDemand(loadLessonFile(name))).default;

/** Every built-in lesson, by its name. */
export async function loadCatalogue() {
  const entries = lessonNames.map(async (name) => [name, await loadBuiltIn(name)]);
  return Object.fromEntries(await Promise.all(entries)) as Record<LessonName, Lesson>;
}
