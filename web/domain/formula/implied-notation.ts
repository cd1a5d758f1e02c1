// Where a typed formula leaves something unsaid that the table settles, it is written in.

import type { Dataset } from "../table/dataset.js";
import type { ColumnLexeme } from "./column-formula.js";
import { symbolsOf } from "./column-symbols.js";
import { findOutsideBrackets, inQuotes, isName, isSymbol, symbolLexeme } from "./lexemes.js";

const degreeUnits = /^(?:[°º˚度]|deg\.?|degrees?)$/i;
/** The leading digits of π, 2π, π/180 and 180/π. */
const conversionDigits = /3\.14|6\.28|\.017|57\.[23]/;

const isPi = ({ kind, text }: ColumnLexeme) => kind === "name" && text.toLowerCase() === "pi";

const convertsAngles = (lexeme: ColumnLexeme) =>
  isSymbol(lexeme, "°") ||
  isPi(lexeme) ||
  (lexeme.kind === "number" && conversionDigits.test(lexeme.source));

const isOtherName = (lexeme?: ColumnLexeme) => isName(lexeme) && lexeme?.column === undefined;

/** An angle that is multiplied by a parameter, as in sin(ωx), leaves its unit to that parameter. */
function isScaled(angle: ColumnLexeme[], k: number): boolean {
  const before = angle
    .slice(0, k)
    .findLast((lexeme) => lexeme.kind !== "number" && !isSymbol(lexeme, "*", "("));
  const [operator, after] = angle.slice(k + 1).filter((lexeme) => !isSymbol(lexeme, ")"));
  return isOtherName(before) || (isSymbol(operator, "*", "/") && isOtherName(after));
}

function isInDegrees(angle: ColumnLexeme[], { columns }: Dataset): boolean {
  const isBareAngle = ({ column }: ColumnLexeme, k: number) =>
    column !== undefined && degreeUnits.test(columns[column].unit ?? "") && !isScaled(angle, k);
  return angle.some(isBareAngle) && !angle.some(convertsAngles);
}

/** sin(i°) for sin(i), if the column i is in degrees. */
export function withDegrees(formula: ColumnLexeme[], dataset: Dataset): ColumnLexeme[] {
  const edited = [...formula];
  // From the end, so that an insertion moves none of the calls that are still to come.
  for (let k = edited.length - 1; k >= 0; k--) {
    const takesAngle = ["sin", "cos", "tan"].includes(edited[k].text.toLowerCase());
    if (!takesAngle || edited[k].kind !== "name" || !isSymbol(edited[k + 1], "(")) continue;
    const close = findOutsideBrackets(edited, ")", k + 2);
    const angle = edited.slice(k + 2, Math.max(close, 0));
    if (!isInDegrees(angle, dataset)) continue;
    const whole = angle.length === 1 ? angle : [symbolLexeme("("), ...angle, symbolLexeme(")")];
    edited.splice(k + 2, angle.length, ...whole, symbolLexeme("°"));
  }
  return edited;
}

/** Square brackets are only brackets to the core, so a concentration such as [S] gets quotes. */
export function withConcentrations(formula: ColumnLexeme[], { columns }: Dataset): ColumnLexeme[] {
  const symbols = symbolsOf(columns);
  return formula.map((lexeme) =>
    lexeme.source.startsWith("[") && symbols.includes(lexeme.source)
      ? { ...lexeme, source: inQuotes(lexeme.source) }
      : lexeme,
  );
}
