import { type Box, showsAll, windowOf } from "../domain/box.js";
import { type Failure, toFailure } from "../domain/failure.js";
import type { ListedShape, ShapeChoice } from "../domain/fit/model-spec.js";
import { degreeOf, isBasis } from "../domain/fit/model-spec.js";
import type { Editing, LessonPlace } from "../domain/scene/lesson.js";
import { type Card, hasTopics, type Panels, tabsOf } from "../domain/scene/panels.js";
import type { Piece, Work } from "../domain/scene/piece.js";
import {
  type Display,
  defaults,
  displayPart,
  type StatisticsPart,
  type Tab,
} from "../domain/scene/settings.js";
import type { Undecoded } from "../domain/table/dataset.js";
import { followPoint } from "../domain/table/points.js";
import type { Sample } from "../domain/table/sample.js";
import type { Strings } from "../locales/en.js";
import type { WorkDocument } from "./document.js";
import type { Host } from "./host.js";

export type Notice =
  | { failure: Failure }
  /** The notes on how the current table was imported. */
  | { imported: true }
  | { undecoded: Undecoded }
  /** The parameters that the last edit set free. */
  | { released: string[] }
  | { text: (t: Strings) => unknown };

export interface FormulaDraft {
  /**
   * The formula that the draft replaces. If the formula changes, as by undo, the draft is dropped.
   */
  over: string;
  text: string;
  mistake?: Failure;
}

/** The forms in which a result is taken away, each of which is a dialog. */
const reportForms = ["figure", "text", "latex", "table", "code"] as const;
export type ReportForm = (typeof reportForms)[number];
export const isReportForm = (form: unknown): form is ReportForm =>
  reportForms.includes(form as ReportForm);

type Form =
  | "titles"
  | "comparison"
  | ReportForm
  /** The parameter whose menu is open. */
  | { parameter: string }
  /** The index of the quantity that is being edited. */
  | { quantity: number; step?: "sent" | "closing" };

type Transient =
  | "selected"
  | "cursor"
  | "predictAt"
  | "showsStep"
  | "codeLanguage"
  | "exporting"
  | "notice"
  | "lesson"
  | "editor"
  | "card"
  | "enlarged"
  | "form"
  | "formulaDraft"
  | "showsImport";

/** The part of the display that suits one pair of columns and no other. */
const framingOf = ({ window, axes, grid, revealed, without }: Display) => ({
  window,
  axes,
  grid,
  revealed,
  without,
});

/** How the work is displayed. None of this is part of the undo history. */
export class View {
  display: Display = displayPart(defaults);
  /** The selected point, which is a row where one column is y. See domain/table/points.ts. */
  selected: number | null = null;
  /** The position of the keyboard cursor on the plot. */
  cursor: [number, number] | null = null;
  /** The inputs typed for predictions: rows, with a cell for each input. An invalid cell is NaN. */
  predictAt: { text: string; value: number }[][] = [[]];
  /** Whether the Descent topic works out the step on show. */
  showsStep = false;
  /** The language that the reader last chose for exported code. */
  codeLanguage: string | null = null;
  exporting = false;
  /** Whether "How it was read" is open. */
  showsImport = false;
  /** The card of "Fit my data" that is on show where there is room for only one. */
  card: "data" | "shape" | "result" = "data";
  /** The form or the dialog of "Fit my data" that is open. */
  form: Form | null = null;
  /** The card that fills the screen, and the height that the element keeps meanwhile. */
  enlarged: { card: Card; height: number } | null = null;
  notice: Notice | null = null;
  lesson: LessonPlace | null = null;
  /** The lesson that is being made. It stays set while its author tries the lesson. */
  editor: Editing | null = null;
  /**
   * Each shape's settings when the reader last left it, which are restored when it is chosen again.
   */
  lastChoices: Partial<Record<ListedShape, ShapeChoice>> = {};
  /** What is in the formula box, until it is accepted or given up. */
  formulaDraft: FormulaDraft | null = null;
  /** How many calls of `attempt` are still running. */
  attempting = 0;

  private readonly doc: WorkDocument;
  private readonly host: Host;
  private readonly framings = new WeakMap<Piece, Partial<Display>>();
  private readonly featureStates = new Map<new () => object, object>();
  private boxed?: { sample: Sample; pinned: number[] | null; box: Box };

