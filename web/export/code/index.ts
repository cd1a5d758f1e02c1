// The "Code" tab: short programs that print the page's numbers.
import { needsDataFile } from "./data-file.js";
import { writeDescent } from "./descent.js";
import { writeJavascript } from "./javascript.js";
import { writeNumpy } from "./numpy.js";
import { problemOf } from "./problem.js";
import type { CodeScene } from "./scene.js";
import { writeSklearn } from "./sklearn.js";

export { dataFileName, writeDataFile } from "./data-file.js";
export type { CodeScene };

export const languages = ["numpy", "sklearn", "javascript", "descent"] as const;
export type Language = (typeof languages)[number];

const writers = {
  numpy: writeNumpy,
  sklearn: writeSklearn,
  javascript: writeJavascript,
  descent: writeDescent,
};

/** With `dataFile`, the code reads what `writeDataFile` gives from a file beside it. */
export function writeCode(
  language: Language,
  scene: CodeScene,
): { code: string; dataFile: boolean } {
  const dataFile = needsDataFile(scene);
  return { code: writers[language](problemOf(scene), dataFile), dataFile };
}
