import type { Fit } from "../../wasm/library/fit.js";

/** The terms that add up to each coefficient of group k's curve in one x, from the lowest power up. */
export function termsOfGroup({ structure: { terms } }: Fit, k: number): number[][] {
  const byPower: number[][] = [];
  terms.forEach(({ powers, degree }, j) => {
    if (degree === powers[0] || (k > 0 && powers[k]))
      byPower[powers[0]] = [...(byPower[powers[0]] ?? []), j];
  });
  return byPower.filter(Boolean);
}

export const coefficientsOfGroup = (fit: Fit, k: number, coefficients: number[]) =>
  termsOfGroup(fit, k).map((terms) => terms.reduce((sum, j) => sum + coefficients[j], 0));
