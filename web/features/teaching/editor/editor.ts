// The lesson that is being made, with its undo history. The figure on show is the chosen step's:
// choosing a step loads it, and any change to it goes back into the step.
import type { Editing, Lesson } from "../../../domain/scene/lesson.js";
import { controlNames, type Panels } from "../../../domain/scene/panels.js";
import type { Piece } from "../../../domain/scene/piece.js";
import { needsSimulating } from "../../../domain/scene/simulation.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import type { Load } from "../../../state/loader.js";
import { openScene } from "../../../state/scenes.js";
import { loadSource } from "../../../state/sources.js";
import type { State } from "../../../state/state.js";
import { evaluate } from "../../lessons/homework/marking.js";
import { temporaryStore } from "../../lessons/homework/progress.js";
import { namesIn } from "../../lessons/homework/questions.js";
import { fetchLesson } from "../../lessons/navigate.js";
import { readAttributes } from "../../lessons/scenes.js";
import { isSettled, jobsFor } from "../../lessons/values.js";
import { type Draft, type DraftStep, draftOf, editedStep, followsOf, lessonOf } from "./draft.js";
import { attributesOf, figureOf, frameOf } from "./figure.js";
import { quickestRate } from "./numbers.js";

/** What the page does for the editor. */
export interface EditorHost {
  draw(editor: Editor): unknown;
  save(lesson: Lesson): void;
  /** Whether all the edits are stored. */
  isSaved(): boolean;
  give(): void;
  close(): void;
}

interface Snapshot {
  draft: Draft;
  /** The id of the chosen step. */
  chosen: number;
}

export const mostSteps = 100;
/** Edits of one field that follow each other this closely are one step of undo. */
const burstMs = 1000;

export class Editor implements Editing {
  readonly piece: Piece;
  readonly host: EditorHost;
  /** The value of the chosen step's number, or of each part of its goal. Null if it has none. */
  answer?: number[] | null;
  /** For a goal on the descent's epochs, the best that any rate does. Null if none converges. */
  quickest?: JobResult<"quickestRate">;
  private readonly state: State;
  private now: Snapshot;
  private past: Snapshot[] = [];
  private future: Snapshot[] = [];
  private lastEdit = { field: "", time: 0 };
  /** The step whose figure is on show, and that figure's attributes when last seen. */
  private shown: { id: number; from: unknown[]; attributes?: string } = { id: -1, from: [] };
  private answeredFrom: unknown[] = [];
  private captures = Promise.resolve();

  constructor(state: State, piece: Piece, lesson: Lesson, host: EditorHost) {
    this.state = state;
    this.piece = piece;
    this.host = host;
    this.now = { draft: draftOf(lesson), chosen: 0 };
  }

  get draft(): Draft {
    return this.now.draft;
  }

  get step(): DraftStep {
    return this.draft.steps[this.index];
  }

  get index(): number {
    return this.draft.steps.findIndex(({ id }) => id === this.now.chosen);
  }

  /** The step's views, with every control for setting them up. */
  get panels(): Panels {
    const { panels } = readAttributes(frameOf(this.step.scene));
    const hidden = [
      "overlay",
      "mode",
      ...(panels.controls.includes("playback") ? [] : ["playback"]),
    ];
    const controls = controlNames.filter((name) => !hidden.includes(name));
    return { ...panels, controls, everyControl: true };
  }

