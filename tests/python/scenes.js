// Inputs for the exported code, with the page's answers to compare what it prints against.

import { modelSpecOf } from "../../web/domain/fit/model-spec.ts";
import { readQuantities } from "../../web/domain/formula/quantities.ts";
import { defaults, descentPart } from "../../web/domain/scene/settings.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { code } from "../../web/engine/jobs/code.ts";
import { FormulaFitCache } from "../../web/engine/jobs/formula/cache.ts";
import { intervals } from "../../web/engine/jobs/intervals.ts";
import { report } from "../../web/engine/jobs/report.ts";
import { withContrasts } from "../../web/features/export/code/series/input.ts";
import { plainText } from "../../web/format/phrase.ts";
import { en } from "../../web/locales/en.ts";
import { notesOf, statementOf } from "../../web/report/statement.ts";
import { lsq } from "../support/engine.js";

/**
 * Inputs are [name, values, more about the column]. `weights` or `bars` is a further column, and so
 * are `xBars` and `group`. `errors` is a rule for the errors of y.
 */
export function datasetOf({ inputs, y, weights, bars, errors, xBars, group, yName = "y", yUnit }) {
  const weighing = bars ?? weights;
  const given = [
    ...inputs,
    [yName, y, { unit: yUnit, errorSource: errors }],
    ...(weighing ? [["w", weighing]] : []),
  ];
  const columns = given.map(([name, values, more]) => ({
    name,
    values: Float64Array.from(values),
    ...more,
  }));
  const roles = {
    inputs: [...inputs.keys()],
    y: inputs.length,
    weights: weighing ? inputs.length + 1 : null,
    deviations: Boolean(bars),
  };
  if (xBars) {
    const column = columns.push({ name: "dx", values: Float64Array.from(xBars) }) - 1;
    columns[0].errorSource = { kind: "column", column };
  }
  if (group) roles.group = columns.push({ name: group[0], texts: group[1] }) - 1;
  return { columns, roles, excluded: [] };
}

/** What the Code tab gives a template, from the page's own jobs. */
export function sceneOfSettings(table, given, withDescent = false) {
  const dataset = datasetOf(table);
  const settings = { ...defaults, ...given };
  const sample = sampleOf(dataset, settings);
  const cache = new FormulaFitCache(lsq, sample);
  const model = modelSpecOf(settings);
  const { readX, readY, unknowns } = settings;
  const quantities = readQuantities(settings.quantities, Boolean(table.group));
  const args = { model, across: null, quantities, readX, readY, unknowns };
  const quick = report(cache, args);
  const reported = { ...quick, ...(quick.inference.profileSkipped && intervals(cache, args)) };
  const results = { of: () => reported, outcomes: {} };
  const statement = statementOf({ doc: { dataset, sample, settings, quantities }, results, t: en });
  return {
    ...code(cache, { model, descent: descentPart(settings), withDescent }),
    statement,
    t: en,
  };
}

/** The same for a polynomial, with the library's defaults: raw terms, and a descent from 0. */
export function sceneOf(table, model = {}, descent) {
  const plain = { standardize: false, basis: "raw", start: [0] };
  return sceneOfSettings(table, { ...plain, ...model, ...descent }, descent !== undefined);
}

const oneLine = (text) => text.toWellFormed().replace(/\s/g, " ");

function descentLines({ descent }) {
  const { fit } = descent.problem;
  const { epoch, loss, coefficients } = descent.run.frames.at(-1);
  const divisor = { sum: 1, mean: fit.rows, "half-mean": 2 * fit.rows }[descent.scale ?? "sum"];
  const terms = fit.terms.map((term, j) => [term.toWellFormed(), coefficients[j]]);
  return [["epoch", epoch], ["loss", loss / divisor], ...terms];
}

