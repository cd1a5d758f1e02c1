import type { Data, Inputs } from "../../../wasm/library/data.js";
import type { DescentOptions, Run } from "../../../wasm/library/descent.js";
import type { Engine } from "../../../wasm/library/engine.js";
import type { Fit } from "../../../wasm/library/fit.js";
import type { Inference, InferOptions } from "../../../wasm/library/inference.js";
import type { FullModel } from "../../../wasm/library/model.js";
import type { Span } from "../../domain/box.js";
import { methodInForce } from "../../domain/fit/methods.js";
import { takesPenalty } from "../../domain/formula/input-names.js";
import type { DescentSettings, ModelSettings } from "../../domain/scene/settings.js";
import type { Groups } from "../../domain/table/groups.js";
import type { Sample } from "../../domain/table/sample.js";
import { snap } from "../../format/numbers.js";
import { attempt } from "./attempt.js";
import { type FittedFormula, fitFormula, lossOf } from "./formula-fit.js";
import { rateFactor } from "./loss-scale.js";

export interface Rows extends Data {
  x: Float64Array | Record<string, Float64Array | string[]>;
  y: Float64Array;
  weights?: Float64Array;
  deviations?: Float64Array;
}

export type Places = number[] | (number | string)[][];

/** The same places for each group of a fit in turn, if it has any. */
export function inEachGroup({ categories: [groups] }: Fit, at: number[] | number[][]): Places {
  return groups?.values.flatMap((name) => at.map((place) => [place, name].flat())) ?? at;
}

export interface Training {
  /** With `deviations` where the error bars are known errors, and else with any `weights`. */
  data: Rows;
  /** Of the rows in `data`, in either case. */
  weights?: Float64Array;
  /** Where each fitted row is in the sample; null when all of them are fitted. */
  train: number[] | null;
  test: number[];
}

export interface Fitted extends Training {
  /** What is in force. A formula's has the fit as its `start`, so that nothing searches again. */
  model: FullModel;
  /** The weakest and strongest alpha worth trying. */
  alphaRange: Span | null;
  fit: Fit;
  formula: FittedFormula | null;
}

export interface Descended {
  options: DescentOptions;
  run: Run;
}

/** A fitted formula's `start` is the fit, which is no place to start a descent. */
export const unstarted = (model: FullModel): FullModel => ({ ...model, start: undefined });

/** A sample, and the latest fit and descent on it, which several jobs share. */
export class FitCache {
  readonly lsq: Engine;
  readonly sample: Sample;
  onProgress?: (share: number) => void;
  private readonly remembered = new Map<string, { key: string; value: unknown }>();

  constructor(lsq: Engine, sample: Sample) {
    this.lsq = lsq;
    this.sample = sample;
  }

  remember<T>(slot: string, dependsOn: unknown, work: () => T): T {
    const key = JSON.stringify(dependsOn);
    if (this.remembered.get(slot)?.key !== key) this.remembered.set(slot, { key, value: work() });
    return this.remembered.get(slot)?.value as T;
  }

  /** Some of the sample's rows, or all of them, in the library's form. */
  rows(indexes: number[] | null, grouped = true): Rows {
    const { x, inputs, y, weights } = this.sample;
    const groups = grouped && this.sample.groups;
    const pick = (values: Float64Array) =>
      indexes ? Float64Array.from(indexes, (i) => values[i]) : values;
    // An object would put a name such as "2020" before the others.
    const keyOf = (name: string): string =>
      inputs.some((input) => input.name === `[${name}]`) ? keyOf(`[${name}]`) : `[${name}]`;
    const named = () =>
      Object.fromEntries(
        inputs.map(({ name, values }) => [/^\d+$/.test(name) ? keyOf(name) : name, pick(values)]),
      );
    const withGroups = ({ name, names, codes }: Groups) => {
      const others = x ? { x: pick(x.values) } : named();
      const cells = Array.from(indexes ?? codes.keys(), (i) => names[codes[i]]);
      return { ...others, [name in others || /^\d+$/.test(name) ? keyOf(name) : name]: cells };
    };
    return {
      x: groups ? withGroups(groups) : x ? pick(x.values) : named(),
      y: pick(y.values),
      weights: weights && pick(weights),
    };
  }

  /** Places from after the split are held out in turn, as often as keeps the share. */
  private split(share: number, seed: number): Pick<Fitted, "train" | "test"> {
    const { rows, split } = this.sample;
    const none = { train: null, test: [] };
    if (share === 0) return none;
    const size = split?.size ?? rows.length;
    const drawn = size > 2 ? this.lsq.split(size, { testFraction: share, seed }) : none;
    if (!split) return drawn;
    const held = new Set(drawn.test);
    const isHeld = (place: number) =>
      place < Math.max(size, 2)
        ? held.has(place)
        : Math.ceil(share * (place + 1)) > Math.ceil(share * place);
    const [train, test]: number[][] = [[], []];
    rows.forEach((row, i) => {
      (isHeld(split.places[row]) ? test : train).push(i);
    });
    return train.length > 0 ? { train, test } : none;
  }

