// A lesson's questions, and what tells one lesson's answers from another's.
import type { Ask, Lesson } from "../../../domain/scene/lesson.js";

/** `step` counts from 0. */
export const questionsOf = ({ steps }: Lesson) =>
  steps.flatMap(({ ask }, step) => (ask ? [{ ask, step }] : []));

export const defaultTolerance = 0.02;

/** Matches the names of the figure's numbers in an expression, such as fit.slope. */
export const valueName = /\b[a-z]+\.[a-z]\w*/gi;

/** The expression of a number, or each comparison of a goal, as a formula for the core. */
export function formulasOf(ask: Ask): string[] {
  const quoted = (text: string) => text.replace(valueName, '"$&"');
  if ("number" in ask) return [quoted(String(ask.number))];
  return "goal" in ask
    ? ask.goal.split(/\band\b|&&/).map((comparison) => `if(${quoted(comparison)}, 1, 0)`)
    : [];
}

export const namesIn = (ask: Ask): string[] => formulasOf(ask).join().match(valueName) ?? [];

/**
 * The same for two lessons if their titles agree, and so does all that decides their marks. A
 * teacher can therefore mend a caption without losing anyone's answers.
 */
export function signatureOf({ title, vary = false, scene, follows, steps }: Lesson): string {
  const marking = ({ text, hint, ...rest }: Ask) =>
    "choices" in rest ? { ...rest, choices: rest.choices.length } : rest;
  const parts = steps.map(({ ask, ...step }) => ask && [marking(ask), step.scene, step.follows]);
  // Keys are sorted, since a lesson means the same in any order of them.
  return JSON.stringify([title, vary, scene, follows, parts], (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}

/** The FNV-1a hash, in 32 bits. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/** A name gives the same seed whatever its case, spacing and width of letters. */
export const seedOf = (name: string) =>
  hashOf(name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase());
