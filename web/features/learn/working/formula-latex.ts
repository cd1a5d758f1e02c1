// A formula's tree in LaTeX. Of the reader's text, only letters and digits go in.
import type { Expression, ParsedFormula } from "../../../../wasm/library/formula.js";
import { tightness } from "../../../domain/formula/expression.js";
import { greekLetters, parameterSymbol, unsigned } from "../../../format/formula.js";
import { decimal, tex } from "./latex.js";

/** A name in any other script is θ with its place. */
export function parameterLatex(name: string, index: number): string {
  const [, stem, digits] = /^(.*?)([₀-₉]*)$/.exec(parameterSymbol(name)) ?? [name, name, ""];
  const lowered = digits && `_{${digits.normalize("NFKC")}}`;
  const greek = [...greekLetters].find(([, letter]) => letter === stem);
  if (greek) return `{\\${greek[0]}}${lowered}`;
  if (!/^\w+$/.test(stem)) return tex`\theta_{${index + 1}}`;
  return (/^[A-Za-z]$/.test(stem) ? stem : tex`\mathit{${stem.replaceAll("_", "\\_")}}`) + lowered;
}

const bracketed = (source: string) => tex`\left(${source}\right)`;

/** `input` writes the input at each place. */
export function formulaLatex(
  { parameters, inputs }: Pick<ParsedFormula, "parameters"> & { inputs: string[] },
  expression: Expression,
  input: (index: number) => string,
): string {
  const split = (node: Expression) =>
    unsigned(node, (leaf) => leaf.op === "number" && leaf.value < 0);
  const signed = (node: Expression): string => {
    const [negative, rest] = split(node);
    return negative ? `-${factor(rest)}` : write(rest);
  };
  const factor = (node: Expression) => (tightness(node) < 2 ? bracketed(write(node)) : write(node));

  /** Of a node whose sign has been taken out. */
  const write = (node: Expression): string => {
    if (node.op === "number") return decimal(Math.abs(node.value), 15);
    if (node.op === "input") return input(inputs.indexOf(node.name));
    if ("name" in node) return parameterLatex(node.name, parameters.indexOf(node.name));
    if ("argument" in node) {
      const inside = signed(node.argument);
      if (node.op === "sqrt") return tex`\sqrt{${inside}}`;
      if (node.op === "abs") return tex`\left|${inside}\right|`;
      const name = node.op.replace(/^a/, "arc").replace("10", "_{10}");
      return (
        (/^(ln|log|exp|sin|cos|tan|arc)/.test(name) ? `\\${name}` : tex`\mathrm{${name}}`) +
        bracketed(inside)
      );
    }
    if (!("left" in node)) return tex`\pi`;
    const { op, left, right } = node;
    if (op === "divide") return tex`\frac{${write(left)}}{${write(right)}}`;
    if (op === "power") {
      const base = signed(left);
      const isPlain = "name" in left || /^([\d.]+|\\pi)$/.test(base);
      return `${isPlain ? `{${base}}` : bracketed(base)}^{${signed(right)}}`;
    }
    if (op === "multiply") {
      const [first, second] = [factor(left), factor(right)];
      if (first === "1" || second === "1") return first === "1" ? second : first;
      return `${first} ${/^\{?\d/.test(second) ? tex`\cdot` : tex`\,`} ${second}`;
    }
    const [negative, rest] = split(right);
    const minus = negative !== (op === "subtract");
    return `${signed(left)} ${minus ? `- ${factor(rest)}` : `+ ${write(rest)}`}`;
  };
  return signed(expression);
}
