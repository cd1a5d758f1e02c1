// What a lesson's figure shows, worked out again from its points and settings.
import { exactFit } from "./exact.js";
import { designOf, dot, sum } from "./numbers.js";

/** Plain descent on a line: all points at once, or the classic one at a time with the slope first. */
export function walk({ x, y }, [b, a], rate, epochs, perPoint = false) {
  for (let epoch = 0; epoch < epochs; epoch++) {
    if (perPoint) {
      for (let i = 0; i < x.length; i++) {
        a += 2 * rate * (y[i] - a * x[i] - b) * x[i];
        b += 2 * rate * (y[i] - a * x[i] - b);
      }
    } else {
      const misses = x.map((at, i) => (2 * rate * (y[i] - a * at - b)) / x.length);
      [b, a] = [b + sum(misses), a + dot(misses, x)];
    }
  }
  return [b, a];
}

export const missesOf = ({ x, y }, model, coefficients) =>
  designOf(x, model).map((row, i) => y[i] - dot(row, coefficients));

export const squares = (values) => dot(values, values);

export const lineLoss = (data, line) => squares(missesOf(data, {}, line));

/** The two curvatures of a line's mean squared error, the steeper first. */
export function curvatures({ x }) {
  const [mean, square] = [sum(x) / x.length, squares(x) / x.length];
  const steep = 1 + square + Math.hypot(1 - square, 2 * mean);
  return [steep, (4 * squares(x.map((at) => at - mean))) / x.length / steep];
}

function gridFacts(data, [a0, a1, da, b0, b1, db]) {
  let best = { loss: Number.POSITIVE_INFINITY };
  const [across, up] = [Math.round((a1 - a0) / da), Math.round((b1 - b0) / db)];
  for (let k = 0; k < across * up; k++) {
    const [slope, intercept] = [a0 + Math.floor(k / up) * da, b0 + (k % up) * db];
    const loss = data.x.reduce((all, x, i) => all + (data.y[i] - slope * x - intercept) ** 2, 0);
    if (loss < best.loss) best = { slope, intercept, loss };
  }
  return { ...best, evaluations: across * up };
}

const named = (w) => ({ intercept: w[0], slope: w[1], w0: w[0], w1: w[1], w2: w[2] });

/** Only the split, the lasso's signs and the descents that `walk` lacks come from the results. */
export function factsOf({ doc, view, results, playback }) {
  const { sample, settings } = doc;
  const { overview, run } = results;
  const part = (held) => {
    const rows = [...sample.rows.keys()].filter((i) => Boolean(overview.heldOut[i]) === held);
    const cells = (i) => sample.inputs.map(({ values }) => values[i]);
    const x = rows.map((i) => (sample.x ? sample.x.values[i] : cells(i)));
    return { x, y: rows.map((i) => sample.y.values[i]) };
  };
  const [data, hidden] = [part(false), part(true)];
  const n = data.y.length;
  const model = { ...settings, alpha: settings.alpha ?? overview.model.alpha };
  const exact = exactFit(data, model, overview.fit.coefficients.map(Math.sign));
  const { coefficients, rss } = exact;
  const unique = exact.rank === coefficients.length;

  const frame = (epoch) => {
    const shown = run.frames.findLast((each) => each.epoch <= epoch);
    const classic = settings.sequential && !settings.shuffle && settings.batchSize === 1;
    const plain = run.method === "gd" && run.basis === "raw" && run.decay === 0;
    const line =
      plain && (classic || settings.batchSize === null)
        ? walk(data, run.frames[0].coefficients, run.learningRate, shown.epoch, classic)
        : shown.coefficients;
    return { ...named(line), epoch: shown.epoch, loss: lineLoss(data, line) };
  };
  const lowest = (sweep) => sweep.values[sweep.mse.indexOf(Math.min(...sweep.mse))];
  return {
    data,
    model,
    exact,
    fit: () => ({
      ...named(coefficients),
      loss: rss,
      error: rss / n,
      testError:
        unique && hidden.y.length > 0
          ? squares(missesOf(hidden, model, coefficients)) / hidden.y.length
          : overview.testScore?.mse,
      rSquared: 1 - rss / exactFit(data, { degree: 0 }).rss,
      degree: settings.degree,
      alpha: model.alpha,
      zeros: coefficients.filter((value) => value === 0).length,
    }),
    now: () => frame(playback.epoch),
    end: () => frame(Number.POSITIVE_INFINITY),
    run() {
      const [steep, gentle] = curvatures(data);
      return { rate: run.learningRate, limit: 2 / steep, condition: steep / gentle };
    },
    guess: () => ({ loss: lineLoss(data, view.guess) }),
    grid: () => gridFacts(data, view.display.grid),
    working: () => ({
      ...named(coefficients),
      rss,
      n,
      x: sum(data.x),
      y: sum(data.y),
      xx: squares(data.x),
      xy: dot(data.x, data.y),
    }),
    validation() {
      const { degrees, penalty } = results.of("validation");
      return { degree: lowest(degrees), alpha: penalty && lowest(penalty.alphas) };
    },
  };
}
