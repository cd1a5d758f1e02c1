// JavaScript, on this project's own library.
import type { Category } from "../../../../wasm/library/input/categories.js";
import { columnsOf, dataFileName, needsDataFile } from "./data-file.js";
import type { CodeInput } from "./input.js";
import { printResults } from "./javascript-results.js";
import { code, javascriptString, list } from "./text.js";

/** Written plainly, "__proto__" would set the object's prototype and make no column. */
const key = (name: string) => (name === "__proto__" ? '["__proto__"]' : javascriptString(name));

const readFile = code`
const lines = readFileSync("${dataFileName}", "utf8").trimEnd().split("\\n").slice(1);
const rows = lines.map((line) => line.split(",").map(Number));
const column = (j) => rows.map((row) => row[j]);`;

/** The names again, from the indicators or the numbers that stand for them. */
function groupNames(input: CodeInput, { column, values }: Category): string {
  const names = values.map(javascriptString);
  if (input.series)
    return needsDataFile(input)
      ? `rows.map((row) => ${list(names, "  ")}[row.at(-1)])`
      : list(
          Array.from(input.series, (k) => names[k]),
          "  ",
        );
  const indicators = input.inputs.slice(column);
  if (needsDataFile(input))
    return `rows.map((row) => ${list(names, "  ")}[1 + row.slice(${column}, ${input.inputs.length}).indexOf(1)])`;
  const nameAt = (_: number, i: number) =>
    names[1 + indicators.findIndex((each) => each.values[i])];
  return list(Array.from(input.y.values, nameAt), "  ");
}

export function javascript(input: CodeInput): string {
  const { inputs, y, weights, deviations, noise, xDeviations, model, fit, spec } = input;
  const fixed = Object.entries(model.fixed ?? {}).map(
    ([name, value]) => code`${key(name)}: ${value}`,
  );
  const bounds = Object.entries(model.bounds ?? {}).map(
    ([name, ends]) => `${key(name)}: ${list(ends.map((end) => end ?? "null"))}`,
  );
  // The reader's own starting values decide which minimum a formula's fit stays in.
  const start = spec.parameters.flatMap(({ name, start, fixed }) =>
    input.formula?.parameters.includes(name) && start !== undefined && fixed === undefined
      ? code`${key(name)}: ${start}`
      : [],
  );
  const fromFile = needsDataFile(input);
  const columns = columnsOf(input).map(({ values }, j) =>
    fromFile ? `column(${j})` : list(values, "  "),
  );
  const [category] = fit.categories;
  const named = code`
{
  ${fit.inputs
    .slice(0, category?.column)
    .map((name, j) => `${key(name)}: ${columns[j]},`)
    .join("\n")}
  ${category && `${key(category.name)}: ${groupNames(input, category)},`}
}`;
  const unnamed = fit.structure.supports.curve;
  return code`
// Least squares on the page's own engine, lsq-playground, which is not on a registry.
// Save this as fit.mjs${fromFile && `, with ${dataFileName},`} in a copy of the project's source, and run there:
//   npm run build
//   node fit.mjs
${fromFile && 'import { readFileSync } from "node:fs";'}
import { load } from "lsq-playground";

${fromFile && readFile}

const data = {
  ${unnamed && inputs[0].name !== "x" && `// ${javascriptString(inputs[0].name)}`}
  x: ${unnamed ? columns[0] : named},
  ${y.name !== "y" && `// ${javascriptString(y.name)}`}
  y: ${columns[inputs.length]},
  ${weights && `${deviations ? "deviations" : "weights"}: ${columns[inputs.length + 1]},`}
  ${noise && code`deviations: ${noise === "counts" ? '"counts"' : code`{ relative: ${noise.relative} }`},`}
  ${xDeviations && `xDeviations: ${columns.at(input.series ? -2 : -1)},`}
};
const model = {
  ${model.formula ? `formula: ${javascriptString(model.formula)},` : !model.bumps && `degree: ${model.degree},`}
  ${model.knots !== undefined && `knots: ${model.knots},`}
  ${model.bumps !== undefined && `bumps: ${model.bumps},`}
  ${category && `categories: [${javascriptString(category.name)}],`}
  ${model.shared && `shared: ${list(model.shared.map(javascriptString), "  ")},`}
  ${model.parallel === false && "parallel: false,"}
  ${model.center !== undefined && code`center: ${model.center},`}
  ${fixed.length > 0 && `fixed: { ${fixed.join(", ")} },`}
  ${bounds.length > 0 && `bounds: { ${bounds.join(", ")} },`}
  ${start.length > 0 && `start: { ${start.join(", ")} },`}
  ${model.loss && model.loss !== "squared" && `loss: "${model.loss}",`}
  ${model.delta !== undefined && code`delta: ${model.delta},`}
  ${!model.fitIntercept && "fitIntercept: false,"}
  ${model.interactionOnly && "interactionOnly: true,"}
  ${model.standardize && "standardize: true,"}
  ${model.penalty !== "none" && code`penalty: "${model.penalty}",\nalpha: ${model.alpha},`}
  ${model.penalty === "elasticNet" && code`l1Ratio: ${model.l1Ratio},`}
};

const lsq = await load();
const fit = lsq.fit(data, model);

${printResults(input)}`;
}
