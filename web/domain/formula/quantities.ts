// The `quantities` setting: "g = 4*pi^2/slope [m/s²]; -intercept/slope". Names and units are optional.
// They are free text, which the core's tokens would misread, so the setting has a syntax of its own.

export interface OwnQuantity {
  name: string;
  formula: string;
  unit: string;
}

export const mostQuantities = 8;

/** The first equals sign ends the name, unless it is part of <=, >=, != or ==. */
export const endOfName = /^([^=＝[]*)(?<![<>!])[=＝](?!=)/;
const unitAtEnd = /\[([^[\]]*)\]\s*$/;

/** With several series, brackets that touch a name choose one of them, as in Km[low]. */
const unitApart = /(?<![\p{L}\d_])\[([^[\]]*)\]\s*$/u;

export function readQuantity(text: string, hasSeries = false): OwnQuantity {
  const [before = "", name = ""] = endOfName.exec(text) ?? [];
  const [after = "", unit = ""] = (hasSeries ? unitApart : unitAtEnd).exec(text) ?? [];
  const formula = text.slice(before.length, text.length - after.length);
  return { name: name.trim(), formula: formula.trim(), unit: unit.trim() };
}

export const readQuantities = (text: string, hasSeries = false): OwnQuantity[] =>
  text
    .split(";")
    .filter((part) => part.trim())
    .map((part) => readQuantity(part, hasSeries));

/** A typed unit describes a number of one pair of columns, and would mislabel that of another. */
export const withoutUnits = (text: string) => text.replace(/\s+\[[^[\];]*\]\s*(?=;|$)/g, "");
