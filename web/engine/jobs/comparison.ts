// Which shape suits the data.
import type { Comparison } from "../../../wasm/library/comparison.js";
import type { Fit } from "../../../wasm/library/fit.js";
import type { Model } from "../../../wasm/library/model.js";
import type { Span } from "../../domain/box.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import { modelSpecOf, shapeOf } from "../../domain/fit/model-spec.js";
import { compared, shapes } from "../../domain/fit/shapes.js";
import { type Candidate, recommend } from "../../domain/fit/shapes-ranking.js";
import { defaults } from "../../domain/scene/settings.js";
import type { FitCache } from "./fit-cache.js";
import { inNames, readFormula } from "./formula-fit.js";
import type { Rows } from "./training.js";

const growths = new Map([
  ["decay", "growth"],
  ["exponential", "growth-offset"],
]);

/** The same curve, with a rate above 0 in place of a time constant below it. */
const asGrowth = (formula: string, fit: Fit | null) =>
  (fit?.coefficients[1] ?? 0) < 0 ? growths.get(formula) : undefined;

/** The preset that the tile Exponential should give for these data. */
export function exponential(cache: FitCache, args: { model: ModelSpec }): string {
  const formula = "exponential";
  const { holdOut, seed, errorBars } = args.model;
  const { fit } = cache.fitted(modelSpecOf({ ...defaults, holdOut, seed, errorBars, formula }));
  return (fit.outcome === "found" && asGrowth(formula, fit)) || formula;
}

const degrees = [2, 3, 4, 5];

/** A larger table is judged on a random part of it. */
const mostRows = 2000;

function turnsWellInside({ coefficients: [, b, a] }: Fit, [low, high]: Span): boolean {
  return Math.abs(-b / (2 * a) - (low + high) / 2) < 0.25 * (high - low);
}

function partOf({ lsq }: FitCache, data: Rows): Rows {
  const rows = data.y.length;
  if (rows <= mostRows) return data;
  const { test } = lsq.split(rows, { testFraction: mostRows / rows, seed: 1 });
  const pick = (values?: Float64Array) => values && Float64Array.from(test, (i) => values[i]);
  const columns = Object.entries(data).map(([name, values]) => [name, pick(values)]);
  return Object.fromEntries(columns);
}

/** Under squared loss, with nothing held fixed. It needs one input. */
export function comparison(cache: FitCache, args: { model: ModelSpec }): ShapeComparison {
  const { lsq, sample, onProgress } = cache;
  const { model: spec } = args;
  const { holdOut, seed, errorBars } = spec;
  const own = spec.kind === "formula" && !spec.preset ? [spec.text] : [];
  return cache.remember("comparison", [own, holdOut, seed, errorBars], () => {
    const whole = cache.training(spec).data;
    const data = partOf(cache, whole);
    const rows = data.y.length;
    const polynomial = (degree: number) => ({ formula: "", degree, fitIntercept: true });
    const choices: Candidate["choice"][] = [
      ...own.map((text) => ({ formula: text })),
      polynomial(1),
      ...compared.map((name) => ({ formula: name })),
      ...degrees.map(polynomial),
    ];
    const specs = choices.map((choice) => modelSpecOf({ ...defaults, ...choice }));
    const models = specs.map(
      (each): Model =>
        each.kind === "formula"
          ? { formula: inNames(readFormula(lsq, sample, each), ["x"]) }
          : { degree: each.degree },
    );
    const { criterion, fits, scores, best } = lsq.compare(data, models, { onProgress });
    // Bars that are too small for every shape magnify each gain in χ², so that noise earns a parameter.
    if (criterion === "chiSquared" && best !== null && rows > 4) {
      const { chiSquaredP } = lsq.infer(data, models[best], { influence: false });
      if ((chiSquaredP ?? 1) < 0.01)
        return comparison(cache, { model: { ...args.model, errorBars: "relative" } });
    }
    const candidates = choices.map((choice, k): Candidate => {
      const fit = fits[k];
      const growth = asGrowth(choice.formula, fit);
      const shape = shapeOf(specs[k]);
      const isUnlike =
        fit?.outcome === "found" &&
        shapes[shape].appears?.(fit.coefficients, sample.inputs[0].range) === false;
      return {
        shape,
        choice: growth ? { formula: growth } : choice,
        score: fit?.unique && !isUnlike ? scores[k] : null,
        outcome: isUnlike ? "unlike" : (fit?.outcome ?? "undefined"),
        turns: choice.degree === 2 && fit !== null && turnsWellInside(fit, sample.inputs[0].range),
        parameters: fit?.terms.length ?? 0,
        flexible: Boolean(fit && shapes[shape].flexible?.(fit.coefficients)),
      };
    });
    return {
      criterion,
      rows,
      total: whole.y.length,
      candidates,
      ...recommend(candidates, rows, criterion === "chiSquared"),
    };
  });
}

export interface ShapeComparison extends ReturnType<typeof recommend> {
  criterion: Comparison["criterion"];
  rows: number;
  total: number;
  candidates: Candidate[];
}
