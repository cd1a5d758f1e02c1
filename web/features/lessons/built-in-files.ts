import type { Lesson } from "../../domain/scene/lesson.js";

const files = import.meta.glob<{ default: Lesson }>("./built-in/*.json");

/** Each built-in lesson is a download of its own. Undefined for any other name. */
export const loadLessonFile = (name: string) => files[`./built-in/${name}.json`]?.();
