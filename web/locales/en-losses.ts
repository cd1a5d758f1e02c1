import type { Loss } from "../../wasm/library/input/model.js";

interface LossWords {
  name: string;
  /** The name of its marks on the plot, and what they add up to. */
  marks: string;
  total: string;
  /** A clause for a report. Squared loss is the default, and has none. */
  remark?: (delta: string) => string;
  /** For the working: what a residual costs, how it pulls, and how the minimum is found. */
  cost: string;
  pull: string;
  solution: string;
}

export const losses: Record<Loss, LossWords> = {
  squared: {
    name: "Squared",
    marks: "Squares",
    total: "the sum of squared misses",
    cost: "The squares of the residuals, added up.",
    pull: "Each point pulls on a parameter θ by its residual times that derivative. At the best fit the pulls cancel.",
    solution:
      "These equations have no closed solution. Many starts are tried, and the best are refined by Levenberg–Marquardt steps.",
  },
  absolute: {
    name: "Absolute",
    marks: "Lengths",
    total: "the sum of the misses' lengths",
    remark: () => "absolute loss",
    cost: "The lengths of the residuals, added up. A point twice as far away costs only twice as much.",
    pull: "Each point pulls on a parameter θ in the same way however far off it is, which is why an outlier does little. The points on the curve take up what is left.",
    solution:
      "The best curve passes through as many points as it has parameters. The simplex method finds which.",
  },
  huber: {
    name: "Huber",
    marks: "Areas",
    total: "the sum of the misses' [Huber costs](term:huber-loss)",
    remark: (delta) => `Huber loss, δ = ${delta}`,
    cost: "A residual up to δ costs its square. Beyond δ the cost grows only in a straight line.",
    pull: "Each point pulls on a parameter θ by its residual, but never by more than δ. At the best fit the pulls cancel.",
    solution:
      "Least squares is repeated, each time with less weight on the far points, until nothing moves.",
  },
};
