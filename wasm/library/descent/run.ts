// The result of a descent, which can be predicted from just as a fit can.

import type * as Native from "../../generated/lsq.js";
import type { BasisFunctions } from "../basis/functions.js";
import type { Category } from "../input/categories.js";
import type { Structure } from "../structure.js";
import type { Method } from "./methods.js";

export type Basis = Exclude<Native.Run["basis"], "auto">;
export type Diagnosis = Native.Run["diagnosis"];

export interface Frame {
  epoch: number;
  loss: number;
  /** The loss minus the lowest loss, free of cancellation. */
  gap: number;
  coefficients: number[];
  /** The same curve in the coordinates that the descent moves in. */
  position: number[];
  /** With one point at a time, the index of the row that the next update uses. */
  row: number | null;
}

type Facts =
  "stop" | "diagnosis" | "learningRate" | "decay" | "batchSize" | "fullBatch" | "updates";

export interface Run
  extends Pick<Native.Run, Facts | "lowestLoss" | "condition" | "surface" | "curve"> {
  inputs: string[];
  categories: Category[];
  terms: string[];
  structure: Structure;
  basisFunctions?: BasisFunctions;
  /**
   * Two coordinates to draw the landscape over, and the bowl's radius along each coordinate from
   * its `centre`. These are a formula's coefficients, or a polynomial's `position`.
   */
  extent: { axes: number[]; radii: (number | null)[]; centre: number[] };
  /** Frame 0 is the start. */
  frames: Frame[];
  method: Method;
  basis: Basis;
  /** Plain full-batch descent diverges above this rate. Null if the loss is flat. */
  stableLearningRate: number | null;
  /** The same limit for this run's own method and settings, where it is known. */
  rateLimit: number | null;
}
