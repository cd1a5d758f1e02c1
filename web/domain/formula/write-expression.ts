// Writes a formula's tree as text again, for the core or in another language.
import type {
  Expression,
  FunctionName,
  Operator,
  Relation,
} from "../../../wasm/library/formula.js";
import { chainOf, precedence, precedenceOf } from "./expression.js";

/** The signs of the core's own syntax, which Python shares. */
const relationSigns: Record<Relation, string> = {
  less: "<",
  lessEqual: "<=",
  greater: ">",
  greaterEqual: ">=",
  equal: "==",
  notEqual: "!=",
};

const operatorSigns: Record<Operator, string> = {
  add: " + ",
  subtract: " - ",
  multiply: "*",
  divide: "/",
  power: "^",
};

export type CallName = FunctionName | "min" | "max";

/** What differs from one language to another. The defaults are the core's own syntax. */
export interface Dialect {
  name(node: { op: "input" | "parameter"; name: string }): string;
  pi?: string;
  number?(value: number): string;
  signs?: Partial<Record<Operator, string>>;
  /** The result must bind as tightly as a call does. */
  call?(name: CallName, ...operands: string[]): string;
  /** `chain` is the condition's sides and signs in order. The result must bind as a call does. */
  conditional?(chain: string[], ifTrue: string, ifFalse: string): string;
}

export function writeExpression(expression: Expression, dialect: Dialect): string {
  const {
    pi = "pi",
    number = String,
    call = (name, ...operands) => `${name}(${operands.join(", ")})`,
    conditional = (chain, ifTrue, ifFalse) => `if(${chain.join(" ")}, ${ifTrue}, ${ifFalse})`,
  } = dialect;
  const signs = { ...operatorSigns, ...dialect.signs };
  const operand = (node: Expression, least: number) =>
    precedenceOf(node) < least ? `(${write(node)})` : write(node);

  const write = (node: Expression): string => {
    switch (node.op) {
      case "number":
        return number(node.value);
      case "pi":
        return pi;
      case "input":
      case "parameter":
        return dialect.name(node);
      case "negate":
        return `-${operand(node.argument, precedence.power)}`;
      case "add":
      case "subtract":
      case "multiply":
      case "divide":
      case "power": {
        const own = precedenceOf(node);
        const left = operand(node.left, node.op === "power" ? precedence.atom : own);
        return left + signs[node.op] + operand(node.right, own + 1);
      }
      case "min":
      case "max":
        return call(node.op, write(node.left), write(node.right));
      case "if": {
        const chain = chainOf(node.comparisons, write, (relation) => relationSigns[relation]);
        return conditional(chain, write(node.ifTrue), write(node.ifFalse));
      }
      default:
        return call(node.op, write(node.argument));
    }
  };
  return write(expression);
}
