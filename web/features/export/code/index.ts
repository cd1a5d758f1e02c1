// The "Code" tab: short programs that work out the statement's numbers. Each language is one template.

import { dataFileOf, needsDataFile } from "./data-file.js";
import { descent } from "./descent.js";
import { isWritten } from "./descent-rules.js";
import { asDescended, type CodeInput, isOrdinary, penaltyOf } from "./input.js";
import { javascript } from "./javascript.js";
import { numpy } from "./numpy.js";
import { showsIntervals } from "./results.js";
import { scipy } from "./scipy.js";
import { suitsSciPy, withContrasts, withoutFailedSeries } from "./series/input.js";
import { sklearn } from "./sklearn.js";

export { dataFileName } from "./data-file.js";
export type { CodeInput };

const templates = { numpy, sklearn, scipy, javascript, descent };

export type Language = keyof typeof templates;

/** NumPy and scikit-learn have no bounds, no errors that depend on the fit and no Student's t. */
export function languagesFor(input: CodeInput): Language[] {
  const { formula, model, descent } = input;
  const isLinear = !formula && model.loss === "squared" && isOrdinary(input);
  const python: Language[] = isLinear && !showsIntervals(input) ? ["numpy", "sklearn"] : ["scipy"];
  return [
    // SciPy has no solver for an L1 penalty within bounds.
    ...((model.bounds && penaltyOf(input).l1) || !suitsSciPy(input) ? [] : python),
    "javascript",
    // The descent is written without NumPy, term by term, which suits only powers and formulas.
    ...(descent && !input.fit.basisFunctions && isWritten(descent.run.method)
      ? ["descent" as const]
      : []),
  ];
}

/** The rows and the entries that a language's template is given. */
const inputFor = (language: Language, input: CodeInput) =>
  withContrasts(language === "scipy" ? withoutFailedSeries(input) : input);

const problemFor = (language: Language, input: CodeInput) =>
  language === "descent" ? asDescended(input) : inputFor(language, input);

/** With `dataFile`, the code reads what `writeDataFile` gives from a file beside it. */
export function writeCode(language: Language, input: CodeInput) {
  const dataFile = needsDataFile(problemFor(language, input));
  return { code: `${templates[language](inputFor(language, input))}\n`, dataFile };
}

export const writeDataFile = (language: Language, input: CodeInput) =>
  dataFileOf(problemFor(language, input));
