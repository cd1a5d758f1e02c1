import type { Dataset } from "../table/dataset.js";
import type { WorkSettings } from "./settings.js";

/**
 * One table and all that the reader does with it, known by where it came from. Every state of the
 * same piece of work holds the same object.
 */
export interface Piece {
  /** An author's piece is the data of an embed or of a lesson's step, and is never stored. */
  origin: "paste" | "file" | "example" | "link" | "blank" | "made" | "earlier" | "author";
  /** Of the file or the example. */
  name?: string;
  /** The packed scene that a link held, which leads back to the original. */
  link?: string;
}

/** A piece as it stands at one moment. Never changed in place. */
export interface Work {
  piece: Piece;
  dataset: Dataset;
  settings: WorkSettings;
}
