import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/library/**/*.test.js"], testTimeout: 120_000 },
});
