import { plainCharacters } from "../../../../wasm/table/cells/cell-text.js";
import { parseNumber } from "../../../../wasm/table/cells/parse-number.js";

/** The reader's own decimal mark settles a number such as 1,234. */
function readOne(text: string, decimal: string) {
  const parsed = parseNumber(text.trim());
  if (!parsed) return undefined;
  const { first, second, unit } = parsed;
  const isSecond = Number.isNaN(first) || (decimal === "," && text.includes(","));
  return { value: isSecond && !Number.isNaN(second) ? second : first, unit };
}

/**
 * What a typed answer may mean: nothing if it is no number, and two things if it is in per cent.
 * It takes "1,97", "slope = 1.97 cm/N", "40/7" and "3×10⁻⁴".
 */
export function meaningsOf(typed: string, decimal = "."): number[] {
  const text = plainCharacters(typed.trim())
    .replace(/^.*[=≈~]\s*|^about\s+|^约\s*/i, "")
    .replace(/\s*(±|\+\/-).*|[.。]$/, "")
    .replace(/^([-+])\s+/, "$1")
    .replace(/(?<=\d)。(?=\d)/, ".");
  const [top, bottom, ...more] = text
    .split(/\/(?=\s*[-+.\d])/)
    .map((part) => readOne(part, decimal));
  const isFraction = /\/\s*[-+.\d]/.test(text);
  if (!top || more.length > 0 || (isFraction && !bottom)) return [];
  const value = top.value / (bottom?.value ?? 1);
  if (!Number.isFinite(value)) return [];
  return top.unit === "%" ? [value / 100, value] : [value];
}
