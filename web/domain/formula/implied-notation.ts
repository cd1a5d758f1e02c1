// Where a typed formula leaves something unsaid that the table settles, it is written in.

import type { Dataset } from "../table/dataset.js";
import { readFormula, symbolsOf } from "./column-formula.js";

const degrees = /^(?:[°º˚度]|deg\.?|degrees?)$/i;
/** π, 2π, π/180 or 180/π. */
const conversion = /[°π]|pi\b|3\.14|6\.28|\.017|57\.[23]/i;

/** An angle that is multiplied by a parameter, as in sin(ωx), leaves the unit to that parameter. */
function isInDegrees(angle: string, dataset: Dataset): boolean {
  const parts = readFormula(angle, dataset, dataset.columns.length);
  const text = (k: number) => String(parts[k] ?? "");
  const isPlainAngle = (part: string | number, k: number) =>
    typeof part === "number" &&
    degrees.test(dataset.columns[part].unit ?? "") &&
    !/\p{L}[\d\s*·(]*$/u.test(text(k - 1)) &&
    !/^[\s)]*[*/·]\s*\p{L}/u.test(text(k + 1));
  return parts.some(isPlainAngle) && !parts.some((_, k) => conversion.test(text(k)));
}

/** sin(i°) for sin(i), if the column i is in degrees. */
export function withDegrees(formula: string, dataset: Dataset): string {
  return formula.replace(
    /(?<![a-z])((?:sin|cos|tan) ?[(（])((?:[^()（）]|[(（][^()（）]*[)）])+)(?=[)）])/gi,
    (whole, call: string, angle: string) => {
      if (!isInDegrees(angle, dataset)) return whole;
      return /^[\p{L}\d_]+$/u.test(angle) ? `${call}${angle}°` : `${call}(${angle})°`;
    },
  );
}

/** Square brackets are only brackets to the core, so a concentration such as [S] gets quotes. */
export function withConcentrations(formula: string, { columns }: Dataset): string {
  const symbols = symbolsOf(columns);
  return formula.replace(/"[^"]*"|\[[^\]]+\]/g, (name) =>
    symbols.includes(name) ? `"${name}"` : name,
  );
}
