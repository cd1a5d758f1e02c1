import type { Engine } from "../engine.js";
import { flag, optionsOf, whole } from "../input/checks.js";
import { type Inputs, readInputs } from "../input/data.js";
import { limits } from "../limits.js";
import { refuse } from "../messages.js";
import { distinctNames } from "../structure.js";

export abstract class Transformer {
  protected readonly engine: Engine;
  protected inputs?: string[];

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** Learns what `transform` needs. */
  fit(x: Inputs, _y?: unknown, _sampleWeight?: ArrayLike<number>): this {
    this.inputs = readInputs(x).names;
    this.rowsOf(x);
    return this;
  }

  abstract transform(x: Inputs): number[][];

  fitTransform(x: Inputs, y?: unknown, sampleWeight?: ArrayLike<number>): number[][] {
    return this.fit(x, y, sampleWeight).transform(x);
  }

  /** A checked copy of x, by row, with the columns in the order that was fitted. */
  protected rowsOf(x: Inputs): number[][] {
    const fitted = this.fittedInputs();
    const { names, rows } = readInputs(x, { inputs: fitted });
    if (names.length !== fitted.length) {
      refuse("inputCount", { field: "x", value: names.length, limit: fitted.length });
    }
    if (rows === 0) return [];
    const named = x as Record<string, ArrayLike<number>>;
    const ordered =
      Symbol.iterator in x ? x : Object.fromEntries(names.map((name) => [name, named[name]]));
    return this.engine.expandTerms(ordered, { fitIntercept: false }).rows;
  }

  protected fittedInputs(): string[] {
    return this.inputs ?? refuse("notFitted", { field: "transformer" });
  }
}

export interface PolynomialOptions {
  degree?: number;
  interactionOnly?: boolean;
  includeBias?: boolean;
}

const checkPolynomial = optionsOf({
  degree: whole(0, limits.degree),
  interactionOnly: flag,
  includeBias: flag,
});

export class PolynomialFeatures extends Transformer {
  readonly degree: number;
  readonly interactionOnly: boolean;
  readonly includeBias: boolean;

  constructor(engine: Engine, options?: PolynomialOptions) {
    super(engine);
    const given = checkPolynomial(options, "PolynomialFeatures");
    this.degree = given.degree ?? 2;
    this.interactionOnly = given.interactionOnly ?? false;
    this.includeBias = given.includeBias ?? true;
  }

  transform(x: Inputs): number[][] {
    const rows = this.rowsOf(x);
    return rows.length === 0 ? [] : this.expand(rows).rows;
  }

  getFeatureNamesOut(inputFeatures?: readonly string[]): string[] {
    const fitted = this.fittedInputs();
    const names = inputFeatures ?? (fitted[0] === "x" && fitted.length === 1 ? ["x0"] : fitted);
    if (names.length !== fitted.length) {
      refuse("inputCount", { field: "inputFeatures", value: names.length, limit: fitted.length });
    }
    // By position, since an object would reorder names that look like numbers.
    const { terms } = this.expand([names.map(() => 1)]);
    return distinctNames(names, (written) =>
      terms.map((term) => term.replace(/x(\d+)/g, (_, input) => written[Number(input)])),
    );
  }

  private expand(x: Inputs) {
    const { degree, interactionOnly, includeBias } = this;
    return this.engine.expandTerms(x, { degree, interactionOnly, fitIntercept: includeBias });
  }
}

export class StandardScaler extends Transformer {
  mean_?: number[];
  /** The population standard deviation, or 1 for a constant column. */
  scale_?: number[];

  constructor(engine: Engine, options?: Record<string, never>) {
    super(engine);
    optionsOf({})(options, "StandardScaler");
  }

  override fit(x: Inputs, _y?: unknown, sampleWeight?: ArrayLike<number>): this {
    const rows = super.fit(x).rowsOf(x);
    const y = new Float64Array(rows.length);
    const columns = this.fittedInputs().map((_, j) => {
      const column = { x: rows.map((row) => row[j]), y, weights: sampleWeight };
      return this.engine.fit(column, { standardize: true }).scaling ?? { means: [], scales: [] };
    });
    this.mean_ = columns.map(({ means }) => means[1]);
    this.scale_ = columns.map(({ scales }) => scales[1]);
    return this;
  }

  transform(x: Inputs): number[][] {
    const { mean_: means = [], scale_: scales = [] } = this;
    return this.rowsOf(x).map((row) => row.map((value, j) => (value - means[j]) / scales[j]));
  }
}
