// Numbers and matrices in LaTeX. No text of the reader's ever goes in here.
import type { Quantity } from "../../../../wasm/library/derivation.js";
import type { WorkingPart } from "../../../domain/scene/settings.js";
import { plain } from "../../../format/numbers.js";

export const tex = String.raw;

/** A heading, a sentence, and what it says in symbols. */
export interface Block {
  /** The parts of the `working` attribute that show it. */
  parts: WorkingPart[];
  heading: string;
  text: string;
  formulas: string[];
}

export function decimal(value: number, digits: number): string {
  return plain(value, digits).replace(/e(-?\d+)/, tex`\times 10^{$1}`);
}

/** Whether a fraction is a decimal that ends within the digits that a double keeps. */
function terminates({ numerator, denominator }: Quantity): boolean {
  return (
    1e8 % denominator === 0 &&
    (denominator === 1 ||
      plain(numerator / denominator, 17).length <= 15 ||
      Math.abs(numerator) * (1e8 / denominator) < 1e15)
  );
}

/** Whether it is written exactly. A fraction of many digits says less than its decimal does. */
export function isExact(quantity: Quantity): boolean {
  const { numerator, denominator } = quantity;
  const isShort = Math.abs(numerator) < 10_000 && denominator < 1000;
  return denominator !== 0 && (isShort || terminates(quantity));
}

/** Writes a quantity exactly if that is short, and otherwise rounded to `digits`. */
export function number(quantity: Quantity, digits: number): string {
  const { value, numerator, denominator } = quantity;
  if (!isExact(quantity)) return decimal(value, digits);
  if (terminates(quantity))
    return denominator === 1
      ? String(numerator)
      : String(Number(value.toFixed(8))).replace(/e(-\d+)/, tex`\times 10^{$1}`);
  return tex`${numerator < 0 ? "-" : ""}\frac{${Math.abs(numerator)}}{${denominator}}`;
}

/** = between exact numbers, and ≈ as soon as one is rounded. */
export const relation = (...quantities: Quantity[]) =>
  quantities.every(isExact) ? "=" : tex`\approx`;

/** Writes a value with its relation, as in "= 40/7 ≈ 5.71429". */
export function equals(quantity: Quantity, digits: number): string {
  const written = `${relation(quantity)} ${number(quantity, digits)}`;
  return written.includes("frac") ? tex`${written} \approx ${decimal(quantity.value, 6)}` : written;
}

export const bracketed = (written: string) =>
  written.startsWith("-") ? tex`\left(${written}\right)` : written;

/** Joins terms with +, letting a negative one bring its own sign. */
export function sum(terms: string[]): string {
  return terms
    .map((term, i) => (i === 0 ? term : term.startsWith("-") ? `- ${term.slice(1)}` : `+ ${term}`))
    .join(" ");
}

export function matrix(rows: string[][]): string {
  return tex`\begin{bmatrix} ${rows.map((row) => row.join(" & ")).join(tex` \\ `)} \end{bmatrix}`;
}

export const vector = (entries: string[]) => matrix(entries.map((entry) => [entry]));

export function aligned(lines: string[]): string {
  return tex`\begin{aligned} ${lines.join(tex` \\ `)} \end{aligned}`;
}
