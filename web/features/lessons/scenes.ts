// A page's scene: the lesson's attributes, with the step's and the reveal's on top.
import { type Source, sourceAttributes } from "../../domain/scene/attributes.js";
import type { Attributes, Lesson, LessonPlace } from "../../domain/scene/lesson.js";
import { readPanels } from "../../domain/scene/panels.js";
import { readSettings } from "../../domain/scene/read-settings.js";

export type Position = Pick<LessonPlace, "lesson" | "step" | "revealed">;

/** The attributes that give data, in the order that `loadSource` prefers them. */
const origins = ["points", "src", "example", "scene"];

/** As a step's `views`, this shows "Fit my data". */
export const myDataView = "my-data";

const rankOf = (scene: Attributes) => origins.findIndex((name) => name in scene);

/**
 * Merges two scenes. If the lower one's data would take priority, they are dropped with their
 * column names.
 */
function overlay(lower: Attributes, upper: Attributes = {}): Attributes {
  const hides = rankOf(lower) >= 0 && rankOf(lower) < rankOf(upper);
  const isSource = (name: string) => sourceAttributes.some((each) => each === name);
  const kept = Object.entries(lower).filter(([name]) => !(hides && isSource(name)));
  return { ...Object.fromEntries(kept), ...upper };
}

export function attributesAt({ lesson, step, revealed }: Position): Attributes {
  const { scene, reveal } = lesson.steps[step];
  const whole = overlay(overlay(lesson.scene ?? {}, scene), revealed ? reveal?.scene : undefined);
  // Lessons were written for error bars that are scaled to the scatter, unless they say otherwise.
  return "deviations" in whole ? { "error-bars": "relative", ...whole } : whole;
}

export function sourceOf(scene: Attributes): Source {
  const names = [...sourceAttributes, "truth"].filter((name) => name in scene);
  return Object.fromEntries(names.map((name) => [name, String(scene[name])]));
}

/** Splits a scene into where its data come from, its settings, and how it is shown. */
export function readAttributes({ views, controls, epoch, readonly, ...rest }: Attributes) {
  const source = sourceOf(rest);
  for (const name of sourceAttributes) delete rest[name];
  const at = epoch === "end" ? Number.POSITIVE_INFINITY : Number(epoch) || 0;
  return {
    source,
    settings: readSettings(rest),
    panels: {
      ...readPanels(String(views ?? "fit"), String(controls ?? "none")),
      myData: views === myDataView,
    },
    readonly: ![undefined, false, "false"].includes(readonly as string),
    epoch: epoch === undefined ? undefined : at,
  };
}

/** The scenes that a lesson writes out: its own, and those of its steps and reveals. */
export const scenesIn = (lesson: Lesson): Attributes[] =>
  [lesson, ...lesson.steps.flatMap((step) => [step, step.reveal])].flatMap((each) =>
    each?.scene ? [each.scene] : [],
  );
