import type { FullModel } from "../../../wasm/library/model.js";
import { dataFileName } from "./data-file.js";
import type { CodeScene } from "./scene.js";
import { javascriptString, type Lines, lines, list, number, paragraphs } from "./text.js";

const nested = (...parts: Lines[]) => lines(parts).replace(/^/gm, "  ");

function modelLiteral(model: FullModel): string {
  const penalized = model.penalty !== "none";
  const options = [
    `degree: ${model.degree}`,
    !model.fitIntercept && "fitIntercept: false",
    model.interactionOnly && "interactionOnly: true",
    model.standardize && "standardize: true",
    penalized && `penalty: "${model.penalty}", alpha: ${number(model.alpha)}`,
    model.penalty === "elasticNet" && `l1Ratio: ${number(model.l1Ratio)}`,
    model.penalizeIntercept && "penalizeIntercept: true",
  ];
  return `{ ${options.filter(Boolean).join(", ")} }`;
}

/** Written plainly, "__proto__" would set the object's prototype and make no column. */
const key = (name: string) => (name === "__proto__" ? '["__proto__"]' : javascriptString(name));

function dataLiteral({ inputs, y, weights, fit }: CodeScene, dataFile: boolean): string {
  const column = (values: Float64Array, j: number) =>
    dataFile ? `column(${j})` : list(values, "  ");
  const columns = inputs.map(({ values }, j) => column(values, j));
  const unnamed = inputs.length === 1 && fit.inputs[0] === "x";
  return lines(
    "const data = {",
    nested(
      unnamed
        ? [`// ${javascriptString(inputs[0].name)}`, `x: ${columns[0]},`]
        : ["x: {", nested(columns.map((values, j) => `${key(fit.inputs[j])}: ${values},`)), "},"],
      `// ${javascriptString(y.name)}`,
      `y: ${column(y.values, inputs.length)},`,
      weights && `weights: ${column(weights, inputs.length + 1)},`,
    ),
    "};",
  );
}

export function writeJavascript(scene: CodeScene, dataFile: boolean): string {
  return `${paragraphs(
    [
      "// The page's own engine. Save this as fit.mjs, and run it with Node.",
      dataFile && 'import { readFileSync } from "node:fs";',
      'import { load } from "lsq-playground";',
    ],
    dataFile && [
      `const lines = readFileSync("${dataFileName}", "utf8").trimEnd().split("\\n").slice(1);`,
      'const rows = lines.map((line) => line.split(",").map(Number));',
      "const column = (j) => rows.map((row) => row[j]);",
    ],
    dataLiteral(scene, dataFile),
    [
      "const lsq = await load(); // everything after this is synchronous",
      `const fit = lsq.fit(data, ${modelLiteral(scene.model)});`,
    ],
    [
      "for (const [j, term] of fit.terms.entries()) {",
      `  console.log(\`\${term}: \${fit.coefficients[j]}\`);`,
      "}",
      'console.log("RSS:", fit.rss);',
      scene.fit.rSquared !== null && 'console.log("R^2:", fit.rSquared);',
    ],
  )}\n`;
}
