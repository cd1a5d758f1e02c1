// A sign for a descent that is nowhere in view, as one that starts from zero often is.

import type { Span } from "../../../domain/box.js";
import type { Pen } from "../../../plot/pen.js";
import type { Parts } from "../../../state/state.js";
import { controlWords } from "../controls/words.js";
import { plotWords } from "./words.js";

/** The side of `span` that all the heights lie on, if there is one. */
export function sideOf(heights: number[], [low, high]: Span): "above" | "below" | undefined {
  const known = heights.filter((height) => !Number.isNaN(height));
  if (known.length === 0) return undefined;
  if (known.every((height) => height > high)) return "above";
  return known.every((height) => height < low) ? "below" : undefined;
}

export function labelOffPlot({ t }: Parts<"t">, pen: Pen, heights: number[], span: Span): void {
  const side = sideOf(heights, span);
  if (!side) return;
  const { left, top, bottom } = pen.area;
  const words = pen.width < 240 ? controlWords(t).descent : plotWords(t).offPlot[side];
  const text = `${side === "above" ? "↑" : "↓"} ${words}`;
  pen.label(
    text,
    [left + pen.width / 2, side === "above" ? top + 20 : bottom],
    "descent",
    3,
    "above",
  );
}
