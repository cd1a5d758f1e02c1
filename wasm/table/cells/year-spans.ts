// Fiscal and school years, and longer periods: 2018-19, FY2018/2019, 2001–05.
import { plainCharacters } from "./cell-text.js";

const written = /^(?:\p{Lu}{2} ?)?(1[5-9]\d\d|2[01]\d\d) ?[-/] ?(\d\d|\d{4})(?:年度|学年)?$/u;
const longestSpan = 10;

export function yearSpan(text: string): { first: number; length: number } | null {
  const [, from, to] = (text.length < 20 && written.exec(plainCharacters(text))) || [];
  if (!to) return null;
  const first = Number(from);
  const length = to.length === 4 ? Number(to) - first : (Number(to) - (first % 100) + 100) % 100;
  return length >= 1 && length <= longestSpan ? { first, length } : null;
}
