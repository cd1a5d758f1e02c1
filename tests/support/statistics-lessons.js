// The facts and claims of the lessons on R², influence, intervals and the projection.
import { expect } from "vitest";
import { exactFit } from "./exact.js";
import { missesOf, squares } from "./lesson-facts.js";
import { dot, sum } from "./numbers.js";

/** Student's t at 97.5%, by degrees of freedom, from tables. */
const criticalT = { 9: 2.262157, 10: 2.228139, 11: 2.200985, 12: 2.178813, 46: 2.012896 };

const centred = (values) => values.map((value) => value - sum(values) / values.length);

/** A line's statistics, by the textbook's formulas. */
export function lineStatistics({ x, y }) {
  const [dx, dy] = [x, y].map(centred);
  const slope = dot(dx, dy) / squares(dx);
  const residuals = dy.map((value, i) => value - slope * dx[i]);
  const variance = squares(residuals) / (x.length - 2);
  const margin = criticalT[x.length - 2] * Math.sqrt(variance / squares(dx));
  const leverages = dx.map((value) => 1 / x.length + value ** 2 / squares(dx));
  return {
    ...{ slope, leverages, low: slope - margin, high: slope + margin },
    total: squares(dy),
    residual: squares(residuals),
    correlation: dot(dx, dy) / Math.sqrt(squares(dx) * squares(dy)),
    distances: leverages.map((h, i) => (residuals[i] ** 2 * h) / (2 * variance * (1 - h) ** 2)),
  };
}

const without = ({ x, y }, index) => ({ x: x.toSpliced(index, 1), y: y.toSpliced(index, 1) });

export function statisticsFactsOf({ doc: { sample }, view, results }) {
  const data = () => ({ x: [...sample.x.values], y: [...sample.y.values] });
  return {
    statistics: () => lineStatistics(data()),
    influence() {
      const { leverages, distances } = lineStatistics(data());
      const { without: point } = view.display;
      const index = point
        ? sample.points.indexOf(point - 1)
        : distances.indexOf(Math.max(...distances));
      const { slope } = lineStatistics(without(data(), index));
      return { slope, leverage: leverages[index], cooksDistance: distances[index] };
    },
    coverage() {
      const holds = ({ interval: [low, high] }) => low <= 2 && high >= 2;
      const held = results.of("coverage").samples.filter(holds).length;
      return { held, missed: 100 - held };
    },
  };
}

const slopeChange = (data, index) =>
  lineStatistics(data).slope - lineStatistics(without(data, index)).slope;

/** How far the last point is above the line of the others. */
const heightAboveTrend = (data) => missesOf(data, {}, exactFit(without(data, 8)).coefficients)[8];

const isAnscombe = ({ fit, statistics }) =>
  expect([fit().slope, statistics().correlation]).toEqual([
    expect.closeTo(0.5, 2),
    expect.closeTo(0.816, 2),
  ]);

const hasWidth =
  (width) =>
  (_, { results }) => {
    const widths = results.of("coverage").samples.map(({ interval: [low, high] }) => high - low);
    expect(sum(widths) / 100 / width).toBeCloseTo(1, 0.8);
  };

function isPerpendicular({ data, exact }) {
  const misses = missesOf(data, {}, exact.coefficients);
  expect([data.x.length, sum(misses), dot(misses, data.x)]).toEqual([
    3,
    expect.closeTo(0, 9),
    expect.closeTo(0, 9),
  ]);
}

export const statisticsClaims = {
  "correlation 1": ({ model }) => expect(model.degree).toBe(0),
  "correlation 2r"({ data, statistics }) {
    const mirrored = lineStatistics({ ...data, x: data.x.map((x) => 8 - x) });
    expect(data.y).toEqual([3, 2.5, 5, 4, 6.5, 5.5, 8.5]);
    expect([statistics().correlation < 0, mirrored.correlation > 0]).toEqual([true, true]);
  },
  "correlation 3": isAnscombe,
  "correlation 3r"(facts) {
    isAnscombe(facts);
    expect(exactFit(facts.data, { degree: 2 }).rss).toBeLessThan(1e-4);
  },
  "correlation 4": ({ data }) => expect(data.y).toEqual(data.x.map((x) => x * x)),
  "correlation 4r": ({ fit }) => expect(fit().slope).toBeCloseTo(0, 12),
  "influence 1": ({ data }) => expect(heightAboveTrend(data)).toBeCloseTo(5, 0),
  "influence 1r": ({ data }) => expect(slopeChange(data, 8)).toBeCloseTo(0, 12),
  "influence 2": ({ data }) => expect(heightAboveTrend(data)).toBeCloseTo(5, 0),
  "influence 2r": ({ data }) => expect(slopeChange(data, 8)).toBeGreaterThan(0.25),
  "influence 3r"({ statistics }, { results }) {
    const ringed = statistics().distances.flatMap((distance, i) => (distance > 0.5 ? [i] : []));
    expect(results.of("residualChart").influential).toEqual(ringed);
  },
  "influence 4r"({ data, statistics }) {
    expect(data.x.filter((x) => x === 8)).toHaveLength(10);
    expect(statistics().leverages[7]).toBeCloseTo(1, 12);
  },
  "confidence 1r": (_, { doc }) => expect(doc.settings.truth).toBe("1 + 2*x"),
  // 2 t σ / √Sxx, for 12 and for 48 even points from 0 to 1.
  "confidence 3": hasWidth((2 * criticalT[10] * 0.4) / Math.sqrt(1.1818)),
  "confidence 3r": hasWidth((2 * criticalT[46] * 0.4) / Math.sqrt(4.1702)),
  "confidence 4": (_, { results }) => expect(results.of("guides")).toBeUndefined(),
  "projection 2r": isPerpendicular,
  "projection 3r": isPerpendicular,
  "projection 4r": ({ fit }) => expect(fit().loss).toBe(0),
};
