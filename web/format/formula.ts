// A formula as a line of mathematics, with its numbers in place of its parameters if they are given.
import type { Expression, Relation } from "../../wasm/library/formula.js";
import { chainOf, contains, precedence, precedenceOf } from "../domain/formula/expression.js";
import type { CallName } from "../domain/formula/write-expression.js";
import { scientific, short, superscript } from "./numbers.js";
import { type Phrase, upright } from "./phrase.js";

const greekNames =
  "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi rho sigma tau phi chi psi omega Gamma Delta Phi Omega";
export const greekLetters = new Map(
  greekNames.split(" ").map((name, i) => [name, "αβγδεζηθκλμνξρστφχψωΓΔΦΩ"[i]]),
);

/** "τ" for tau, "x₀" for x0, and "τ[hot]" for one series' tau[hot]. */
export function parameterSymbol(name: string): string {
  const series = name.indexOf("[");
  if (series > 0) return parameterSymbol(name.slice(0, series)) + name.slice(series);
  const [, stem, digits] = /^(.+?)_?(\d*)$/.exec(name) ?? [name, name, ""];
  return (
    (greekLetters.get(stem) ?? stem) + digits.replace(/./g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)])
  );
}

/** A formula that is too long to write out: its first terms, and the first of many like ones. */
export interface Summed {
  start: Expression;
  term: Expression;
}

export interface Wording {
  /** What an input is called. */
  input?(name: string): string;
  /** A parameter's number, as `short` writes it. Without one its symbol stays. */
  value?(name: string): string | undefined;
  /** Whether a quotient is set as a fraction, except in an exponent or another fraction. */
  stacked?: boolean;
}

/** Takes the sign out of a product, so that a + (−2)x reads a − 2x. */
export function splitSign(
  node: Expression,
  isNegative: (leaf: Expression) => boolean,
): [boolean, Expression] {
  if (node.op === "negate") {
    const [negative, rest] = splitSign(node.argument, isNegative);
    return [!negative, rest];
  }
  if (node.op !== "multiply" && node.op !== "divide") return [isNegative(node), node];
  const [[first, left], [second, right]] = [node.left, node.right].map((side) =>
    splitSign(side, isNegative),
  );
  return [first !== second, { op: node.op, left, right }];
}

/** Whether a name has its own square brackets, as the concentration [S] does. */
export const isBracketed = (name: string) => /^\[[^[\]]+\]$/.test(name);

const bracketed = (phrase: Phrase): Phrase => [{ text: "(" }, ...phrase, { text: ")" }];

/** The functions that are not shown by the name that is typed. */
const shownNames: Partial<Record<CallName, string>> = {
  sqrt: "√",
  log10: "log₁₀",
  log2: "log₂",
  gamma: "Γ",
  digamma: "ψ",
  sincSlope: "sinc′",
};

const relationSigns: Record<Relation, string> = {
  less: "<",
  lessEqual: "≤",
  greater: ">",
  greaterEqual: "≥",
  equal: "=",
  notEqual: "≠",
};

function called(name: string, ...operands: Phrase[]): Phrase {
  const list = operands.flatMap((operand, k) => (k > 0 ? [{ text: ", " }, ...operand] : operand));
  return [{ text: name }, ...bracketed(list)];
}

/** A phrase has one height for exponents, so a power within an exponent is written on the line. */
const canBeRaised = (node: Expression) =>
  !contains(node, ({ op }) => op === "power" || op === "exp");

