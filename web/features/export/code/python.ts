// What the Python programs share: the heading, the data and the terms.

import type { Term } from "../../../../wasm/library/structure.js";
import { lossRow } from "../../../domain/fit/losses.js";
import { columnsOf, dataFileName, needsDataFile } from "./data-file.js";
import {
  type CodeInput,
  centerOf,
  fixedTerms,
  freeTerms,
  isOrdinary,
  isWeighted,
  penaltyOf,
} from "./input.js";
import { needsCentring } from "./precision.js";
import { basisInPython } from "./python-basis.js";
import { testsErrorBars } from "./results.js";
import { seriesKey } from "./series/python-terms.js";
import { code, list, number, type Part, pythonString } from "./text.js";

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
  const weighted = isWeighted(input) ? `Weighted ${name.toLowerCase()}` : name;
  return code`
# ${input.xDeviations ? "Orthogonal distance regression" : weighted} ${how}.
${warning && `# Warning: ${warning},\n# so the numbers may differ from the page's.`}
`;
}

export const inputNames = ({ inputs }: CodeInput) =>
  inputs.map((_, j) => (inputs.length === 1 ? "x" : `x${j + 1}`));

/** One variable for each column. `array` makes one from a list, and `read` all from the file. */
export function data(
  input: CodeInput,
  array: (values: string) => string,
  read: (names: string) => string,
  fromBars = "[1 / bar**2 for bar in sigma]",
) {
  const ofY = input.weights ? [input.deviations ? "sigma" : "weights"] : [];
  const names = [
    ...inputNames(input),
    "y",
    ...ofY,
    ...(input.xDeviations ? ["sigma_x"] : []),
    "series",
  ];
  const columns = columnsOf(input).map(({ name, values }, j) => {
    const known = name === names[j] || j > input.inputs.length;
    return code`
${!known && `# ${names[j]} is ${pythonString(name)}`}
${!needsDataFile(input) && `${names[j]} = ${array(list(values))}`}
`;
  });
  return code`
${input.series ? seriesKey(input) : input.model.categories && "# A column such as name[value] is 1 in the rows of that group, and 0 in the others."}
${columns.filter(Boolean).join("\n")}
${needsDataFile(input) && read(names.slice(0, columns.length).join(", "))}
${input.series && "series = series.astype(int)"}
${input.deviations && `weights = ${fromBars}  # sigma holds the error bars`}
`;
}

/** The sum of a polynomial's fixed terms. It is empty if there are none, or a model function has them. */
export function fixedSum(input: CodeInput): string {
  const { fit, formula } = input;
  const parts = fixedTerms(input).map((term) => {
    const value = number(fit.coefficients[fit.structure.terms.indexOf(term)]);
    return [value, ...factorsOf(input, term)].join(" * ");
  });
  return formula || !isOrdinary(input) ? "" : parts.join(" + ");
}

export const centerNote = (input: CodeInput) => code`
# The polynomial is in powers of (x - center), so from here on x is measured from there.
center = ${centerOf(input)}`;

export const fixedNote =
  "# Take the terms that are held fixed out of y, and fit the others to what is left.";

/** The imports and the data, ready for the fit. */
export function numpyData(input: CodeInput, imports: Part = false, hasScikitLearn = false): string {
  const readFile = (names: string) => code`
${names} = np.loadtxt(
    "${dataFileName}", delimiter=",", skiprows=1, unpack=True, encoding="utf-8"
)`;
  const fixed = fixedSum(input);
  return code`
${testsErrorBars(input) && "import math"}
import sys

import numpy as np
${imports}

${useUtf8}

${data(input, (values) => `np.array(${values}, dtype=float)`, readFile, "1 / sigma**2")}

${input.fit.basisFunctions && basisInPython(input.fit.basisFunctions, hasScikitLearn)}

${centerOf(input) !== 0 && `${centerNote(input)}\nx = x - center`}

${fixed && `${fixedNote}\nheld = ${fixed}\ny = y - held`}`;
}

export function factorsOf(input: CodeInput, { powers }: Term): string[] {
  const names = input.fit.basisFunctions ? powers.map((_, j) => `B[:, ${j}]`) : inputNames(input);
  return powers.flatMap((power, j) =>
    power > 1 ? `${names[j]}**${power}` : power ? names[j] : [],
  );
}

/** The terms as Python, such as `[1, x1, x1**2 * x2]`. */
export function termList(input: CodeInput, terms: Term[], one: string): string {
  const functions = terms.filter(({ degree }) => degree > 0);
  if (functions.length === input.fit.basisFunctions?.count)
    return list(terms.length > functions.length ? [one, "B"] : ["B"]);
  return list(terms.map((term) => factorsOf(input, term).join(" * ") || one));
}

export const leftOutNote = (input: CodeInput, used: Term[]) =>
  used.length < freeTerms(input).length &&
  "# Several answers fit equally well. Leaving out some terms picks the page's.";

export const nothingToFit = "coef, fitted = [], np.zeros(len(y))  # every term is held fixed";

/** Puts the terms that were not solved for back in their places: at their fixed values, or else at 0. */
export function restoreTerms(
  { fit }: CodeInput,
  used: Term[],
  insert: (term: number, value: number) => string,
): Part {
  const lines = fit.structure.terms.flatMap((term, j) =>
    used.includes(term) ? [] : insert(j, term.role === "fixed" ? fit.coefficients[j] : 0),
  );
  return (
    lines.length > 0 &&
    `# Put back the terms that were held fixed or left out.\n${lines.join("\n")}`
  );
}

/** On Windows, printing a symbol such as τ to a file or a pipe fails without this. */
export const useUtf8 = code`
if hasattr(sys.stdout, "reconfigure"):
    sys.stdout.reconfigure(encoding="utf-8")`;

export const printNotes = (notes: string[]) =>
  notes.map((note) => `print(${pythonString(note)})`).join("\n");

/** Turns a NumPy `polynomial` on any domain into `coef`. */
export const multiplyOut = (used: Term[]) => code`
coef = polynomial.convert().coef  # multiplied out into powers of x
coef = np.pad(coef, (0, ${used.length} - len(coef)))  # convert() drops zeros at the end`;

export const meanOf = (input: CodeInput, array: string, axis: Part = false) =>
  code`np.${isWeighted(input) ? "average" : "mean"}(${array}${axis && `, ${axis}`}${isWeighted(input) && ", weights=weights"})`;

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
