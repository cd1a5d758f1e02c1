// The units that a formula's parameters must have for it to give y. Where it leaves a doubt there is none.
import type { Expression } from "../../../wasm/library/formula.js";
import { childrenOf, contains } from "../formula/expression.js";
import { exponentOf, isKelvinOffset, isPlainNumber } from "./formula-unit.js";

/** Of the unit of y, and then of each input's. */
export type Powers = number[];

const hasParameter = (node: Expression) => contains(node, ({ op }) => op === "parameter");
const isOne = (node: Expression) => node.op === "number" && node.value === 1;

/** Empty if no units would do, as for a/(x + x^2). */
export function parameterPowers(formula: Expression, inputs: string[]): Map<string, Powers> {
  const only = (column: number) => ["", ...inputs].map((_, k) => Number(k === column));
  const none = only(-1);
  const plus = (a?: Powers, b?: Powers, times = 1) => b && a?.map((own, k) => own + times * b[k]);
  const found = new Map<string, Powers>();
  let isConsistent = true;

  /** From its parts. A number that is added has the unit of what it is added to. */
  const powersOf = (node: Expression): Powers | undefined => {
    switch (node.op) {
      case "number":
        return isPlainNumber(node.value) ? none : undefined;
      case "input":
        return only(1 + inputs.indexOf(node.name));
      case "parameter":
        return found.get(node.name);
      case "multiply":
      case "divide":
        return plus(powersOf(node.left), powersOf(node.right), node.op === "divide" ? -1 : 1);
      case "add":
      case "subtract":
        if (childrenOf(node).some(isKelvinOffset)) return undefined;
        return childrenOf(node)
          .filter(({ op }) => op !== "number")
          .map(powersOf)
          .find(Boolean);
      case "power": {
        const [base, exponent] = [powersOf(node.left), exponentOf(node.right)];
        if (base?.every((power) => power === 0)) return none;
        return Number.isNaN(exponent) ? undefined : plus(none, base, exponent);
      }
      case "sqrt":
        return plus(none, powersOf(node.argument), 0.5);
      case "negate":
      case "abs":
        return powersOf(node.argument);
      default:
        return none;
    }
  };

  /** Hands down what a part has to come to. With `onesArePlain`, the 1 of 1 + b*x has no unit. */
  const impose = (node: Expression, wanted: Powers | undefined, onesArePlain: boolean): void => {
    const own = powersOf(node);
    const down = (part: Expression, powers?: Powers) => impose(part, powers, onesArePlain);
    if (node.op === "number") return;
    if (plus(own, wanted, -1)?.some((power) => Math.abs(power) > 1e-9)) isConsistent = false;
    switch (node.op) {
      case "parameter":
        if (wanted && !own) found.set(node.name, wanted);
        break;
      case "multiply":
      case "divide": {
        const sign = node.op === "divide" ? -1 : 1;
        down(node.left, plus(wanted, powersOf(node.right), -sign));
        down(node.right, plus(none, plus(wanted, powersOf(node.left), -1), sign));
        break;
      }
      case "add":
      case "subtract": {
        const terms = childrenOf(node);
        if (terms.some(isKelvinOffset)) break;
        const shared = wanted ?? own ?? (onesArePlain && terms.some(isOne) ? none : undefined);
        for (const term of terms) down(term, shared);
        break;
      }
      case "power": {
        const exponent = exponentOf(node.right);
        down(node.left, exponent ? plus(none, wanted, 1 / exponent) : undefined);
        if (hasParameter(node.right)) down(node.right, none);
        break;
      }
      case "sqrt":
        down(node.argument, plus(none, wanted, 2));
        break;
      case "negate":
      case "abs":
        down(node.argument, wanted);
        break;
      default:
        // ln(x) and sin(x) take the column's number as it stands.
        for (const argument of childrenOf(node).filter(hasParameter)) down(argument, none);
    }
  };

  for (const onesArePlain of [false, true]) {
    for (let before = -1; found.size > before; ) {
      before = found.size;
      impose(formula, only(0), onesArePlain);
    }
  }
  return isConsistent ? found : new Map();
}