/** The lines that a program has to print: [label, number], with any error after it. */
function expectedLines(language, scene) {
  if (language === "descent") return descentLines(scene);
  const { entries, quality, report: reported } = scene.statement;
  const { fit, model, inference } = reported;
  const states = (name) => quality.some(([, term]) => term === name);
  return [
    ...entries.map(({ symbol, value, error, intervalText }) => [
      oneLine(plainText(symbol)),
      ...(error === null || intervalText ? [value] : [value, error]),
    ]),
    model.loss !== "squared" && ["loss", fit.loss],
    [scene.statement.sample.deviations ? "χ²" : "RSS", fit.rss],
    states("degrees-of-freedom") && ["degrees of freedom", inference.degreesOfFreedom],
    states("p-value") && ["p", inference.chiSquaredP],
    fit.rSquared !== null && [fit.rSquaredCentered ? "R²" : "uncentred R²", fit.rSquared],
    ...reported.differences.flatMap(({ name, fValue, chiSquared, p }) => [
      [`${fValue === null ? "χ²" : "F"} for ${name}`, fValue ?? chiSquared],
      [`p for ${name}`, p],
    ]),
  ].filter(Boolean);
}

/** A printed value with its error or the ends of its interval, where null is open, and what follows. */
export function readNumbers(text) {
  const end = String.raw`(open|-?\d\S*)`;
  const pattern = new RegExp(String.raw`^(\S+)(?: \+/- (\S+)| \(${end} to ${end}\))? ?(.*)`);
  const [, ...parts] = pattern.exec(text);
  const after = parts.pop();
  const numbers = parts.filter(Boolean).map((part) => (part === "open" ? null : Number(part)));
  return { numbers, after };
}

/** The page searches for an interval's end, and stops within a small share of its distance. */
function checkEnds(found, { value, interval }) {
  const agrees = (end, side) =>
    end === null || found[side] === null
      ? end === found[side]
      : Math.abs(found[side] - end) <= 5e-4 * Math.abs(end - value) + 1e-10 * Math.abs(value);
  if (!interval.every(agrees))
    throw new Error(`Printed ${JSON.stringify(found)}, and not ${JSON.stringify(interval)}`);
}

/**
 * The numbers that a program printed, and those that it had to. Throws if it printed another label
 * or interval, or did not end with the statement's notes. A descent's label may hold line breaks.
 */
export function readPrinted(printed, language, given, hasDigits = true) {
  const scene = withContrasts(given);
  const lines = expectedLines(language, scene);
  let rest = printed;
  const found = lines.flatMap(([label], row) => {
    if (!rest.startsWith(`${label}: `)) throw new Error(`No line for ${label} in:\n${printed}`);
    const end = rest.indexOf("\n", label.length);
    const { numbers } = readNumbers(rest.slice(label.length + 2, end));
    rest = rest.slice(end + 1);
    const entry = language !== "descent" && scene.statement.entries[row];
    const ends = entry?.intervalText && numbers.splice(1);
    if (ends && hasDigits) checkEnds(ends, entry);
    return numbers;
  });
  const { t, statement } = scene;
  const notes =
    language === "descent"
      ? statement.fitCaveats.map(({ sentence }) => sentence)
      : notesOf(t, statement);
  if (oneLine(rest).trim() !== oneLine(notes.join(" ")))
    throw new Error(`Ended with "${rest}", and not with "${notes.join(" ")}"`);
  return { found, expected: lines.flatMap(([, ...values]) => values) };
}

export const awkwardNames = [
  '"); print("out"); ("',
  "'''\"\"\"",
  "ends in \\",
  "a\nprint('out')\r\nconsole.log('out')",
  "a\u2028console.log('out')\u2029\u0085\f\0",
  "</script><!-- */",
  `\${console.log('out')}\``,
  "{1 / 0} {{ %s \\N{DASH} $& $'",
  "half \ud83d of \udc00 a pair",
  "__proto__",
  "coding: utf-7",
  "温度 °C 📈 \u202e \u{e0041}",
  "=1+1",
  "",
];
