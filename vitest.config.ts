import { defineConfig } from "vitest/config";
import { csvPlugin } from "./scripts/csv-plugin.mjs";

export default defineConfig({
  plugins: [csvPlugin()],
  test: { include: ["tests/library/**/*.test.js"], testTimeout: 120_000 },
});
