// What every template is given, and the questions that several of them ask of it.
import type { Term } from "../../../../wasm/library/structure.js";
import { parameterOfTerm } from "../../../domain/fit/series-model.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import type { Strings } from "../../../locales/en.js";
import type { Statement } from "../../../report/statement.js";

/** The problem that the program solves, and the statement whose numbers and words it has to print. */
export type CodeInput = JobResult<"code"> & { statement: Statement; t: Strings };

/** Whether the errors are given outright, and the coefficients have no bounds. */
export const isOrdinary = ({ noise, xDeviations, model }: CodeInput) =>
  !noise && !xDeviations && !model.bounds;

/** Whether the program has `weights`, from the table or from the fit. */
export const isWeighted = ({ weights, noise, xDeviations }: CodeInput) =>
  Boolean(weights || noise || xDeviations);

/** Whether the errors of y are taken as they are, and not scaled to the scatter. */
export const hasKnownErrors = ({ deviations, noise, spec }: CodeInput) =>
  Boolean(deviations || noise) && spec.errorBars === "absolute";

export function boundsOf({ model, fit }: CodeInput, term: number) {
  const own = fit.series ? parameterOfTerm(fit.terms[term]) : fit.terms[term];
  return Object.entries(model.bounds ?? {}).find(([name]) => name === own)?.[1];
}

/** A descent runs on the ordinary weighted problem that has the same solution. */
export const asDescended = (input: CodeInput): CodeInput => ({
  ...input,
  ...input.descent?.problem,
});

/** The parts of the penalty that have any effect. */
export function penaltyOf(input: CodeInput): { l1: boolean; l2: boolean } {
  const { model } = input;
  const acts = model.penalty !== "none" && model.alpha > 0 && freeTerms(input).some(isPenalized);
  const l1Share = { none: 0, ridge: 0, lasso: 1, elasticNet: model.l1Ratio }[model.penalty];
  return { l1: acts && l1Share > 0, l2: acts && l1Share < 1 };
}

const isFixed = ({ role }: Term) => role === "fixed";
/** The terms of a series that has no result are neither free nor fixed. */
export const freeTerms = ({ fit }: CodeInput) =>
  fit.structure.terms.filter((term, j) => !isFixed(term) && !Number.isNaN(fit.coefficients[j]));
export const fixedTerms = ({ fit }: CodeInput) => fit.structure.terms.filter(isFixed);

/** Whether a penalty acts on a free term, as it does on all but the intercept. */
export const isPenalized = (term: Term) => term.role !== "intercept";

/** Whether the program has to find an intercept. One that is fixed is taken out of y beforehand. */
export const fitsIntercept = ({ fit }: CodeInput) =>
  fit.structure.terms.some(({ role }) => role === "intercept");

/** The program's polynomial is in powers of x minus this. */
export const centerOf = ({ model }: CodeInput) => model.center ?? 0;

/** The terms to solve for. Where many answers fit equally well, solving for only these picks the page's. */
export function usedTerms(input: CodeInput): Term[] {
  const { structure, coefficients, unique, rank } = input.fit;
  const { l1, l2 } = penaltyOf(input);
  const free = freeTerms(input);
  if (unique || l2) return free;
  const lowest = ["multiple", "basis"].includes(structure.kind) || l1 ? 0 : rank;
  const used = free.filter(
    (term, k) => !isPenalized(term) || k < lowest || coefficients[structure.terms.indexOf(term)],
  );
  return used.some((term) => isPenalized(term) || !l1) ? used : free;
}