/** The phrase may be broken into lines at any ordinary space. */
export function formulaPhrase(expression: Expression, wording: Wording = {}): Phrase {
  const numberAt = (node: Expression) => {
    if (node.op === "number") return short(node.value, 15);
    return node.op === "parameter" ? wording.value?.(node.name) : undefined;
  };
  const split = (node: Expression) => splitSign(node, (leaf) => numberAt(leaf)?.[0] === "−");
  /** A number with a power of ten is written as a product. */
  const binding = (node: Expression) => {
    if (numberAt(node)?.includes("e")) return precedence.product;
    return node.op === "number" ? precedence.atom : precedenceOf(node);
  };

  /** `least` is the precedence below which the node needs brackets. */
  const signed = (node: Expression, least = 0): Phrase => {
    const [negative, rest] = split(node);
    if (!negative) return magnitude(rest, least);
    const phrase = [{ text: "−" }, ...magnitude(rest, precedence.product)];
    return least > precedence.sum ? bracketed(phrase) : phrase;
  };

  const magnitude = (node: Expression, least: number) =>
    binding(node) < least ? bracketed(write(node)) : write(node);

  const inline = (node: Expression) => formulaPhrase(node, { ...wording, stacked: false });
  const raised = (node: Expression) => inline(node).map((part) => ({ ...part, raised: true }));

  const power = (base: Expression, exponent: Expression): Phrase => {
    const written = signed(base, base.op === "exp" ? Infinity : precedence.atom);
    if (exponent.op === "number" && Number.isInteger(exponent.value))
      return [...written, { text: superscript(exponent.value) }];
    if (canBeRaised(exponent)) return [...written, ...raised(exponent)];
    return [...written, { text: "^" }, ...signed(exponent, precedence.atom)];
  };

  const product = (left: Expression, right: Expression): Phrase => {
    const second = magnitude(right, precedence.product);
    const isWord = left.op === "parameter" && /^\p{L}{2}/u.test(parameterSymbol(left.name));
    const needsDot =
      (wording.stacked ? isWord : left.op === "divide") || /^\d/.test(second[0].text);
    const sign = needsDot ? "\u00a0·\u00a0" : "\u00a0";
    return [...magnitude(left, precedence.product), { text: sign }, ...second];
  };

  const sum = (left: Expression, right: Expression, subtracts: boolean): Phrase => {
    const [negative, rest] = split(right);
    const minus = negative !== subtracts;
    const second = magnitude(rest, minus ? precedence.product : precedence.sum);
    return [...signed(left), { text: ` ${minus ? "−" : "+"}\u00a0` }, ...second];
  };

  const input = (name: string): Phrase => {
    const text = wording.input?.(name) ?? name;
    const phrase = [{ text, italic: true }];
    return /^[\p{L}\d_]+$/u.test(text) || isBracketed(text) ? phrase : bracketed(phrase);
  };

  /** Writes a node whose sign has been taken out. */
  const write = (node: Expression): Phrase => {
    const number = numberAt(node);
    if (number) return upright(scientific(number.replace(/^−/, "")));
    switch (node.op) {
      case "number":
      case "negate":
        return signed(node);
      case "pi":
        return upright("π");
      case "input":
        return input(node.name);
      case "parameter":
        return [{ text: parameterSymbol(node.name), italic: true }];
      case "add":
      case "subtract":
        return sum(node.left, node.right, node.op === "subtract");
      case "multiply":
        return product(node.left, node.right);
      case "divide":
        if (wording.stacked)
          return [{ text: "", fraction: [inline(node.left), inline(node.right)] }];
        return [
          ...magnitude(node.left, precedence.product),
          { text: "\u00a0/\u00a0" },
          ...magnitude(node.right, precedence.sign),
        ];
      case "power":
        return power(node.left, node.right);
      case "min":
      case "max":
        return called(node.op, signed(node.left), signed(node.right));
      case "if": {
        const sign = (relation: Relation) => upright(`\u00a0${relationSigns[relation]}\u00a0`);
        const condition = chainOf(node.comparisons, signed, sign).flat();
        return called("if", condition, signed(node.ifTrue), signed(node.ifFalse));
      }
      case "abs":
        return [{ text: "|" }, ...signed(node.argument), { text: "|" }];
      default:
        if (node.op === "exp" && canBeRaised(node.argument))
          return [{ text: "e", italic: true }, ...raised(node.argument)];
        return called(shownNames[node.op] ?? node.op, signed(node.argument));
    }
  };
  return signed(expression);
}

/** A model's formula. Many like terms are written as one sum, in symbols. */
export function modelPhrase(
  { expression, summed }: { expression: Expression; summed?: Summed },
  wording: Wording,
): Phrase {
  if (!summed) return formulaPhrase(expression, wording);
  const term = formulaPhrase(summed.term, { ...wording, value: undefined });
  return [
    ...formulaPhrase(summed.start, wording),
    ...upright(" + Σ\u00a0"),
    ...term.map((part) => ({ ...part, text: part.text.replace("₁", "ᵢ") })),
  ];
}
