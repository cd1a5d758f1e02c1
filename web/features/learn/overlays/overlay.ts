import type { Mark } from "../../../plot/figure.js";
import type { Parts } from "../../../state/state.js";

type Shown = Parts<"doc" | "view" | "results" | "t">;

export interface Overlay {
  /** The marks that go beneath the points, and those that go on top of them. */
  marks(state: Shown): { under: Mark[]; over: Mark[] };
  /** What the marks show, as markup. */
  sentence(state: Shown): string;
}
