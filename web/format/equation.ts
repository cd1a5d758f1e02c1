import type { Span } from "../domain/box.js";
import { digitsFor, plain, scientific, short, superscript } from "./numbers.js";

export interface Polynomial {
  /** From the lowest power up. */
  coefficients: number[];
  /** 0, or 1 if there is no intercept. */
  lowestPower: number;
  /** The powers are those of (x − center). */
  center: number;
}

/** What follows x in (x − 2000). */
export const shiftBy = (center: number) =>
  center ? ` ${center > 0 ? "−" : "+"} ${scientific(plain(Math.abs(center), 15))}` : "";

const heightOf = ([low, high]: Span) => high - low || Math.abs(high) || 1;

/**
 * The digits that a coefficient needs for its model's `terms` to redraw the fit: to a thousandth of
 * the height of `y`, and to a few hundredths of a typical residual, which keeps the RSS to 0.1%.
 * Its term is as large as 10^`size` among the data, which may be out of a double's range.
 */
export function digitsToRedraw(
  value: number,
  size: number,
  terms: number,
  y: Span,
  mse: number | null,
): number {
  const detail = Math.min(heightOf(y), 30 * Math.sqrt(mse || Number.POSITIVE_INFINITY));
  return Math.max(4, digitsFor(value, 10 ** (Math.log10(detail) - size) / 500 / terms));
}

/** The terms of the right-hand side, highest first, each with its sign. */
export function writeTerms(
  { coefficients, lowestPower, center }: Polynomial,
  x: Span,
  y: Span,
  mse: number | null = null,
): string[] {
  const reach = Math.max(Math.abs(x[0] - center), Math.abs(x[1] - center)) || 1;
  const base = center === 0 ? "x" : `(x${shiftBy(center)})`;
  const terms: string[] = [];
  for (let j = coefficients.length - 1; j >= 0; j--) {
    const power = j + lowestPower;
    const value = coefficients[j];
    const order = power * Math.log10(reach);
    // A term this small is only the rounding of decimals such as 0.1, which a double holds to 16
    // digits.
    if (Math.abs(value) <= 10 ** (Math.log10(heightOf(y)) - order - 13)) continue;
    const digits = digitsToRedraw(value, order, coefficients.length, y, mse);
    const size = scientific(short(Math.abs(value), digits));
    const variable =
      power === 0
        ? ""
        : `${size.includes("×") ? " " : ""}${base}${power > 1 ? superscript(power) : ""}`;
    const sign = terms.length === 0 ? (value < 0 ? "−" : "") : value < 0 ? "− " : "+ ";
    terms.push(`${sign}${size === "1" && power > 0 ? "" : size}${variable}`);
  }
  return terms.length > 0 ? terms : ["0"];
}

/** An equation's pieces, which break before a + or a − and never inside a term. */
export const splitEquation = (equation: string) => equation.split(/ (?=[+−] )(?![^(]*\))/);

/** The right-hand side for a spline or bumps, whose coefficients are too many to write out. */
export function basisSum(count: number): string {
  const term = (j: number) => {
    const index = `${j}`.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
    return `w${index}B${index}(x)`;
  };
  const terms = ["w₀", term(1), count > 2 && "…", count > 1 && term(count)];
  return terms.filter(Boolean).join(" + ");
}
