import type { Method } from "../../../wasm/library/methods.js";

/** One method of descent in Python. It moves `w[j]`, given its slope `g` and the `rate`. */
export interface UpdateRule {
  name: string;
  state?: (momentum: string) => string;
  beforeUpdate?: string;
  move: string;
  /** The effective rate, which scales the soft threshold of L1. */
  reach: string;
}

const heavyBall = {
  state: (momentum: string) => `beta = ${momentum}\nvelocity = [0] * size`,
  reach: "rate / (1 - beta)",
};
const accelerate = "velocity[j] = beta * velocity[j] + g  # builds up along a valley";

export const updateRules: Record<Method, UpdateRule> = {
  gd: { name: "gradient descent", move: "w[j] -= rate * g  # a step downhill", reach: "rate" },
  momentum: {
    ...heavyBall,
    name: "gradient descent with momentum",
    move: `${accelerate}\nw[j] -= rate * velocity[j]`,
  },
  nesterov: {
    ...heavyBall,
    name: "Nesterov's accelerated descent",
    move: `${accelerate}\nw[j] -= rate * (g + beta * velocity[j])  # looks one step ahead`,
  },
  adam: {
    name: "Adam",
    state: () => "average, square, updates = [0] * size, [0] * size, 0",
    beforeUpdate: "updates += 1",
    move: `average[j] = 0.9 * average[j] + (1 - 0.9) * g
square[j] = 0.999 * square[j] + (1 - 0.999) * g * g
# Dividing by the slope's usual size moves every coordinate by about the rate.
step = rate / ((square[j] / (1 - 0.999**updates)) ** 0.5 + 1e-8)
w[j] -= step * (average[j] / (1 - 0.9**updates))`,
    reach: "step",
  },
  coordinate: {
    name: "coordinate descent",
    move: `step = 1 / hessian[j][j] if hessian[j][j] else 0
w[j] -= step * g  # straight to the lowest point along this axis`,
    reach: "step",
  },
};
