import type { Pen } from "./pen.js";

/** A band behind the degree or the α that is in force. */
export function markCurrent(pen: Pen, value: number): void {
  const [x] = pen.at(value, 1);
  pen.path(
    [
      [x, pen.area.top],
      [x, pen.area.bottom],
    ],
    { stroke: "muted", width: 14, alpha: 0.14 },
  );
}
