// A learner's name, place and answers in one lesson, and where they are kept.
import type { Lesson } from "../../../domain/scene/lesson.js";
import { recall, remember } from "../../../ui/web-storage.js";
import type { Position } from "../scenes.js";
import { hashOf, questionsOf, seedOf, signatureOf } from "./questions.js";

/** How the learner had changed a step's figure when they answered. */
export interface Changes {
  /** The attributes that differ from the step's. */
  settings: Record<string, string>;
  /** The epoch on show, or null for the last. */
  epoch: number | null;
  /** The whole scene, if its points were changed. */
  scene?: unknown;
}

export interface Answer {
  /** The number, the index of the choice, or null for a goal. */
  given: number | null;
  tries: number;
  correct: boolean;
  /** Whether the learner had seen the step's explanation. */
  afterReveal?: boolean;
  changes?: Changes;
}

export interface Saved {
  name: string;
  step: number;
  /** The latest answer to each step that has one, by its index. */
  answers: Record<number, Answer>;
  /** The steps whose explanation has been shown. */
  revealed?: number[];
}

export interface Store {
  /** With a name, that learner's progress. Without, the latest learner's. */
  read(name?: string): Saved | undefined;
  write(saved: Saved, hasFinished: boolean): void;
  /** Whether a course platform gives the name and takes the score. */
  isPlatform?: boolean;
}

/** For an author who is trying a lesson, and for marking. */
export const temporaryStore = (name = ""): Store => ({
  read: (asked = name) => ({ name: asked, step: 0, answers: {} }),
  write() {},
});

export function browserStore(lesson: Lesson): Store {
  if (!lesson.vary && questionsOf(lesson).length === 0) return temporaryStore();
  const key = `progress.${hashOf(signatureOf(lesson))}`;
  // Only where the points follow from the name do the answers belong to it.
  const keyOf = (name: string) => `${key}.${lesson.vary ? seedOf(name) : ""}`;
  return {
    read: (name = recall("localStorage", key) ?? "") =>
      JSON.parse(recall("localStorage", keyOf(name)) ?? "null") ?? undefined,
    write(saved) {
      remember("localStorage", key, saved.name);
      remember("localStorage", keyOf(saved.name), JSON.stringify(saved));
    },
  };
}

export class Progress {
  saved: Saved;
  readonly store: Store;
  private readonly lesson: Lesson;
  private hasFinished = false;

  constructor(lesson: Lesson, store: Store) {
    this.lesson = lesson;
    this.store = store;
    this.saved = store.read() ?? { name: "", step: 0, answers: {} };
  }

  /** Whether the points cannot be chosen yet. */
  get needsName(): boolean {
    return this.lesson.vary === true && this.saved.name === "";
  }

  /** Where the points vary, another name is another learner, with answers of their own. */
  rename(name: string): void {
    const isAnother = this.lesson.vary && seedOf(name) !== seedOf(this.saved.name);
    if (isAnother) this.saved = this.store.read(name) ?? { name, step: 0, answers: {} };
    this.save({ name });
  }

  moveTo({ step, revealed }: Position, hasFinished: boolean): void {
    this.hasFinished ||= hasFinished;
    this.save({ step, ...(revealed && { revealed: [step] }) });
  }

  record(step: number, answer: Omit<Answer, "tries">): void {
    this.save({});
    const tries = (this.saved.answers[step]?.tries ?? 0) + 1;
    const afterReveal = this.saved.revealed?.includes(step) || undefined;
    this.save({ answers: { ...this.saved.answers, [step]: { ...answer, tries, afterReveal } } });
  }

  startAgain(): void {
    this.saved = { name: this.lesson.vary ? this.saved.name : "", step: 0, answers: {} };
    this.store.write(this.saved, false);
  }

  /** Another tab may have answered since, so each step keeps the answer with more tries. */
  private save(patch: Partial<Saved>): void {
    const saved = { ...this.saved, ...patch };
    const stored = this.store.read(saved.name);
    const later = Object.entries(stored?.answers ?? {}).filter(
      ([step, { tries }]) => tries > (saved.answers[+step]?.tries ?? 0),
    );
    const revealed = new Set([this.saved, patch, stored].flatMap((each) => each?.revealed ?? []));
    this.saved = {
      ...saved,
      answers: { ...saved.answers, ...Object.fromEntries(later) },
      revealed: [...revealed],
    };
    this.store.write(this.saved, this.hasFinished);
  }
}

/** What a view holds of the lesson on show. */
export class Homework {
  progress?: Progress;
  /** Why the last answer could not be marked. It did not count as a try. */
  problem?: "notNumber" | "noValue";
  checking = false;
  /** Set while a number has been typed and not checked, so that going on does not drop it. */
  checkTyped?: () => void;
}
