// What a polynomial's coefficients are called, and which x they are measured from.
import type { Expression } from "../../../wasm/library/formula.js";
import type { Structure } from "../../../wasm/library/structure.js";
import { niceStep, type Span } from "../box.js";
import type { Sample } from "../table/sample.js";
import { degreeOf, isBasis, type LinearSpec } from "./model-spec.js";

type Inputs = Pick<Sample, "x" | "groups">;

/** A round number among the data when they lie far from 0, where raw powers would cancel. */
export function centerFor([low, high]: Span, degree: number): number {
  const width = high - low;
  const middle = low + width / 2;
  const widths = Math.abs(middle) / width;
  // Each power multiplies the cancellation by about this much, so a high degree needs a centre sooner.
  const cancels = (8 * widths + 2) ** degree > 1e8;
  if (!(width > 0) || (widths < (degree > 1 ? 3 : 10) && !cancels)) return 0;
  const step = niceStep(width / (degree > 8 ? 16 : 4));
  const digits = Math.floor(Math.log10(Math.abs(middle))) - Math.floor(Math.log10(step)) + 1;
  return Number((Math.round(middle / step) * step).toPrecision(Math.max(1, Math.min(17, digits))));
}

/** Whether the model is one curve in one input, whose terms are simply the powers of x. */
export const isSingleCurve = ({ x, groups }: Inputs) =>
  x !== null && (groups?.names.length ?? 1) === 1;

/** The names of coefficient `index`, the usual one first. */
export function coefficientNames(model: LinearSpec, inputs: Inputs, index: number): string[] {
  if (degreeOf(model) !== 1 || !isSingleCurve(inputs)) return [`w${index}`];
  return [index === 0 && model.fitIntercept ? "intercept" : "slope", `w${index}`];
}

/** The name of the coefficient of (x − center) to this power. */
export const centredName = (power: number) => `a${power}`;

/**
 * Coefficient `k` of a polynomial once the origin of x has moved by `shift`: the sum over j of
 * C(j, k) shift^(j − k) times coefficient j. `names` names the coefficients, from the constant up.
 */
export function shiftedCoefficient(names: string[], k: number, shift: number): Expression {
  let sum: Expression = { op: "parameter", name: names[k] };
  let factor = 1;
  for (let j = k + 1; j < names.length && shift !== 0; j++) {
    factor = (factor * shift * j) / (j - k);
    const right: Expression = {
      op: "multiply",
      left: { op: "number", value: Math.abs(factor) },
      right: { op: "parameter", name: names[j] },
    };
    sum = { op: factor < 0 ? "subtract" : "add", left: sum, right };
  }
  return sum;
}

/** The term of a single curve that a name refers to, and whether it is measured from the centre. */
export function termNamed(model: LinearSpec, inputs: Inputs, name: string) {
  const lowest = model.fitIntercept ? 0 : 1;
  for (let power = lowest; power <= model.degree; power++) {
    const index = power - lowest;
    if (coefficientNames(model, inputs, index).includes(name))
      return { index, power, centred: false };
    if (name === centredName(power) && model.fitIntercept) return { index, power, centred: true };
  }
}

/**
 * The x that the equation is written about. It is 0 if the reader has constrained a coefficient
 * that is measured from 0, since the equation has to show that coefficient.
 */
export function centerOf(model: LinearSpec, inputs: Inputs): number {
  if (!inputs.x || !model.fitIntercept || isBasis(model)) return 0;
  const needsZero = model.parameters.some(({ name }) => {
    if (!isSingleCurve(inputs)) return name.startsWith("w");
    const term = termNamed(model, inputs, name);
    // The highest power has the same coefficient from any origin.
    return term && !term.centred && term.power < model.degree;
  });
  return needsZero ? 0 : centerFor(inputs.x.range, model.degree);
}

/** What the equation calls coefficient `index`. A line keeps its slope and intercept, from any origin. */
export function nameInEquation(model: LinearSpec, inputs: Inputs, index: number): string {
  const isCentred = model.degree > 1 && isSingleCurve(inputs) && centerOf(model, inputs) !== 0;
  return isCentred ? centredName(index) : coefficientNames(model, inputs, index)[0];
}

/** Whether term `index` is a polynomial's constant, fitted or fixed. */
export const isIntercept = ({ kind, terms }: Structure, index: number) =>
  kind !== "formula" && terms[index].degree === 0;

/** The terms that add up to each coefficient of group k's curve in one x, from the lowest power up. */
export function termsOfGroup({ terms }: Structure, k: number): number[][] {
  const byPower: number[][] = [];
  terms.forEach(({ powers, degree }, j) => {
    if (degree === powers[0] || (k > 0 && powers[k]))
      byPower[powers[0]] = [...(byPower[powers[0]] ?? []), j];
  });
  return byPower.filter(Boolean);
}

export const coefficientsOfGroup = (structure: Structure, k: number, coefficients: number[]) =>
  termsOfGroup(structure, k).map((terms) => terms.reduce((sum, j) => sum + coefficients[j], 0));
