// The facts and claims of the lesson on splines.
import { expect } from "vitest";
import { basisFit } from "./basis.js";
import { lsq } from "./engine.js";
import { exactFit } from "./exact.js";
import { squares } from "./lesson-facts.js";
import { designOf, dot, sum, times } from "./numbers.js";

function polynomialFit(data, { degree }) {
  const fit = exactFit(data, { degree });
  return { ...fit, predict: (x) => dot(designOf([x], { degree })[0], fit.coefficients) };
}

/** Only the held-out rows and the errors of cross-validation come from the results. */
export function splineFactsOf({ doc, view, results }) {
  if (view.lesson.name !== "splines") return undefined;
  const { knots, degree, penalty, alpha } = doc.settings;
  const fitted = (values) => [...values].filter((_, i) => !results.overview.heldOut[i]);
  const data = { x: fitted(doc.sample.x.values), y: fitted(doc.sample.y.values) };
  const model = { knots, degree, ...(penalty === "ridge" && alpha > 0 && { penalty, alpha }) };
  const terms = 1 + (knots ? knots + degree - (penalty === "none" ? 2 : 1) : degree);
  const fitTo = (points, change) =>
    (knots ? basisFit : polynomialFit)(points, { ...model, ...change });
  const best = fitTo(data);
  const cost = model.penalty ? alpha * squares(best.coefficients.slice(1)) : 0;
  const xs = times(101, (i) => data.x[0] + ((data.x.at(-1) - data.x[0]) * i) / 100);
  const truth = () => lsq.evaluate(doc.settings.truth, { x: xs }).values;
  return {
    data,
    best,
    fitTo,
    /** How far a fit is from the true curve, from the first point to the last. */
    misses: ({ predict }) => truth().map((y, i) => Math.abs(predict(xs[i]) - y)),
    fit: () => ({ terms, loss: best.rss + cost, knots, alpha }),
    validation() {
      const { values, mse } = results.of("validation").degrees;
      return { knots: values[mse.indexOf(Math.min(...mse))] };
    },
  };
}

export const splineClaims = {
  "splines 1"({ best, misses, fit }) {
    expect(fit().terms).toBe(13);
    expect(Math.max(...misses(best).slice(30, 71))).toBeLessThan(0.1);
    for (const end of [misses(best).slice(0, 10), misses(best).slice(-10)])
      expect(Math.max(...end)).toBeGreaterThan(0.5);
  },
  "splines 1r"({ best, misses, fit }) {
    expect(fit().terms).toBe(13);
    expect(Math.max(...misses(best))).toBeLessThan(0.12);
  },
  "splines 2r"({ data, best, fitTo }) {
    const near = data.x.indexOf(Math.min(...data.x));
    const moved = fitTo({ x: data.x, y: data.y.with(near, data.y[near] + 1) });
    const far = Math.max(...data.x);
    expect(Math.abs(moved.predict(far) - best.predict(far))).toBeLessThan(0.02);
  },
  "splines 3r"({ data, fitTo, misses, validation }) {
    const [few, chosen, many] = [3, validation().knots, 25].map((knots) =>
      squares(misses(fitTo(data, { knots }))),
    );
    expect(Math.min(few, many)).toBeGreaterThan(1.5 * chosen);
  },
  "splines 4r"({ data, fitTo, misses }, { results }) {
    const error = (change) => sum(misses(fitTo(data, change)));
    expect(error({ penalty: "ridge", alpha: 0.2 })).toBeLessThan(error({ penalty: undefined }));
    const flat = fitTo(data, { penalty: "ridge", alpha: results.overview.alphaRange[1] });
    expect(flat.rss / exactFit(data, { degree: 0 }).rss).toBeGreaterThan(0.95);
  },
};
