// A sum of peaks on a baseline, written as a formula. The parameters are in the core's order.
import type * as Native from "../../generated/lsq.js";

export type PeakShape = Native.PeakOptions["shape"];

/** The numbers that describe a peak. */
export interface Peak<Value> {
  centre: Value;
  /** Above the baseline. That of a dip is negative, as its area is. */
  height: Value;
  /** The full width at half maximum. */
  width: Value;
  /** Under the whole peak, including any part beyond the data. */
  area: Value;
  /** Only a pseudo-Voigt has this: 0 for a Gaussian, and 1 for a Lorentzian. */
  lorentzianShare?: Value;
}

/** A peak's own term of the formula, and each of its numbers as a formula of the parameters. */
export interface PeakFormulas {
  curve: string;
  numbers: Peak<string>;
}

export function mapPeak<From, To>(peak: Peak<From>, convert: (value: From) => To): Peak<To> {
  const { centre, height, width, area, lorentzianShare: share } = peak;
  return {
    centre: convert(centre),
    height: convert(height),
    width: convert(width),
    area: convert(area),
    ...(share !== undefined && { lorentzianShare: convert(share) }),
  };
}

/** `x` is the input as a formula writes it, and `number` counts the peaks from 1. */
export function peakFormulas(shape: PeakShape, x: string, number: number): PeakFormulas {
  const [height, centre, width, eta] = ["A", "mu", "w", "eta"].map((name) => name + number);
  const squared = `((${x} - ${centre})/${width})^2`;
  const [bell, denominator] = [`exp(-4*ln(2)*${squared})`, `(1 + 4*${squared})`];
  const [bellArea, lorentzianArea] = ["sqrt(pi/(4*ln(2)))", "pi/2"];
  const [profile, area] = {
    gaussian: [`*${bell}`, bellArea],
    lorentzian: [`/${denominator}`, lorentzianArea],
    "pseudo-voigt": [
      `*(${bell}*(1 - ${eta}) + ${eta}/${denominator})`,
      `(${eta}*${lorentzianArea} + (1 - ${eta})*${bellArea})`,
    ],
  }[shape];
  return {
    curve: height + profile,
    numbers: {
      centre,
      height,
      width,
      area: `${height}*${width}*${area}`,
      ...(shape === "pseudo-voigt" && { lorentzianShare: eta }),
    },
  };
}

export function baselineFormula(degree: number, x: string, origin: number): string {
  const base = origin === 0 ? x : `(${x} ${origin > 0 ? "-" : "+"} ${Math.abs(origin)})`;
  const term = (k: number) => `b${k}${["", `*${base}`][k] ?? `*${base}^${k}`}`;
  return Array.from({ length: degree + 1 }, (_, k) => term(k)).join(" + ");
}
