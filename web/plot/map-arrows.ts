import type { Parts } from "../state/state.js";
import { arrowOf } from "./drag.js";

/** In a lesson the arrows turn the steps, unless the keyboard led to the figure. */
export function arrowForFigure({ view }: Parts<"view">, event: KeyboardEvent) {
  const isForLesson = view.lesson && !(event.currentTarget as Element).matches(":focus-visible");
  return isForLesson ? undefined : arrowOf(event);
}
