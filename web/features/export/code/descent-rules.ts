// Each method's update, in plain Python.
import type { Method } from "../../../../wasm/library/descent/methods.js";
import { code } from "./text.js";

/** `move` updates `w[j]` from its slope `g`. `reach` is its effective rate, which scales L1. */
interface UpdateRule {
  name: string;
  state?: (momentum: number) => string;
  beforeUpdate?: string;
  move: string;
  reach: string;
}

const withVelocity = (name: string, step: string): UpdateRule => ({
  name,
  state: (momentum) => code`beta = ${momentum}\nvelocity = [0] * size`,
  move: `velocity[j] = beta * velocity[j] + g  # builds up along a valley\nw[j] -= ${step}`,
  reach: "rate / (1 - beta)",
});

export const updateRules: Partial<Record<Method, UpdateRule>> = {
  gd: { name: "gradient descent", move: "w[j] -= rate * g  # a step downhill", reach: "rate" },
  momentum: withVelocity("gradient descent with momentum", "rate * velocity[j]"),
  nesterov: withVelocity("Nesterov's descent", "rate * (g + beta * velocity[j])  # looks ahead"),
  adam: {
    name: "Adam",
    state: () => "average, square, updates = [0] * size, [0] * size, 0",
    beforeUpdate: "updates += 1",
    move: code`
average[j] = 0.9 * average[j] + 0.1 * g
square[j] = 0.999 * square[j] + 0.001 * g * g
# Dividing by the slope's usual size moves every coordinate by about the rate.
step = rate / (sqrt(square[j] / (1 - 0.999**updates)) + 1e-8)
w[j] -= step * average[j] / (1 - 0.9**updates)`,
    reach: "step",
  },
  coordinate: {
    name: "coordinate descent",
    move: code`
step = 1 / hessian[j][j] if hessian[j][j] else 0
w[j] -= step * g  # straight to the lowest point along this axis`,
    reach: "step",
  },
};

export const coordinateByRows = code`
bend = curvature(w, j)
w[j] -= g / bend if bend else 0  # towards the lowest point along this axis`;

export const isWritten = (method: Method) => method === "lm" || method in updateRules;
