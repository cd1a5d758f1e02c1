import { readTable } from "../table/read-table.js";
import { startCore } from "./core.js";
import { createEngine, type Engine } from "./engine.js";
import { createEstimators, type Estimators } from "./estimators/index.js";
import { fetchWasm } from "./wasm-file.js";

export type { Column, HowRead, Note, ReadOptions, Table } from "../table/types.js";
export type { BasisFunctions } from "./basis/functions.js";
export type { Comparison } from "./comparison.js";
export type { Derivation, Quantity } from "./derivation.js";
export type { DescentOptions, Step } from "./descent/descent.js";
export type {
  GridSearch,
  Landscape,
  LandscapeOptions,
  LossMap,
  LossMapOptions,
} from "./descent/landscape.js";
export type { Method } from "./descent/methods.js";
export type { Basis, Diagnosis, Frame, Run } from "./descent/run.js";
export type { ErrorBoxes, ExtremeLines, Histogram } from "./descriptive.js";
export type { Alternative, Fit, FitOptions, RowErrors, Score, SearchOptions } from "./fit.js";
export type { Expression, ParsedFormula, Token } from "./formula.js";
export type { Bands, Diagnostics, Difference, Inference, InferOptions } from "./inference.js";
export type { Category } from "./input/categories.js";
export type { Data, Inputs } from "./input/data.js";
export type { Loss, Model } from "./input/model.js";
export { limits } from "./limits.js";
export { LsqError } from "./lsq-error.js";
export type { Outcome } from "./outcome.js";
export type { Peak, PeakShape } from "./peaks/formulas.js";
export type { FoundPeaks, PeakOptions } from "./peaks/search.js";
export type {
  Coverage,
  CoverageOptions,
  ResampleOptions,
  Resampling,
  SampleOptions,
  Scatter,
} from "./sampling.js";
export type { SeriesFit, SeriesOutcome } from "./series.js";
export type { Structure, Term } from "./structure.js";
export type { CrossValidation, FoldOptions, Path, Sweep, SweepOptions } from "./validation.js";

export interface Lsq extends Engine, Estimators {
  readTable: typeof readTable;
}

/** Starts an engine. Everything on it is synchronous, and returns plain data. */
export async function load(): Promise<Lsq> {
  const wasm = await fetchWasm(new URL("../generated/lsq.wasm", import.meta.url));
  const engine = createEngine(await startCore(wasm));
  return { ...engine, ...createEstimators(engine), readTable };
}
