export const minus = (text: string) => text.replace(/^-/, "−");

/** What stands in for a number that has no value. */
export const noValue = "–";

/** "2.5e7", without zeros at the end. */
export const exponential = (value: number, digits: number) =>
  value.toExponential(digits - 1).replace(/\.?0*e\+?/, "e");

/** Rounds to `digits` significant digits, but never puts zeros in place of whole digits. */
export function plain(value: number, digits = 4): string {
  const size = Math.abs(value);
  const precision = Math.max(1, Math.min(17, digits));
  if (size === 0) return "0";
  const power = Math.floor(Math.log10(size));
  if (power < -4 || power >= Math.max(7, precision)) return exponential(value, precision);
  return power >= precision ? value.toFixed(0) : String(Number(value.toPrecision(precision)));
}

/** Like `plain`, but for display: with a true minus sign, and a dash where there is no value. */
export function short(value: number | null | undefined, digits = 4): string {
  return Number.isFinite(value) ? minus(plain(value as number, digits)) : noValue;
}

/** Two numbers with the fewest digits, from `digits` up, that tell them apart. */
export function apart(a: number, b: number, digits: number): [string, string] {
  const same = a !== b && digits < 17 && short(a, digits) === short(b, digits);
  return same ? apart(a, b, digits + 1) : [short(a, digits), short(b, digits)];
}

/** Writes a number with commas between thousands, and at most three decimals. */
export const count: (value: number) => string = new Intl.NumberFormat("en-US").format;

/** "3e-9" as "3×10⁻⁹", for prose and equations, where an e reads as a letter. */
export function scientific(text: string): string {
  return text.replace(/e(-?\d+)/, (_, power) => `×10${superscript(Number(power))}`);
}

/** A large ratio, to two digits. */
export function roughly(value: number): string {
  return value < 1e6
    ? count(Number(value.toPrecision(2)))
    : scientific(value.toExponential(1).replace("+", ""));
}

/** How many significant digits show `value` to within `tolerance`. */
export function digitsFor(value: number, tolerance: number): number {
  const digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(tolerance)) + 1;
  return Number.isFinite(digits) ? Math.max(1, Math.min(17, digits)) : 4;
}

/** The shortest decimal within `tolerance`: a click should not make 17 digits. */
export function snap(value: number, tolerance: number): number {
  return Math.abs(value) < tolerance / 2
    ? 0
    : Number(value.toPrecision(digitsFor(value, tolerance)));
}

export function superscript(power: number): string {
  return String(power).replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");
}

/** R² to three decimals, or as many more as it takes not to read as a perfect 1. */
export function rSquared(value: number | null): string {
  if (value === null || value >= 1 || value < -1000) return short(value);
  const decimals = Math.min(10, Math.max(3, Math.ceil(-Math.log10(1 - value) - 1e-6) + 1));
  return minus(value.toFixed(decimals)).replace(/^−(0\.0+)$/, "$1");
}

/** ISO 8601 in UTC, with only as much of the time as it has. */
export function isoDate(milliseconds: number): string {
  const date = new Date(milliseconds);
  if (Number.isNaN(date.getTime())) return noValue;
  return date
    .toISOString()
    .replace(/(T00:00:00\.000|:00\.000|\.000)?Z$/, "")
    .replace("T", " ");
}

/** Appends a unit, as in "(9.81 ± 0.05) m/s²". */
export const withUnit = (number: string, unit: string) =>
  unit && /^[^(].*±/.test(number) ? `(${number}) ${unit}` : `${number} ${unit}`.trim();
