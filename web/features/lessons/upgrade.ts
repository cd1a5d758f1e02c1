// Brings an author's lesson of any released version up to the newest, once it has been checked.
// Nothing that shows a lesson knows the old versions. Scenes have theirs in domain/scene/upgrade.ts.

import { toRefusal } from "../../domain/failure.js";
import { escapeMarkup } from "../../domain/markup.js";
import type { Lesson, Moment, Text } from "../../domain/scene/lesson.js";
import type { Load } from "../../state/loader.js";
import { loadSource } from "../../state/sources.js";
import { attributesAt, type Position, sourceOf } from "./scenes.js";

const escaped = (text: Text): Text =>
  typeof text === "string"
    ? escapeMarkup(text)
    : Object.fromEntries(Object.entries(text).map(([key, each]) => [key, escapeMarkup(each)]));

/** Version 1 had no markup, so what version 2 would read as markup has to stay text. */
function fromVersion1(lesson: Lesson): Lesson {
  const plain = (moment: Moment): Moment => ({
    ...moment,
    text: escaped(moment.text),
    changed: moment.changed && escaped(moment.changed),
  });
  return {
    ...lesson,
    changed: lesson.changed && escaped(lesson.changed),
    steps: lesson.steps.map((step) => ({
      ...plain(step),
      reveal: step.reveal && plain(step.reveal),
    })),
  };
}

/** Whether a page fits a formula: its own, or that of its example or packed scene. */
async function hasFormula(load: Load, page: Position): Promise<boolean> {
  const attributes = attributesAt(page);
  if ("formula" in attributes) return attributes.formula !== "";
  const { example, scene, points, src } = sourceOf(attributes);
  if (points !== undefined || src !== undefined) return false;
  // Bad data are reported when their page is opened.
  const source = await loadSource(load, { example, scene }).catch((error) => void toRefusal(error));
  return Boolean(source?.settings.formula);
}

const changesModel = (attribute: string) =>
  ["formula", "fixed", "points", "src", "example", "scene"].includes(attribute);

/** Version 2 ignored `fixed` for a polynomial, so each page without a formula now clears it. */
async function fromVersion2(lesson: Lesson, load: Load): Promise<Lesson> {
  const upgraded = async (moment: Moment, page: Position): Promise<Moment> => {
    const { fixed } = attributesAt(page);
    const keepsModel = page.revealed && !Object.keys(moment.scene ?? {}).some(changesModel);
    if (fixed === undefined || keepsModel) return moment;
    // A reveal with a formula has to name the values again, in case its step has cleared them.
    const applies = await hasFormula(load, page);
    return { ...moment, scene: { ...moment.scene, fixed: applies ? fixed : "" } };
  };
  const steps = lesson.steps.map(async (given, step) => ({
    ...(await upgraded(given, { lesson, step, revealed: false })),
    reveal: given.reveal && (await upgraded(given.reveal, { lesson, step, revealed: true })),
  }));
  return { ...lesson, steps: await Promise.all(steps) };
}

const steps = [fromVersion1, fromVersion2];

export const lessonVersion = steps.length + 1;

export async function upgradeLesson(given: Lesson, load: Load): Promise<Lesson> {
  let lesson = given;
  for (const step of steps.slice(given.version - 1)) lesson = await step(lesson, load);
  return { ...lesson, version: lessonVersion };
}
