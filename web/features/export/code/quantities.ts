// The quantities of the result card, such as a half-life, with their errors.
import { inNumpy, numpySetup, parameterNames } from "./expressions.js";
import type { CodeInput } from "./input.js";
import { code, javascriptString, list, type Part, pythonString } from "./text.js";

/** Those that the card gives a number for: the shape's own, then the reader's. */
function quantitiesOf({ card, quantities: own = [], fit }: CodeInput) {
  if (!card) return [];
  const presetQuantities = fit.outcome === "found" ? card.presetQuantities : [];
  return [
    ...presetQuantities.map(({ found, ifPositive }) => ({ found, ifPositive, name: "" })),
    ...card.quantities.map((found, k) => ({ found, ifPositive: false, name: own[k].name })),
  ].flatMap(({ found, ifPositive, name }) =>
    "failure" in found || found.value === null || (ifPositive && found.value <= 0)
      ? []
      : { ...found, label: name || found.formula },
  );
}

/** Needs `coef` and, for errors, `spread`. */
export function pythonQuantities(input: CodeInput): Part {
  const { fit, errors, card } = input;
  const quantities = quantitiesOf(input);
  if (!card || quantities.length === 0) return false;
  const names = parameterNames(input, { parameters: card.names.map(([usual]) => usual) });
  const isFixed = (j: number) => fit.structure.terms[j].role === "fixed";
  const held = names.flatMap((name, j) =>
    isFixed(j) ? code`${name} = ${fit.coefficients[j]}  # held fixed` : [],
  );
  const formulas = quantities.map(({ expression }) =>
    inNumpy(expression, ({ name }) => names[card.names.findIndex((each) => each.includes(name))]),
  );
  const withErrors = code`
# Each column of spread moves the coefficients by one independent standard error.
moves = [quantities(*(coef + step)) - quantities(*(coef - step)) for step in 1e-4 * spread.T]
for label, value, error in zip(labels, quantities(*coef), np.linalg.norm(moves, axis=0) / 2e-4):
    print(f"{label}: {value:.10g} +/- {error:.8g}")`;
  const without = code`
for label, value in zip(labels, quantities(*coef)):
    print(f"{label}: {value:.10g}")`;
  return code`
${numpySetup(quantities.map(({ expression }) => expression))}

def quantities(${names.filter((_, j) => !isFixed(j)).join(", ")}):
    ${held.join("\n")}
    return np.array(${list(formulas)})

labels = ${list(quantities.map(({ label }) => pythonString(label)))}
${errors ? withErrors : without}`;
}

export function javascriptQuantities(input: CodeInput): Part {
  const { errors, card } = input;
  const quantities = quantitiesOf(input);
  if (!card || quantities.length === 0) return false;
  const pairs = quantities.map(
    ({ label, formula }) => `[${javascriptString(label)}, ${javascriptString(formula)}],`,
  );
  const values = card.names.flatMap((each, j) =>
    each.map((name) => `[${javascriptString(name)}, [fit.coefficients[${j}]]]`),
  );
  const withErrors = code`
const [{ value, standardError }] = lsq.infer(data, model, { quantities: [formula] }).quantities;
console.log(\`\${label}: \${value} +/- \${standardError}\`);`;
  const without = code`console.log(\`\${label}: \${lsq.evaluate(formula, values).values[0]}\`);`;
  return code`
const quantities = [
  ${pairs.join("\n")}
];
${!errors && `const values = Object.fromEntries(${list(values, "  ")});`}
for (const [label, formula] of quantities) {
  ${errors ? withErrors : without}
}`;
}
