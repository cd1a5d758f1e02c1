import {
  followCalendars,
  followColumns,
  forNewSeries,
  outdatedParameters,
} from "../domain/fit/carry-over.js";
import type { ModelSpec } from "../domain/fit/model-spec.js";
import { constraintsFor, isTyped, modelSpecOf } from "../domain/fit/model-spec.js";
import { isPreset } from "../domain/fit/shapes.js";
import { haveSameSymbols, inputsOf } from "../domain/formula/input-names.js";
import { type OwnQuantity, readQuantities } from "../domain/formula/quantities.js";
import type { Piece, Work } from "../domain/scene/piece.js";
import { defaults, type WorkSettings, workPart } from "../domain/scene/settings.js";
import { type Dataset, type FilePart, fromPoints, rowCount } from "../domain/table/dataset.js";
import { type Sample, sampleOf } from "../domain/table/sample.js";
import { keepSplit } from "../domain/table/split.js";

/** What is being dragged. A whole drag is one step of undo. */
export type Gesture = "point" | "start" | "guess" | "slider" | "pan";

/** `released` names the parameters whose values the edit made meaningless, and so set free. */
type Changed = (before: Work, released?: string[]) => void;

/**
 * The most cells that undo keeps. Each step may hold its own copy, so a large table has fewer
 * steps.
 */
const mostHistoryCells = 40_000_000;

const fileOf = ({ dataset }: Work) => dataset.imported?.request.file;

/** The reader's work: the data, the model and the descent, with their one undo history. */
export class WorkDocument {
  work: Work = {
    piece: { origin: "blank" },
    dataset: fromPoints([], []),
    settings: workPart(defaults),
  };
  gesture: Gesture | null = null;
  private past: Work[] = [];
  private future: Work[] = [];
  /** Each sheet of a workbook as the reader left it. Undo may not reach back that far. */
  private sheets: Work[] = [];
  private gestureRecorded = false;
  // Only the latest sample is cached, so that the history does not keep one for each step.
  private sampled?: { dataset: Dataset; sample: Sample };
  private specified?: { settings: WorkSettings; model: ModelSpec };
  private readonly changed: Changed;

  constructor(changed: Changed) {
    this.changed = changed;
  }

  get dataset(): Dataset {
    return this.work.dataset;
  }

  get settings(): WorkSettings {
    return this.work.settings;
  }

  get sample(): Sample {
    return this.sampleOf(this.dataset, this.settings);
  }

  get model(): ModelSpec {
    const { settings } = this;
    if (this.specified?.settings !== settings)
      this.specified = { settings, model: modelSpecOf(settings) };
    return this.specified.model;
  }

