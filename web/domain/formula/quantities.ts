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

export function readQuantity(text: string): OwnQuantity {
  const [before = "", name = ""] = endOfName.exec(text) ?? [];
  const [after = "", unit = ""] = unitAtEnd.exec(text) ?? [];
  const formula = text.slice(before.length, text.length - after.length);
  return { name: name.trim(), formula: formula.trim(), unit: unit.trim() };
}

export const readQuantities = (text: string): OwnQuantity[] =>
  text
    .split(";")
    .filter((part) => part.trim())
    .map(readQuantity);
