// The end of a Python program: it works out each number of the statement, and prints it.

import type { Term } from "../../../../wasm/library/structure.js";
import { lossRow } from "../../../domain/fit/losses.js";
import { termsOfGroup } from "../../../domain/fit/polynomial.js";
import { stepLength } from "../../../domain/table/dataset.js";
import type { Entry } from "../../../report/entry.js";
import { inNumpy, numpySetup, parameterNames } from "./expressions.js";
import { type CodeInput, centerOf, fixedTerms } from "./input.js";
import { zeroNote } from "./precision.js";
import { meanOf, printNotes, restoreTerms } from "./python.js";
import { noCovariance } from "./python-covariance.js";
import {
  calendarOfPredictions,
  coefficientNames,
  coefficientOf,
  hasErrors,
  inVariables,
  notesToPrint,
  rSquaredName,
  rssName,
  statesFreedom,
  testsErrorBars,
  wordsOf,
} from "./results.js";
import { code, number, pythonString } from "./text.js";

const variablesOf = (input: CodeInput) =>
  parameterNames(input, { parameters: coefficientNames(input) });

/** The fitted curve of one group, in `x` and the coefficients. */
function curveOf(input: CodeInput, group: number): string {
  const { formula, fit } = input;
  const variables = variablesOf(input);
  if (formula)
    return inNumpy(formula.expression, ({ op, name }) =>
      op === "input" ? "x" : variables[formula.parameters.indexOf(name)],
    );
  const terms = termsOfGroup(fit.structure, group).flat();
  const write = (j: number) => {
    const [power] = fit.structure.terms[j].powers;
    return variables[j] + (power === 0 ? "" : power === 1 ? " * x" : ` * x**${power}`);
  };
  return terms.map(write).join(" + ");
}

/** A step that is small beside the data, beside this x and beside the way to any other that was found. */
function stepNear({ statement }: CodeInput, { value, error }: Entry): number {
  const [low, high] = statement.sample.inputs[0].range;
  const others = statement.report.prediction?.found ?? [];
  const gaps = others.map((other) => Math.abs(other.value - value)).filter((gap) => gap > 0);
  const size = Math.max(Math.abs(value), error ?? 0, 1e-6 * (high - low));
  return Number(`1e${Math.floor(Math.log10(Math.min(high - low, size, ...gaps))) - 4}`);
}

/** Python for the entry's value and its error. */
function measurementOf(input: CodeInput, entry: Entry): string {
  const { source } = entry;
  const variables = variablesOf(input);
  const center = centerOf(input);
  const term = coefficientOf(input, entry);
  // The data may fix some numbers and leave others open, which then have no error.
  const unpacked = (pair: string) =>
    entry.error === null && hasErrors(input) ? `${pair}[0], None` : `*${pair}`;
  const propagated = (body: string, ...defaults: string[]) =>
    unpacked(`work_out(lambda ${[...variables, ...defaults].join(", ")}: ${body})`);
  if (term >= 0) return `coef[${term}], ${entry.error === null ? "None" : `errors[${term}]`}`;
  switch (source.kind) {
    case "expression":
      return propagated(inVariables(input, source.expression, variables, inNumpy));
    case "prediction": {
      const x = code`x=np.float64(${source.x}${center !== 0 && " - center"})`;
      return propagated(curveOf(input, source.group), x);
    }
    case "inversePrediction": {
      const step = stepNear(input, entry);
      const near = Math.round((entry.value - center) / (100 * step)) * 100 * step;
      const start = number(Number(near.toPrecision(15)));
      return unpacked(code`x_at(${source.y}, x=np.float64(${start}), step=${step})`);
    }
  }
}

const show = code`
def show(name, value, error, after=""):
    spread = "" if error is None else f" +/- {error:.8g}"
    print(f"{name}: {value:.12g}{spread} {after}".rstrip())`;

const workOut = code`
def work_out(f):
    """A function of the coefficients, and its error to first order."""
    # Each column of spread moves the coefficients by one independent standard error.
    moves = [f(*(coef + step)) - f(*(coef - step)) for step in 1e-4 * spread.T]
    return f(*coef), np.linalg.norm(moves) / 2e-4`;

const workOutWithoutError = code`
def work_out(f):
    return f(*coef), None`;

