// A value with its error, and a p-value, as text.
import { minus, short, superscript } from "./numbers.js";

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
