// Parses the `points` attribute, such as "1,14 2,24".

import { badAttribute } from "../failure.js";
import { type Dataset, fromPoints } from "./dataset.js";

export function fromPairs(text: string, names: string[]): Dataset {
  const pairs = (text.replace(/\s*,\s*/g, ",").match(/[^\s;]+/g) ?? []).map((pair) => {
    const numbers = pair.split(",").map((part) => (part === "" ? Number.NaN : Number(part)));
    if (numbers.length === 2 && numbers.every(Number.isFinite)) return numbers;
    throw badAttribute("points", pair, '"1,14 2,24"');
  });
  return fromPoints(
    pairs.map(([x]) => x),
    pairs.map(([, y]) => y),
    names,
  );
}