  constructor(doc: WorkDocument, host: Host) {
    this.doc = doc;
    this.host = host;
  }

  /** The step of a lesson that decides what is on show, whether it is being taken or made. */
  get step(): LessonPlace | Editing | null {
    return this.lesson ?? this.editor;
  }

  get panels(): Panels {
    return (this.step ?? this.host).panels;
  }

  /** Whether "Fit my data" is on show, in place of the panels. */
  get showsMyData(): boolean {
    return this.step ? this.panels.myData === true : this.display.mode === "fit";
  }

  /** Whether the reader can go between "Learn" and "Fit my data". */
  get offersModes(): boolean {
    return this.panels.controls.includes("mode") && !this.step;
  }

  get hasTopics(): boolean {
    return hasTopics(this.panels, this.step !== null);
  }

  get tabs(): Tab[] {
    const others = tabsOf(this.panels);
    return this.hasTopics ? ["descent", ...others] : others;
  }

  get tab(): Tab | undefined {
    const { tabs, display } = this;
    return tabs.includes(display.tab) ? display.tab : tabs[0];
  }

  /** False while another topic has taken the descent's place. Playback waits meanwhile. */
  get followsDescent(): boolean {
    return !this.hasTopics || this.tab === "descent";
  }

  /** Whether the descent is drawn. */
  get showsDescent(): boolean {
    return this.display.showDescent && this.followsDescent;
  }

  /** Whether a step of the descent is worked out, in the Descent topic or in The working. */
  get worksOutStep(): boolean {
    if (this.tab === "descent") return this.showsStep;
    return this.tab === "working" && (this.display.working?.includes("step") ?? this.showsDescent);
  }

  /** A figure about degrees alone, as in a lesson on overfitting, is not offered other shapes. */
  get comparesShapes(): boolean {
    const { sample, model } = this.doc;
    const isOffered = model.kind === "polynomial" && this.panels.controls.includes("formula");
    return sample.x !== null && (model.kind === "formula" || isOffered);
  }

  /** Whether a fold of cross-validation is drawn. Among topics it belongs to Choose the model. */
  get showsFold(): boolean {
    const { sample } = this.doc;
    const isInPlace = !this.showsMyData && (!this.hasTopics || this.tab === "validation");
    return this.display.fold > 0 && sample.x !== null && sample.rows.length > 2 && isInPlace;
  }

  get showsBasis(): boolean {
    return (
      !this.showsResamples && this.display.showBasis && isBasis(this.doc.model) && !this.showsMyData
    );
  }

  /** What the main plot shows. */
  get box(): Box {
    const { sample } = this.doc;
    const pinned = this.display.window;
    if (this.boxed?.sample !== sample || this.boxed.pinned !== pinned)
      this.boxed = { sample, pinned, box: windowOf(sample, pinned) };
    return this.boxed.box;
  }

  /** Whether there is a surface to draw, in place of predictions against y. */
  get hasSurface(): boolean {
    const { inputs, groups } = this.doc.sample;
    return inputs.length === 2 && !groups;
  }

  get showsSurface(): boolean {
    return this.hasSurface && this.display.surface;
  }

  /** Whether Guess is active. It needs two points, since until then a click has to add one. */
  get guessing(): boolean {
    const { sample, model } = this.doc;
    const hasLine = sample.x !== null && sample.rows.length > 1 && Boolean(degreeOf(model));
    return this.display.overlay === "guess" && hasLine && !this.showsMyData;
  }

  /** Whether the fits to many samples are on show, in place of the descent. */
  get showsResamples(): boolean {
    const { sample, settings } = this.doc;
    const asked = settings.resamples > 0 && settings.truth !== "";
    return asked && sample.x !== null && !sample.groups && !this.guessing && !this.showsMyData;
  }

  /** The overlay, if it is one of those that need statistics and the plot can show it. */
  get statisticalOverlay(): "explained" | "influence" | undefined {
    const { overlay, showFit } = this.display;
    if (!showFit || this.showsSurface || this.showsMyData) return undefined;
    return overlay === "influence" || (overlay === "explained" && this.doc.sample.x)
      ? overlay
      : undefined;
  }

