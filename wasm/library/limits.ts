/** What the engine refuses to exceed. The core's own copy is in core/include/lsq/limits.hpp. */
export const limits = {
  rows: 2_000_000,
  cells: 40_000_000,
  degree: 20,
  terms: 500,
  epochs: 1_000_000,
  frames: 10_000,
  gridCells: 4_000_000,
  fileBytes: 100_000_000,
} as const;
