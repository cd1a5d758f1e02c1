// The curves that the fit is compared with: the true one, and those that were kept (see kept-curves.ts).
import { evenly, type Span } from "../../domain/box.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { FitCache } from "./fit-cache.js";

function valuesOf(cache: FitCache, spec: ModelSpec, entry: string, xs: number[]): number[] {
  const { lsq } = cache;
  const [formula, given = ""] = entry.slice(entry.lastIndexOf(":") + 1).split(";");
  if (formula.includes(",")) {
    const numbers = formula
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    const [x, y] = [0, 1].map((side) => numbers.filter((_, i) => i % 2 === side));
    return lsq.predict(lsq.fit({ x, y }, { degree: x.length - 1 }), xs);
  }
  const fixed: Record<string, number> = {};
  const columns: Record<string, number[]> = { x: xs };
  for (const [, name, value] of given.matchAll(/([^\s=]+)\s*=\s*(\S+)/g)) {
    fixed[name] = Number(value);
    columns[name] = xs.map(() => fixed[name]);
  }
  // An author may leave parameters without values, and have them fitted to the points on show.
  return lsq.parseFormula(formula).parameters.every((name) => Object.hasOwn(fixed, name))
    ? lsq.evaluate(formula, columns).values
    : cache.valuesOf(
        lsq.fit(cache.rows(cache.training(spec).train, false), { formula, fixed }),
        xs,
      );
}

export function guides(
  cache: FitCache,
  args: { model: ModelSpec; span: Span; truth: string; kept: string[] },
) {
  const xs = evenly(args.span, 241);
  return {
    xs,
    truth: args.truth ? cache.lsq.evaluate(args.truth, { x: xs }).values : null,
    kept: args.kept.map((entry) => ({ entry, values: valuesOf(cache, args.model, entry, xs) })),
  };
}
