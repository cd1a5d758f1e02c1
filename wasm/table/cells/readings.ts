/**
 * A cell's value under each of two conventions, NaN where one does not allow it: decimal point
 * and decimal comma for a number, month first and day first for a date.
 */
export interface Readings {
  first: number;
  second: number;
}

const digitZeros = [0x660, 0x6f0];

/** Not NFKC, which would turn 10² into 102. */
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
  // "Na" is sodium.
  return cell === "" || cell === "NA" || cell === "na" || missingWord.test(cell);
}
