// The end of the JavaScript program: it asks the library for each number of the statement, and prints it.
import type { Expression } from "../../../../wasm/library/formula.js";
import { quoted } from "../../../domain/formula/lexemes.js";
import type { Dialect } from "../../../domain/formula/write-expression.js";
import { writeExpression } from "../../../domain/formula/write-expression.js";
import { stepLength } from "../../../domain/table/dataset.js";
import type { Entry } from "../../../report/entry.js";
import { reportWords } from "../../../report/words.js";
import { type CodeInput, hasKnownErrors } from "./input.js";
import {
  calendarOfPredictions,
  coefficientOf,
  hasErrors,
  hasReplicates,
  inVariables,
  notesToPrint,
  rSquaredName,
  rssName,
  showsIntervals,
  statesFreedom,
  testsErrorBars,
  wordsOf,
} from "./results.js";
import { nameInSeries, testsOf } from "./series/input.js";
import { code, javascriptString, list, number } from "./text.js";

/** What the library's quantities call the coefficients, from whichever centre they are measured. */
const libraryNames = ({ formula, fit }: CodeInput) =>
  fit.terms.map((name, j) => (formula ? name : `w${j}`));

const inLibrary = (expression: Expression, name: Dialect["name"]) =>
  writeExpression(expression, { name });

/** One call of the library answers a question for all the series. */
function measurementInSeries(input: CodeInput, entry: Entry): string {
  const { source, series } = entry;
  if (source.kind === "prediction") return code`yAt(${source.x}, ${source.group})`;
  if (source.kind === "inversePrediction")
    return code`xAt(${source.y}, ${source.group}${source.replicates > 1 && `, ${source.replicates}`})[${source.index}]`;
  const formula = inLibrary(source.expression, ({ name }) =>
    quoted(nameInSeries(input, entry, input.fit.terms.indexOf(name))),
  );
  return code`quantity(${javascriptString(formula)}${series && `, ${series.index}`})`;
}

/** In these, k is the index of a series. */
const seriesHelpers = {
  expression:
    "const quantity = (formula, k = 0) => infer({ quantities: [formula] }).series[k].quantities[0];",
  prediction: code`
function yAt(x, k) {
  const { fitted, standardErrors, confidence } = infer({ at: fit.series.map(({ name }) => [x, name]) }).bands;
  return { value: fitted[k], standardError: standardErrors[k], interval: confidence[k] };
}`,
  inversePrediction:
    "const xAt = (y, k, count = 1) => infer({ readings: [y], replicates: [count] }).series[k].readings[0];",
};

const printDifferences = code`
for (const { name, fValue, chiSquared, p } of infer({ differences: true }).differences) {
  console.log(\`\${fValue === null ? "χ²" : "F"} for \${name}:\`, fValue ?? chiSquared);
  console.log(\`p for \${name}:\`, p);
}`;

/** JavaScript for `{ value, standardError }`, with `interval` if the page shows that. */
function measurementOf(input: CodeInput, entry: Entry): string {
  const { source } = entry;
  const term = coefficientOf(input, entry);
  if (term >= 0 && entry.intervalText)
    return `{ value: fit.coefficients[${term}], interval: inference.intervals[${term}] }`;
  if (term >= 0)
    return code`{ value: fit.coefficients[${term}]${entry.error !== null && `, standardError: inference.standardErrors[${term}]`} }`;
  if (input.series && hasErrors(input)) return measurementInSeries(input, entry);
  switch (source.kind) {
    case "expression": {
      const formula = inVariables(
        input,
        source.expression,
        libraryNames(input).map(quoted),
        inLibrary,
      );
      return `quantity(${javascriptString(formula)})`;
    }
    case "prediction": {
      const group = input.fit.categories[0]?.values[source.group];
      const x = number(source.x);
      return `yAt(${group === undefined ? x : `[${x}, ${javascriptString(group)}]`})`;
    }
    case "inversePrediction":
      return code`xAt(${source.y}${source.replicates > 1 && `, ${source.replicates}`})[${source.index}]`;
  }
}

function helpers(input: CodeInput): Record<Entry["source"]["kind"], string> {
  if (input.series && hasErrors(input)) return seriesHelpers;
  if (hasErrors(input))
    return {
      expression: "const quantity = (formula) => infer({ quantities: [formula] }).quantities[0];",
      prediction: code`
const yAt = (x) => ({
  value: lsq.predict(fit, [x])[0],
  standardError: infer({ at: [x] }).bands.standardErrors[0],
  ${showsIntervals(input) && "interval: infer({ at: [x] }).bands.confidence[0],"}
});`,
      inversePrediction: hasReplicates(input)
        ? "const xAt = (y, count = 1) => infer({ readings: [y], replicates: [count] }).readings[0];"
        : "const xAt = (y) => infer({ readings: [y] }).readings[0];",
    };
  return {
    expression: code`
const names = ${list(libraryNames(input).map(javascriptString), "  ")};
const values = Object.fromEntries(names.map((name, j) => [name, [fit.coefficients[j]]]));
const quantity = (formula) => ({ value: lsq.evaluate(formula, values).values[0] });`,
    prediction: "const yAt = (x) => ({ value: lsq.predict(fit, [x])[0] });",
    inversePrediction: code`
// The points are too few for an error. Any error bars let the library find the x.
const withBars = { x: data.x, y: data.y, deviations: data.y.map(() => 1) };
const xAt = (y) =>
  lsq.infer(withBars, model, { readings: [y] }).readings[0].map(({ value }) => ({ value }));`,
  };
}