  /** A formula is fitted to all the groups as one. */
  training({ holdOut, seed, errorBars, formula }: ModelSettings): Training {
    let { train, test } = this.split(holdOut, seed);
    const { groups } = this.sample;
    if (train && groups) {
      // Each group's first row is fitted, so that it has a line and the baseline stays the same.
      const firsts = groups.names.map((_, k) => groups.codes.indexOf(k));
      train = [...new Set([...train, ...firsts])].sort((a, b) => a - b);
      test = test.filter((i) => !firsts.includes(i));
    }
    const { weights, ...points } = this.rows(train, !formula);
    const known = errorBars === "absolute" ? this.sample.deviations : undefined;
    const data = known
      ? { ...points, deviations: train ? Float64Array.from(train, (i) => known[i]) : known }
      : { ...points, weights };
    return { data, weights, train, test };
  }

  /** Settings that do not go together never reach the library: see `takesPenalty` and `fitFormula`. */
  fitted(settings: ModelSettings): Fitted {
    return this.remember("fit", settings, () => {
      const { holdOut, seed, errorBars, alpha, formula, fixed, loss, delta, parallel, ...rest } =
        settings;
      const training = this.training(settings);
      if (formula)
        return { ...training, alphaRange: null, ...fitFormula(this, training, settings) };
      const { data } = training;
      const model: FullModel = {
        ...rest,
        alpha: alpha ?? 1,
        penalizeIntercept: false,
        ...(!takesPenalty(settings) && { penalty: "none", standardize: false }),
        ...lossOf(loss, delta),
        // Through the origin, only the slopes can differ.
        ...(this.sample.groups && {
          categories: Object.keys(data.x).slice(-1),
          parallel: parallel && rest.fitIntercept,
        }),
      };
      let alphaRange: Span | null = null;
      if (model.penalty !== "none") {
        const suggested = this.lsq.suggestAlpha(data, model);
        alphaRange = [suggested.weakest, suggested.strongest];
        model.alpha = alpha ?? suggested.alpha;
      }
      const fit = this.lsq.fit(data, model, { onProgress: this.onProgress });
      return { ...training, model, alphaRange, fit, formula: null };
    });
  }

  /** NaN where a formula has no value. */
  valuesOf(fit: Fit, at: Inputs): number[] {
    const { lsq } = this;
    return fit.structure.kind === "formula" ? lsq.curves(fit, at)[0] : lsq.predict(fit, at);
  }

  /** The library's new point has weight 1, which depends on the units. The page's is a typical one. */
  inferAt(settings: ModelSettings, at?: Inputs, options?: InferOptions): Inference {
    const { data, model } = this.fitted(settings);
    const weights = this.remember("weights", settings, () => {
      const median = data.weights?.toSorted()[data.y.length >> 1] ?? 1;
      return data.weights?.map((weight) => weight / median);
    });
    return this.lsq.infer({ ...data, weights }, model, { at, influence: false, ...options });
  }

  /** `values` are the curve's at those places. Where it has none there is no band either. */
  bandsAt(settings: ModelSettings, at: Places, values: number[]) {
    const defined = [...values.keys()].filter((i) => Number.isFinite(values[i]));
    const { bands, reason } = this.inferAt(settings, defined.map((i) => at[i]) as Inputs);
    const spaced = <T>(known: T[]) => values.map((_, i) => known[defined.indexOf(i)] ?? null);
    return {
      reason,
      bands: bands && {
        confidence: spaced(bands.confidence),
        prediction: spaced(bands.prediction),
      },
    };
  }

  descended(modelSettings: ModelSettings, settings: DescentSettings): Descended {
    const own = { ...settings, race: [] };
    return this.remember("descent", [modelSettings, own], () => this.descend(modelSettings, own));
  }

  descend(modelSettings: ModelSettings, settings: DescentSettings): Descended {
    const { data, model, fit, formula } = this.fitted(modelSettings);
    const method = methodInForce(settings.method, model.loss);
    const { race: _, lossScale, learningRate, batchSize, epochs, decay, start, ...rest } = settings;
    const asked: DescentOptions = {
      ...rest,
      method,
      learningRate: learningRate ? learningRate / rateFactor(lossScale, method) : undefined,
      batchSize: batchSize ?? undefined,
      epochs: epochs ?? undefined,
      decay: decay ?? undefined,
      seed: modelSettings.seed,
      startInBasis: settings.startInBasis && start !== null,
    };
    const [low, high] = this.sample.y.range;
    const { startHeight, ...suggested } = this.lsq.suggestDescent(fit, [low, high], asked);
    const level = [startHeight && snap(startHeight, (high - low || Math.abs(high) / 2) / 10)];
    const runWith = (options: DescentOptions) => ({
      options,
      run: this.lsq.descend(data, unstarted(model), { ...options, onProgress: this.onProgress }),
    });
    const options = { ...asked, ...suggested };
    if (!formula)
      return runWith({ ...options, start: fit.terms.map((_, j) => (start ?? level)[j] ?? 0) });
    // Left to it, the core finds a start that is in the picture and leads to the fit.
    const isAutomatic = options.basis === "auto";
    if (!start && isAutomatic && method !== "lm") return runWith(options);
    // In other coordinates it would find another, and the methods could not be compared.
    const usualStart = () => runWith({ basis: "auto", epochs: 0 }).run.frames[0].coefficients;
    options.start = start
      ? fit.coefficients.map((best, j) => start[j] ?? best)
      : this.remember("start", modelSettings, usualStart);
    if (!isAutomatic || method !== "lm") return runWith(options);
    // It scales its own steps, so it can move the parameters themselves, if they are within range.
    return attempt(() => runWith({ ...options, basis: "raw" })) ?? runWith(options);
  }
}
