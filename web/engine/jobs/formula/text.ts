// Jobs on the text of a formula, which need the core's tokens.
import type { Engine } from "../../../../wasm/library/engine.js";
import type { Expression } from "../../../../wasm/library/formula.js";
import { toRefusal } from "../../../domain/failure.js";
import type { InputChange } from "../../../domain/formula/input-names.js";
import {
  inQuotes,
  isName,
  type Lexeme,
  lexemesOf,
  quoted,
  renamed,
  sidesOf,
} from "../../../domain/formula/lexemes.js";
import { writeExpression } from "../../../domain/formula/write-expression.js";

export const lexemes = (
  { lsq }: { lsq: Engine },
  { text, inputs }: { text: string; inputs?: string[] },
): Lexeme[] => lexemesOf(text, lsq.tokenize(text, inputs));

/** A model as arithmetic on `plainColumns`. The names x0… and p0… cannot be taken for a function's. */
export const withPlainNames = (expression: Expression, inputs: string[], parameters: string[]) =>
  writeExpression(expression, {
    name: ({ op, name }) =>
      op === "input" ? `x${inputs.indexOf(name)}` : `p${parameters.indexOf(name)}`,
  });

/** The inputs, and a constant column for each parameter. */
export const plainColumns = (inputs: ArrayLike<number>[], coefficients: number[]) =>
  Object.fromEntries([
    ...inputs.map((values, j) => [`x${j}`, values] as const),
    ...coefficients.map(
      (value, j) => [`p${j}`, new Float64Array(inputs[0].length).fill(value)] as const,
    ),
  ]);

/** Returns no names for an invalid formula, whose error the fit will report. */
function parametersOf(lsq: Engine, text: string, inputs: string[]): string[] {
  try {
    return lsq.parseFormula(text, inputs).parameters;
  } catch (error) {
    toRefusal(error);
    return [];
  }
}

/** New names for the parameters that would otherwise turn into inputs. */
function displacedParameters(parameters: string[], inputs: string[]): [string, string][] {
  return parameters
    .filter((name) => inputs.includes(name))
    .map((name) => {
      let free = `${name}_`;
      while ([...parameters, ...inputs].includes(free)) free += "_";
      return [name, free];
    });
}

/**
 * Rewrites a formula for other inputs. It also returns the old and new name of each renamed
 * parameter.
 */
export function followInputs(context: { lsq: Engine }, args: InputChange & { text: string }) {
  const { text, before, after, successors } = args;
  const withX = lexemes(context, { text });
  const usesX =
    before.length === 1 && sidesOf(withX).right.some((each) => isName(each) && each.text === "x");
  if (usesX && after.length === 1) return { text, parameters: [] };

  const inputs = usesX ? ["x"] : before;
  const formula = lexemes(context, { text, inputs });
  // A single input that is new becomes x, which will suit any later one too.
  const becomesX = after.length === 1 && !before.includes(after[0]);
  const written = inputs.map((name, j): [string, string] => {
    const successor = successors[j];
    // In quotes, an input that has gone is reported as missing, and is not fitted as a parameter.
    if (successor === null) return [name, inQuotes(name)];
    return [name, becomesX ? "x" : quoted(successor)];
  });
  const missing = formula.filter(({ kind }) => kind === "quoted").map((each) => each.text);
  const parameters = displacedParameters(
    parametersOf(context.lsq, text, [...inputs, ...missing]),
    after.length === 1 ? ["x", ...(becomesX ? [] : after)] : after,
  );
  const changed = written.filter(([name, now]) => now !== name);
  return { text: renamed(formula, new Map([...changed, ...parameters])), parameters };
}
