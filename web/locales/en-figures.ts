import type { Calendar } from "../domain/table/dataset.js";
import { many } from "./en-plural.js";

/** What the three figures say, and the sentences around them. */
export const figuresEn = {
  slope: "slope",
  intercept: "intercept",
  /** The examples' own axes, by their pair of column names. */
  exampleAxes: {} as Record<string, { x: string; y: string } | undefined>,
  fit: {
    uncentred: "uncentred R²",
    describe: (count: number, y: string, x: string) =>
      `Plot of ${y} against ${x}, ${many(count, "point")}.`,
    remove: "Remove",
    influential: "influential",
    leaveOut: "Leave out",
    leaveRowsOut: (count: number) => `Leave ${count === 1 ? "it" : "them"} out`,
    putBack: "Put back",
    predicted: "predicted",
    since: (letter: string, step: Calendar["step"], origin: string) =>
      `${letter} = ${step}s since ${origin}`,
  },
  landscape: {
    coefficientOf: (term: string) => `${term} coefficient`,
    inBasis: { standardized: "standardized", orthogonal: "orthogonal" },
    bowlHint: "Drag to turn",
  },
};