  get quantities(): OwnQuantity[] {
    return readQuantities(this.settings.quantities, this.sample.groups !== undefined);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  edit(dataset: Dataset, patch: Partial<WorkSettings> = {}, undoable = true): void {
    const calendars = followCalendars(this.settings, this.dataset, dataset);
    const settings = {
      ...this.settings,
      ...calendars,
      ...followColumns(this.settings, this.dataset, dataset),
      ...(undoable && forNewSeries(dataset.roles, this.dataset.roles)),
      ...patch,
    };
    // A preset is a curve in one input, so it is dropped when the number of inputs changes.
    if (
      isPreset(settings.formula) &&
      !("formula" in patch) &&
      dataset.roles.inputs.length !== this.dataset.roles.inputs.length
    )
      settings.formula = "";
    // So are peaks, which also give way to any other shape.
    if (!("peaks" in patch) && ("formula" in patch || dataset.roles.inputs.length > 1))
      settings.peaks = null;
    const formulaInputs = "formula" in patch ? undefined : this.staleFormulaInputs(dataset);
    const isSame = dataset === this.dataset && formulaInputs === this.work.formulaInputs;
    if (isSame && JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    if (undoable && !(this.gesture && this.gestureRecorded)) this.record();
    const work = {
      ...this.work,
      dataset: this.withSplit(dataset, settings, undoable),
      settings,
      formulaInputs,
    };
    // Constraints that come from an author's attributes, or from this edit itself, are never
    // released.
    const isGiven = (patch.fixed ?? patch.bounds ?? patch.startValues) !== undefined;
    const released = undoable && !isGiven ? this.outdatedBy(work) : [];
    const kept = this.model.parameters.filter(({ name }) => !released.includes(name));
    if (released.length > 0) work.settings = { ...settings, ...constraintsFor(kept) };
    this.replace(work, released);
  }

  set(patch: Partial<WorkSettings>): void {
    this.edit(this.dataset, patch);
  }

  /**
   * Switches to another piece. If `undoable`, undo switches back; otherwise the history is cleared.
   */
  open(work: Work, undoable: boolean): void {
    if (undoable) this.record();
    else [this.past, this.future] = [[], []];
    this.replace(work);
  }

  /** Takes deleted pieces out of the history. */
  forget(isDeleted: (piece: Piece) => boolean): void {
    const kept = (steps: Work[]) => steps.filter(({ piece }) => !isDeleted(piece));
    [this.past, this.future, this.sheets] = [this.past, this.future, this.sheets].map(kept);
    this.changed(this.work);
  }

  /** A sheet, or one of the tables in a sheet or file, that was open earlier, with the reader's edits. */
  partOf(file: Blob, { sheet, block }: FilePart): Work | undefined {
    return this.sheets.find((work) => {
      const how = work.dataset.imported?.how;
      return fileOf(work) === file && how?.sheet === sheet && (block ?? how?.block) === how?.block;
    });
  }

  begin(gesture: Gesture): void {
    if (this.gesture === gesture) return;
    this.gesture = gesture;
    this.gestureRecorded = false;
  }

  end(): void {
    if (!this.gesture) return;
    this.gesture = null;
    this.changed(this.work);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private sampleOf(dataset: Dataset, settings: WorkSettings): Sample {
    const { range, where } = this.sampled?.sample.selection ?? {};
    if (this.sampled?.dataset !== dataset || range !== settings.range || where !== settings.where)
      this.sampled = { dataset, sample: sampleOf(dataset, settings) };
    return this.sampled.sample;
  }

  /** The inputs that a typed formula names, if those of `dataset` go by other names. */
  private staleFormulaInputs(dataset: Dataset): Work["formulaInputs"] {
    if (!isTyped(this.model)) return undefined;
    const named = this.work.formulaInputs ?? inputsOf(this.dataset);
    return haveSameSymbols(named, inputsOf(dataset)) ? undefined : named;
  }

  private outdatedBy({ dataset, settings }: Work): string[] {
    if (this.model.parameters.length === 0) return [];
    const before = { dataset: this.dataset, model: this.model, sample: this.sample };
    const after = {
      dataset,
      model: modelSpecOf(settings),
      sample: this.sampleOf(dataset, settings),
    };
    return outdatedParameters(before, after);
  }

  /** Rows stay held out through the reader's edits. Another fraction or seed gives a new split. */
  private withSplit(dataset: Dataset, { holdOut, seed }: WorkSettings, byReader: boolean): Dataset {
    const before = this.dataset;
    if (holdOut === 0 || holdOut !== this.settings.holdOut || seed !== this.settings.seed)
      return dataset.split ? { ...dataset, split: undefined } : dataset;
    const sameRows = dataset.columns === before.columns && dataset.excluded === before.excluded;
    if (sameRows || !byReader) return dataset;
    return { ...dataset, split: keepSplit(before, this.sample.rows, dataset) };
  }

  private record(): void {
    const steps = mostHistoryCells / (rowCount(this.dataset) * this.dataset.columns.length + 1);
    this.past = [...this.past, this.work].slice(-Math.ceil(Math.min(500, steps)));
    this.future = [];
    this.gestureRecorded = true;
  }

  private travel(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.gestureRecorded = false;
    this.replace(work);
  }

  private rememberSheet(left: Work): void {
    const { imported } = left.dataset;
    if (imported && left.piece.sheet) {
      const older = this.partOf(imported.request.file, imported.how);
      this.sheets = [left, ...this.sheets.filter((work) => work !== older)];
    }
    // A workbook that undo and redo can no longer reach need not stay in memory.
    const reachable = new Set([...this.past, this.work, ...this.future].map(fileOf));
    this.sheets = this.sheets.filter((work) => reachable.has(fileOf(work)));
  }

  private replace(work: Work, released?: string[]): void {
    const before = this.work;
    this.work = work;
    if (work.piece !== before.piece) this.rememberSheet(before);
    this.changed(before, released);
  }
}
