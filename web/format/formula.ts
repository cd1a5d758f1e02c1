// A formula as a line of mathematics, with its numbers in place of its parameters if they are given.
import type { Expression } from "../../wasm/library/formula.js";
import { contains, tightness } from "../domain/formula/expression.js";
import { scientific, short, superscript } from "./numbers.js";
import { type Phrase, upright } from "./phrase.js";

const greekNames =
  "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi rho sigma tau phi chi psi omega Gamma Delta Phi Omega";
export const greekLetters = new Map(
  greekNames.split(" ").map((name, i) => [name, "αβγδεζηθκλμνξρστφχψωΓΔΦΩ"[i]]),
);

/** "τ" for tau, and "x₀" for x0. */
export function parameterSymbol(name: string): string {
  const [, stem, digits] = /^(.+?)_?(\d*)$/.exec(name) ?? [name, name, ""];
  return (
    (greekLetters.get(stem) ?? stem) + digits.replace(/./g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)])
  );
}

export interface Wording {
  /** What an input is called. */
  input?(name: string): string;
  /** A parameter's number, as `short` writes it. Without one its symbol stays. */
  value?(name: string): string | undefined;
}

/** Takes the sign out of a product, so that a + (−2)x reads a − 2x. */
export function unsigned(
  node: Expression,
  isNegative: (leaf: Expression) => boolean,
): [boolean, Expression] {
  if (node.op === "negate") {
    const [negative, rest] = unsigned(node.argument, isNegative);
    return [!negative, rest];
  }
  if (node.op !== "multiply" && node.op !== "divide") return [isNegative(node), node];
  const [[first, left], [second, right]] = [node.left, node.right].map((side) =>
    unsigned(side, isNegative),
  );
  return [first !== second, { op: node.op, left, right }];
}

/** Such as the concentration [S], which needs no more brackets. */
export const isBracketed = (name: string) => /^\[[^[\]]+\]$/.test(name);

const bracketed = (phrase: Phrase): Phrase => [{ text: "(" }, ...phrase, { text: ")" }];

/** Its lines may break at any ordinary space. */
export function formulaPhrase(expression: Expression, wording: Wording = {}): Phrase {
  const numberAt = (node: Expression) =>
    node.op === "number"
      ? short(node.value, 15)
      : node.op === "parameter"
        ? wording.value?.(node.name)
        : undefined;
  const split = (node: Expression) => unsigned(node, (leaf) => numberAt(leaf)?.[0] === "−");
  const rank = (node: Expression) =>
    numberAt(node)?.includes("e") ? 2 : node.op === "number" ? 5 : tightness(node);

  const signed = (node: Expression, least = 0): Phrase => {
    const [negative, rest] = split(node);
    if (!negative) return size(rest, least);
    const phrase = [{ text: "−" }, ...size(rest, 2)];
    return least > 1 ? bracketed(phrase) : phrase;
  };

  const size = (node: Expression, least: number) =>
    rank(node) < least ? bracketed(write(node)) : write(node);

  /** A phrase has one height for exponents, so a power within one is written another way. */
  const isFlat = (node: Expression) => !contains(node, ({ op }) => op === "power" || op === "exp");
  const raised = (node: Expression) => signed(node).map((part) => ({ ...part, raised: true }));

  const power = (base: Expression, exponent: Expression): Phrase => {
    const written = signed(base, base.op === "exp" ? 6 : 5);
    if (exponent.op === "number" && Number.isInteger(exponent.value))
      return [...written, { text: superscript(exponent.value) }];
    return [
      ...written,
      ...(isFlat(exponent) ? raised(exponent) : [{ text: "^" }, ...signed(exponent, 5)]),
    ];
  };

  const write = (node: Expression): Phrase => {
    const number = numberAt(node);
    if (number) return upright(scientific(number.replace(/^−/, "")));
    if ("name" in node) {
      if (node.op === "parameter") return [{ text: parameterSymbol(node.name), italic: true }];
      const name = [{ text: wording.input?.(node.name) ?? node.name, italic: true }];
      return /^[\p{L}\d_]+$/u.test(name[0].text) || isBracketed(name[0].text)
        ? name
        : bracketed(name);
    }
    if ("argument" in node) {
      const { op, argument } = node;
      if (op === "exp" && isFlat(argument))
        return [{ text: "e", italic: true }, ...raised(argument)];
      if (op === "abs") return [{ text: "|" }, ...signed(argument), { text: "|" }];
      return [
        { text: op === "sqrt" ? "√" : op.replace("10", "₁₀") },
        ...bracketed(signed(argument)),
      ];
    }
    if (!("left" in node)) return upright("π");
    const { op, left, right } = node;
    if (op === "power") return power(left, right);
    if (op === "divide") return [...size(left, 2), { text: "\u00a0/\u00a0" }, ...size(right, 3)];
    if (op === "multiply") {
      const second = size(right, 2);
      const needsDot = left.op === "divide" || /^\d/.test(second[0].text);
      return [...size(left, 2), { text: needsDot ? "\u00a0·\u00a0" : "\u00a0" }, ...second];
    }
    const [negative, rest] = split(right);
    const minus = negative !== (op === "subtract");
    return [...signed(left), { text: ` ${minus ? "−" : "+"}\u00a0` }, ...size(rest, minus ? 2 : 1)];
  };
  return signed(expression);
}