  get jobs(): Editing["jobs"] {
    const { text, ask, reveal } = this.step;
    return jobsFor(text, ask, reveal?.text);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  draw(): unknown {
    return this.host.draw(this);
  }

  /**
   * Runs an action once the figure's last change is in its step. A press on a button may itself make
   * that change, by leaving a field, and packing the figure takes a moment.
   */
  onceCaptured(action: () => void): void {
    this.state.view.attempt(() => this.captures.then(action));
  }

  /** `field` names what is being typed in, so that a run of keys is undone at once. */
  edit(patch: Partial<Draft>, field = "", chosen = this.now.chosen): void {
    const time = performance.now();
    const isSameRun = field && field === this.lastEdit.field && time - this.lastEdit.time < burstMs;
    if (!isSameRun) this.past = [...this.past, this.now].slice(-500);
    this.future = [];
    this.lastEdit = { field, time };
    this.now = { draft: { ...this.draft, ...patch }, chosen };
    this.host.save(lessonOf(this.draft));
    if (chosen !== this.shown.id) this.resume();
  }

  editStep(patch: Partial<DraftStep>, field = "", id = this.step.id): void {
    const steps = this.draft.steps.map((step) => (step.id === id ? editedStep(step, patch) : step));
    this.edit({ steps }, field && `${field} ${id}`);
  }

  /** Changes what the step shows and what a learner may change, and leaves its figure alone. */
  editFrame(patch: DraftStep["scene"], others: Partial<DraftStep> = {}): void {
    const scene = { ...this.step.scene, ...patch };
    if (!scene.readonly) delete scene.readonly;
    if (!scene.controls) delete scene.controls;
    // A change to the figure that goes with this one joins its step of undo.
    this.editStep({ ...others, scene }, "figure");
  }

  choose(id: number): void {
    this.now = { ...this.now, chosen: id };
    this.resume();
  }

  /** Adds a step with the figure on show: a blank one at the end, or a copy after its original. */
  addStep(isCopy = false): void {
    const { steps } = this.draft;
    const id = 1 + Math.max(...steps.map((step) => step.id));
    const blank = { id, text: "", scene: this.step.scene };
    const added = isCopy ? { ...this.step, id } : { ...blank, follows: followsOf(blank) };
    this.edit({ steps: steps.toSpliced(isCopy ? this.index + 1 : steps.length, 0, added) }, "", id);
  }

  moveStep(by: number): void {
    const { index, step } = this;
    this.edit({ steps: this.draft.steps.toSpliced(index, 1).toSpliced(index + by, 0, step) });
  }

  deleteStep(): void {
    const steps = this.draft.steps.toSpliced(this.index, 1);
    this.edit({ steps }, "", steps[Math.min(this.index, steps.length - 1)].id);
  }

  undo(): void {
    this.onceCaptured(() => this.travel(this.past, this.future));
  }

  redo(): void {
    this.onceCaptured(() => this.travel(this.future, this.past));
  }

  /** Runs the lesson from its start, and keeps no answers. */
  tryOut(): void {
    const { state } = this;
    const lesson = lessonOf(this.draft);
    state.loader.load(
      (load) => fetchLesson(state, load, lesson, { store: temporaryStore() }),
      (show) => show(),
    );
  }

  resume(): void {
    this.state.loader.load(
      (load) => this.fetchStep(load),
      (show) => show(),
    );
  }

  /** Fetches the chosen step's data, and gives the function that shows the editor at that step. */
  async fetchStep(load: Load): Promise<() => void> {
    const { view, playback, host } = this.state;
    const { id, scene } = this.step;
    const { source, settings, epoch } = readAttributes(scene);
    const loaded = await loadSource(load, source);
    return () => {
      view.show({ lesson: null, editor: this });
      const figure = { dataset: loaded.dataset, settings: { ...loaded.settings, ...settings } };
      openScene(this.state, { origin: "author" }, { ...figure, epoch });
      if (epoch === undefined) playback.reset(host.animates, Number.POSITIVE_INFINITY);
      this.shown = { id, from: [] };
    };
  }

  follow(): void {
    const { doc, view, loader } = this.state;
    const isOpening = this.shown.from.length === 0 && needsSimulating(doc.work);
    if (view.lesson || loader.busy || doc.gesture || isOpening) return;
    this.captureFigure();
    this.findAnswer();
  }

  /** The first look at a step's figure only notes it, so that a step is not edited by being opened. */
  private captureFigure(): void {
    const { state, shown } = this;
    const figure = figureOf(state);
    const from = [state.doc.work, state.view.display, figure.epoch];
    if (from.every((part, k) => part === shown.from[k])) return;
    shown.from = from;
    const earlier = this.captures;
    this.captures = state.view.attempt(async () => {
      const [attributes] = await Promise.all([attributesOf(figure), earlier]);
      const [before, now] = [shown.attributes, JSON.stringify(attributes)];
      shown.attributes = now;
      const step = this.draft.steps.find(({ id }) => id === shown.id);
      if (step && before !== undefined && before !== now)
        this.editStep({ scene: { ...attributes, ...frameOf(step.scene) } }, "figure", step.id);
    });
  }

  private findAnswer(): void {
    const { state } = this;
    const { ask } = this.step;
    if (!ask || "choices" in ask || !isSettled(state, this)) return;
    const from = [JSON.stringify(ask), ...Object.values(state.results.outcomes)];
    const isSame =
      from.length === this.answeredFrom.length &&
      from.every((part, k) => part === this.answeredFrom[k]);
    if (isSame) return;
    this.answeredFrom = from;
    state.view.attempt(async () => {
      // An expression that is still being typed has no value.
      const values = await evaluate(state, ask).catch(() => undefined);
      const quickest = namesIn(ask).includes("run.epochs") ? await quickestRate(state) : undefined;
      if (from === this.answeredFrom) Object.assign(this, { answer: values ?? null, quickest });
    });
  }

  private travel(from: Snapshot[], to: Snapshot[]): void {
    const snapshot = from.pop();
    if (!snapshot) return;
    const { scene } = this.step;
    to.push(this.now);
    this.now = snapshot;
    this.lastEdit.field = "";
    this.host.save(lessonOf(this.draft));
    if (this.step.scene !== scene || this.step.id !== this.shown.id) this.resume();
  }
}
