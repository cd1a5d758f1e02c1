// The end of a Python program: it works out each number of the statement, and prints it.

import type { Term } from "../../../../wasm/library/structure.js";
import { lossRow } from "../../../domain/fit/losses.js";
import { termsOfGroup } from "../../../domain/fit/polynomial.js";
import { stepLength } from "../../../domain/table/dataset.js";
import type { Entry } from "../../../report/entry.js";
import { reportWords } from "../../../report/words.js";
import { inNumpy, numpySetup } from "./expressions.js";
import { type CodeInput, centerOf, hasKnownErrors, isWeighted } from "./input.js";
import { zeroNote } from "./precision.js";
import { fixedSum, meanOf, printNotes, restoreTerms } from "./python.js";
import { noCovariance } from "./python-covariance.js";
import {
  intervalFunctions,
  intervalOf,
  keywordDefaults,
  keywordsOf,
  type ProfiledLoss,
  usesMethod,
} from "./python-intervals.js";
import { argumentsOf, formulaBody, variablesOf, withKnown } from "./python-model.js";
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
import { printDifferences } from "./series/python-differences.js";
import { ownTerms } from "./series/python-terms.js";
import { code, number, pythonString } from "./text.js";

/** Where counts press the curve down to 0, the core pins it there with this variance. */
export const leastCountVariance = 1e-10;

/** The fitted curve of one group, in `x` and the coefficients. */
function curveOf(input: CodeInput, group: number): string {
  const { fit } = input;
  const variables = variablesOf(input);
  if (fit.series)
    return `formula(x, ${fit.series[group].terms.map((j) => variables[j]).join(", ")})`;
  const ofFormula = formulaBody(input, ["x"], variables);
  if (ofFormula) return ofFormula;
  if (fit.basisFunctions)
    return `${variables[0]} + basis(x)[0] @ [${variables.slice(1).join(", ")}]`;
  const terms = termsOfGroup(fit.structure, group).flat();
  const write = (j: number) => {
    const [power] = fit.structure.terms[j].powers;
    return variables[j] + (power === 0 ? "" : power === 1 ? " * x" : ` * x**${power}`);
  };
  return terms.map(write).join(" + ");
}

/** A step that is small beside the data, beside this x and beside the way to any other that was found. */
function stepNear({ statement }: CodeInput, { value, error, source }: Entry): number {
  const [low, high] = statement.sample.inputs[0].range;
  const others = statement.predictions.filter(
    (other) =>
      "y" in other.source &&
      "y" in source &&
      other.source.y === source.y &&
      other.source.group === source.group,
  );
  const gaps = others.map((other) => Math.abs(other.value - value)).filter((gap) => gap > 0);
  const size = Math.max(Math.abs(value), error ?? 0, 1e-6 * (high - low));
  return Number(`1e${Math.floor(Math.log10(Math.min(high - low, size, ...gaps))) - 4}`);
}

/** Python for the entry as a function of the coefficients. An inverse prediction is not one. */
function functionOf(input: CodeInput, { source }: Entry): string {
  const variables = variablesOf(input);
  const lambda = (body: string, ...defaults: string[]) =>
    `lambda ${[...argumentsOf(input), ...defaults].join(", ")}: ${body}`;
  if (source.kind === "expression")
    return lambda(inVariables(input, source.expression, variables, inNumpy));
  if (source.kind === "inversePrediction") return "";
  const x = code`x=np.float64(${source.x}${centerOf(input) !== 0 && " - center"})`;
  return lambda(curveOf(input, source.group), x);
}

/** Python for the entry's value and its error. */
function measurementOf(input: CodeInput, entry: Entry): string {
  const { source } = entry;
  const term = coefficientOf(input, entry);
  // The data may fix some numbers and leave others open, which then have no error.
  const unpacked = (pair: string) =>
    entry.error === null && hasErrors(input) && !entry.intervalText
      ? `${pair}[0], None`
      : `*${pair}`;
  if (term >= 0) return `coef[${term}], ${entry.error === null ? "None" : `errors[${term}]`}`;
  if (source.kind !== "inversePrediction") return unpacked(`work_out(${functionOf(input, entry)})`);
  const step = stepNear(input, entry);
  const near = Math.round((entry.value - centerOf(input)) / (100 * step)) * 100 * step;
  const start = number(Number(near.toPrecision(15)));
  return unpacked(
    code`x_at(${source.y}, x=np.float64(${start}), step=${step}${keywordsOf(input, source)})`,
  );
}

