import { expect } from "@playwright/test";

/** Matches the intercept and slope that the textbook formula gives. */
export function lineThrough({ x, y }) {
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  const [meanX, meanY] = [mean(x), mean(y)];
  const slope =
    mean(x.map((each, i) => (each - meanX) * (y[i] - meanY))) /
    mean(x.map((each) => (each - meanX) ** 2));
  return [expect.closeTo(meanY - slope * meanX, 9), expect.closeTo(slope, 9)];
}
