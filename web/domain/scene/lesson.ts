// Lessons are data. See docs/lessons.md.

import type { Panels } from "./panels.js";
import type { Scene } from "./scene.js";

/** A single text, or a text for each language. */
export type Text = string | Record<string, string>;

/** The element's attributes. */
export type Attributes = Record<string, string | number | boolean>;

/** How a caption stays true when the learner changes the scene. A lesson gives the defaults. */
interface Scope {
  /**
   * The changes under which the caption stays true: "points" (or only their "moves") and settings,
   * or "none". The default is all.
   */
  follows?: string;
  /** Takes the caption's place after any other change. */
  changed?: Text;
}

export interface Moment extends Scope {
  text: Text;
  scene?: Attributes;
}

interface Step extends Moment {
  /** Shown after the learner has tried. Its scene is applied on top of the learner's own. */
  reveal?: Moment;
}

export interface Lesson extends Scope {
  version: number;
  title: Text;
  summary?: Text;
  /** What every step's scene starts from. */
  scene?: Attributes;
  steps: Step[];
}

/** Where the reader is in a lesson. */
export interface LessonPlace {
  lesson: Lesson;
  /** The name of a built-in lesson. */
  name?: string;
  step: number;
  revealed: boolean;
  panels: Panels;
  /** The scene as it was when the caption appeared. */
  described: Scene;
  /** What the caption's live numbers need from the engine. */
  jobs: ("working" | "validation")[];
  /** The caption's numbers, once they have been computed. */
  numbers: Record<string, string | undefined>;
  turn(by: number): void;
}

export function textIn(text: Text, language: string): string {
  return typeof text === "string"
    ? text
    : (text[language] ?? text[language.split("-")[0]] ?? text.en ?? Object.values(text)[0]);
}
