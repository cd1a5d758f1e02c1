/**
 * A cell's value under each of two conventions, or NaN where a convention does not allow the cell.
 * For a number, `first` assumes a decimal point and `second` a decimal comma. For a date, `first`
 * puts the month first and `second` the day.
 */
export interface Interpretations {
  first: number;
  second: number;
}

const digitZeros = [0x660, 0x6f0];

/** Turns wide, Arabic and typographic characters into ASCII. NFKC would also turn 10² into 102. */
export function plainCharacters(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[٠-٩۰-۹]/g, (digit) => {
      const code = digit.charCodeAt(0);
      return String(code - digitZeros[code < digitZeros[1] ? 0 : 1]);
    })
    .replace(/[−‐‑‒–—﹣]/g, "-")
    .replace(/[\u00a0\u2007\u2009\u202f\u3000]/g, " ")
    .replace(/[\p{Cf}\0]/gu, "")
    .trim();
}

const missingWord =
  /^(?:n\/a|n\.[ad]\.?|nan|np\.nan|nat|null|none|nil|missing|<na>|#n\/a|[-–—.?*/]{1,7}|无|缺失)$/i;

export function isMissing(cell: string): boolean {
  // "NA" is matched by case, because "Na" is sodium.
  return cell === "" || cell === "NA" || cell === "na" || missingWord.test(cell);
}