  showsStatistic(part: StatisticsPart): boolean {
    const { statistics, coverage } = this.display;
    const byDefault =
      part === "coverage" ? coverage > 0 : part !== "inflation" || !this.doc.sample.x;
    return (
      this.tab === "statistics" && !this.answerHidden && (statistics?.includes(part) ?? byDefault)
    );
  }

  /** In Guess, nothing may give the answer away until it is revealed. */
  get answerHidden(): boolean {
    return this.guessing && !this.display.revealed;
  }

  /** The reader's line as intercept and slope. It starts level, in the middle of the plot. */
  get guess(): number[] {
    const { guess, fitIntercept } = this.doc.settings;
    const [intercept, slope] = guess ?? [(this.box.y[0] + this.box.y[1]) / 2, 0];
    return [fitIntercept ? intercept : 0, slope];
  }

  /** The epoch to show first. Without playback controls, that is the end of the descent. */
  get firstEpoch(): number {
    return this.panels.controls.includes("playback") ? 0 : Number.POSITIVE_INFINITY;
  }

  /**
   * Whether the unplayed part of a path is drawn faintly. In a lesson it could give the answer
   * away.
   */
  get showsFuture(): boolean {
    return !this.lesson || this.panels.controls.includes("playback");
  }

  setDisplay(patch: Partial<Display>): void {
    this.display = { ...this.display, ...patch };
    this.host.redraw();
  }

  /** Changes transient state, which is no part of a scene. */
  show(patch: Partial<Pick<View, Transient>>): void {
    Object.assign(this, patch);
    this.pointAt(patch.selected);
    this.host.redraw();
  }

  /** While influence is shown, the point that was last pointed at or selected is the one left out. */
  pointAt(point?: number | null): void {
    const { overlay, without } = this.display;
    if (overlay === "influence" && typeof point === "number" && point + 1 !== without)
      this.setDisplay({ without: point + 1 });
  }

  /**
   * Returns this view's one instance of a class in which a feature keeps its own transient state.
   */
  stateOf<Own extends object>(Kind: new () => Own): Own {
    if (!this.featureStates.has(Kind)) this.featureStates.set(Kind, new Kind());
    return this.featureStates.get(Kind) as Own;
  }

  report(error: unknown): void {
    const failure = toFailure(error);
    if (failure.code === "cancelled") return;
    this.show({ notice: { failure } });
    this.host.onError(failure);
  }

  /** Runs what may throw, and shows the error if it does. */
  async attempt(action: () => unknown): Promise<void> {
    this.attempting++;
    this.host.redraw();
    try {
      await action();
    } catch (error) {
      this.report(error);
    }
    this.attempting--;
    this.host.redraw();
  }

  /** Keeps the selection on its row and the points in view, whether edited, undone or replaced. */
  follow(before: Work): void {
    const { piece, dataset, settings } = this.doc.work;
    if (this.notice && "released" in this.notice && !this.doc.gesture) this.notice = null;
    const curveOf = ({ truth, domain }: Work["settings"]) => `${truth} ${domain}`;
    if (piece !== before.piece || dataset.roles !== before.dataset.roles) this.lastChoices = {};
    if (piece !== before.piece) {
      this.form = null;
      this.framings.set(before.piece, framingOf(this.display));
      this.show({ notice: null, showsImport: this.showsImport && dataset.imported !== undefined });
      this.reframe(this.framings.get(piece));
    } else if (dataset.roles !== before.dataset.roles) {
      this.reframe();
    } else if (dataset.simulatedWith && curveOf(settings) !== curveOf(before.settings)) {
      this.reframe();
    } else if (dataset !== before.dataset) {
      if (this.selected !== null)
        this.selected = followPoint(before.dataset, dataset, this.selected);
      const { without } = this.display;
      const moved = without === null ? null : followPoint(before.dataset, dataset, without - 1);
      if (without !== null) this.setDisplay({ without: moved === null ? null : moved + 1 });
      const was = this.doc.gesture ? undefined : this.boxed;
      if (was && showsAll(was.box, was.sample) && !showsAll(this.box, this.doc.sample))
        this.setDisplay({ window: null });
    }
  }

  private reframe(framing: Partial<Display> = framingOf(defaults)): void {
    this.show({ selected: null, cursor: null, predictAt: [[]] });
    this.setDisplay(framing);
  }
}
