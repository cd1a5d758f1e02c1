import type { DescentOptions, Run } from "../../../../wasm/library/descent.js";
import type { Fit } from "../../../../wasm/library/fit.js";
import type { FullModel } from "../../../../wasm/library/model.js";
import type { Term } from "../../../../wasm/library/structure.js";
import type { OwnQuantity } from "../../../domain/formula/quantities.js";
import type { DescentSettings } from "../../../domain/scene/settings.js";
import type { FittedFormula } from "../../../engine/jobs/formula-fit.js";
import type { Report } from "../../../engine/jobs/report.js";

export interface Column {
  name: string;
  values: Float64Array;
}

/** The rows that were fitted, and what the page made of them. */
export interface CodeInput {
  inputs: Column[];
  y: Column;
  weights?: Float64Array;
  /** Where the error bars are known errors. `weights` are then 1/σ². */
  deviations?: Float64Array;
  model: FullModel;
  fit: Fit;
  formula: FittedFormula | null;
  /** Whether every fitted coefficient has a standard error. */
  errors: boolean;
  /** The reader's own, in the order of `card.quantities`. */
  quantities?: OwnQuantity[];
  card?: Pick<Report, "names" | "presetQuantities" | "quantities">;
  descent: {
    options: DescentOptions;
    run: Run;
    scale?: DescentSettings["lossScale"];
    /** Under Huber's loss, where the rate stops decaying. */
    lowestRate?: number;
  } | null;
  /** What the library says about how hard the problem is in double precision. */
  difficulty: {
    /** The Hessian's condition number: of the terms, standardized, and with x moved to [-1, 1]. */
    condition: { raw: number; standardized: number; centred: number };
    scaling: Fit["scaling"];
    /** With L1: coordinate descent does not arrive in the sweeps that the code allows. */
    crawls: boolean;
    /** The descent's last coefficients, from a start that differs by a rounding error. */
    nudged: number[] | null;
  };
}

/** The parts of the penalty that have any effect. */
export function penaltyOf({ model, fit }: CodeInput): { l1: boolean; l2: boolean } {
  const acts = model.penalty !== "none" && model.alpha > 0 && fit.structure.terms.some(varies);
  const l1Share = { none: 0, ridge: 0, lasso: 1, elasticNet: model.l1Ratio }[model.penalty];
  return { l1: acts && l1Share > 0, l2: acts && l1Share < 1 };
}

export const freeTerms = ({ fit }: CodeInput) =>
  fit.structure.terms.filter(({ role }) => role !== "fixed");

export const varies = (term: Term) => term.role !== "intercept";

/** Where many answers fit equally well, solving for only these terms picks the page's. */
export function usedTerms(input: CodeInput): Term[] {
  const { structure, coefficients, unique, rank } = input.fit;
  const { l1, l2 } = penaltyOf(input);
  if (unique || l2) return structure.terms;
  const lowest = structure.kind === "multiple" || l1 ? 0 : rank;
  const used = structure.terms.filter((term, j) => !varies(term) || j < lowest || coefficients[j]);
  return used.some((term) => varies(term) || !l1) ? used : structure.terms;
}
