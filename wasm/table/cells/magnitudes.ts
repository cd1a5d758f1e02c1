// Multipliers, as in 800K and 1.2M. A letter may also be a unit: kelvins, or moles a litre.

export const magnitudes = new Map(Object.entries({ k: 1e3, K: 1e3, M: 1e6, B: 1e9, bn: 1e9 }));

/** Multiplies, and rounds to 15 digits so that 1.1 × 1000 is exactly 1100. */
export const scaled = (value: number, ratio: number) =>
  ratio === 1 ? value : Number((value * ratio).toPrecision(15));
