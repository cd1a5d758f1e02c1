// Scenes for the exported code, with the core's answers to compare what it prints against.
import { lsq } from "../library/support/engine.js";

/** Columns are [name, values]. Names that repeat cannot be keys, so those go in as rows. */
export function sceneOf({ inputs, y, weights, yName = "y" }, model = {}, options) {
  const named = Object.fromEntries(inputs);
  const ordered = Object.keys(named).join() === inputs.map(([name]) => name).join();
  const rows = () => y.map((_, i) => inputs.map(([, values]) => values[i]));
  const data = { x: ordered ? named : rows(), y, weights };
  const fit = lsq.fit(data, model);
  return {
    inputs: inputs.map(([name, values]) => ({ name, values: Float64Array.from(values) })),
    y: { name: yName, values: Float64Array.from(y) },
    weights: weights && Float64Array.from(weights),
    model: { ...fit.curve.model, penalty: "none", ...model },
    fit,
    descent: options ? { options, run: lsq.descend(data, model, options) } : null,
  };
}

/** The [label, number] lines that the code has to print. */
export function expectedLines(language, { fit, descent }) {
  const label = (values) => fit.terms.map((term, j) => [term.toWellFormed(), values[j]]);
  if (language === "descent") {
    const { epoch, loss, coefficients } = descent.run.frames.at(-1);
    return [["epoch", epoch], ["loss", loss], ...label(coefficients)];
  }
  const rSquared = fit.rSquared === null ? [] : [["R^2", fit.rSquared]];
  return [...label(fit.coefficients), ["RSS", fit.rss], ...rSquared];
}

/** The number after each label. A label may hold anything, line breaks included. */
export function readPrinted(printed, labels) {
  let rest = printed;
  const numbers = labels.map((label) => {
    if (!rest.startsWith(`${label}: `)) throw new Error(`No line for ${label} in:\n${printed}`);
    const end = rest.indexOf("\n", label.length);
    const value = Number(rest.slice(label.length + 2, end));
    rest = rest.slice(end + 1);
    return value;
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
