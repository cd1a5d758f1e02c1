// What the Python programs share: the heading, the data, the terms and the printing.

import type { Term } from "../../../../wasm/library/structure.js";
import { lossRow } from "../../../domain/fit/losses.js";
import { columnsOf, dataFileName, needsDataFile } from "./data-file.js";
import { type CodeInput, freeTerms, penaltyOf } from "./input.js";
import { needsCentring, zeroNote } from "./precision.js";
import { code, list, type Part, pythonString } from "./text.js";

/** Python obeys "coding:" in the first two lines, so no column's name may stand here. */
export function heading(input: CodeInput, how: string, warning: Part): string {
  const { l1, l2 } = penaltyOf(input);
  const name = l1
    ? l2
      ? "Elastic net"
      : "Lasso"
    : l2
      ? "Ridge regression"
      : lossRow(input.model.loss).python.title;
  return code`
# ${input.weights ? `Weighted ${name.toLowerCase()}` : name} ${how}.
${warning && `# Warning: ${warning},\n# so the numbers may differ from the page's.`}
`;
}

export const inputNames = ({ inputs, fit }: CodeInput) =>
  inputs.map((_, j) => (fit.structure.supports.curve ? "x" : `x${j + 1}`));

/** One variable for each column. `array` makes one from a list, and `read` all from the file. */
export function data(
  input: CodeInput,
  array: (values: string) => string,
  read: (names: string) => string,
  fromBars = "[1 / bar**2 for bar in sigma]",
) {
  const names = [...inputNames(input), "y", input.deviations ? "sigma" : "weights"];
  const columns = columnsOf(input).map(({ name, values }, j) => {
    const known = name === names[j] || j > input.inputs.length;
    return code`
${!known && `# ${names[j]} is ${pythonString(name)}`}
${!needsDataFile(input) && `${names[j]} = ${array(list(values))}`}
`;
  });
  return code`
${input.model.categories && "# A column such as name[value] is 1 in the rows of that group, and 0 in the others."}
${columns.filter(Boolean).join("\n")}
${needsDataFile(input) && read(names.slice(0, columns.length).join(", "))}
${input.deviations && `weights = ${fromBars}  # sigma holds the error bars`}
`;
}

export const numpyData = (input: CodeInput) =>
  data(
    input,
    (values) => `np.array(${values}, dtype=float)`,
    (names) => code`
${names} = np.loadtxt(
    "${dataFileName}", delimiter=",", skiprows=1, unpack=True, encoding="utf-8"
)`,
    "1 / sigma**2",
  );

/** The terms as Python, such as `[1, x1, x1**2 * x2]`. */
export function termList(input: CodeInput, terms: Term[], one: string): string {
  const names = inputNames(input);
  const factor = (power: number, j: number) => (power > 1 ? `${names[j]}**${power}` : names[j]);
  const factors = ({ powers }: Term) =>
    powers.flatMap((power, j) => (power ? factor(power, j) : []));
  return list(terms.map((term) => factors(term).join(" * ") || one));
}

export const leftOutNote = ({ fit }: CodeInput, used: Term[]) =>
  used.length < fit.terms.length &&
  "# Several answers fit equally well. Leaving out some terms picks the page's.";

/** Prints `coef`, which has a number for each of the terms `used`. */
export function printCoefficients(input: CodeInput, used: Term[], withErrors = false): string {
  const terms = freeTerms(input);
  const leftOut = terms.flatMap((term, j) => (used.includes(term) ? [] : j));
  const restore = code`
coef = list(coef)
for j in ${list(leftOut)}:  # the terms that were left out
    coef.insert(j, 0)`;
  return code`
${leftOut.length > 0 && restore}
terms = ${list(terms.map(({ name }) => pythonString(name)))}
for term, value${withErrors && ", error"} in zip(terms, coef${withErrors && ", errors"}):
    print(f"{term}: {value:.10g}${withErrors && " +/- {error:.10g}"}")`;
}

/** Turns a NumPy `polynomial` on any domain into `coef`. */
export const multiplyOut = (used: Term[]) => code`
coef = polynomial.convert().coef  # multiplied out into powers of x
coef = np.pad(coef, (0, ${used.length} - len(coef)))  # convert() drops zeros at the end`;

export const meanOf = ({ weights }: CodeInput, array: string, axis: Part = false) =>
  code`np.${weights ? "average" : "mean"}(${array}${axis && `, ${axis}`}${weights && ", weights=weights"})`;

/** A matrix with a column for each term. With `toPowers`, its coefficients are for x moved to ±1. */
export function design(input: CodeInput, used: Term[], name: string) {
  const plain = `${name} = np.column_stack(${termList(input, used, "np.ones(len(y))")})`;
  if (!needsCentring(input)) return { matrix: plain, toPowers: false };
  const matrix = code`
# The powers of this x are nearly parallel, so use those of x moved to [-1, 1].
moved = [np.polynomial.Polynomial.basis(j, [x.min(), x.max()]) for j in range(${used.length})]
${name} = np.column_stack([power(x) for power in moved])
to_powers = np.zeros((${used.length}, ${used.length}))
for j, power in enumerate(moved):
    to_powers[: j + 1, j] = power.convert().coef`;
  return { matrix, toPowers: true };
}

/**
 * Gives `errors`, and `spread`, a square root of the covariance.
 * `weighted` has the derivative by each coefficient, times the root of the weight.
 */
export function standardErrors(
  { weights, deviations }: CodeInput,
  weighted: string,
  toPowers = false,
) {
  const rows = weights ? "np.count_nonzero(weights)" : "len(y)";
  return code`
# Standard errors. With derivatives J = QR, the covariance is inv(R) @ inv(R).T${!deviations && " times the variance"}.
R = np.linalg.qr(${weighted}, mode="r")
spread = ${toPowers && "to_powers @ "}np.linalg.inv(R)
${deviations ? "# The error bars are known errors, so this is not scaled to the scatter." : `spread *= np.sqrt(rss / (${rows} - len(R)))`}
errors = np.linalg.norm(spread, axis=1)`;
}

/** The same for a polynomial, whose derivatives are its terms. */
export function errorsOfTerms(input: CodeInput, used: Term[], matrix?: string): Part {
  if (!input.errors) return false;
  const made = matrix ? undefined : design(input, used, "J");
  const weighted = code`${matrix ?? "J"}${input.weights && " * np.sqrt(weights)[:, None]"}`;
  return code`
${made?.matrix}
${standardErrors(input, weighted, made?.toPowers)}`;
}

function robustLoss({ model, weights }: CodeInput): Part {
  const { costs } = lossRow(model.loss).python;
  return (
    (model.loss ?? "squared") !== "squared" &&
    code`
r = abs(y - fitted)
print(f"loss: {np.sum(${weights && "weights * "}${costs}):.10g}")`
  );
}

/** Prints a fit from `coef` and `fitted`. `errors` is the code for its standard errors, if it has any. */
export function report(input: CodeInput, used: Term[], errors?: Part): string {
  const { fit, model, weights } = input;
  const squares = (array: string) => `np.sum(${weights ? "weights * " : ""}${array} ** 2)`;
  const rSquared = code`
${!model.fitIntercept && "# Without an intercept, R^2 compares with 0 and not with the mean."}
tss = ${squares(model.fitIntercept ? `(y - ${meanOf(input, "y")})` : "y")}
print(f"R^2: {1 - rss / tss:.10g}")`;
  return code`
rss = ${squares("(y - fitted)")}

${errors}

${zeroNote(input)}
${printCoefficients(input, used, Boolean(errors))}
${robustLoss(input)}
print(f"${input.deviations ? "chi^2" : "RSS"}: {rss:.10g}")
${fit.rSquared === null ? "# There is no R^2, because y does not vary." : rSquared}`;
}
