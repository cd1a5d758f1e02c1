import { builtIn, drawCurve, others } from "./curves.js";
import { lsq } from "./engine.js";
import { times } from "./numbers.js";

/** The draws, `count` of each shape, whose fit is worse than the true curve. */
export function missesIn(count) {
  const shapes = Object.entries({ ...builtIn, ...others });
  const misses = shapes.flatMap(([name, shape]) =>
    times(count, (seed) => {
      const { data, rss } = drawCurve(shape, seed);
      return lsq.fit(data, { formula: shape.formula }).rss > rss ? [`${name} ${seed}`] : [];
    }).flat(),
  );
  return { misses, draws: count * shapes.length };
}
