import type { Failure } from "../domain/failure.js";
import type { Panels } from "../domain/scene/panels.js";
import type { SavedPiece } from "../domain/scene/scene-file.js";
import type { Settings } from "../domain/scene/settings.js";

/** What the element's attributes and surroundings decide, and what it does for the views. */
export interface Host {
  panels: Panels;
  /** The settings that attributes give, which apply to pasted data too. */
  authored: Partial<Settings>;
  /** Whether the points are fixed, by the attribute or by a lesson's step. */
  readonly: boolean;
  dark: boolean;
  /** Whether the element is as narrow as a phone. */
  narrow: boolean;
  /** Whether an edit replays the descent. */
  animates: boolean;
  /**
   * Set only on the site's own page, which accepts a paste anywhere and stores the reader's work.
   */
  site?: {
    leaveLesson(): void;
    showRecent(): void;
    restore(pieces: SavedPiece[]): Promise<void>;
    /** Opens a lesson's file, or any number of students' hand-ins. */
    openClasswork(files: Blob[]): void;
  };
  /** Schedules a redraw of the element. The owners of state call it whenever they change. */
  redraw(): void;
  onError(failure: Failure): void;
  /** A module that loads on demand: undefined at first, with a redraw when it arrives. */
  lazy<Module extends object>(load: () => Promise<Module>): Module | undefined;
  /** Allows another attempt at the modules that failed to load. */
  retry(): void;
}
