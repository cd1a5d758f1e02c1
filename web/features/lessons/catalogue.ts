import type { Lesson } from "../../domain/scene/lesson.js";
import bias from "./built-in/bias.json";
import curves from "./built-in/curves.json";
import derive from "./built-in/derive.json";
import descent from "./built-in/descent.json";
import gradient from "./built-in/gradient.json";
import guess from "./built-in/guess.json";
import outliers from "./built-in/outliers.json";
import overfitting from "./built-in/overfitting.json";
import penalties from "./built-in/penalties.json";
import rate from "./built-in/rate.json";
import valleys from "./built-in/valleys.json";

/** The built-in lessons, in the order that they are taught. */
const files = {
  guess,
  derive,
  gradient,
  descent,
  rate,
  curves,
  overfitting,
  penalties,
  outliers,
  bias,
  valleys,
};

export type LessonName = keyof typeof files;

export const lessonNames = Object.keys(files) as LessonName[];

/** The tests validate the built-in lessons, so that opening one need not load the checker. */
export const lessons = files as unknown as Record<LessonName, Lesson>;

export const isBuiltIn = (name: unknown): name is LessonName =>
  lessonNames.includes(name as LessonName);
