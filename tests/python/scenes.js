// Scenes for the exported code, with the core's answers to compare what it prints against.

import { modelSpecOf } from "../../web/domain/fit/model-spec.ts";
import { readQuantities } from "../../web/domain/formula/quantities.ts";
import { defaults, descentPart } from "../../web/domain/scene/settings.ts";
import { rangeOf } from "../../web/domain/table/dataset.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { code } from "../../web/engine/jobs/code.ts";
import { FitCache } from "../../web/engine/jobs/fit-cache.ts";
import { lsq } from "../library/support/engine.js";

/** Columns are [name, values]. Names that cannot be keys in this order go in as x0, x1, … */
export function sceneOf({ inputs, y, weights, yName = "y" }, model = {}, options) {
  const names = inputs.map(([name]) => name);
  const ordered = Object.keys(Object.fromEntries(inputs)).join() === names.join();
  const columns = inputs.map(([name, values], j) => [
    ordered ? name : `x${j}`,
    Float64Array.from(values),
  ]);
  const data = {
    x: columns.length === 1 ? columns[0][1] : Object.fromEntries(columns),
    y: Float64Array.from(y),
    weights: weights && Float64Array.from(weights),
  };
  const fit = lsq.fit(data, model);
  const { groups: _, ...defaulted } = fit.curve.model;
  const full = { ...defaulted, penalty: "none", ...model };
  const cache = {
    lsq,
    sample: {
      inputs: inputs.map(([name, values]) => ({ name, range: rangeOf(values) })),
      y: { name: yName },
    },
    fitted: () => ({ data, weights: data.weights, model: full, fit }),
    descended: () => ({ options, run: lsq.descend(data, model, options) }),
  };
  return {
    ...code(cache, { descent: {}, withDescent: options !== undefined }),
    inference: lsq.infer(data, model),
  };
}

/** The same by the page's own settings. `weights` or `bars` is a further column, and so is `group`. */
export function sceneOfSettings(
  { inputs, y, weights, bars, group },
  settings,
  withDescent = false,
) {
  const given = [...inputs, ["y", y], ...(bars || weights ? [["w", bars ?? weights]] : [])];
  const roles = {
    inputs: [...inputs.keys()],
    y: inputs.length,
    weights: bars || weights ? inputs.length + 1 : null,
    deviations: Boolean(bars),
  };
  const columns = given.map(([name, values]) => ({ name, values: Float64Array.from(values) }));
  if (group) roles.group = columns.push({ name: group[0], texts: group[1] }) - 1;
  const cache = new FitCache(lsq, sampleOf({ columns, roles, excluded: [] }));
  const model = modelSpecOf({ ...defaults, ...settings });
  const descent = descentPart({ ...defaults, ...settings });
  const inference = cache.infer(model);
  const quantities = readQuantities(settings.quantities ?? "");
  return { ...code(cache, { model, descent, withDescent, quantities }), inference };
}

/** The lines that the code has to print: [label, number], and a coefficient's error after it. */
export function expectedLines(language, scene) {
  const { fit, model, descent, deviations, errors, inference, card, quantities } = scene;
  const label = (values) => fit.terms.map((term, j) => [term.toWellFormed(), values[j]]);
  if (language === "descent") {
    const { epoch, loss, coefficients } = descent.run.frames.at(-1);
    const divisor = { sum: 1, mean: fit.rows, "half-mean": 2 * fit.rows }[descent.scale ?? "sum"];
    const free = label(coefficients).filter((_, j) => fit.structure.terms[j].role !== "fixed");
    return [["epoch", epoch], ["loss", loss / divisor], ...free];
  }
  const rSquared = fit.rSquared === null ? [] : [["R^2", fit.rSquared]];
  const coefficients = label(fit.coefficients)
    .map((line, j) => (errors ? [...line, inference.standardErrors[j]] : line))
    .filter((_, j) => fit.structure.terms[j].role !== "fixed");
  const loss = model.loss === "squared" ? [] : [["loss", fit.loss]];
  const derived = [
    ...(card?.presetQuantities ?? [])
      .filter(
        ({ ifPositive, found }) => fit.outcome === "found" && (!ifPositive || found.value > 0),
      )
      .map(({ formula, found }) => [formula, found]),
    ...(card?.quantities ?? []).map((found, k) => [quantities[k].name || found.formula, found]),
  ]
    .filter(([, { value }]) => Number.isFinite(value))
    .map(([name, { value, standardError }]) => [name, value, ...(errors ? [standardError] : [])]);
  return [
    ...coefficients,
    ...loss,
    [deviations ? "chi^2" : "RSS", fit.rss],
    ...rSquared,
    ...derived,
  ];
}

/** The numbers after each label. A label may hold anything, line breaks included. */
export function readPrinted(printed, labels) {
  let rest = printed;
  const numbers = labels.flatMap((label) => {
    if (!rest.startsWith(`${label}: `)) throw new Error(`No line for ${label} in:\n${printed}`);
    const end = rest.indexOf("\n", label.length);
    const values = rest.slice(label.length + 2, end).split(" +/- ");
    rest = rest.slice(end + 1);
    return values.map(Number);
  });
  if (rest) throw new Error(`Printed more than it should: ${rest}`);
  return numbers;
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
