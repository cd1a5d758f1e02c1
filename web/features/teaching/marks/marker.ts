// Marks answers again. It takes the lesson as the student did, in a state of its own that is never drawn.
import { pageError } from "../../../domain/failure.js";
import type { Ask, Lesson, LessonPlace } from "../../../domain/scene/lesson.js";
import { readPanels } from "../../../domain/scene/panels.js";
import { readScene } from "../../../domain/scene/read-scene.js";
import { readSettings } from "../../../domain/scene/read-settings.js";
import { needsSimulating } from "../../../domain/scene/simulation.js";
import type { Connection } from "../../../engine/connection.js";
import type { Host } from "../../../state/host.js";
import { changeSettings } from "../../../state/scenes.js";
import { createState, type State } from "../../../state/state.js";
import { synchronizer } from "../../../state/synchronize.js";
import { evaluate, judgeOf } from "../../lessons/homework/marking.js";
import { type Changes, Progress, temporaryStore } from "../../lessons/homework/progress.js";
import { namesIn, questionsOf, seedOf } from "../../lessons/homework/questions.js";
import { fetchPage } from "../../lessons/navigate.js";
import { isSettled } from "../../lessons/values.js";
import type { Received } from "./read.js";

export interface Mark {
  given: number | null;
  tries: number;
  afterReveal?: boolean;
  correct: boolean;
  /** For a number, its value in this student's figure. */
  value?: number;
}

interface Judge {
  isRight?(given: number | null): boolean;
  value?: number;
}

/** A hand-in whose figure takes longer than this is given up, so that it holds up no other. */
const longestMs = 20_000;

export class Marker {
  readonly state: State;
  /** Students who have the same figure share its test. */
  private readonly judges = new WeakMap<Lesson, Map<string, Judge>>();
  private onChange = () => {};

  constructor(connection: Connection) {
    let isQueued = false;
    const update = () => {
      isQueued = false;
      this.onChange();
    };
    const host: Host = {
      ...{ panels: readPanels(), authored: {} },
      ...{ readonly: false, dark: false, narrow: false, animates: false },
      redraw() {
        if (!isQueued) queueMicrotask(update);
        isQueued = true;
      },
      onError() {},
      lazy: () => undefined,
      retry() {},
    };
    this.state = createState(host, connection);
  }

  /** One mark for each question, or undefined where it was not answered. One call at a time. */
  async mark(lesson: Lesson, { name, answers }: Received): Promise<(Mark | undefined)[]> {
    const judges = this.judges.get(lesson) ?? new Map<string, Judge>();
    this.judges.set(lesson, judges);
    const marks = [];
    for (const { ask, step } of questionsOf(lesson)) {
      const answer = answers.find((each) => each.step === step + 1);
      if (!answer) {
        marks.push(undefined);
        continue;
      }
      const { given, tries, afterReveal, changes } = answer;
      const key = JSON.stringify(
        "choices" in ask ? step : [step, lesson.vary && seedOf(name), changes],
      );
      const judge = judges.get(key) ?? (await this.judge(lesson, step, ask, name, changes));
      judges.set(key, judge);
      const correct = judge.isRight?.(given) === true;
      marks.push({ given, tries, afterReveal, correct, value: judge.value });
    }
    return marks;
  }

  private async judge(lesson: Lesson, step: number, ask: Ask, name: string, changes?: Changes) {
    const { state } = this;
    const { doc, view, playback } = state;
    const progress = new Progress(lesson, temporaryStore(name));
    const load = { signal: new AbortController().signal, progress() {} };
    (await fetchPage(state, load, { lesson, step, revealed: false, progress }))();
    const shown = view.lesson as LessonPlace;
    // The map and the remedies for a slow descent cost time, and no number but the grid's needs them.
    const needsMap = namesIn(ask).some((each) => each.startsWith("grid."));
    const views = shown.panels.views.filter((each) => needsMap || each !== "landscape");
    const place = { ...shown, panels: { ...shown.panels, views, controls: [] } };
    view.show({ lesson: place });
    if (changes?.scene && !place.readonly)
      doc.edit((await readScene(changes.scene)).dataset, {}, false);
    changeSettings(
      state,
      { ...shown.described.settings, ...readSettings(changes?.settings ?? {}) },
      false,
    );
    playback.pauseAt(changes?.epoch ?? Number.POSITIVE_INFINITY);
    if (!("choices" in ask)) await this.settle(place);
    const values = "number" in ask ? await evaluate(state, ask) : undefined;
    return { isRight: await judgeOf(state, place, ask), value: values?.[0] };
  }

  private settle(place: LessonPlace): Promise<void> {
    const { state } = this;
    const synchronize = synchronizer(state);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.onChange = () => {};
        state.results.cancel();
        reject(pageError("cancelled", {}));
      }, longestMs);
      this.onChange = () => {
        synchronize();
        if (needsSimulating(state.doc.work) || !isSettled(state, place)) return;
        clearTimeout(timer);
        this.onChange = () => {};
        resolve();
      };
      this.onChange();
    });
  }
}
