// What a student hands in: the lesson and their answers, with no score. See docs/formats.md.
import { pageError } from "../../../domain/failure.js";
import type { Attributes, Lesson } from "../../../domain/scene/lesson.js";
import { packScene } from "../../../domain/scene/link.js";
import { mostUnpackedBytes, pack } from "../../../domain/scene/packing.js";
import { loadSource } from "../../../state/sources.js";
import { withColumnsInUse } from "../../export/columns.js";
import { attributesAt, sourceOf } from "../scenes.js";
import type { Answer, Saved } from "./progress.js";

export const handInVersion = 1;

export interface HandIn {
  handIn: number;
  name: string;
  /** In Unix milliseconds. */
  time: number;
  /** `step` counts from 1. */
  answers: (Omit<Answer, "correct"> & { step: number })[];
  lesson: Lesson;
}

const tooLarge = () => pageError("fileTooLarge", { megabytes: mostUnpackedBytes / 1e6 });

/** The data of a `src` as a packed scene, since marking fetches nothing. */
async function withDataInside(attributes: Attributes): Promise<Attributes> {
  const { src, encoding, x, y, group, weights, deviations, ...rest } = attributes;
  if (src === undefined || "points" in attributes) return attributes;
  const load = { signal: new AbortController().signal, progress() {} };
  const scene = await packScene(withColumnsInUse(await loadSource(load, sourceOf(attributes))));
  if (!scene) throw tooLarge();
  const { example, "x-deviations": _, ...settings } = rest;
  return { ...settings, scene };
}

/** Marking shows no reveal, so a lesson with a `src` is handed in without them. */
async function selfContained(lesson: Lesson): Promise<Lesson> {
  if (!JSON.stringify(lesson).includes('"src":')) return lesson;
  const steps = lesson.steps.map(async ({ reveal, ...own }, step) => ({
    ...own,
    scene: await withDataInside(attributesAt({ lesson, step, revealed: false })),
  }));
  return { ...lesson, scene: undefined, steps: await Promise.all(steps) };
}

export async function handInOf(lesson: Lesson, { name, answers }: Saved): Promise<HandIn> {
  return {
    handIn: handInVersion,
    name,
    time: Date.now(),
    answers: Object.entries(answers).map(([step, { given, tries, afterReveal, changes }]) => ({
      step: Number(step) + 1,
      given,
      tries,
      afterReveal,
      changes,
    })),
    lesson: await selfContained(lesson),
  };
}

/** What follows "#" in a link to it. */
export async function handInFragment(handIn: HandIn): Promise<string> {
  const packed = await pack(handInVersion, handIn);
  if (!packed) throw tooLarge();
  return `hand-in=${packed}`;
}
