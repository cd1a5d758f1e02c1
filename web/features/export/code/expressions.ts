// A formula and its parameters in Python.
import type { Expression } from "../../../../wasm/library/formula.js";
import { type Dialect, writeExpression } from "../../../domain/formula/expression.js";
import type { CodeInput } from "./input.js";
import { inputNames } from "./python.js";
import { number } from "./text.js";

const keywords = `False None True and as assert async await break class continue def del elif else
except finally for from global if import in is lambda nonlocal not or pass raise return try while
with yield np math sign`.split(/\s/);

/** The reader's own name for each parameter, where Python allows it. */
export function parameterNames(
  input: CodeInput,
  { parameters }: { parameters: string[] },
): string[] {
  const taken = [...keywords, ...inputNames(input)];
  return parameters.map((given, j) => {
    let name = /^[A-Za-zα-ρσ-ωΑ-ΡΣ-Ω][\wα-ρσ-ωΑ-ΡΣ-Ω]*$/.test(given) ? given : `p${j + 1}`;
    while (taken.includes(name) || (name !== given && parameters.includes(name))) name += "_";
    taken.push(name);
    return name;
  });
}

export const inNumpy = (expression: Expression, name: Dialect["name"]) =>
  writeExpression(expression, {
    name,
    builtIn: (name) => `np.${name === "ln" ? "log" : name.replace(/^a(?!bs)/, "arc")}`,
    number,
    signs: { multiply: " * ", divide: " / ", power: "**" },
  });
