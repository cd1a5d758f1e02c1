// 800K and 1.2M. A letter alone may also be a unit: kelvins, or moles a litre.

export const magnitudes = new Map(Object.entries({ k: 1e3, K: 1e3, M: 1e6, B: 1e9, bn: 1e9 }));

/** Without the binary noise of 1.1 × 1000. */
export const scaled = (value: number, ratio: number) =>
  ratio === 1 ? value : Number((value * ratio).toPrecision(15));
