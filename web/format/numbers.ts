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

/** The power of ten of an error's second digit, to which it and its value are rounded. */
export const lastPlace = (error: number) => Number(error.toExponential(1).split("e")[1]) - 1;

/** Past this many zeros after the point, an error is written with a power of ten of its own. */
const mostLeadingZeros = 5;

/** A value and its error to the same decimal `place`, each to be multiplied by 10^`power`. */
export function roundedWithError(value: number, error: number, place = lastPlace(error)) {
  const magnitude = Math.floor(Math.log10(Math.max(Math.abs(value), error)));
  const power = magnitude < -3 || magnitude > 5 || place > 2 ? magnitude : 0;
  const write = (number: number) => {
    // Halves are rounded away from 0.
    const units = Math.sign(number) * Math.round(Math.abs(number) / 10 ** place);
    return (units * 10 ** (place - power) + 0).toFixed(Math.max(0, Math.min(100, power - place)));
  };
  if (lastPlace(error) + 2 - power >= -mostLeadingZeros)
    return { value: minus(write(value)), error: write(error), power };
  const digits = Math.min(16, magnitude - place + 1);
  return { value: minus(`${Number((value / 10 ** power).toPrecision(digits))}`), power };
}

/** "9.81 ± 0.05". Unless a `place` is given, the error has two digits. */
export function withError(value: number, error: number, place?: number): string {
  if (error === 0) return `${short(value, 10)} ± 0`;
  const times = (text: string, power: number | string) =>
    Number(power) === 0 ? text : `${text} × 10${superscript(Number(power))}`;
  const rounded = roundedWithError(value, error, place);
  if (rounded.error === undefined) {
    const [digits, power] = error.toExponential(1).split("e");
    return `${times(rounded.value, rounded.power)} ± ${times(digits, power)}`;
  }
  const pair = `${rounded.value} ± ${rounded.error}`;
  return rounded.power === 0 ? pair : times(`(${pair})`, rounded.power);
}

/** "p = 0.67", or a bound where the digits would mean nothing. */
export const pValue = (p: number) =>
  p < 1e-4 ? "p < 0.0001" : p > 0.99 ? "p > 0.99" : `p = ${short(p, 2)}`;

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
