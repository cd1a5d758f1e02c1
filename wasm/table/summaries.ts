/** Gives the upper of the two middle values if their number is even, and NaN if there are none. */
export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Whether the values never fall, or never rise. */
export function isOrdered(values: number[]): boolean {
  const keeps = (sign: number) =>
    values.every((v, at) => at === 0 || sign * (v - values[at - 1]) >= 0);
  return keeps(1) || keeps(-1);
}