const show = code`
def show(name, value, error, after=""):
    spread = "" if error is None else f" +/- {error:.8g}"
    print(f"{name}: {value:.12g}{spread} {after}".rstrip())`;

function showInterval({ t }: CodeInput): string {
  const { open, range } = reportWords(t).intervals;
  return code`
def show_interval(name, value, low, high, after=""):
    low, high = (f"{end:.12g}" if np.isfinite(end) else ${pythonString(open)} for end in (low, high))
    print(f"{name}: {value:.12g} (${range("{low}", "{high}")}) {after}".rstrip())`;
}

const workOut = code`
def work_out(f):
    """A function of the coefficients, and its error to first order."""
    # Each column of spread moves the coefficients by one independent standard error.
    moves = [f(*(coef + step)) - f(*(coef - step)) for step in 1e-4 * spread.T]
    return f(*coef), np.linalg.norm(moves) / 2e-4`;

const workOutWithoutError = code`
def work_out(f):
    return f(*coef), None`;

/** Python for the error of a typical new measurement, where the curve has the value `y`. */
function newPointError(input: CodeInput, y: string): string {
  const { noise, deviations, xDeviations } = input;
  if (hasKnownErrors(input)) {
    if (noise === "counts") return code`np.sqrt(max(${y}, ${leastCountVariance}))`;
    return noise
      ? code`${noise.relative} * abs(${y})`
      : code`scatter * np.median(sigma${input.series && "[series == k]"})`;
  }
  const weights = xDeviations && !deviations && !noise ? "y_weights" : "weights";
  return code`scatter${isWeighted(input) && ` / np.sqrt(np.sort(${weights})[len(y) // 2])`}`;
}

/** The same for the mean of `count` measurements. */
const errorOfUnknown = (input: CodeInput, y: string) =>
  code`${newPointError(input, y)}${hasReplicates(input) && " / np.sqrt(count)"}`;

function inversePrediction(input: CodeInput): string {
  const k = input.series ? ", k" : "";
  const x = centerOf(input) === 0 ? "x" : "center + x";
  const withError = code`
# The error has a part from the curve, and one from the scatter of a typical new measurement.
_, of_curve = work_out(lambda *moved: curve(x${k}, *moved))
return ${x}, np.hypot(of_curve, ${errorOfUnknown(input, "measured")}) / abs(slope)`;
  return code`
def curve(x${k}, ${argumentsOf(input).join(", ")}):
    return ${input.series ? `formula(x, ${ownTerms(input, "k")})` : curveOf(input, 0)}

def x_at(measured, x, step${keywordDefaults(input)}):
    """Where the curve gives a measured y, by Newton's method from an x that is near."""
    for _ in range(50):
        slope = (curve(x + step${k}, *coef) - curve(x - step${k}, *coef)) / (2 * step)
        x -= (curve(x${k}, *coef) - measured) / slope if slope else 0
    ${hasErrors(input) ? withError : `return ${x}, None`}`;
}

function showDate(input: CodeInput) {
  const calendar = calendarOfPredictions(input);
  if (!calendar) return false;
  const { predictions } = input.statement;
  const { open, range } = reportWords(input.t).intervals;
  const withError = code`
def show_date(name, value, error, after):
    show(name, value, error, f"{after}, which is {date_of(value)}")`;
  const withEnds = code`
def show_date_interval(name, value, low, high, after):
    first, last = (date_of(end) if np.isfinite(end) else ${pythonString(open)} for end in (low, high))
    show_interval(name, value, low, high, f"{after}, which is {date_of(value)} (${range("{first}", "{last}")})")`;
  return code`
def date_of(value):
    date = np.datetime64(round(${calendar.origin} + value * ${stepLength[calendar.step]}), "ms")
    return np.datetime_as_string(date, "s")

${predictions.some(({ intervalText }) => !intervalText) && withError}

${predictions.some(({ intervalText }) => intervalText) && withEnds}`;
}

function printEntry(input: CodeInput, entry: Entry): string {
  const { name, after } = wordsOf(entry);
  const pair = measurementOf(input, entry);
  const numbers = entry.intervalText
    ? `*${intervalOf(input, entry, pair, functionOf(input, entry))}`
    : pair;
  const parts = [pythonString(name), numbers, pythonString(after)];
  const call = code`show${entry.date && "_date"}${entry.intervalText && "_interval"}`;
  const line = `${call}(${parts.join(", ")})`;
  return line.length <= 96 ? line : `${call}(\n    ${parts.join(",\n    ")},\n)`;
}

function printEntries(input: CodeInput, loss?: ProfiledLoss): string {
  const { entries } = input.statement;
  const derived = entries.filter((entry) => coefficientOf(input, entry) < 0);
  const expressions = derived.flatMap(({ source }) =>
    source.kind === "expression" ? source.expression : [],
  );
  const propagates = derived.length > 0 || (usesMethod(input, "profile") && !loss?.margin);
  return code`
${numpySetup(expressions)}

${entries.some(({ intervalText }) => !intervalText) && show}

${showsIntervals(input) && showInterval(input)}

${showDate(input)}

${propagates && (hasErrors(input) ? workOut : workOutWithoutError)}

${derived.some(({ source }) => source.kind === "inversePrediction") && inversePrediction(input)}

${showsIntervals(input) && intervalFunctions(input, errorOfUnknown(input, "value"), loss)}

${zeroNote(input)}
${entries.map((entry) => printEntry(input, entry)).join("\n")}`;
}

/** With errors in x, sums of squares are those of the points when slid to their true x. */
const fittedY = ({ xDeviations }: CodeInput) => (xDeviations ? "slid_y" : "y");

const chiSquaredTest = code`
# The chance of a larger χ² is a finite sum for a whole number of degrees of freedom.
half = max(rss / 2, 1e-300)
p = freedom % 2 * math.erfc(math.sqrt(half))
for k in np.arange(freedom / 2 - 1, -0.25, -1):
    p += math.exp(k * math.log(half) - half - math.lgamma(k + 1))
print(f"p: {p:.10g}")`;

function printQuality(input: CodeInput): string {
  const { fit, model } = input;
  const weighted = isWeighted(input) ? "weights * " : "";
  const y = fixedSum(input) ? "(y + held)" : fittedY(input);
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

/** A plate can have hundreds of terms that were not solved for. */
const restoreAtOnce = (input: CodeInput) =>
  withKnown(input, "coef") !== "coef" &&
  code`
# Put back the terms that were held fixed or have no result.
coef = ${withKnown(input, "coef")}
${hasErrors(input) && `spread = ${withKnown(input, "spread", "0, axis=0")}`}`;

/**
 * Needs `fitted`, and in `coef` a number for each of the terms `used`.
 * `covariance` is the code that gives `spread` and `scatter`, if the statement has errors.
 * Without `loss`, a profile follows the bowl that this covariance describes.
 */
export function printResults(
  input: CodeInput,
  used: Term[],
  covariance: () => string,
  loss?: ProfiledLoss,
): string {
  const withErrors = hasErrors(input);
  const tests = printDifferences(input, loss);
  const oneByOne =
    !input.series &&
    restoreTerms(
      input,
      used,
      (term, value) => code`
coef = np.insert(coef, ${term}, ${value})
${withErrors && `spread = np.insert(spread, ${term}, 0, axis=0)`}`,
    );
  return code`
rss = np.sum(${isWeighted(input) && "weights * "}(${fittedY(input)} - fitted) ** 2)

${withErrors && (used.length > 0 ? covariance() : noCovariance(input))}
${input.series ? restoreAtOnce(input) : oneByOne}
${withErrors && "errors = np.linalg.norm(spread, axis=1)"}

${printEntries(input, loss)}
${printQuality(input)}
${tests && `\n${tests}\n`}
${printNotes(notesToPrint(input))}`;
}
