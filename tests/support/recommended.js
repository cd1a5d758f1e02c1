// What "Choose the model" recommends for many made-up experiments.

import { modelSpecOf } from "../../web/domain/fit/model-spec.ts";
import { defaults } from "../../web/domain/scene/settings.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { comparison } from "../../web/engine/jobs/comparison.ts";
import { FormulaFitCache } from "../../web/engine/jobs/formula/cache.ts";
import { lsq } from "./engine.js";
import { randomFrom, times } from "./numbers.js";

export function compared({ x, y, bars }, settings = {}) {
  const columns = Object.entries({ x, y, ...(bars && { bars }) }).map(([name, values]) => ({
    name,
    values: Float64Array.from(values),
  }));
  const roles = { inputs: [0], y: 1, weights: bars ? 2 : null, deviations: Boolean(bars) };
  const cache = new FormulaFitCache(lsq, sampleOf({ columns, roles, excluded: [] }));
  return comparison(cache, { model: modelSpecOf({ ...defaults, ...settings }) });
}

/** 8 to 30 counts over 2 to 6 time constants, with counting noise, and error bars half the time. */
export function decayExperiment(seed) {
  const { uniform, normal } = randomFrom(seed);
  const count = 8 + Math.floor(23 * uniform());
  const [start, reach] = [500 * 20 ** uniform(), 2 + 4 * uniform()];
  const background = seed % 3 === 0 ? 0 : (start * uniform()) / 10;
  const x = times(count, (i) => 30 * i);
  const mean = x.map((at) => start * Math.exp((-reach * at) / x.at(-1)) + background);
  const y = mean.map((value) => Math.max(1, Math.round(value + Math.sqrt(value) * normal())));
  return { x, y, bars: seed % 2 ? y.map(Math.sqrt) : undefined };
}

/** 7 to 16 concentrations up to 4 to 20 times Km, evenly spaced or by ratios, with 1 to 5% of noise. */
export function enzymeExperiment(seed) {
  const { uniform, normal } = randomFrom(seed);
  const count = 7 + Math.floor(10 * uniform());
  const [top, noise] = [4 + 16 * uniform(), 0.01 + 0.04 * uniform()];
  const x = times(count, (i) => top * (seed % 2 ? (i + 1) / count : 40 ** (i / (count - 1) - 1)));
  const mean = x.map((at) => (80 * at) / (1 + at));
  return { x, y: mean.map((value) => value + (seed % 3 ? 80 : value) * noise * normal()) };
}
