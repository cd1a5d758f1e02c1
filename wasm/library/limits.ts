import { coreLimits, peakLimits } from "./defaults.js";

/** What the engine and the table reader refuse to exceed. */
export const limits = {
  ...coreLimits,
  ...peakLimits,
  categoryValues: 100,
  fileBytes: 100_000_000,
} as const;
