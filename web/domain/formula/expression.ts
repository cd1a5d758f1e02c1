// Walks a formula's tree.
import type { Condition, Expression, Relation } from "../../../wasm/library/formula.js";

/** How tightly each kind of node binds. A part that binds less tightly than its place needs brackets. */
export const precedence = { sum: 1, product: 2, sign: 3, power: 4, atom: 5 } as const;

export function precedenceOf(node: Expression): number {
  switch (node.op) {
    case "add":
    case "subtract":
      return precedence.sum;
    case "multiply":
    case "divide":
      return precedence.product;
    case "negate":
      return precedence.sign;
    case "power":
      return precedence.power;
    default:
      return node.op === "number" && node.value < 0 ? precedence.sign : precedence.atom;
  }
}

export function childrenOf(node: Expression): Expression[] {
  if (node.op === "if")
    return [
      ...node.comparisons.flatMap(({ left, right }) => [left, right]),
      node.ifTrue,
      node.ifFalse,
    ];
  return "left" in node ? [node.left, node.right] : "argument" in node ? [node.argument] : [];
}

export const contains = (node: Expression, test: (part: Expression) => boolean): boolean =>
  test(node) || childrenOf(node).some((child) => contains(child, test));

export const hasParameter = (node: Expression) => contains(node, ({ op }) => op === "parameter");

/** The sides and the signs of a chain such as a < x ≤ b, in order. */
export function chainOf<Part>(
  comparisons: Condition[],
  side: (node: Expression) => Part,
  sign: (relation: Relation) => Part,
): Part[] {
  const rest = comparisons.flatMap(({ relation, right }) => [sign(relation), side(right)]);
  return [side(comparisons[0].left), ...rest];
}
