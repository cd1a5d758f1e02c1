import type { Column, Dataset } from "../table/dataset.js";
import type { WorkSettings } from "./settings.js";

/** Where a piece came from. These names are stored, so "made" still stands for simulated data. */
export const origins = [
  "paste",
  "file",
  "example",
  "link",
  "blank",
  "made",
  "earlier",
  "author",
  "lesson",
] as const;

/**
 * One table and all that the reader does with it. Every state of the same piece holds the same
 * object, so pieces are compared by identity.
 */
export interface Piece {
  /** An author's piece is the data of an embed or of a lesson's step, and is never stored. */
  origin: (typeof origins)[number];
  /** The name of the file or of the example. */
  name?: string;
  /** Which sheet or table it is, if the file has several. */
  sheet?: string;
  /** The packed scene that a link held, which leads back to the original. */
  link?: string;
}

/** A piece as it stands at one moment. It is never changed in place. */
export interface Work {
  piece: Piece;
  dataset: Dataset;
  settings: WorkSettings;
  /**
   * The inputs that a typed formula was written for, in the moment between an edit that changed
   * them and the engine's rewriting of the formula: see state/model-formula.ts.
   */
  formulaInputs?: Column[];
}
