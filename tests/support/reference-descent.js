// Descent written out plainly from its definition, a row at a time, as a reference.
import { designOf, dot, shufflerFrom, strengthsOf, sum, times } from "./numbers.js";

/** Each takes a coordinate's state, and returns its step and the rate that L1 is scaled by. */
const rules = {
  gd: (_, { gradient, rate }) => [rate * gradient, rate],
  momentum(state, { gradient, rate, beta }) {
    state.v = beta * state.v + gradient;
    return [rate * state.v, rate / (1 - beta)];
  },
  nesterov(state, { gradient, rate, beta }) {
    state.v = beta * state.v + gradient;
    return [rate * (gradient + beta * state.v), rate / (1 - beta)];
  },
  adam(state, { gradient, rate }) {
    state.t++;
    state.v = 0.9 * state.v + 0.1 * gradient;
    state.s = 0.999 * state.s + 0.001 * gradient ** 2;
    const effective = rate / (Math.sqrt(state.s / (1 - 0.999 ** state.t)) + 1e-8);
    return [(effective * state.v) / (1 - 0.9 ** state.t), effective];
  },
  coordinate: (_, { gradient, curvature }) => [gradient / curvature, 1 / curvature],
};

/** Every update, with the coefficients after it and the gradients that it used. */
export function referenceDescent({ x, y, weights = y.map(() => 1) }, model, options) {
  const { method = "gd", learningRate, decay = 0, momentum: beta = 0.9, seed = 0 } = options;
  const design = designOf(x, model);
  const order = [...y.keys()].filter((i) => weights[i] > 0);
  const total = sum(weights);
  const sweeps = method === "coordinate";
  const batchSize = (!sweeps && options.batchSize) || order.length;
  const { ridge, l1 } = strengthsOf(model, total);
  const shuffle = options.shuffle === false ? () => {} : shufflerFrom(seed);

  const w = [...(options.start ?? design[0].map(() => 0))];
  const states = w.map(() => ({ v: 0, s: 0, t: 0 }));
  const updates = [];
  for (let epoch = 0; epoch < options.epochs; epoch++) {
    shuffle(order);
    for (let first = 0; first < order.length; first += batchSize) {
      const batch = order.slice(first, first + batchSize);
      const mean = (of) =>
        (sum(batch.map((i) => weights[i] * of(i))) * order.length) / batch.length / total;
      const seen = options.sequential || sweeps ? w : [...w];
      const gradients = [];
      for (const j of times(w.length, (k) => w.length - 1 - k)) {
        const charge = j === 0 && model.fitIntercept !== false ? 0 : 2 / total;
        gradients[j] =
          charge * ridge * seen[j] - 2 * mean((i) => (y[i] - dot(design[i], seen)) * design[i][j]);
        const [step, effective] = rules[method](states[j], {
          gradient: gradients[j],
          curvature: charge * ridge + 2 * mean((i) => design[i][j] ** 2),
          rate: learningRate / (1 + decay * epoch),
          beta,
        });
        const moved = w[j] - step;
        w[j] = Math.sign(moved) * Math.max(0, Math.abs(moved) - charge * l1 * effective);
      }
      updates.push({ coefficients: [...w], gradients, batch });
    }
  }
  return updates;
}