function inversePrediction(input: CodeInput): string {
  const { weights, deviations } = input;
  const variables = variablesOf(input).join(", ");
  const typical = deviations
    ? " * np.median(sigma)"
    : weights && " / np.sqrt(np.sort(weights)[len(y) // 2])";
  const x = centerOf(input) === 0 ? "x" : "center + x";
  const withError = code`
# The error has a part from the curve, and one from the scatter of a typical new measurement.
_, of_curve = work_out(lambda *moved: curve(x, *moved))
return ${x}, np.hypot(of_curve, scatter${typical}) / abs(slope)`;
  return code`
def curve(x, ${variables}):
    return ${curveOf(input, 0)}

def x_at(measured, x, step):
    """Where the curve gives a measured y, by Newton's method from an x that is near."""
    for _ in range(50):
        slope = (curve(x + step, *coef) - curve(x - step, *coef)) / (2 * step)
        x -= (curve(x, *coef) - measured) / slope if slope else 0
    ${hasErrors(input) ? withError : `return ${x}, None`}`;
}

function showDate(input: CodeInput) {
  const calendar = calendarOfPredictions(input);
  if (!calendar) return false;
  return code`
def show_date(name, value, error, after):
    date = np.datetime64(round(${calendar.origin} + value * ${stepLength[calendar.step]}), "ms")
    show(name, value, error, f"{after}, which is {np.datetime_as_string(date, 's')}")`;
}

function printEntries(input: CodeInput): string {
  const { entries } = input.statement;
  const derived = entries.filter((entry) => coefficientOf(input, entry) < 0);
  const expressions = derived.flatMap(({ source }) =>
    source.kind === "expression" ? source.expression : [],
  );
  const lines = entries.map((entry) => {
    const { name, after } = wordsOf(entry);
    const parts = [pythonString(name), measurementOf(input, entry), pythonString(after)];
    const call = entry.date ? "show_date" : "show";
    const line = `${call}(${parts.join(", ")})`;
    return line.length <= 96 ? line : `${call}(\n    ${parts.join(",\n    ")},\n)`;
  });
  return code`
${numpySetup(expressions)}

${show}

${showDate(input)}

${derived.length > 0 && (hasErrors(input) ? workOut : workOutWithoutError)}

${derived.some(({ source }) => source.kind === "inversePrediction") && inversePrediction(input)}

${zeroNote(input)}
${lines.join("\n")}`;
}

const chiSquaredTest = code`
# The chance of a larger χ² is a finite sum for a whole number of degrees of freedom.
half = max(rss / 2, 1e-300)
p = freedom % 2 * math.erfc(math.sqrt(half))
for k in np.arange(freedom / 2 - 1, -0.25, -1):
    p += math.exp(k * math.log(half) - half - math.lgamma(k + 1))
print(f"p: {p:.10g}")`;

function printQuality(input: CodeInput): string {
  const { fit, model, formula, weights } = input;
  const weighted = weights ? "weights * " : "";
  const y = !formula && fixedTerms(input).length > 0 ? "(y + held)" : "y";
  const robustLoss = code`
r = abs(y - fitted)
print(f"loss: {np.sum(${weighted}${lossRow(model.loss).python.costs}):.10g}")`;
  const rSquared = code`
${!fit.rSquaredCentered && "# Without an intercept, R² compares with 0 and not with the mean."}
tss = np.sum(${weighted}${fit.rSquaredCentered ? `(${y} - ${meanOf(input, y)})` : y} ** 2)
print(${pythonString(`${rSquaredName(input)}:`)}, f"{1 - rss / tss:.10g}")`;
  return code`
${(model.loss ?? "squared") !== "squared" && robustLoss}
print(f"${rssName(input)}: {rss:.10g}")
${statesFreedom(input) && `freedom = len(y) - ${fit.rank}\nprint("degrees of freedom:", freedom)`}
${testsErrorBars(input) && chiSquaredTest}
${fit.rSquared === null ? "# There is no R², because y does not vary." : rSquared}`;
}

/**
 * Needs `fitted`, and in `coef` a number for each of the terms `used`.
 * `covariance` is the code that gives `spread` and `scatter`, if the statement has errors.
 */
export function printResults(input: CodeInput, used: Term[], covariance: () => string): string {
  const withErrors = hasErrors(input);
  return code`
rss = np.sum(${input.weights && "weights * "}(y - fitted) ** 2)

${withErrors && (used.length > 0 ? covariance() : noCovariance(input))}
${restoreTerms(
  input,
  used,
  (term, value) => code`
coef = np.insert(coef, ${term}, ${value})
${withErrors && `spread = np.insert(spread, ${term}, 0, axis=0)`}`,
)}
${withErrors && "errors = np.linalg.norm(spread, axis=1)"}

${printEntries(input)}
${printQuality(input)}
${printNotes(notesToPrint(input))}`;
}
