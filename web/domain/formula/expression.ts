// A formula's tree as text again.
import type { Expression } from "../../../wasm/library/formula.js";

/** How tightly a node holds together: a sum least, then a product, a sign, a power, and the rest. */
export function tightness(node: Expression): number {
  if (node.op === "number") return node.value < 0 ? 3 : 5;
  const ranks = { add: 1, subtract: 1, multiply: 2, divide: 2, negate: 3, power: 4 };
  return ranks[node.op as keyof typeof ranks] ?? 5;
}

export const childrenOf = (node: Expression): Expression[] =>
  "left" in node ? [node.left, node.right] : "argument" in node ? [node.argument] : [];

export const contains = (node: Expression, test: (part: Expression) => boolean): boolean =>
  test(node) || childrenOf(node).some((child) => contains(child, test));

/** What differs from one language to another. */
export interface Dialect {
  name(node: { op: "input" | "parameter"; name: string }): string;
  /** A function, or pi. */
  builtIn?(name: string): string;
  number?(value: number): string;
  signs?: Partial<typeof signs>;
}

const signs = { add: " + ", subtract: " - ", multiply: "*", divide: "/", power: "^" };

export function writeExpression(node: Expression, dialect: Dialect): string {
  const { name, builtIn = String, number = String } = dialect;
  const part = (child: Expression, least: number) => {
    const text = writeExpression(child, dialect);
    return tightness(child) < least ? `(${text})` : text;
  };
  if (node.op === "number") return number(node.value);
  if (node.op === "pi") return builtIn("pi");
  if ("name" in node) return name(node);
  if ("argument" in node)
    return node.op === "negate"
      ? `-${part(node.argument, 4)}`
      : `${builtIn(node.op)}(${part(node.argument, 0)})`;
  const own = tightness(node);
  const sign = dialect.signs?.[node.op] ?? signs[node.op];
  return part(node.left, node.op === "power" ? 5 : own) + sign + part(node.right, own + 1);
}
