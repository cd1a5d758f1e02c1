import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { csvPlugin } from "../../scripts/csv-plugin.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));

export default defineConfig({
  root,
  plugins: [csvPlugin()],
  // The page's job has to know the errors of the built library, which is the one that it is given.
  resolve: {
    alias: [{ find: /^.*\/wasm\/library\//, replacement: `${root}dist/library/library/` }],
  },
  test: {
    include: ["tests/python/*.test.js"],
    maxWorkers: "100%",
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
