// Each loss as it is drawn, typeset and exported. The core has its mathematics.
import { deltaLosses } from "../../../wasm/library/defaults.js";
import type { Loss } from "../../../wasm/library/input/model.js";

const tex = String.raw;

interface LossRow {
  /** A residual is drawn as a line, or as a box whose area is its cost. */
  mark: "residuals" | "squares" | "areas";
  /** The width of that box, if it is not a square. */
  width?: (height: number, delta: number) => number;
  latex: {
    cost: string;
    /** The cost's derivative is `factor` times `pull`. */
    factor: 1 | 2;
    pull: (r: string) => string;
    definition?: (delta: string) => string[];
  };
  /** Python expressions in a residual `r` and `delta`. */
  python: {
    title: string;
    cost: string;
    derivative: string;
    /** The cost for a NumPy array `r` of absolute residuals. */
    costs: string;
    /** Its name in least_squares, and for weights its value and derivatives at z = (r / delta)². */
    scipy?: { name: string; about: string; ofSquare: string };
  };
}

const lossRows: Record<Loss, LossRow> = {
  squared: {
    mark: "squares",
    latex: { cost: "r_i^2", factor: 2, pull: (r) => r },
    python: { title: "Least squares", cost: "r * r", derivative: "2 * r", costs: "r**2" },
  },
  absolute: {
    mark: "residuals",
    latex: { cost: "|r_i|", factor: 1, pull: (r) => tex`\mathrm{sign}\left(${r}\right)` },
    python: {
      title: "Least absolute residuals",
      cost: "abs(r)",
      derivative: "(r > 0) - (r < 0)",
      costs: "r",
    },
  },
  huber: {
    mark: "areas",
    width: (height, delta) => (height > delta ? delta * (2 - delta / height) : height),
    latex: {
      cost: tex`\rho(r_i)`,
      factor: 2,
      pull: (r) => tex`\min(\delta, \max(-\delta, ${r}))`,
      definition: (delta) => [
        tex`\rho(r) &= r^2 && |r| \le \delta \approx ${delta}`,
        tex`\rho(r) &= 2\delta|r| - \delta^2 && |r| > \delta`,
      ],
    },
    python: {
      title: "Robust regression",
      cost: "r * r if abs(r) <= delta else 2 * delta * abs(r) - delta**2",
      derivative: "2 * max(-delta, min(delta, r))",
      costs: "np.where(r > delta, 2 * delta * r - delta**2, r**2)",
      scipy: {
        name: "huber",
        about: "Huber's loss is r**2 up to delta, and grows only linearly beyond it.",
        ofSquare: `far = np.maximum(z, 1)
loss = np.where(z > 1, 2 * np.sqrt(z) - 1, z)
return weights * np.array([loss, far**-0.5, (z > 1) * -0.5 * far**-1.5])`,
      },
    },
  },
};

export const lossRow = (loss: Loss = "squared") => lossRows[loss];

export const takesDelta = (loss?: Loss) => deltaLosses.some((each) => each === loss);