function inferring(input: CodeInput): string {
  const { weights, deviations, noise, xDeviations, statement } = input;
  const isSettled = (noise || (xDeviations && deviations)) && !hasKnownErrors(input);
  const settled = code`
// The errors are scaled to the scatter, so those that the fit settled on count only as weights.
const { x, y, deviations, weights } = lsq.settle(data, model).data;
const settled = { x, y, weights: weights ?? Array.from(deviations, (sigma) => sigma ** -2) };`;
  const rows = isSettled ? "settled" : "data";
  const typical = code`
// The library gives a new measurement weight 1, so make that the typical weight.
const typical = ${rows}.weights.toSorted((a, b) => a - b)[data.y.length >> 1];
const scaled = { ...${rows}, weights: ${rows}.weights.map((weight) => weight / typical) };`;
  const isScaled = isSettled || (weights && !deviations);
  const profiles = statement.report.isProfiled && showsIntervals(input);
  const first = [!profiles && "profile: false", input.series && "differences: false"].filter(
    Boolean,
  );
  const call = `lsq.infer(${isScaled ? "scaled" : "data"}, model, ${first.length > 0 ? `{ ${first.join(", ")}, ...options }` : "options"})`;
  const remembered = code`
const answers = {};
const infer = (options) => (answers[JSON.stringify(options)] ??= ${call});`;
  return code`
${isSettled && settled}
${isScaled && typical}
${input.series ? remembered : `const infer = (options) => ${call};`}
const inference = infer();`;
}

function showInterval({ t }: CodeInput): string {
  const { open, range } = reportWords(t).intervals;
  return code`
function showInterval(name, { value, interval }, after) {
  const [low, high] = interval.map((end) => end ?? ${javascriptString(open)});
  console.log(\`\${name}: \${value} (${range(`\${low}`, `\${high}`)}) \${after}\`.trimEnd());
}`;
}

function showDate(input: CodeInput) {
  const calendar = calendarOfPredictions(input);
  if (!calendar) return false;
  return code`
function showDate(name, found, after, print = show) {
  const date = new Date(${calendar.origin} + found.value * ${stepLength[calendar.step]});
  print(name, found, \`\${after}, which is \${date.toISOString().slice(0, 19)}\`);
}`;
}

/** Needs `lsq`, `data`, `model` and `fit`. */
export function printResults(input: CodeInput): string {
  const { model, fit, statement } = input;
  const { entries } = statement;
  const derived = entries.filter((entry) => coefficientOf(input, entry) < 0);
  const kinds = new Set(derived.map(({ source }) => source.kind));
  const lines = entries.map((entry) => {
    const { name, after } = wordsOf(entry);
    const parts = [javascriptString(name), measurementOf(input, entry), javascriptString(after)];
    const show = entry.intervalText ? "showInterval" : "show";
    if (entry.date && entry.intervalText) parts.push(show);
    return `${entry.date ? "showDate" : show}(${parts.join(", ")});`;
  });
  return code`
${(hasErrors(input) || statesFreedom(input)) && inferring(input)}
${[...kinds].map((kind) => helpers(input)[kind]).join("\n")}

function show(name, { value, standardError = null }, after) {
  const spread = standardError === null ? "" : \` +/- \${standardError}\`;
  console.log(\`\${name}: \${value}\${spread} \${after}\`.trimEnd());
}
${showsIntervals(input) && showInterval(input)}
${showDate(input)}

${lines.join("\n")}
${model.loss && model.loss !== "squared" && 'console.log("loss:", fit.loss);'}
console.log("${rssName(input)}:", fit.rss);
${statesFreedom(input) && 'console.log("degrees of freedom:", inference.degreesOfFreedom);'}
${testsErrorBars(input) && 'console.log("p:", inference.chiSquaredP);'}
${fit.rSquared !== null && `console.log(${javascriptString(`${rSquaredName(input)}:`)}, fit.rSquared);`}
${testsOf(input).length > 0 && printDifferences}
${notesToPrint(input)
  .map((note) => `console.log(${javascriptString(note)});`)
  .join("\n")}`;
}
