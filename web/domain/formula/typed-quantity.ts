// From what is typed into a quantity's form to the `quantities` setting.
import { findOutsideBrackets, type Lexeme, renamed } from "./lexemes.js";
import { endOfName, type OwnQuantity, readQuantity } from "./quantities.js";

/** A quantity as it is typed into its form. `aliases` gives the parameter that another word stands for. */
export function typedQuantity(
  lexemes: Lexeme[],
  aliases: ReadonlyMap<string, string>,
  hasSeries = false,
): OwnQuantity {
  const text = renamed(lexemes, aliases);
  const mayHaveName =
    findOutsideBrackets(lexemes, "=") >= 0 || lexemes.some(({ kind }) => kind === "unknown");
  return readQuantity(mayHaveName ? text : `= ${text}`, hasSeries);
}

export function writeQuantity({ name, formula, unit }: OwnQuantity): string {
  // The sign keeps the start of if(a = b, …) from being read as a name.
  const start = name || endOfName.test(formula) ? `${name} = `.trimStart() : "";
  return `${start}${formula}${unit && ` [${unit}]`}`;
}
