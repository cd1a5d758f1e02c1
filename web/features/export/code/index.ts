// The "Code" tab: short programs that work out the statement's numbers. Each language is one template.

import { needsDataFile } from "./data-file.js";
import { descent } from "./descent.js";
import { isWritten } from "./descent-rules.js";
import type { CodeInput } from "./input.js";
import { javascript } from "./javascript.js";
import { numpy } from "./numpy.js";
import { scipy } from "./scipy.js";
import { sklearn } from "./sklearn.js";

export { dataFileName, writeDataFile } from "./data-file.js";
export type { CodeInput };

const templates = { numpy, sklearn, scipy, javascript, descent };

export type Language = keyof typeof templates;

export function languagesFor({ formula, model, descent }: CodeInput): Language[] {
  const isLinear = !formula && model.loss === "squared";
  const python: Language[] = isLinear ? ["numpy", "sklearn"] : ["scipy"];
  return [
    ...python,
    "javascript",
    ...(descent && isWritten(descent.run.method) ? ["descent" as const] : []),
  ];
}

/** With `dataFile`, the code reads what `writeDataFile` gives from a file beside it. */
export function writeCode(language: Language, input: CodeInput) {
  return { code: `${templates[language](input)}\n`, dataFile: needsDataFile(input) };
}
