// The curves that the fit is compared with: the true one, and those that were kept (see kept-curves.ts).
import type { Model } from "../../../wasm/library/input/model.js";
import { evenly, type Span } from "../../domain/box.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import { readKept } from "../../domain/formula/kept-curves.js";
import { findOutsideBrackets } from "../../domain/formula/lexemes.js";
import type { FitCache } from "./fit-cache.js";
import { lexemes } from "./formula/text.js";

/** The polynomial, or else the spline or bumps of `model`, through points that are written "0,1 1,3". */
function throughPoints({ lsq }: FitCache, points: string, model: Model, xs: number[]): number[] {
  const numbers = points
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const [x, y] = [0, 1].map((side) => numbers.filter((_, i) => i % 2 === side));
  return lsq.predict(
    lsq.fit({ x, y }, (model.knots ?? model.bumps) ? model : { degree: x.length - 1 }),
    xs,
  );
}

function keptValues(cache: FitCache, spec: ModelSpec, entry: string, xs: number[]): number[] {
  const { lsq } = cache;
  const [formula, given = ""] = readKept(entry).curve.split(";");
  const pairs = [...given.matchAll(/([^\s=]+)\s*=\s*(\S+)/g)];
  const fixed = Object.fromEntries(pairs.map(([, name, value]) => [name, Number(value)]));
  // A formula has commas only between a function's brackets.
  if (findOutsideBrackets(lexemes(cache, { text: formula }), ",") >= 0)
    return throughPoints(cache, formula, fixed, xs);
  if (lsq.parseFormula(formula).parameters.every((name) => Object.hasOwn(fixed, name)))
    return lsq.evaluateModel(formula, { x: xs }, fixed);
  // An author may leave parameters without values, and have them fitted to the points on show.
  const data = cache.rows(cache.training(spec).train, false);
  return cache.valuesOf(lsq.fit(data, { formula, fixed }), xs);
}

export function guides(
  cache: FitCache,
  args: { model: ModelSpec; span: Span; truth: string; kept: string[] },
) {
  const xs = evenly(args.span, 241);
  return {
    xs,
    truth: args.truth ? cache.lsq.evaluate(args.truth, { x: xs }).values : null,
    kept: args.kept.map((entry) => ({ entry, values: keptValues(cache, args.model, entry, xs) })),
  };
}
