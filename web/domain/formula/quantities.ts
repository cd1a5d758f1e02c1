// The `quantities` setting: "g = 4*pi^2/slope [m/s²]; -intercept/slope". Names and units are optional.
export interface OwnQuantity {
  name: string;
  formula: string;
  unit: string;
}

export const mostQuantities = 8;

export function readQuantity(text: string): OwnQuantity {
  const [, name = "", formula, unit = ""] =
    /^(?:([^=＝[]*)[=＝])?(.*?)(?:\[([^[\]]*)\]\s*)?$/s.exec(text) ?? [];
  return { name: name.trim(), formula: formula.trim(), unit: unit.trim() };
}

export const readQuantities = (text: string): OwnQuantity[] =>
  text
    .split(";")
    .filter((part) => part.trim())
    .map(readQuantity);

export const writeQuantity = ({ name, formula, unit }: OwnQuantity) =>
  `${name && `${name} = `}${formula}${unit && ` [${unit}]`}`;
