// Lessons are data. See docs/lesson-files.md.

import type { Panels } from "./panels.js";
import type { Piece } from "./piece.js";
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

/** A question. Its expressions name the numbers of the figure, as in "guess.loss <= 1.1*fit.loss". */
export type Ask = {
  /** The question itself, if the caption does not put it. */
  text?: Text;
  /** Shown after a wrong answer. */
  hint?: Text;
} & (
  | { number: string | number /** A share of the answer. */; within?: number }
  | { choices: Text[] /** Counted from 0. */; correct: number }
  | { goal: string }
);

export interface Step extends Moment {
  ask?: Ask;
  /** Shown after the learner has tried. Its scene is applied on top of the learner's own. */
  reveal?: Moment;
}

export interface Lesson extends Scope {
  version: number;
  title: Text;
  summary?: Text;
  /** Whether each student gets different points, which follow from their name. */
  vary?: boolean;
  /** What every step's scene starts from. */
  scene?: Attributes;
  steps: Step[];
}

/** What a step shows, whether to a learner or to its author. */
interface ShownStep {
  panels: Panels;
  /** What its numbers need from the engine, beyond what the figure shows. */
  jobs: ("working" | "validation")[];
}

/** The lesson that is being made. The figure is that of its chosen step. */
export interface Editing extends ShownStep {
  /** The draft, as Recent knows it. */
  piece: Piece;
  draw(): unknown;
  /** Called after every change, so that the step can take on the figure. */
  follow(): void;
  /** Shows the chosen step again, after the author has tried the lesson. */
  resume(): void;
  undo(): void;
  redo(): void;
}

/** Where the reader is in a lesson. */
export interface LessonPlace extends ShownStep {
  lesson: Lesson;
  /** What names it in an address: a built-in lesson's name, or the packed lesson. */
  name?: string;
  step: number;
  revealed: boolean;
  /** Whether the summary of the answers is on show, after the last step. */
  atSummary?: boolean;
  /** Whether the step's points are fixed. */
  readonly: boolean;
  /** The scene as it was when the caption appeared. */
  described: Scene;
  /** The caption's numbers, once they have been computed. */
  numbers: Record<string, string | undefined>;
  turn(by: number): void;
  /** Shows a step afresh. Steps count from 0. */
  goTo(step: number): void;
}

/** Tells a packed lesson, "v3.DATA", from the address of a file. A zlib stream starts with "e". */
export const isPacked = (source: string) => /^v\d+\.e[\w-]{15}/.test(source);

export function textIn(text: Text, language: string): string {
  return typeof text === "string"
    ? text
    : (text[language] ?? text[language.split("-")[0]] ?? text.en ?? Object.values(text)[0]);
}
