/** A count for a message, with commas between thousands. Any other number is left as it is. */
export const grouped = (value: number) =>
  Number.isInteger(value) && Math.abs(value) < 1e15 ? value.toLocaleString("en-US") : `${value}`;
