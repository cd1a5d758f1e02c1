import { plainCharacters } from "../../../../wasm/table/cells/cell-text.js";
import { parseNumber } from "../../../../wasm/table/cells/parse-number.js";

/** A number such as 1,234 has two readings. That with the reader's own decimal mark comes first. */
function readingsOf(text: string, decimal: string): number[] {
  const { first = Number.NaN, second = Number.NaN, unit } = parseNumber(text.trim()) ?? {};
  const hasComma = text.includes(",");
  // 1.234 is a thousand and more only to a reader who writes decimals with a comma.
  const other = hasComma || decimal === "," ? [second] : [];
  const values = hasComma && decimal === "," ? [second, first] : [first, ...other];
  return values.flatMap((value) => (unit === "%" ? [value / 100, value] : [value]));
}

/**
 * What a typed answer may mean: nothing if it is no number, and several things if it is ambiguous.
 * It takes "1,97", "slope = 1.97 cm/N", "40/7" and "3×10⁻⁴".
 */
export function meaningsOf(typed: string, decimal = "."): number[] {
  const text = plainCharacters(typed.trim())
    .replace(/^.*[=≈~]\s*|^about\s+|^约\s*/i, "")
    .replace(/\s*(±|\+\/-).*|[.。]$/, "")
    .replace(/^([-+])\s+/, "$1")
    .replace(/(?<=\d)。(?=\d)/, ".");
  const [tops, bottoms = [1], ...more] = text
    .split(/\/(?=\s*[-+.\d])/)
    .map((part) => readingsOf(part, decimal));
  const values = tops.flatMap((top) => bottoms.map((bottom) => top / bottom));
  return more.length > 0 ? [] : [...new Set(values.filter(Number.isFinite))];
}
