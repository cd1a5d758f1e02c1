// A lesson as the editor holds it: each step has its whole scene, so that steps can be moved freely.
import type { Attributes, Lesson, Moment, Step, Text } from "../../../domain/scene/lesson.js";
import { tabsOf, wordsOf } from "../../../domain/scene/panels.js";
import { attributesAt, readAttributes } from "../../lessons/scenes.js";
import { lessonVersion } from "../../lessons/upgrade.js";
import { placeholder } from "../../lessons/values.js";

export interface DraftStep extends Step {
  /** Tells it from the others while it is moved and changed. */
  id: number;
  scene: Attributes;
}

export interface Draft extends Pick<Lesson, "title" | "summary" | "vary"> {
  steps: DraftStep[];
}

export function draftOf(lesson: Lesson): Draft {
  const { title, summary, vary, follows, changed } = lesson;
  const withDefaults = <Kind extends Moment>(moment: Kind): Kind => ({
    ...moment,
    follows: moment.follows ?? follows,
    changed: moment.changed ?? changed,
  });
  const steps = lesson.steps.map((step, id) => ({
    ...withDefaults(step),
    id,
    scene: attributesAt({ lesson, step: id, revealed: false }),
    reveal: step.reveal && withDefaults(step.reveal),
  }));
  return { title, summary, vary, steps };
}

/** The lesson as an author would write it, with what all the steps share written once. */
export function lessonOf({ title, summary, vary, steps }: Draft): Lesson {
  const isShared = ([name, value]: [string, unknown]) =>
    steps.every(({ scene }) => scene[name] === value);
  const part = (scene: Attributes, shared: boolean) => {
    const entries = Object.entries(scene).filter((entry) => isShared(entry) === shared);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const lesson: Lesson = {
    ...{ version: lessonVersion, title, summary, vary: vary || undefined },
    scene: part(steps[0].scene, true),
    steps: steps.map(({ text, scene, ask, follows, changed, reveal }) => ({
      ...{ text, scene: part(scene, false) },
      ...{ ask, follows, changed, reveal },
    })),
  };
  // This drops the keys that have no value.
  return JSON.parse(JSON.stringify(lesson));
}

export const controlsOf = ({ scene }: DraftStep) => wordsOf(String(scene.controls ?? ""));

const wordingsOf = (text: Text) => (typeof text === "string" ? [text] : Object.values(text));

/** What a text has between braces, such as "live fit.slope:2". */
export const numbersIn = (text: Text) =>
  wordingsOf(text).flatMap((each) => each.split(placeholder).filter((_, i) => i % 2 === 1));

/**
 * The changes under which a step's caption stays on show. A caption whose numbers are all live
 * stays true under whatever the step lets a learner do. A number that is not live is false after
 * any change to the fit, but a goal needs its changes all the same.
 */
export function followsOf(step: DraftStep): string {
  const { text, ask } = step;
  const { panels, readonly } = readAttributes(step.scene);
  const isGoal = ask && "goal" in ask;
  if (!isGoal && numbersIn(text).some((name) => !name.startsWith("live "))) return "guess";
  const controls = controlsOf(step).filter((name) => name !== "playback");
  // A choice of model changes other settings with it, and so do the controls within a tab.
  const changesMany = controls.some((name) => name !== "learning-rate");
  if (changesMany || panels.myData || tabsOf(panels).length > 0) return "all";
  const movesStart = controls.length > 0 || panels.views.includes("landscape");
  const start = movesStart ? ["start", "start-in-basis", "basis"] : [];
  return [...(readonly ? [] : ["points"]), "guess", ...controls, ...start].join(" ");
}

/** The attributes with which a step's explanation shows the best fit, if the step hides it. */
function uncovering({ scene, reveal }: DraftStep): Attributes {
  if (!reveal) return {};
  const { overlay, revealed, showFit } = readAttributes(scene).settings;
  return {
    ...(overlay === "guess" && !revealed && { revealed: true }),
    ...(showFit === false && { "show-fit": true }),
  };
}

/** A step that was written by hand keeps its own `follows` and reveal, until an edit bears on them. */
export function editedStep(before: DraftStep, patch: Partial<DraftStep>): DraftStep {
  const step = { ...before, ...patch };
  const [follows, uncovered] = [followsOf(step), uncovering(step)];
  if (follows !== followsOf(before)) step.follows = follows;
  if (step.reveal && Object.keys(uncovered).some((name) => !(name in uncovering(before))))
    step.reveal = { ...step.reveal, scene: { ...step.reveal.scene, ...uncovered } };
  return step;
}

/** The texts that have been left blank, each with the index of its step. */
export function gapsIn({ title, steps }: Lesson) {
  const isBlank = (text: Text) => wordingsOf(text).some((each) => each.trim() === "");
  const gapIf = <Gap extends string>(gap: Gap, step: number, texts: Text[]) =>
    texts.some(isBlank) ? [{ step, gap }] : [];
  return [
    ...gapIf("title", 0, [title]),
    ...steps.flatMap(({ text, ask, reveal }, step) => [
      ...gapIf("caption", step, [text]),
      ...gapIf("choice", step, ask && "choices" in ask ? ask.choices : []),
      ...gapIf("reveal", step, reveal ? [reveal.text] : []),
    ]),
  ];
}
