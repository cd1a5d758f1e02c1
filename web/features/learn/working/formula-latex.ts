// A formula's tree in LaTeX. Of the reader's text, only letters and digits go in.
import type { Expression, ParsedFormula, Relation } from "../../../../wasm/library/formula.js";
import { chainOf, precedence, precedenceOf } from "../../../domain/formula/expression.js";
import type { CallName } from "../../../domain/formula/write-expression.js";
import { greekLetters, parameterSymbol, splitSign } from "../../../format/formula.js";
import { decimal, tex } from "./latex.js";

/** A name that is neither Latin nor Greek becomes θ, with the parameter's number below it. */
export function parameterLatex(name: string, index: number): string {
  const [, stem, digits] = /^(.*?)([₀-₉]*)$/.exec(parameterSymbol(name)) ?? [name, name, ""];
  const lowered = digits && `_{${digits.normalize("NFKC")}}`;
  const greek = [...greekLetters].find(([, letter]) => letter === stem);
  if (greek) return `{\\${greek[0]}}${lowered}`;
  if (!/^\w+$/.test(stem)) return tex`\theta_{${index + 1}}`;
  return (/^[A-Za-z]$/.test(stem) ? stem : tex`\mathit{${stem.replaceAll("_", "\\_")}}`) + lowered;
}

const bracketed = (source: string) => tex`\left(${source}\right)`;

/** The functions that LaTeX has a command or a symbol for. The others are set upright by name. */
const commands: Partial<Record<CallName, string>> = {
  exp: tex`\exp`,
  ln: tex`\ln`,
  log10: tex`\log_{10}`,
  log2: tex`\log_{2}`,
  sin: tex`\sin`,
  cos: tex`\cos`,
  tan: tex`\tan`,
  asin: tex`\arcsin`,
  acos: tex`\arccos`,
  atan: tex`\arctan`,
  sinh: tex`\sinh`,
  cosh: tex`\cosh`,
  tanh: tex`\tanh`,
  coth: tex`\coth`,
  min: tex`\min`,
  max: tex`\max`,
  gamma: tex`\Gamma`,
  digamma: tex`\psi`,
  sincSlope: tex`\mathrm{sinc}'`,
};

const called = (name: CallName, ...operands: string[]) =>
  (commands[name] ?? tex`\mathrm{${name}}`) + bracketed(operands.join(", "));

const relationSigns: Record<Relation, string> = {
  less: "<",
  lessEqual: tex`\le`,
  greater: ">",
  greaterEqual: tex`\ge`,
  equal: "=",
  notEqual: tex`\ne`,
};

/** `input` gives the LaTeX for the input with that index. */
export function formulaLatex(
  {
    parameters,
    products,
    inputs,
  }: Pick<ParsedFormula, "parameters" | "products"> & { inputs: string[] },
  expression: Expression,
  input: (index: number) => string,
): string {
  const split = (node: Expression) =>
    splitSign(node, (leaf) => leaf.op === "number" && leaf.value < 0);
  const signed = (node: Expression): string => {
    const [negative, rest] = split(node);
    return negative ? `-${factor(rest)}` : write(rest);
  };
  const factor = (node: Expression) =>
    precedenceOf(node) < precedence.product ? bracketed(write(node)) : write(node);

  const power = (left: Expression, right: Expression) => {
    const base = signed(left);
    const isPlain = "name" in left || /^([\d.]+|\\pi)$/.test(base);
    return `${isPlain ? `{${base}}` : bracketed(base)}^{${signed(right)}}`;
  };

  /**
   * A parameter that was typed before a bracket gets a dot after it, so that it does not look like
   * a function.
   */
  const endsLikeCall = (node: Expression): boolean =>
    node.op === "multiply"
      ? endsLikeCall(node.right)
      : node.op === "parameter" && products.includes(node.name);

  const product = (left: Expression, right: Expression) => {
    const [first, second] = [factor(left), factor(right)];
    if (first === "1" || second === "1") return first === "1" ? second : first;
    const needsDot = /^\{?\d/.test(second) || endsLikeCall(left);
    return `${first} ${needsDot ? tex`\cdot` : tex`\,`} ${second}`;
  };

  /** One line for each branch. The last has no condition, so it needs no word in any language. */
  const branches = (node: Expression): string[] => {
    if (node.op !== "if") return [signed(node)];
    const condition = chainOf(node.comparisons, signed, (relation) => relationSigns[relation]);
    return [`${signed(node.ifTrue)}, & ${condition.join(" ")}`, ...branches(node.ifFalse)];
  };

  /** Writes a node whose sign has been taken out. */
  const write = (node: Expression): string => {
    switch (node.op) {
      case "number":
        return decimal(Math.abs(node.value), 15);
      case "pi":
        return tex`\pi`;
      case "input":
        return input(inputs.indexOf(node.name));
      case "parameter":
        return parameterLatex(node.name, parameters.indexOf(node.name));
      case "negate":
        return signed(node);
      case "add":
      case "subtract": {
        const [negative, rest] = split(node.right);
        const minus = negative !== (node.op === "subtract");
        return `${signed(node.left)} ${minus ? `- ${factor(rest)}` : `+ ${write(rest)}`}`;
      }
      case "multiply":
        return product(node.left, node.right);
      case "divide":
        return tex`\frac{${write(node.left)}}{${write(node.right)}}`;
      case "power":
        return power(node.left, node.right);
      case "min":
      case "max":
        return called(node.op, signed(node.left), signed(node.right));
      case "if":
        return tex`\left\{\begin{matrix} ${branches(node).join(tex` \\ `)} \end{matrix}\right\}`;
      case "sqrt":
        return tex`\sqrt{${signed(node.argument)}}`;
      case "abs":
        return tex`\left|${signed(node.argument)}\right|`;
      default:
        return called(node.op, signed(node.argument));
    }
  };
  return signed(expression);
}
